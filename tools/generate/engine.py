"""The engine's plain-Python copy of the contract, since its rules may not import protobuf."""

from collections.abc import Iterable
from typing import Any

from rummikub.wire.comments import comment
from rummikub.wire.constraints import constraints_of
from tools.generate.contract import (
    ENUMS,
    MESSAGES,
    OPTIONS,
    TILE,
    enum_name,
    python_default,
    python_type,
    python_value,
    values_of,
)
from tools.generate.files import block, commented, write_module

_FOLDER = "engine_service/rummikub/engine/contract"
_IMPORT_ENUMS = f"from rummikub.engine.contract.enums import {', '.join(map(enum_name, ENUMS))}"
_NOT_FOR_THE_ENGINE = ("always_set", "like")


def generate() -> None:
    write_module(
        f"{_FOLDER}/enums.py",
        "The contract's enums, with its numbers.",
        "from enum import IntEnum",
        *map(_enum, ENUMS),
    )
    write_module(
        f"{_FOLDER}/options.py",
        "The options of an edition, with their defaults.",
        f"from dataclasses import dataclass\n{_IMPORT_ENUMS}",
        _options(),
    )
    write_module(
        f"{_FOLDER}/fields.py",
        "Each field of each message, with its constraints.",
        f"from typing import Any\n{_IMPORT_ENUMS}",
        "from rummikub.engine.contract.field import Field, LaterValue",
        *(
            _fields(message)
            for message in MESSAGES
            if message.fields and not message.containing_type
        ),
    )


def _enum(enum: Any) -> str:
    members = (
        commented(comment(f"{enum.full_name}.{value.name}"), f"{value.name} = {value.number}")
        for value in values_of(enum)
    )
    return block(f"class {enum_name(enum)}(IntEnum):", comment(enum.full_name), *members)


def _options() -> str:
    lines = (
        commented(comment(each.full_name), f"{each.name}: {python_type(each)} = {default}")
        for each in OPTIONS
        if not each.message_type and (default := python_default(each))
    )
    return block("@dataclass(frozen=True)\nclass Options:", "", *lines)


def _fields(message: Any) -> str:
    nested = (_fields(inner) for inner in message.nested_types if inner.fields)
    return block(f"class {message.name}:", "", *map(_field, message.fields), *nested)


def _field(field: Any) -> str:
    """The line of `fields.py` that makes one `Field`."""
    settings = [repr(field.name), repr(field.json_name)]
    if field.has_presence:
        settings.append("optional=True")
    if field.enum_type not in (None, TILE):
        settings.append(f"enum={enum_name(field.enum_type)}")
    for constraint, value in constraints_of(field).ListFields():
        if constraint.name == "games":
            value = _games(value)
        elif constraint.name == "later_values":
            value = _tuple(_later_value(field, later) for later in value)
        elif constraint.name == "default":
            value = python_default(field)
        if constraint.name not in _NOT_FOR_THE_ENGINE:
            settings.append(f"{constraint.name}={value}")
    return f"{field.name}: Field[{_value_type(field)}] = Field({', '.join(settings)})"


def _later_value(field: Any, later: Any) -> str:
    games = _games(later.games) if later.games else "tuple(GameType)"
    return f"LaterValue({python_value(field, later.value)}, {later.since_format}, {games})"


def _games(names: Iterable[str]) -> str:
    return _tuple(f"GameType.{name}" for name in names)


def _tuple(items: Iterable[str]) -> str:
    first, *others = items
    return f"({first}, {', '.join(others)})"


def _value_type(field: Any) -> str:
    """What reading the field gives."""
    if field.message_type or field.is_repeated:
        return "Any"
    constraints = constraints_of(field)
    kind = "int" if field.enum_type is TILE else python_type(field)
    always = not field.has_presence or constraints.required or constraints.HasField("default")
    return kind if always else f"{kind} | None"
