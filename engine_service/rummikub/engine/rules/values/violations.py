"""The reasons for which a meld or a move is refused."""

from typing import NamedTuple

from rummikub.engine.contract.enums import ViolationCode
from rummikub.engine.rules.values.tiles import Tile


class Violation(NamedTuple):
    code: ViolationCode
    message: str
    meld_index: int | None = None
    old_meld_index: int | None = None
    tile_indexes: tuple[int, ...] = ()
    tiles: tuple[Tile, ...] = ()
    required: int | None = None
    actual: int | None = None
