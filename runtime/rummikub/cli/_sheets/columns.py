"""Which columns of a sheet are players', going by both their headings and their cells."""

import re
from itertools import pairwise

from rummikub.cli._sheets.cells import is_result, whole_number
from rummikub.cli._sheets.headings import Heading, columns_of, heading_of
from rummikub.cli._sheets.values import Remark, Row, malformed
from rummikub.wire.errors import describe

_DIGIT = re.compile(r"\d")
_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+")


def players_of(header: Row, rows: list[Row]) -> tuple[dict[int, str], list[Remark]]:
    """The players' names by column, and a warning for each column that was a guess."""
    guesses = {
        column: "has only text, so it is no player"
        for column in columns_of(header, None)
        if _is_text(cells_in(rows, column))
    }
    named = [column for column in columns_of(header, None) if column not in guesses]
    players = {column: header.cells[column] for column in named}
    for column, text in header.cells.items():
        if not (named and heading_of(text) and _belies_its_heading(header, rows, column, named)):
            continue
        if not named[0] < column < named[-1]:
            detail = (
                f"{describe(text)} is a heading, but its column looks like a player's; "
                "if it is one, give them another name, and otherwise delete it"
            )
            raise malformed(detail, header.number)
        players[column] = text
        guesses[column] = "has results and stands among the players, so it is read as one"
    _check_names(header, players)
    return players, [
        Remark(f"{describe(header.cells[column])} {guess}", header.number)
        for column, guess in guesses.items()
    ]


def cells_in(rows: list[Row], column: int) -> list[str]:
    return [row.cells[column] for row in rows if column in row.cells]


def numbers_in(rows: list[Row], column: int) -> list[int]:
    return [number for number in map(whole_number, cells_in(rows, column)) if number is not None]


def counts_up(numbers: list[int]) -> bool:
    """Whether they go 1, 2, 3, perhaps starting again for each evening."""
    return all(number in (1, before + 1) for before, number in pairwise([0, *numbers]))


def _is_text(cells: list[str]) -> bool:
    """Whether a column is of notes or dates. One cell alone is more likely a slip of the pen."""
    return len(cells) > 1 and all(
        _DATE.match(text) or not (_DIGIT.search(text) or is_result(text)) for text in cells
    )


def _belies_its_heading(header: Row, rows: list[Row], column: int, players: list[int]) -> bool:
    """Whether a column looks like a player's after all: Sum, No and Hand are surnames too."""
    heading, cells = heading_of(header.cells[column]), cells_in(rows, column)
    if not cells or not all(map(is_result, cells)) or heading is Heading.STATISTIC:
        return False
    if heading is Heading.TOTAL:
        if _is_a_running_total(header, column, players):
            return False
        # A total that was worked out by hand may have a slip or two.
        sums = sum(_sums_its_row(row, column, players) for row in rows if column in row.cells)
        return sums <= len(cells) / 2
    numbers = numbers_in(rows, column)
    if len(numbers) > 1 and counts_up([number - numbers[0] + 1 for number in numbers]):
        return False
    # Games, tables and weeks are numbered from 1, and stand to one side of the players.
    return players[0] < column < players[-1] or any(number <= 0 for number in numbers)


def _is_a_running_total(header: Row, column: int, players: list[int]) -> bool:
    """Such a column is headed with its player's name, or there is one like it for each player."""
    text = header.cells[column]
    has_a_name = any(re.search(rf"\b{re.escape(header.cells[c])}\b", text) for c in players)
    return has_a_name or [*header.cells.values()].count(text) > 1


def _sums_its_row(row: Row, column: int, players: list[int]) -> bool:
    """The sum of all the row's numbers will do, and so will that of its gains."""
    numbers = [whole_number(row.cells[player]) for player in players if player in row.cells]
    known = [number for number in numbers if number is not None]
    if len(known) < len(numbers):
        return True  # only the engine knows what tiles are worth
    gains = sum(number for number in known if number > 0)
    return whole_number(row.cells[column]) in (sum(known), gains)


def _check_names(header: Row, players: dict[int, str]) -> None:
    first: dict[str, int] = {}
    for column, name in players.items():
        if first.setdefault(name, column) != column:
            detail = f"{describe(name)} heads both column {first[name] + 1} and column {column + 1}"
            raise malformed(f"{detail}; give each player one column", header.number)
