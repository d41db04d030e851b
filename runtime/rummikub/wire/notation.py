"""Tiles as people write them and as apps store them. A tile is its number in the `Tile` enum."""

import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from rummikub.v1 import tiles_pb2
from rummikub.wire.errors import FieldError, describe

T = TypeVar("T")

JOKER: int = tiles_pb2.J
_COLOR_WORDS = {"black": "K", "blue": "B", "orange": "O", "yellow": "O", "red": "R"}
_COLOR_LETTERS = {"k": "K", "b": "B", "o": "O", "y": "O", "r": "R"}
_COLORS = _COLOR_WORDS | _COLOR_LETTERS | {"joker": "J"}
_NUMBERS = {form: n for n in range(1, 14) for form in (n, str(n))}
_WORDS = re.compile(rf"(?:{'|'.join(_COLOR_WORDS)})\s+\d+(?![^\s,])|[^\s,]+", re.IGNORECASE)
_HOW = "write a colour (K, B, O or R) and a number from 1 to 13, such as R7, or J for a joker"


def _spellings() -> dict[str, int]:
    spellings = {"j": JOKER, "joker": JOKER}
    for n in range(1, 14):
        for letter, color in _COLOR_LETTERS.items():
            tile = tiles_pb2.Tile.Value(f"{color}{n}")
            spellings[f"{letter}{n}"] = spellings[f"{n}{letter}"] = tile
        for word, color in _COLOR_WORDS.items():
            tile = tiles_pb2.Tile.Value(f"{color}{n}")
            spellings[f"{word} {n}"] = spellings[f"{word}-{n}"] = tile
    return spellings | {text.upper(): tile for text, tile in spellings.items()}


# Every spelling in lower and in upper case, so that the usual ones cost a single look-up.
SPELLINGS = _spellings()


def parse_tile(value: object) -> int:
    if isinstance(value, str):
        tile = SPELLINGS.get(value) or SPELLINGS.get(_folded(value))
        if tile:
            return tile
    elif isinstance(value, Mapping):
        return _parse_object(value)
    raise FieldError("UNKNOWN_TILE", f"{describe(value)} is not a tile: {_HOW}")


def parse_tiles(value: object) -> list[int]:
    """An array of tiles, or one string of them split by spaces or commas."""
    if isinstance(value, str):
        try:
            return [SPELLINGS[word] for word in value.split()]
        except KeyError:
            value = _WORDS.findall(value)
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


def _folded(text: str) -> str:
    # Some letters beyond ASCII fold into it: the Kelvin sign would become K.
    text = " ".join(text.split())
    return text.lower() if text.isascii() else ""


def _parse_object(tile: Mapping[Any, object]) -> int:
    flagged = _part(tile, ("joker", "isJoker", "is_joker"), _flag, "true or false")
    if flagged:
        return JOKER
    color = _part(tile, ("color", "colour"), _color, "black, blue, orange, yellow, red or joker")
    if color == "J":
        if flagged is not None:
            raise FieldError(
                "UNKNOWN_TILE", "the tile has the colour joker, yet is flagged as none"
            )
        return JOKER
    number = _part(tile, ("number", "value"), _number, "a number from 1 to 13")
    if color is None or number is None:
        missing = "color" if color is None else "number"
        raise FieldError("UNKNOWN_TILE", f"the tile has no {missing}, and no joker flag")
    return SPELLINGS[f"{color}{number}"]


def _part(
    tile: Mapping[Any, object], keys: tuple[str, ...], read: Callable[[object], T | None], kind: str
) -> T | None:
    """What a tile object says under any of some keys that mean the same."""
    found = None
    for key in keys:
        value = tile.get(key)
        if value is None:
            continue
        part = read(value)
        if part is None:
            raise FieldError("UNKNOWN_TILE", f"the tile's {key} {describe(value)} is not {kind}")
        if found is not None and part != found:
            given = " and ".join(k for k in keys if tile.get(k) is not None)
            raise FieldError("UNKNOWN_TILE", f"the tile's {given} disagree")
        found = part
    return found


def _flag(value: object) -> bool | None:
    return value if isinstance(value, bool) else None


def _color(value: object) -> str | None:
    return _COLORS.get(_folded(value)) if isinstance(value, str) else None


def _number(value: object) -> int | None:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return None
    key: Any = value.strip() if isinstance(value, str) else value
    return _NUMBERS.get(key)
