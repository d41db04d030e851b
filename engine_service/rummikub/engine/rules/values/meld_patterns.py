"""Every meld that there can be, and those that some tiles can make."""

from collections.abc import Container, Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from rummikub.engine.rules.deadline import keep_going
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.melds import (
    LONGEST_GROUP,
    SHORTEST,
    Kind,
    Meld,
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
    number_of,
    tile_of,
    tiles_in,
)

# A colour and a place, 1 to 14. Unlike a tile, it tells a high 1 from a low one.
Cell: TypeAlias = int
_PLACES = 16


def face_at(cell: Cell) -> Tile:
    return tile_of(*divmod(cell, _PLACES))


def cell_of(face: Tile) -> Cell:
    return _PLACES * color_of(face) + number_of(face)


class Shape(NamedTuple):
    """A meld, whichever of its tiles are jokers."""

    kind: Kind
    cells: tuple[Cell, ...]
    faces: tuple[Tile, ...]
    face_bag: Bag


@cache
def shape_of(kind: Kind, cells: tuple[Cell, ...]) -> Shape:
    faces = tuple(map(face_at, cells))
    return Shape(kind, cells, faces, bag_of(faces))


@cache
def shapes(one_high: bool) -> tuple[Shape, ...]:
    """Every shape, the shortest first."""
    end = longest_run(one_high)
    runs = [
        shape_of(Kind.RUN, tuple(range(_PLACES * color + first, _PLACES * color + last + 1)))
        for color in COLORS
        for first in range(1, end + 1)
        for last in range(first + SHORTEST - 1, end + 1)
    ]
    groups = [
        shape_of(Kind.GROUP, tuple(_PLACES * color + number for color in colors))
        for number in range(1, HIGHEST + 1)
        for size in (SHORTEST, LONGEST_GROUP)
        for colors in combinations(COLORS, size)
    ]
    return tuple(sorted(runs + groups, key=lambda shape: len(shape.cells)))


@cache
def shapes_with(one_high: bool, face: Tile) -> tuple[Shape, ...]:
    return tuple(shape for shape in shapes(one_high) if face in shape.faces)


def melds_from(
    rules: Rules, tiles: Bag, jokers: int, joker_faces: Container[Tile] = NUMBER_TILES
) -> Iterator[Meld]:
    """Those with just so many jokers, each standing for one of `joker_faces`."""
    held = set(tiles_in(tiles))
    for kind, _, faces, _ in shapes(rules.one_high):
        lacking = {place for place, face in enumerate(faces) if face not in held}
        if len(lacking) > jokers or jokers >= len(faces):
            continue
        keep_going()
        open_places = [place for place, face in enumerate(faces) if face in joker_faces]
        for places in combinations(open_places, jokers):
            if lacking.issubset(places):
                meld = [JOKER if place in places else face for place, face in enumerate(faces)]
                yield read_meld(rules, sorted(meld) if kind == Kind.GROUP else meld, kind)
