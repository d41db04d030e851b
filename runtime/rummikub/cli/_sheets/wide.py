"""A sheet with a column for each player, and a row for each game."""

from collections.abc import Iterator

from rummikub.cli._sheets.cells import is_result, whole_number
from rummikub.cli._sheets.columns import counts_up, numbers_in, players_of
from rummikub.cli._sheets.headings import LABELS, RESULTS, TOTALS, Heading, columns_of, heading_of
from rummikub.cli._sheets.values import Cell, LeftOut, Remark, Row, Sheet, malformed
from rummikub.wire.errors import describe

# Fewer numbers than this count up, or add up, by chance too often.
_TELLING = 3


def read_wide(header: Row, body: list[Row]) -> Sheet:
    if columns_of(header, Heading.PLAYER, *RESULTS):
        detail = "with a row for each player, the columns must be game, player, and score or left"
        raise malformed(detail, header.number)
    labels = columns_of(header, *LABELS)
    if not columns_of(header, Heading.GAME) and _has_unnamed_labels(header, body):
        labels.append(0)
    rows, totals = _games_and_totals(body, labels)
    _check_one_header(header, rows)
    _check_unnamed(header, rows, labels)
    players, warnings = players_of(header, rows)
    labels = [column for column in labels if column not in players]
    if not columns_of(header, Heading.GAME) and 0 not in labels:
        warnings += _doubts_about_counting(header, rows, players)

    rows = [row for row in rows if row.cells.keys() & players.keys()]
    _check_last_is_no_sum(rows, players, labels)
    warnings += _repeats(rows, labels)
    games = [
        [Cell(number, players[c], text) for c, text in cells.items() if c in players]
        for number, cells in rows
    ]
    unread = [
        text
        for column, text in header.cells.items()
        if column not in players and not _numbers_the_games(header, rows, column)
    ]
    playing = {cell.player for game in games for cell in game}
    absent = [name for name in players.values() if name not in playing]
    return Sheet(games, None, LeftOut(unread, totals, absent), warnings)


def _has_unnamed_labels(header: Row, body: list[Row]) -> bool:
    """Whether the top left cell is empty above the games' names or numbers."""
    return 0 not in header.cells and counts_up(numbers_in(body, 0))


def _numbers_the_games(header: Row, rows: list[Row], column: int) -> bool:
    text = header.cells[column]
    if text.casefold() in ("game", "round"):
        return True
    return heading_of(text) is Heading.GAME and counts_up(numbers_in(rows, column))


def _games_and_totals(body: list[Row], labels: list[int]) -> tuple[list[Row], list[int]]:
    """The rows that may be games, and the numbers of those that sum them up."""
    rows, totals, after_a_total = [], [], False
    for row in body:
        label = [row.cells[column] for column in labels if column in row.cells]
        numbered = any(sign.isdigit() for text in label for sign in text)
        # With no label, the word is in whichever column had room for it.
        words = label if numbered else [*label, row.cells[min(row.cells)]]
        if any(heading_of(text) in TOTALS for text in words):
            totals.append(row.number)
            after_a_total = True
            continue
        if after_a_total and labels and any(map(is_result, row.cells.values())):
            if not numbered:
                detail = "it follows a total and may be no game; number it, or delete it"
                raise malformed(detail, row.number)
            after_a_total = False
        rows.append(row)
    return rows, totals


def _check_one_header(header: Row, rows: list[Row]) -> None:
    labels = {column: header.cells[column] for column in columns_of(header, Heading.GAME)}
    for row in rows:
        if labels and labels.items() <= row.cells.items():
            detail = f"it is a header unlike that in row {header.number}; keep one, with a column"
            raise malformed(f"{detail} for every player", row.number)


def _check_unnamed(header: Row, rows: list[Row], labels: list[int]) -> None:
    for row in rows:
        for column, text in row.cells.items():
            if column not in header.cells and column not in labels and is_result(text):
                detail = f"{describe(text)} is in column {column + 1}, which has no name"
                raise malformed(f"{detail} in row {header.number}", row.number)


def _doubts_about_counting(header: Row, rows: list[Row], players: dict[int, str]) -> list[Remark]:
    """A heading that is not known here may be over the games' numbers. Raises if that is likely."""
    doubts = []
    cure = "head it game, or if it is a player's, add a column headed game"
    for column, name in players.items():
        numbers = numbers_in(rows, column)
        if counts_up(numbers) and _TELLING in numbers:
            raise malformed(f"the column {describe(name)} counts 1, 2, 3; {cure}", header.number)
        if column == min(players) and numbers and counts_up(numbers):
            doubt = f"{describe(name)} is read as a player, but may number the games; {cure}"
            doubts.append(Remark(doubt, header.number))
    return doubts


def _check_last_is_no_sum(rows: list[Row], players: dict[int, str], labels: list[int]) -> None:
    if len(rows) < _TELLING:
        return
    *above, last = rows
    if any(sign.isdigit() for column in labels for sign in last.cells.get(column, "")):
        return
    sums = [sum(numbers_in(above, column)) for column in players]
    if any(sums) and sums == [whole_number(last.cells.get(column, "0")) for column in players]:
        detail = (
            "it is the sum of the rows above; in a column headed game, "
            "write Total if it is one, and otherwise its number"
        )
        raise malformed(detail, last.number)


def _repeats(rows: list[Row], labels: list[int]) -> Iterator[Remark]:
    """A game that was pasted twice has the same label and the same results."""
    first: dict[object, int] = {}
    for number, cells in rows:
        earlier = first.setdefault(tuple(cells.items()), number)
        if earlier != number and cells.keys() & labels:
            yield Remark(f"it is the same as row {earlier}, and both are counted", number)
