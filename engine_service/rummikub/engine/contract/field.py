"""What the contract says of one field. constraints.proto explains each constraint."""

import sys
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Generic, NamedTuple, TypeVar

from rummikub.engine.contract.enums import GameType

T_co = TypeVar("T_co", covariant=True)

_UNBOUNDED = sys.maxsize


class LaterValue(NamedTuple):
    value: Any
    since_format: int
    games: tuple[GameType, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Field(Generic[T_co]):
    """Its type argument is what reading the field gives."""

    name: str
    json_name: str
    optional: bool = False  # as protobuf means it: a message can tell whether the field is set
    enum: type[IntEnum] | None = None
    required: bool = False
    min: int = -_UNBOUNDED
    max: int = _UNBOUNDED
    min_items: int = 0
    max_items: int = _UNBOUNDED
    min_length: int = 0
    max_length: int = _UNBOUNDED
    max_bytes: int = _UNBOUNDED
    max_tiles: int = _UNBOUNDED
    default: Any = None
    games: tuple[GameType, ...] = tuple(GameType)
    since_format: int = 1
    later_values: tuple[LaterValue, ...] = ()
