"""Every meld that there can be, and those that some tiles can make."""

from collections.abc import Container, Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from rummikub.engine.contract.enums import MeldKind
from rummikub.engine.rules.deadline import check_deadline
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.melds import (
    LONGEST_GROUP,
    SHORTEST,
    Meld,
    in_order,
    longest_run,
    read_meld,
)
from rummikub.engine.rules.values.tiles import (
    COLORS,
    HIGHEST,
    JOKER,
    NUMBER_TILES,
    Bag,
    Tile,
    bag_of,
    color_of,
    count,
    number_of,
    tile_of,
    tiles_in,
    without,
)

# A colour and a number in a run, 14 being a high 1. So the R1 of R12 R13 R1 is in another cell than
# that of R1 R2 R3, though it is the same tile. The kernel has cells too, in a numbering of its own.
Cell: TypeAlias = int
_PER_COLOR = 16  # cells: more than the numbers, so no run reaches the next colour


def face_at(cell: Cell) -> Tile:
    return tile_of(*divmod(cell, _PER_COLOR))


def cell_of(face: Tile) -> Cell:
    return _PER_COLOR * color_of(face) + number_of(face)


class MeldPattern(NamedTuple):
    """A meld, whichever of its tiles are jokers: R4 R5 R6 and R4 J R6 have one pattern."""

    kind: MeldKind
    cells: tuple[Cell, ...]
    faces: tuple[Tile, ...]
    face_bag: Bag


@cache
def pattern_of(kind: MeldKind, cells: tuple[Cell, ...]) -> MeldPattern:
    faces = tuple(map(face_at, cells))
    return MeldPattern(kind, cells, faces, bag_of(faces))


@cache
def patterns(one_high: bool) -> tuple[MeldPattern, ...]:
    """Every pattern, the shortest first."""
    end = longest_run(one_high)
    runs = [
        pattern_of(MeldKind.RUN, tuple(_PER_COLOR * color + n for n in range(first, last + 1)))
        for color in COLORS
        for first in range(1, end + 1)
        for last in range(first + SHORTEST - 1, end + 1)
    ]
    groups = [
        pattern_of(MeldKind.GROUP, tuple(_PER_COLOR * color + number for color in colors))
        for number in range(1, HIGHEST + 1)
        for size in (SHORTEST, LONGEST_GROUP)
        for colors in combinations(COLORS, size)
    ]
    return tuple(sorted(runs + groups, key=lambda pattern: len(pattern.cells)))


@cache
def patterns_with(one_high: bool, face: Tile) -> tuple[MeldPattern, ...]:
    return tuple(pattern for pattern in patterns(one_high) if face in pattern.faces)


@cache
def _best_first(one_high: bool) -> list[MeldPattern]:
    return sorted(patterns(one_high), key=lambda pattern: -sum(map(number_of, pattern.faces)))


def best_meld(rules: Rules, tiles: Bag) -> Meld | None:
    """The most valuable single meld that these tiles can make."""
    held, jokers = set(tiles_in(tiles)), min(count(tiles, JOKER), rules.max_jokers_per_meld)
    for kind, _, faces, face_bag in _best_first(rules.one_high):
        if len(held.intersection(faces)) + jokers + 1 < len(faces):  # the 1 may come twice
            continue
        lacking = tiles_in(without(face_bag, tiles))
        if len(lacking) <= jokers and len(lacking) < len(faces):
            meld = list(faces)
            for face in lacking:
                meld[meld.index(face)] = JOKER
            return read_meld(rules, in_order(meld, kind), kind)
    return None


def melds_from(
    rules: Rules, tiles: Bag, jokers: int, joker_faces: Container[Tile] = NUMBER_TILES
) -> Iterator[Meld]:
    """The melds of these tiles with exactly so many jokers, each as one of `joker_faces`."""
    if jokers > rules.max_jokers_per_meld:
        return
    held = set(tiles_in(tiles))
    for kind, _, faces, _ in patterns(rules.one_high):
        if held.isdisjoint(faces):
            continue
        lacking = {place for place, face in enumerate(faces) if face not in held}
        if len(lacking) > jokers or jokers >= len(faces):
            continue
        check_deadline(steps=12)
        open_places = [place for place, face in enumerate(faces) if face in joker_faces]
        for places in combinations(open_places, jokers):
            if lacking.issubset(places):
                meld = [JOKER if place in places else face for place, face in enumerate(faces)]
                yield read_meld(rules, in_order(meld, kind), kind)
