"""The tables in which `checkMeld` and `rackPenalty` look up what the engine would answer.

Nothing here knows a rule. Each entry is the engine's answer to a question, and so is the list of
the options that matter. tests/typescript/test_checks.py fails if the tables cannot hold a rule.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, partial
from itertools import product
from typing import Any, TypeAlias

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import GameType, MeldKind
from rummikub.engine.contract.field import Field
from rummikub.engine.rules.values.editions import (
    CLASSIC,
    OPTIONS,
    PRESETS,
    Rules,
    option_text,
    resolve,
)
from rummikub.engine.rules.values.meld_patterns import patterns
from rummikub.engine.rules.values.melds import read_meld
from rummikub.engine.rules.values.tiles import (
    JOKER,
    NUMBER_TILES,
    Tile,
    color_of,
    count,
    notation,
)
from rummikub.engine.rules.variants import variant_of
from tools.generate.typescript_files import constant, table, write

_Tiles: TypeAlias = tuple[Tile, ...]
_Rows: TypeAlias = tuple[tuple[str, int], ...]

_TILES = (*NUMBER_TILES, JOKER)
_ORDERS: dict[str, Callable[[_Tiles], _Tiles]] = {
    "forwards": lambda tiles: tiles,
    "backwards": lambda tiles: tiles[::-1],
    "jumbled": lambda tiles: (tiles[1], tiles[0], *tiles[2:]),
}


def generate() -> None:
    for_melds = [option for option in OPTIONS.values() if _changes_melds(option)]
    lists: dict[_Rows, int] = {}
    books = {
        ",".join(map(option_text, values)): _book(_with(CLASSIC, for_melds, values), lists)
        for values in product(*map(_values, for_melds))
    }
    usual = {game.name: resolve({"game": game}) for game in GameType}
    box = _by_tile(CLASSIC, lambda tile, rules: count(rules.box, tile))
    penalties = {
        game: _by_tile(rules, lambda tile, rules: variant_of(rules).tile_penalty(rules, tile))
        for game, rules in usual.items()
    }
    amounts = {amount for row in (box, *penalties.values()) for amount in row}
    needed = [
        option
        for option in OPTIONS.values()
        if option is fields.Rules.game or option in for_melds or option.json_name in amounts
    ]
    write(
        "rules.ts",
        'import type { Amount, Book, Edition, Option, Row } from "../checks/shapes.js";',
        table(
            "OPTIONS: Record<string, Option>",
            "What each option may be.",
            {option.json_name: _option(option) for option in OPTIONS.values()},
        ),
        table(
            "PRESETS: Record<string, Edition>",
            "Each preset's values for the options that these tables depend on.",
            {name: _edition(rules, needed) for name, rules in PRESETS.items()},
        ),
        table(
            "USUAL_PRESET: Record<string, string>",
            "The preset of rules that name only a game.",
            {game: rules.preset for game, rules in usual.items()},
        ),
        constant("DEFAULT_PRESET", "The preset of rules that name neither.", resolve({}).preset),
        constant("MOST_TILES", "The limit of a meld or a rack.", fields.Meld.tiles.max_items),
        constant("KINDS", "The kinds of meld, in the order of their numbers.", _names(MeldKind)),
        table("BOX: Amount[]", "How many the box holds of each of TILES.", box),
        table("PENALTIES: Record<string, Amount[]>", "What each of TILES costs.", penalties),
        constant(
            "MELD_OPTIONS", "The options that choose a book.", [o.json_name for o in for_melds]
        ),
        table(
            "BOOKS: Record<string, Book>", "A book for each set of those options' values.", books
        ),
        table(
            "MELDS: Row[][]", "The lists that the books refer to, the dearest meld first.", [*lists]
        ),
        source="the protos and the engine",
    )


def _values(option: Field[Any]) -> list[Any]:
    """All that an option can be, unless it is text or a list."""
    if option.enum:
        return list(option.enum)
    if isinstance(option.default, bool):
        return [False, True]
    return list(range(option.min, option.max + 1)) if _is_number(option) else []


def _is_number(option: Field[Any]) -> bool:
    return type(option.default) is int


def _with(rules: Rules, options: Iterable[Field[Any]], values: Iterable[Any]) -> Rules:
    return replace(rules, **{each.name: value for each, value in zip(options, values, strict=True)})


def _changes_melds(option: Field[Any]) -> bool:
    return len({_with(CLASSIC, [option], [value]).for_melds for value in _values(option)}) > 1


def _book(rules: Rules, lists: dict[_Rows, int]) -> dict[str, object]:
    """Adds to `lists` those that it is the first to need."""
    found = {
        kind.name: [lists.setdefault(_rows(rules, kind, order), len(lists)) for order in _ORDERS]
        for kind in MeldKind
    }
    of_size = {len(tiles): tiles for tiles in _candidates(rules.for_melds.one_high)}
    jokers = [_most_jokers(rules, of_size.get(size, ())) for size in range(max(of_size) + 1)]
    return {"lists": found, "jokers": jokers}


@cache
def _candidates(one_high: bool) -> list[_Tiles]:
    """Every meld, less those that differ from another only by swapping colours."""

    def has_colors_in_order(tiles: _Tiles) -> bool:
        colors = list(dict.fromkeys(map(color_of, tiles)))
        return colors == list(range(len(colors)))

    return [each.faces for each in patterns(one_high) if has_colors_in_order(each.faces)]


def _rows(rules: Rules, kind: MeldKind, order: str) -> _Rows:
    """The melds that are of this kind when they are written in this order."""
    rows = [
        (notation(tiles), readings[0].value)
        for tiles in _candidates(rules.for_melds.one_high)
        if (readings := read_meld(rules, _ORDERS[order](tiles), kind).readings)
    ]
    return tuple(sorted(rows, key=lambda row: -row[1]))


def _most_jokers(rules: Rules, tiles: _Tiles) -> int:
    """How many of a meld's tiles may be jokers, if the box has enough."""
    tried = range(min(len(tiles), fields.Rules.jokers.max) + 1)
    return max((n for n in tried if read_meld(rules, (JOKER,) * n + tiles[n:]).readings), default=0)


def _by_tile(rules: Rules, ask: Callable[[Tile, Rules], int]) -> list[int | str]:
    return [_amount(rules, partial(ask, tile)) for tile in _TILES]


def _amount(rules: Rules, ask: Callable[[Rules], int]) -> int | str:
    """The name of the option that the answer follows, or else the answer."""
    for option in filter(_is_number, OPTIONS.values()):
        if all(ask(_with(rules, [option], [end])) == end for end in (option.min, option.max)):
            return option.json_name
    return ask(rules)


def _option(option: Field[Any]) -> dict[str, object]:
    entry: dict[str, object] = {}
    if option.enum:
        entry["names"] = _names(option.enum)
    elif _is_number(option):
        entry["range"] = [option.min, option.max]
    else:
        entry["type"] = {bool: "Boolean", str: "String", type(None): "Array"}[type(option.default)]
    if set(option.games) != set(GameType):
        entry["games"] = [game.name for game in option.games]
    return entry


def _names(enum: Any) -> list[str]:
    """Each at its number less one, since a request may give the number."""
    return [enum(number + 1).name for number in range(len(enum))]


def _edition(rules: Rules, options: Iterable[Field[Any]]) -> dict[str, object]:
    return {option.json_name: _as_json(getattr(rules, option.name)) for option in options}


def _as_json(value: object) -> object:
    return getattr(value, "name", value)
