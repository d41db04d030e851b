"""The SDK's enums, and its typed `Rules`."""

from typing import Any

from rummikub.wire.comments import comment
from tools.generate.contract import (
    ENUM_NAMES,
    ENUMS,
    OPTIONS,
    TILE,
    enum_name,
    python_type,
    values_of,
)
from tools.generate.files import block, write_module

_FOLDER = "sdk/rummikub"
_NAMES = [enum_name(enum) for enum in ENUMS]


def generate() -> None:
    by_full_name = ", ".join(f"{full!r}: {name}" for full, name in ENUM_NAMES.items())
    write_module(
        f"{_FOLDER}/_models/enums.py",
        "The contract's enums. Each member is a string, equal to its name in JSON.",
        "from rummikub._models.named import Named",
        f"__all__ = {_NAMES}",
        *(_enum(enum, "Named", comment(enum.full_name)) for enum in ENUMS),
        f"ENUMS: dict[str, type[Named]] = {{{by_full_name}}}",
    )
    about = 'A tile, equal to its notation: `Tile("red 7") is Tile.R7`, and `Tile.R7 == "R7"`.'
    write_module(
        f"{_FOLDER}/_models/tiles/names.py",
        "Every tile.",
        "from rummikub._models.tiles.traits import TileTraits",
        _enum(TILE, "TileTraits", about),
    )
    write_module(
        f"{_FOLDER}/_models/options.py",
        "The options of an edition.",
        "from collections.abc import Iterable, Mapping\nfrom typing import Any",
        f"from rummikub._models.enums import {', '.join(_NAMES)}",
        "from rummikub._models.base import Model",
        "from rummikub._models.hand_types import ClosedHandType",
        "from rummikub.v1 import rules_pb2",
        _rules(),
    )


def _enum(enum: Any, base: str, docstring: str) -> str:
    members = (f"{value.name} = {value.name!r}" for value in values_of(enum))
    return block(f"class {enum_name(enum)}({base}):", docstring, *members)


def _rules() -> str:
    preset, *overrides = map(_parameter, OPTIONS)
    passed_on = ", ".join(f"{option.name}={option.name}" for option in OPTIONS)
    return block(
        "class Rules(Model, of=rules_pb2.Rules, strict=True):",
        "A preset, and any options that override it. An option that is None is the preset's.",
        *map(_attribute, OPTIONS),
        f"def __init__(self, {preset}, *, {', '.join(overrides)}) -> None:",
        f"    Model.__init__(self, {passed_on})",
    )


def _attribute(option: Any) -> str:
    if option.is_repeated:
        return f"{option.name}: tuple[{option.message_type.name}, ...]"
    return f"{option.name}: {python_type(option)} | None"


def _parameter(option: Any) -> str:
    if option.is_repeated:
        return f"{option.name}: Iterable[{option.message_type.name} | Mapping[str, Any]] = ()"
    or_its_name = " | str" if option.enum_type else ""
    return f"{option.name}: {python_type(option)}{or_its_name} | None = None"
