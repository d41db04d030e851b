"""One field of a message, checked against its constraints. An error's path starts at the field."""

from enum import IntEnum
from typing import Any, TypeVar

from google.protobuf.message import Message

from rummikub.engine.contract.enums import ErrorCode
from rummikub.engine.contract.field import Field
from rummikub.engine.rules.errors import (
    RequestError,
    check_items,
    check_number,
    check_range,
    missing,
)
from rummikub.engine.rules.values.tiles import JOKER, Tile

T = TypeVar("T")
Seat = TypeVar("Seat", bound=int | None)

_TILES = frozenset(range(1, JOKER + 1))


def read(message: Message, field: Field[T]) -> T:
    """The value of a field that is no list and no tile. If it is unset, its default or None."""
    value: Any = field.default
    if not field.optional or message.HasField(field.name):
        value = getattr(message, field.name)
        if field.enum:
            value = member(field.enum, value, field.json_name)
        elif type(value) is int:
            check_number(field, value)
    elif field.required:
        raise missing(field)
    return value  # type: ignore[no-any-return]


def read_unchecked(message: Message, field: Field[T]) -> T:
    """As `read`, for a number that the caller checks: its range depends on other fields."""
    return getattr(message, field.name) if message.HasField(field.name) else read(message, field)


def read_seat(message: Message, field: Field[Seat], seats: int) -> Seat:
    seat = read_unchecked(message, field)
    if seat is not None:
        check_range(field.json_name, seat, field.min, seats - 1)
    return seat


def member(kind: type[IntEnum], number: int, path: str) -> IntEnum:
    """Over gRPC any number can arrive in an enum's field."""
    try:
        return kind(number)
    except ValueError:
        detail = f"must be one of {', '.join(each.name for each in kind)}, not {number}"
        raise RequestError(ErrorCode.INVALID_VALUE, path, detail) from None


def read_tile(message: Message, field: Field[int | None]) -> Tile | None:
    if not message.HasField(field.name):
        return None
    return _tile(getattr(message, field.name), field.json_name)


def read_tiles(message: Message, field: Field[Any]) -> tuple[Tile, ...]:
    listed = getattr(message, field.name)
    check_items(field, len(listed), "tiles")
    tiles = tuple(listed[:])  # a slice is quicker than iterating
    if not _TILES.issuperset(tiles):
        for index, tile in enumerate(tiles):
            _tile(tile, f"{field.json_name}[{index}]")
    return tiles


def _tile(number: int, path: str) -> Tile:
    if number not in _TILES:
        raise RequestError(ErrorCode.UNKNOWN_TILE, path, f"{number} is not the number of a tile")
    return number
