"""Which row of a sheet is its header, and what the words in it stand for."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise

from rummikub.cli._sheets.cells import is_number, is_result
from rummikub.cli._sheets.values import Row, malformed


class Heading(Enum):
    GAME = auto()
    TABLE = auto()
    DATE = auto()
    PLAYER = auto()
    SCORE = auto()
    LEFT = auto()
    POINTS = auto()  # which may be either
    TOTAL = auto()
    STATISTIC = auto()
    NOTES = auto()


# Headings over numbers are known in German, French and Dutch too, or they would pass for players.
_WORDS = {
    Heading.GAME: "game, round, hand, #, no, nr, spiel, runde, partie, manche, spel, ronde, potje",
    Heading.TABLE: "table, tisch, tafel",
    Heading.DATE: "date, datum, week",
    Heading.PLAYER: "player, name, player name",
    Heading.SCORE: "score, scores",
    Heading.LEFT: "left, points left, tiles left, penalty",
    Heading.POINTS: "points",
    Heading.TOTAL: "total, totals, subtotal, sum, check, summe, gesamt, totaal, totaux",
    Heading.STATISTIC: "average, avg, rank, place, position, wins, games won, games played",
    Heading.NOTES: "note, notes, comment, comments, remarks, winner, time, timestamp, minutes",
}
_HEADINGS = {word: heading for heading, words in _WORDS.items() for word in words.split(", ")}
_NUMBER_OF = re.compile(r" (#|no|nr|number|id)$")
_FEWEST_PLAYERS = 2

# The columns that together tell one game from another.
LABELS = (Heading.GAME, Heading.TABLE, Heading.DATE)
RESULTS = (Heading.SCORE, Heading.LEFT, Heading.POINTS)
# What labels a row that sums up the games.
TOTALS = (Heading.TOTAL, Heading.STATISTIC)


@lru_cache(maxsize=1024)
def heading_of(text: str) -> Heading | None:
    """None for anything else, such as a player's name."""
    words = re.findall(r"[^\W_]+|#", unicodedata.normalize("NFKC", text).casefold())
    if "total" in words:
        return Heading.TOTAL
    return _HEADINGS.get(_NUMBER_OF.sub("", " ".join(words)))


def columns_of(header: Row, *headings: Heading | None) -> list[int]:
    return [column for column, text in header.cells.items() if heading_of(text) in headings]


def has_a_row_for_each_player(header: Row) -> bool:
    return bool(columns_of(header, Heading.PLAYER) and columns_of(header, *RESULTS))


def header_and_body(rows: list[Row]) -> tuple[Row, list[Row]]:
    """Whatever is above the header is a title. A header that comes again is dropped."""
    if not rows:
        raise malformed("it is empty")
    header = (
        next(filter(has_a_row_for_each_player, rows), None)
        or _names_above_results(rows)
        or _one_name_above_results(rows)
        # It lacks its players, which is a better thing to be told than that there is no header.
        or next((row for row in rows if columns_of(row, *RESULTS)), None)
    )
    if header is None:
        raise malformed(
            "it has no header above its games: name the players, as in game,Ada,Bo, "
            "or the columns, as in game,player,score"
        )
    return header, [row for row in rows if row.number > header.number and row.cells != header.cells]


def _names_above_results(rows: list[Row]) -> Row | None:
    """A row with a heading such as `game` is the header. Failing that, the widest one is.

    Of two as wide, it is the one after an empty row, or else the first: the other is then read as
    a game and refused, rather than lost.
    """
    ranked: dict[tuple[bool, bool, int, int], Row] = {}
    last_gap = previous = 0
    below_numbers = False
    for row in rows:
        last_gap, previous = last_gap if row.number == previous + 1 else row.number, row.number
        others = [row.cells[column] for column in columns_of(row, None)]
        if len(others) < _FEWEST_PLAYERS:
            continue
        labelled = bool(columns_of(row, Heading.GAME, Heading.PLAYER))
        like_a_game = is_like_a_game(row)
        if like_a_game and ranked:
            break
        # Numbers with no header above them are in a title, or the header is missing.
        below_numbers |= like_a_game
        in_words = not any(map(is_number, others))
        if labelled or (in_words and not below_numbers):
            ranked.setdefault((in_words, labelled, len(row.cells), last_gap), row)
    return ranked[max(ranked)] if ranked else None


def _one_name_above_results(rows: list[Row]) -> Row | None:
    """Of two players, one may be named like a heading."""
    for above, row in pairwise(rows):
        if is_like_a_game(row):
            has_one = len(columns_of(above, None)) == 1 < len(above.cells)
            return above if has_one and not is_like_a_game(above) else None
    return None


def is_like_a_game(row: Row) -> bool:
    return sum(map(is_result, row.cells.values())) >= _FEWEST_PLAYERS
