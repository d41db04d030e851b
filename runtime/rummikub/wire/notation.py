"""Tiles as people write them and as apps store them. A tile is its number in the `Tile` enum."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from rummikub.wire import spellings
from rummikub.wire.errors import FieldError, describe
from rummikub.wire.spellings import COMMON, JOKER, Misspelt

T = TypeVar("T")

# The keys that are read of a tile object. The TypeScript package sends these and no others.
FLAG_KEYS = ("joker", "isJoker", "is_joker")
COLOR_KEYS = ("color", "colour")
NUMBER_KEYS = ("number", "value")
# In one string, a lone word and a lone number are one tile. So are "joker 2" if nothing follows.
_WORD, _NUMBER, _END = r"(?!j\b|joker\b)[^\W\d_]++", r"\d++", r"(?![^\s,])"
_TILES = re.compile(
    rf"(?:{_WORD}\s++{_NUMBER}|{_NUMBER}\s++{_WORD}){_END}|joker\s++\d++(?=\s*+(?:,|$))|[^\s,]++",
    re.IGNORECASE,
)
_NUMBERS = {n: n for n in range(1, spellings.HIGHEST + 1)}
_LONGEST_KEPT = 16  # characters, so that no caller can fill the memory with long spellings
_read_and_keep = lru_cache(maxsize=1024)(spellings.read_tile)


def parse_tile(value: object) -> int:
    if isinstance(value, str):
        read = _read_and_keep if len(value) <= _LONGEST_KEPT else spellings.read_tile
        try:
            return COMMON.get(value) or read(value)
        except Misspelt as error:
            why = str(error)
    elif isinstance(value, Mapping):
        return _parse_object(value)
    else:
        why = spellings.BARE_NUMBER if _is_number(value) else spellings.HOW
    raise FieldError("UNKNOWN_TILE", f"{describe(value)} is not a tile: {why}")


def parse_tiles(value: object) -> list[int]:
    """An array of tiles, or one string of them split by spaces or commas."""
    if isinstance(value, str):
        try:
            return [COMMON[word] for word in value.split()]
        except KeyError:
            value = _TILES.findall(value)
    if not isinstance(value, list | tuple):
        reason = f'must be tiles, such as ["R7", "J"] or "R7 J", not {describe(value)}'
        raise FieldError("INVALID_VALUE", reason)
    tiles: list[int] = []
    try:
        for item in value:
            tiles.append(parse_tile(item))
    except FieldError as error:
        raise error.under(f"[{len(tiles)}]") from None
    return tiles


def _parse_object(tile: Mapping[Any, object]) -> int:
    flagged = _part(tile, FLAG_KEYS, _flag)
    if flagged:
        return JOKER
    color = _part(tile, COLOR_KEYS, _color)
    if color == "J":
        if flagged is not None:
            raise FieldError(
                "UNKNOWN_TILE", "the tile has the colour joker, yet is flagged as none"
            )
        return JOKER
    number = _part(tile, NUMBER_KEYS, _number)
    if color is None or number is None:
        missing = "color" if color is None else "number"
        raise FieldError("UNKNOWN_TILE", f"the tile has no {missing}, and no joker flag")
    return COMMON[f"{color}{number}"]


def _part(tile: Mapping[Any, object], keys: tuple[str, ...], read: Callable[[Any], T]) -> T | None:
    """What a tile object says under any of some keys that mean the same."""
    found = None
    for key in keys:
        value = tile.get(key)
        if value is None:
            continue
        try:
            part = read(value)
        except Misspelt as why:
            detail = f"the tile's {key} is {describe(value)}: {why}"
            raise FieldError("UNKNOWN_TILE", detail) from None
        if found is not None and part != found:
            given = " and ".join(k for k in keys if tile.get(k) is not None)
            raise FieldError("UNKNOWN_TILE", f"the tile's {given} disagree")
        found = part
    return found


def _flag(value: object) -> bool:
    if isinstance(value, bool):
        return value
    raise Misspelt("it must be true or false")


def _color(value: object) -> str:
    word = spellings.folded(value) if isinstance(value, str) else ""
    if color := "J" if word == "joker" else spellings.COLORS.get(word):
        return color
    why = spellings.not_a_color(word)
    raise Misspelt(why or "it must be black, blue, orange, yellow, red or joker")


def _number(value: Any) -> int:
    if isinstance(value, str) and (digits := re.fullmatch(r"\s*0*([0-9]{1,2})\s*", value)):
        value = int(digits[1])
    if _is_number(value):
        if value in _NUMBERS:
            return _NUMBERS[value]
        if value == 0:
            raise Misspelt('no tile has that number; if it is a joker, add "joker": true')
    raise Misspelt("it must be a number from 1 to 13")


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)
