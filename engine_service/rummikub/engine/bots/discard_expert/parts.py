"""The *parts* that a rack must become to go out: short melds, and tiles laid off.

A part is some tiles that are held, and up to two that have yet to turn up. R4 R5 is a part of size
three in the futures that bring R3 or R6, and of size four in those that bring R6 and R7.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations
from typing import TypeAlias

from rummikub.engine.bots.discard_expert.futures import (
    ALWAYS,
    EVERY,
    SAMPLE,
    ByCount,
    Supply,
    turns_up,
)
from rummikub.engine.bots.discard_expert.outlook import Faces, Outlook
from rummikub.engine.rules.deadline import count_steps
from rummikub.engine.rules.values.caches import CACHE_SIZE
from rummikub.engine.rules.values.meld_patterns import patterns
from rummikub.engine.rules.values.melds import SHORTEST
from rummikub.engine.rules.values.tiles import JOKER, Tile

# By its held tiles and its size, the futures in which a part is complete.
Parts: TypeAlias = dict[tuple[Faces, int], ByCount]

_MOST_LACKING = 2
_LAY_OFF_SHARE = 0.6  # of a tile's supply: nobody discards one that the table takes


def new_melds(outlook: Outlook, held: set[Tile]) -> Parts:
    return _parts(outlook, held, short_melds(outlook.rules.one_high), outlook.supplies())


def laid_off(outlook: Outlook, held: set[Tile]) -> Parts:
    shapes = outlook.lay_offs(outlook.position.table)
    return _parts(outlook, held, shapes, _lay_off_supplies(outlook))


def laid_off_unheld(outlook: Outlook, held: set[Tile]) -> ByCount:
    """How many tiles turn up that the table takes as they are."""
    counts, supplies = EVERY, _lay_off_supplies(outlook)
    for tile in outlook.taken_by(outlook.position.table) - held:
        counts |= (counts & turns_up(tile, supplies[tile])) << SAMPLE
    return counts


@cache
def short_melds(one_high: bool) -> list[Faces]:
    """The faces of every meld of up to five tiles. Any longer run is two of these."""
    return [faces for _, _, faces, _ in patterns(one_high) if len(faces) < 2 * SHORTEST]


@cache
def near(one_high: bool, tile: Tile) -> frozenset[Tile]:
    """A tile, and those that make a meld of three or four with it."""
    melds = [faces for faces in short_melds(one_high) if tile in faces]
    return frozenset(face for faces in melds if len(faces) <= SHORTEST + 1 for face in faces)


def _lay_off_supplies(outlook: Outlook) -> list[Supply]:
    return [round(_LAY_OFF_SHARE * supply) for supply in outlook.supplies()]


def _parts(
    outlook: Outlook, held: set[Tile], shapes: Iterable[Faces], supplies: list[Supply]
) -> Parts:
    """The parts that the held tiles make of these shapes. A held joker can be a lacking tile."""
    company = {tile: (len(near(outlook.rules.one_high, tile) & held), tile) for tile in held}
    parts: Parts = defaultdict(int)
    for faces in shapes:
        count_steps()
        for used, lacking in _splits(faces, tuple(filter(held.__contains__, faces))):
            # Rival parts around one tile wait for the same draws.
            beside = max(used, key=company.__getitem__)
            first = turns_up(lacking[0], supplies[lacking[0]], beside) if lacking else ALWAYS
            second = turns_up(lacking[1], supplies[lacking[1]], beside) if lacking[1:] else ALWAYS
            parts[used, len(faces)] |= first & second
            if lacking and JOKER in held:
                parts[(*used, JOKER), len(faces)] |= first | second
    if JOKER in held:
        parts[(JOKER,), 1] = ALWAYS
    return parts


@lru_cache(maxsize=CACHE_SIZE)
def _splits(faces: Faces, held: Faces) -> list[tuple[Faces, Faces]]:
    """The tiles used and those lacking. A held tile may be lacking, if it is wanted elsewhere."""
    sizes = range(max(1, len(faces) - _MOST_LACKING), len(held) + 1)
    choices = [used for size in sizes for used in combinations(held, size)]
    return [(used, tuple(face for face in faces if face not in used)) for used in choices]
