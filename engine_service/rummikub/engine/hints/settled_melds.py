"""Melds that a search has settled on, to be left as they are or only added to."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from rummikub.engine.rules.values.meld_patterns import Cell, Shape, cell_of
from rummikub.engine.rules.values.melds import Kind, Reading
from rummikub.engine.rules.values.tiles import (
    JOKER,
    Bag,
    Tile,
    bag_of,
)


class Part(NamedTuple):
    kind: Kind
    tiles: tuple[Tile, ...]
    faces: tuple[Tile, ...]  # a group's joker is still a joker here if it may be either colour
    cells: tuple[Cell, ...]
    bag: Bag
    spoken_for: frozenset[Cell]  # tiles that cannot be a freed joker, or serve one


def filled(shape: Shape, tiles: Mapping[Cell, Tile], spoken_for: Iterable[Cell] = ()) -> Part:
    laid = tuple([tiles[cell] for cell in shape.cells])
    return Part(shape.kind, laid, shape.faces, shape.cells, bag_of(laid), frozenset(spoken_for))


@lru_cache(maxsize=8192)
def part_of(reading: Reading, replaced: tuple[int, ...] = (), any_color: bool = True) -> Part:
    """A meld that stays whole, with the jokers at some places replaced."""
    faces = reading.faces
    tiles = tuple(faces[i] if i in replaced else tile for i, tile in enumerate(reading.tiles))
    cells = tuple(cell_of(face) for face in faces)
    if reading.kind == Kind.RUN:
        cells = tuple(range(cells[0], cells[0] + len(cells)))
    elif any_color and JOKER in tiles:
        faces = tiles = tuple(sorted(tiles))
        cells = ()
    return Part(reading.kind, tiles, faces, cells, bag_of(tiles), frozenset(cells))
