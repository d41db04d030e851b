"""A sheet with a row for each player of each game."""

from rummikub.cli._sheets.cells import is_result, whole_number
from rummikub.cli._sheets.headings import LABELS, RESULTS, columns_of, heading_of, names_a_game
from rummikub.cli._sheets.players import is_among
from rummikub.cli._sheets.values import Cell, Game, Row, Sheet, SheetFlags, left_out, malformed
from rummikub.engine.rules.scoring.doubts import as_read
from rummikub.wire.errors import describe


def is_long(header: Row) -> bool:
    has_all = all(columns_of(header, *kinds) for kinds in (LABELS, ("player",), RESULTS))
    return has_all and sum(map(names_a_game, header.cells.values())) < 2


def read_long(header: Row, body: list[Row], flags: SheetFlags) -> Sheet:
    labels = columns_of(header, *LABELS)
    player = _the_one(header, columns_of(header, "player"), "names; rename one")
    scores, left = columns_of(header, "scores"), columns_of(header, "left")
    scores = scores or columns_of(header, "points")
    results = (flags.cells and (left if flags.cells == "left" else scores)) or scores + left
    result = _the_one(header, results, "results; give --cells, or rename one")

    games: dict[tuple[object, ...], Game] = {}
    label: dict[int, str] = {}
    shown: dict[str, str] = {}
    skipped = []
    for number, cells in body:
        name = shown.setdefault(as_read(cells.get(player, "")), cells.get(player, ""))
        marks = {column: cells[column] for column in labels if column in cells}
        # Sum is a surname too, so beside a game's number only the one word marks a total.
        word = name if (not marks or name.lower() == "total") and not flags.players else ""
        is_total = "total" in map(heading_of, [word, *marks.values()])
        # A cell that is merged over a game's rows is saved in the first of them alone.
        label |= {} if is_total else marks
        if is_total or result not in cells or (flags.players and not is_among(name, flags.players)):
            skipped += [number] if name or result in cells else []
            continue
        if result == max(header.cells) and is_result(extra := cells.get(result + 1, "")):
            raise malformed(f"{describe(extra)} is in a column with no heading", number)
        if not name or not label:
            lacks = "game" if name else "player"
            raise malformed(f"it has {describe(cells[result])}, but names no {lacks}", number)
        which = ", ".join(f"{header.cells[c]} {describe(text)}" for c, text in label.items())
        key = tuple(whole_number(text) or text.casefold() for text in label.values())
        games.setdefault(key, Game([], which)).cells.append(Cell(number, name, cells[result]))

    unread = [text for c, text in header.cells.items() if c not in (*labels, player, result)]
    notes = left_out("columns", unread) + left_out("rows", skipped)
    heading = heading_of(header.cells[result])
    return Sheet([*games.values()], notes, heading if heading in ("scores", "left") else None)


def _the_one(header: Row, columns: list[int], things: str) -> int:
    if len(columns) > 1:
        one, other = (describe(header.cells[column]) for column in columns[:2])
        raise malformed(f"both {one} and {other} head a column of {things}", header.number)
    return columns[0]
