"""A sheet with a column for each player, and a row for each game."""

import re
from itertools import pairwise

from rummikub.cli._sheets.cells import is_result, whole_number
from rummikub.cli._sheets.headings import LABELS, RESULTS, Heading, columns_of, heading_of
from rummikub.cli._sheets.values import Cell, Remark, Row, Sheet, malformed
from rummikub.wire.errors import describe

_DIGIT = re.compile(r"\d")
_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+")
# Fewer numbers than this count up, or add up, by chance too often.
_TELLING = 3


def read_wide(header: Row, body: list[Row]) -> Sheet:
    if columns_of(header, Heading.PLAYER, *RESULTS):
        detail = "with a row for each player, the columns must be game, player, and score or left"
        raise malformed(detail, header.number)
    labels = columns_of(header, *LABELS)
    if not columns_of(header, Heading.GAME) and _has_unnamed_labels(header, body):
        labels.append(0)
    rows = _without_totals(body, labels)
    _check_unnamed(header, rows, labels)
    named = columns_of(header, None)
    of_text = [column for column in named if _is_text(_column(rows, column))]
    players = {column: header.cells[column] for column in named if column not in of_text}
    _check_names(header, players)
    if not columns_of(header, Heading.GAME) and 0 not in labels:
        _check_none_counts_games(header, rows, players)

    rows = [row for row in rows if row.cells.keys() & players.keys()]
    if _ends_in_sums(rows, players) and not rows[-1].cells.keys() & labels:
        detail = (
            "it is the sum of the rows above; in a column headed game, "
            "write Total if it is one, and otherwise its number"
        )
        raise malformed(detail, rows[-1].number)
    games = [
        [Cell(number, players[c], text) for c, text in cells.items() if c in players]
        for number, cells in rows
    ]
    read = {*named, *columns_of(header, Heading.GAME)[:1]}
    unread = tuple(text for column, text in header.cells.items() if column not in read)
    doubts = (f"{describe(header.cells[c])} has only text, so it is no player" for c in of_text)
    return Sheet(games, None, unread, tuple(Remark(doubt, header.number) for doubt in doubts))


def _column(rows: list[Row], column: int) -> list[str]:
    return [row.cells[column] for row in rows if column in row.cells]


def _is_text(cells: list[str]) -> bool:
    """Whether a column is of notes or dates. One cell alone is more likely a slip of the pen."""
    return len(cells) > 1 and all(
        _DATE.match(text) or not (_DIGIT.search(text) or is_result(text)) for text in cells
    )


def _counts_up(cells: list[str]) -> bool:
    """Whether the numbers go 1, 2, 3, perhaps starting again for each evening."""
    numbers = [number for number in map(whole_number, cells) if number is not None]
    return all(number in (1, before + 1) for before, number in pairwise([0, *numbers]))


def _has_unnamed_labels(header: Row, body: list[Row]) -> bool:
    """Whether the top left cell is empty above the games' names or numbers."""
    return 0 not in header.cells and _counts_up(_column(body, 0))


def _without_totals(body: list[Row], labels: list[int]) -> list[Row]:
    rows, after_a_total = [], False
    for row in body:
        label = [row.cells[column] for column in labels if column in row.cells]
        if Heading.TOTAL in map(heading_of, [*label, row.cells[min(row.cells)]]):
            after_a_total = True
            continue
        if after_a_total and labels and any(map(is_result, row.cells.values())):
            if not any(map(_DIGIT.search, label)):
                detail = "it follows a total and may be no game; number it, or delete it"
                raise malformed(detail, row.number)
            after_a_total = False
        rows.append(row)
    return rows


def _check_unnamed(header: Row, rows: list[Row], labels: list[int]) -> None:
    for row in rows:
        for column, text in row.cells.items():
            if column not in header.cells and column not in labels and is_result(text):
                detail = f"{describe(text)} is in column {column + 1}, which has no name"
                raise malformed(f"{detail} in row {header.number}", row.number)


def _check_names(header: Row, players: dict[int, str]) -> None:
    first: dict[str, int] = {}
    for column, name in players.items():
        if first.setdefault(name, column) != column:
            detail = f"{describe(name)} heads both column {first[name] + 1} and column {column + 1}"
            raise malformed(f"{detail}; give each player one column", header.number)


def _check_none_counts_games(header: Row, rows: list[Row], players: dict[int, str]) -> None:
    for column, name in players.items():
        cells = _column(rows, column)
        if _counts_up(cells) and _TELLING in map(whole_number, cells):
            detail = (
                f"the column {describe(name)} counts 1, 2, 3; head it game, "
                "or if it is a player's, add a column headed game"
            )
            raise malformed(detail, header.number)


def _ends_in_sums(rows: list[Row], players: dict[int, str]) -> bool:
    if len(rows) < _TELLING:
        return False
    *above, last = rows
    sums = [sum(whole_number(text) or 0 for text in _column(above, c)) for c in players]
    return any(sums) and sums == [whole_number(last.cells.get(c, "0")) for c in players]
