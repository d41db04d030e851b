"""Tiles as people write them and as apps store them. A tile is its number in the `Tile` enum."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, TypeVar

from rummikub.wire import spellings
from rummikub.wire.errors import FieldError, clip, describe
from rummikub.wire.spellings import COMMON, JOKER, PART_OF_KEY, Misspelt

T = TypeVar("T")

# In one string, a lone word and a lone number are one tile. So are "joker 2" if nothing follows.
_WORD, _NUMBER, _END = r"(?!j\b|joker\b)[^\W\d_]++", r"\d++", r"(?![^\s,])"
TILE_IN_TEXT = re.compile(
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
            value = TILE_IN_TEXT.findall(value)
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


def part_of(key: object) -> str | None:
    """The part of a tile that an object's key tells, if any."""
    if not isinstance(key, str):
        return None
    return PART_OF_KEY.get(key) or PART_OF_KEY.get(spellings.squashed(key))


def _parse_object(tile: Mapping[Any, object]) -> int:
    keys: dict[str, list[str]] = {}
    for key, value in tile.items():
        if value is not None and (part := part_of(key)):
            keys.setdefault(part, []).append(key)
    flags = keys.get("flag", [])
    flagged = _part(tile, flags, _flag)
    for key in keys.get("kind", ()):
        if _part(tile, [key], _is_jokers_kind):
            if flagged is False:
                raise _disagreement(flags[0], key)
            flagged = True
    if flagged:
        return JOKER
    color = _part(tile, _exact(keys.get("color", [])), _color)
    if color == "J":
        if flags:
            raise _disagreement(keys["color"][0], flags[0])
        return JOKER
    number = _part(tile, _exact(keys.get("number", [])), _number)
    if color is None or number is None:
        missing = "color" if color is None else "number"
        raise FieldError("UNKNOWN_TILE", f"the tile has no {missing}, and no joker flag")
    return COMMON[f"{color}{number}"]


def _exact(keys: list[str]) -> list[str]:
    """Beside a `color`, a `_color` or a `Color` is the app's own, such as the paint on screen."""
    return keys if len(keys) < 2 else [key for key in keys if key in PART_OF_KEY] or keys


def _part(tile: Mapping[Any, object], keys: list[str], read: Callable[[Any], T]) -> T | None:
    """What a tile object says under some keys that mean the same."""
    found = None
    for key in keys:
        try:
            part = read(tile[key])
        except Misspelt as why:
            detail = f"the tile's {clip(key)} is {describe(tile[key])}: {why}"
            raise FieldError("UNKNOWN_TILE", detail) from None
        if found is not None and part != found:
            raise _disagreement(keys[0], key)
        found = part
    return found


def _disagreement(one: str, other: str) -> FieldError:
    return FieldError("UNKNOWN_TILE", f"the tile's {clip(one)} and {clip(other)} disagree")


def _flag(value: object) -> bool:
    if isinstance(value, int | float) and value in (0, 1):
        return bool(value)
    if isinstance(value, str) and (word := spellings.folded(value)) in spellings.FLAGS:
        return spellings.FLAGS[word]
    raise Misspelt("it must be true or false")


def _is_jokers_kind(value: object) -> bool:
    """Another kind contradicts no flag: it may be such as "tile"."""
    word = spellings.squashed(spellings.folded(value)) if isinstance(value, str) else ""
    if spellings.JOKER_KIND.fullmatch(word):
        return True
    if spellings.DOUBTFUL_KIND.fullmatch(word):
        raise Misspelt('write "joker" for a joker, and "number" for any other tile')
    return False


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
