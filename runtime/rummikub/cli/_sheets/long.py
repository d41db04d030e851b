"""A sheet with a row for each player of each game."""

from rummikub.cli._sheets.cells import is_result, whole_number
from rummikub.cli._sheets.headings import LABELS, RESULTS, Heading, columns_of, heading_of
from rummikub.cli._sheets.values import Cell, Holds, LeftOut, Row, Sheet, SheetError, malformed
from rummikub.wire.errors import describe

_HOLDS: dict[Heading | None, Holds] = {Heading.SCORE: "scores", Heading.LEFT: "left"}


def read_long(header: Row, body: list[Row], holds: Holds | None) -> Sheet:
    """`holds` chooses between a column of scores and one of what was left."""
    labels = columns_of(header, *LABELS)
    if not labels:
        raise malformed("it needs a column headed game, or round and table", header.number)
    player = _the_one(header, columns_of(header, Heading.PLAYER), "names; rename one")
    result = _result_column(header, holds)

    games: dict[tuple[object, ...], dict[str, Cell]] = {}
    label: dict[int, str] = {}
    names, totals = [], []
    last_named = max(header.cells)
    for number, cells in body:
        name = cells.get(player, "")
        marks = {column: cells[column] for column in labels if column in cells}
        # Sum is a surname too, so only the one word marks a total among the names.
        if Heading.TOTAL in map(heading_of, marks.values()) or name.casefold() == "total":
            totals.append(number)
            continue
        if name and (marks or label):
            names.append(name)
        # A cell that is merged over a game's rows is saved in the first of them alone.
        label |= marks
        if result not in cells:
            continue
        if result == last_named and is_result(extra := cells.get(result + 1, "")):
            raise malformed(f"{describe(extra)} is in a column with no heading", number)
        if not name or not label:
            detail = (
                f"it has {describe(cells[result])}, but names no {'game' if name else 'player'}"
            )
            raise SheetError(detail, number)
        game = games.setdefault(tuple(_as_label(label.get(column, "")) for column in labels), {})
        if name in game:
            detail = f"{describe(name)} is in this game already, in row {game[name].row}"
            raise SheetError(detail, number)
        which = ", ".join(f"{header.cells[c]} {describe(text)}" for c, text in label.items())
        game[name] = Cell(number, name, cells[result], which)

    unread = [text for c, text in header.cells.items() if c not in (*labels, player, result)]
    playing = {name for game in games.values() for name in game}
    absent = [name for name in dict.fromkeys(names) if name not in playing]
    played = [list(game.values()) for game in games.values()]
    return Sheet(played, _holds_of(header, result), LeftOut(unread, totals, absent))


def _as_label(text: str) -> object:
    number = whole_number(text)
    return "".join(text.casefold().split()) if number is None else number


def _holds_of(header: Row, column: int) -> Holds | None:
    return _HOLDS.get(heading_of(header.cells[column]))


def _result_column(header: Row, holds: Holds | None) -> int:
    columns = columns_of(header, *RESULTS)
    named = [column for column in columns if _holds_of(header, column)]
    chosen = [column for column in named if _holds_of(header, column) == holds]
    return _the_one(header, chosen or named or columns, "results; give --cells, or rename one")


def _the_one(header: Row, columns: list[int], things: str) -> int:
    if len(columns) > 1:
        one, other = (describe(header.cells[column]) for column in columns[:2])
        raise malformed(f"both {one} and {other} head a column of {things}", header.number)
    return columns[0]
