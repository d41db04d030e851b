"""Melds that a search has settled on, to be left as they are or only added to."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from rummikub.engine.contract.enums import MeldKind
from rummikub.engine.rules.values.caches import CACHE_SIZE
from rummikub.engine.rules.values.meld_patterns import Cell, MeldPattern, cell_of
from rummikub.engine.rules.values.melds import Reading
from rummikub.engine.rules.values.tiles import JOKER, Bag, Tile, bag_of


class SettledMeld(NamedTuple):
    """For R4 R5 J, `tiles` are R4 R5 J and `faces` are R4 R5 R6."""

    kind: MeldKind
    tiles: tuple[Tile, ...]
    faces: tuple[Tile, ...]  # a group's joker is still a joker here if it may be either colour
    cells: tuple[Cell, ...]
    bag: Bag
    reserved: frozenset[Cell]  # these cannot be a freed joker, or one of its two rack tiles


def filled(
    pattern: MeldPattern, tiles: Mapping[Cell, Tile], reserved: Iterable[Cell] = ()
) -> SettledMeld:
    laid = tuple([tiles[cell] for cell in pattern.cells])
    return SettledMeld(
        pattern.kind, laid, pattern.faces, pattern.cells, bag_of(laid), frozenset(reserved)
    )


@lru_cache(maxsize=CACHE_SIZE)
def settled_from(
    reading: Reading, replaced: tuple[int, ...] = (), any_color: bool = True
) -> SettledMeld:
    """A meld that stays whole, with the jokers at some places replaced by what they stand for.

    With `any_color`, the joker of K6 R6 J stays free to be B6 or O6, so it has no cells.
    """
    faces = reading.faces
    tiles = tuple(faces[i] if i in replaced else tile for i, tile in enumerate(reading.tiles))
    cells = tuple(cell_of(face) for face in faces)
    if reading.kind == MeldKind.RUN:
        cells = tuple(range(cells[0], cells[0] + len(cells)))
    elif any_color and JOKER in tiles:
        faces = tiles = tuple(sorted(tiles))
        cells = ()
    return SettledMeld(reading.kind, tiles, faces, cells, bag_of(tiles), frozenset(cells))
