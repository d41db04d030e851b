"""The reasons for which a meld or a move is refused: the facts, which `wording` puts in words."""

from typing import Any, NamedTuple

from rummikub.engine.contract.enums import ViolationCause, ViolationCode
from rummikub.engine.rules.values.melds import Meld
from rummikub.engine.rules.values.tiles import Tile


class TriedOpening(NamedTuple):
    """An opening after which the rest of a turn goes wrong."""

    melds: tuple[Meld, ...]
    meld_index: int | None  # the one at fault, if the violation points into neither table


class Violation(NamedTuple):
    """The contract's `Violation`, with the meld that it is about in place of a message."""

    code: ViolationCode
    meld: Meld | None = None
    meld_index: int | None = None
    old_meld_index: int | None = None
    tile_indexes: tuple[int, ...] = ()
    tiles: tuple[Tile, ...] = ()
    required: int | None = None
    actual: int | None = None
    options: dict[str, Any] | None = None
    cause: ViolationCause | None = None
    opening: TriedOpening | None = None
