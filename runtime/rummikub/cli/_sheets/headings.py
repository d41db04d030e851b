"""Which row of a sheet is its header, and what the words in it stand for."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from rummikub.cli._sheets.cells import has_digit, is_number, is_result, is_tiles
from rummikub.cli._sheets.values import Row

Heading = Literal["game", "occasion", "player", "scores", "left", "points", "total", "other"]
LABELS: tuple[Heading, ...] = ("game", "occasion")  # which together tell one game from another
RESULTS: tuple[Heading, ...] = ("scores", "left", "points")

# A row of totals or a session's number can look like a game, so the numbers alone cannot tell.
_PHRASES: dict[Heading, str] = {
    "game": "game, round, hand, #, no, nr, spiel, runde, partie, manche, spel, ronde, potje, "
    "partida, ronda",
    "occasion": "table, tisch, tafel, date, datum, day, week, woche, month, year, session, match",
    "player": "player, name, player name, spieler, joueur, nom, speler, naam, jugador",
    "scores": "score, scores",
    "left": "left, points left, tiles left, penalty",
    "total": "sum, check, net, overall, summe, gesamt, somme, average, avg, rank, place, position, "
    "pos, platz, wins, won, games, games won, games played, rounds",
    "other": "note, notes, comment, comments, remarks, winner, players, turns, moves, jokers, "
    "pool, start, wk, night, evening, season, length, dauer, age, seed, handicap",
}
# These count anywhere in a heading, as in "Ada total" or "Duration (min)".
_WORDS: dict[Heading, str] = {
    "total": "total totals subtotal totaal totaux",
    "other": "id count number time timestamp duration mins minutes seconds",
    "points": "score points pts result punkte punten puntos",
}
_HEADINGS = {phrase: kind for kind, listed in _PHRASES.items() for phrase in listed.split(", ")}
_NUMBER_OR_DATE = re.compile(r"[GR#]? ?\d", re.IGNORECASE)
_NUMBER_OF = re.compile(r" (#|no|nr|number|id)$")


@lru_cache(maxsize=1024)
def heading_of(text: str) -> Heading | None:
    """None for anything else, such as a name. "Round 2" is a heading, and "Player 2" a name."""
    words = re.findall(r"[^\W\d_]+|#", unicodedata.normalize("NFKC", text).casefold())
    if kind := _HEADINGS.get(_NUMBER_OF.sub("", " ".join(words))):
        return None if kind == "player" and has_digit(text) else kind
    return next((kind for kind, listed in _WORDS.items() if {*words} & {*listed.split()}), None)


def columns_of(header: Row, *kinds: Heading) -> list[int]:
    """Those of these kinds, or of any. Not such as "Round 2", which stands over one game."""
    found = {c: heading_of(text) for c, text in header.cells.items() if not has_digit(text)}
    return [column for column, kind in found.items() if kind and (kind in kinds or not kinds)]


def names_a_game(text: str) -> bool:
    return bool(_NUMBER_OR_DATE.match(text)) or (heading_of(text) == "game" and has_digit(text))


def may_be_a_name(text: str) -> bool:
    return not (heading_of(text) or names_a_game(text))


def is_like_a_game(row: Row) -> bool:
    return sum(map(is_result, row.cells.values())) > 1


def header_of(rows: list[Row]) -> Row | None:
    """Of the rows above the games, that with a heading such as `game`, or else the widest.

    Of two as wide, it is the one after an empty row, or else the first: the other is then read as
    a game and refused, rather than lost.
    """
    ranked: dict[tuple[bool, int, int], Row] = {}
    block = 0  # how many gaps there have been
    for row, below in pairwise(rows):
        texts = [*row.cells.values()]
        may_be_labelled = len(texts) > 2 and not texts[0].endswith(":")  # unlike "Date:" in a title
        labelled = may_be_labelled and bool(columns_of(row, *LABELS))
        of_standings = len(columns_of(row)) == len(texts) and not labelled
        if may_be_labelled and columns_of(row, "player") and not of_standings:
            return row
        in_words = not any(map(is_number, texts)) and sum(map(is_tiles, texts)) < 2
        if (in_words and texts[1:] and not of_standings) or _numbers_the_games(row, below):
            ranked.setdefault((labelled, len(texts), block), row)
        elif ranked and is_like_a_game(row):
            break
        block += below.number > row.number + 1
    return ranked[max(ranked)] if ranked else None


def _numbers_the_games(row: Row, below: Row) -> bool:
    """Whether it counts 1, 2, 3 or R1, R2, R3, with room for a name before them."""
    columns = sorted(row.cells.keys() - columns_of(row))
    numbers = [row.cells[column].lstrip("Rr") for column in columns]
    counts = len(numbers) > 1 and numbers == [str(n + 1) for n in range(len(numbers))]
    return counts and min(below.cells) < columns[0]
