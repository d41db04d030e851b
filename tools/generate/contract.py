"""The contract's messages, enums and options, and what Python calls them."""

import sys
from collections.abc import Iterator
from typing import Any

from google.protobuf.descriptor import FieldDescriptor

from rummikub.v1 import constraints_pb2, rules_pb2, tiles_pb2
from rummikub.wire.constraints import constraints_of, field_named
from rummikub.wire.routes import ROUTES, messages_within

_SCALARS = {
    FieldDescriptor.TYPE_BOOL: "bool",
    FieldDescriptor.TYPE_INT32: "int",
    FieldDescriptor.TYPE_STRING: "str",
}

_ENDS = [end for route in ROUTES.values() for end in (route.request, route.response)]
MESSAGES: list[Any] = sorted(messages_within(_ENDS), key=lambda message: message.full_name)
FIELDS = [field for message in MESSAGES for field in message.fields]
OPTIONS: list[Any] = sorted(rules_pb2.Rules.DESCRIPTOR.fields, key=lambda field: field.number)
TILE: Any = tiles_pb2.Tile.DESCRIPTOR


def enum_name(enum: Any) -> str:
    return str(enum.GetOptions().Extensions[constraints_pb2.type_name] or enum.name)


_DECLARED = sorted(
    {field.enum_type for field in FIELDS} - {None, TILE}, key=lambda enum: enum.full_name
)
# Enums that share a `type_name` are one enum, declared in two files.
ENUM_NAMES = {enum.full_name: enum_name(enum) for enum in _DECLARED}
_BY_NAME = {enum_name(enum): enum for enum in reversed(_DECLARED)}
ENUMS = sorted(_BY_NAME.values(), key=enum_name)


def values_of(enum: Any) -> list[Any]:
    """All but the zero, which protobuf demands and no message uses."""
    return [value for value in enum.values if value.number]


def python_type(field: Any) -> str:
    """The type of one value of a field that is no message."""
    return enum_name(field.enum_type) if field.enum_type else _SCALARS[field.type]


def python_default(field: Any) -> str | None:
    constraints = constraints_of(field)
    return python_value(field, constraints.default) if constraints.HasField("default") else None


def python_value(field: Any, text: str) -> str:
    """A value from the constraints as Python source. Raises ValueError if it is not the field's."""
    constraints, kind = constraints_of(field), python_type(field)
    if kind == "str":
        return repr(text)
    if kind == "bool" and text in ("true", "false"):
        return text.title()
    if kind == "int" and constraints.min <= int(text) <= constraints.max:
        return text
    if field.enum_type and text in [value.name for value in values_of(field.enum_type)]:
        return f"{kind}.{text}"
    raise ValueError(text)


def check() -> None:
    """Stops at a mistake in the constraints that protoc cannot see."""
    for field in FIELDS:
        for mistake in _mistakes(field):
            sys.exit(f"{field.full_name}: {mistake}")
    for enum in _DECLARED:
        first = _BY_NAME[enum_name(enum)]
        if _numbers(enum) != _numbers(first):
            sys.exit(f"{enum.full_name}: its values differ from those of {first.full_name}")


def _numbers(enum: Any) -> dict[str, int]:
    return {value.name: value.number for value in enum.values}


def _mistakes(field: Any) -> Iterator[str]:
    """What is wrong with one field's constraints."""
    try:
        constraints = constraints_of(field)
    except KeyError:
        yield "it is `like` a field that does not exist"
        return
    parts: list[Any] = [constraints, *constraints.later_values]
    games = {game for part in parts for game in part.games}
    for game in games.difference(rules_pb2.Rules.GameType.keys()[1:]):
        yield f"{game} is not a game"
    if field.message_type:
        return
    if constraints.HasField("min") != constraints.HasField("max"):
        yield "a range needs both min and max"
    try:
        default = python_default(field)
    except ValueError:
        yield f"its default {constraints.default!r} is not one of its values"
        return
    for later in constraints.later_values:
        try:
            python_value(field, later.value)
        except ValueError:
            yield f"its later value {later.value!r} is not one of its values"
    if field not in OPTIONS:
        return
    if default is None:
        yield "an option needs a default: the value that plays as before it existed"
    # Format 1 ends with this field. Any later one in it would change every commitment.
    if field.number > field_named("Rules.closed_hands").number and constraints.since_format < 2:
        yield "a new option needs since_format, 2 or later"
    newest = max(part.since_format for part in parts)
    if newest > constraints_of(field_named("Game.format_version")).max:
        yield f"raise the max of Game.format_version to {newest}"
