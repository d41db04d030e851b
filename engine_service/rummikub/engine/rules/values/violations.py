"""The reasons for which a meld or a move is refused."""

from enum import Enum, auto
from typing import NamedTuple

from rummikub.engine.rules.values.tiles import Tile


class Code(Enum):
    """Named as in the contract's `Violation.Code`, which says what each one's fields mean."""

    MELD_TOO_SHORT = auto()
    MELD_ONLY_JOKERS = auto()
    MELD_MIXED = auto()
    MELD_WRONG_KIND = auto()
    MELD_TOO_LONG = auto()
    GROUP_REPEATS_COLOR = auto()
    RUN_REPEATS_NUMBER = auto()
    RUN_PAST_END = auto()
    RUN_HAS_GAP = auto()
    RUN_OUT_OF_ORDER = auto()
    TABLE_TILE_REMOVED = auto()
    TILE_NOT_IN_RACK = auto()
    NOTHING_PLAYED = auto()
    OPENING_TOO_LOW = auto()
    TABLE_USED_BEFORE_OPENING = auto()
    JOKER_NOT_REPLACED = auto()
    JOKER_MELD_BROKEN = auto()
    JOKER_MISUSED = auto()
    POOL_EMPTY = auto()
    PASS_NOT_ALLOWED = auto()
    TIMEOUT_NOT_ALLOWED = auto()
    DRAW_REQUIRED = auto()
    ALREADY_DRAWN = auto()
    DISCARD_NOT_AVAILABLE = auto()
    TRUMP_NOT_AVAILABLE = auto()
    TABLE_REARRANGED = auto()
    DISCARD_REQUIRED = auto()
    NOT_A_CLOSED_HAND = auto()
    NOT_YOUR_TURN = auto()
    STALE_MOVE = auto()


class Violation(NamedTuple):
    code: Code
    message: str
    meld_index: int | None = None
    old_meld_index: int | None = None
    tile_indexes: tuple[int, ...] = ()
    tiles: tuple[Tile, ...] = ()
    required: int | None = None
    actual: int | None = None
