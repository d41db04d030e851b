"""One tile: what people and apps write, and why something is not taken.

`make protos` copies the words and patterns to the TypeScript package, so JavaScript must read
the public patterns as Python does.
"""

import re

from rummikub.v1 import tiles_pb2
from rummikub.wire.constraints import constraints_of, field_named

JOKER: int = tiles_pb2.J
HIGHEST = 13

# English, German, Dutch and French. The letters are English alone: in the others they clash.
_COLOR_NAMES = {
    "K": "k black schwarz schwarze zwart zwarte noir noire",
    "B": "b blue blau blaue blauw blauwe bleu bleue",
    "O": "o y orange yellow gelb gelbe oranje geel gele jaune",
    "R": "r red rot rote rood rode rouge",
}
COLORS = {name: color for color, names in _COLOR_NAMES.items() for name in names.split()}
_GREEN = frozenset(["green", "grün", "grüne", "gruen", "groen", "groene", "vert", "verte"])

# The usual spellings, which cost a single look-up.
COMMON = {"J": JOKER, "j": JOKER} | {
    spelling: tile
    for name, tile in tiles_pb2.Tile.items()
    if tile not in (0, JOKER)
    for spelling in (name, name.lower())
}

_WORD, _NUMBER = r"(?P<word>[^\W\d_]++)", r"(?P<number>[0-9]{1,9}+)"
_WORD_FIRST = re.compile(rf"{_WORD}[ _-]?{_NUMBER}")
_NUMBER_FIRST = re.compile(rf"{_NUMBER}[ _-]?{_WORD}")
JOKER_TEXT = re.compile(r"\*|j|joker(?:[ _-]?[0-9]{1,9})?")
# Apps number their jokers. Past the most that a box holds, J7 is likelier the French jaune 7.
MOST_JOKERS: int = constraints_of(field_named("Rules.jokers")).max

# The keys that are read of a tile object, by the part of the tile that each tells.
KEYS = {
    "color": ("color", "colour"),
    "number": ("number", "value"),
    "flag": (
        "joker",
        "isJoker",
        "isJokerTile",
        "wild",
        "isWild",
        "isWildTile",
        "wildcard",
        "isWildcard",
    ),
    "kind": ("type", "kind", "tileType", "tileKind"),
}
PART_OF_KEY = {key.lower(): part for part, keys in KEYS.items() for key in keys}
FLAGS = {"true": True, "1": True, "false": False, "0": False}
JOKER_KIND = re.compile(r"\*|j|(?:tile)?(?:type|kind)?(?:joker|wild|wildcard)(?:tile)?[0-9]*")
# Any other kind is the app's own business, unless it is such as "notJoker" or "redJoker".
DOUBTFUL_KIND = re.compile(r".*(?:joker|wildcard).*")

HOW = "write a colour (K, B, O or R) and a number from 1 to 13, such as R7, or J for a joker"
BARE_NUMBER = f"a number alone could be a value, an id or an index; {HOW}"


class Misspelt(ValueError):
    """Its text is the cause and the cure."""


def read_tile(text: str) -> int:
    """Raises Misspelt."""
    text = folded(text)
    if JOKER_TEXT.fullmatch(text):
        return JOKER
    parts = _WORD_FIRST.fullmatch(text) or _NUMBER_FIRST.fullmatch(text)
    if not parts:
        raise Misspelt(BARE_NUMBER if text.isdecimal() else HOW)
    word, number = parts["word"], int(parts["number"])
    if word == "j" and parts.re is _WORD_FIRST:
        if number <= MOST_JOKERS:
            return JOKER
        raise Misspelt("J is the joker, which has no value; write J, or O for jaune (yellow)")
    if word not in COLORS:
        raise Misspelt(not_a_color(word) or HOW)
    if number == 0:
        raise Misspelt("no tile has the number 0; if it is a joker, write J")
    if number > HIGHEST:
        raise Misspelt(HOW)
    return COMMON[f"{COLORS[word]}{number}"]


def not_a_color(word: str) -> str | None:
    """Why a colour that some apps have is refused."""
    if word == "g":
        return "G could be green, grey or gelb; write K (black), B (blue), O (orange) or R (red)"
    if word in _GREEN:
        return "the box has no green; send whichever of black, blue, orange and red it replaces"
    return None


def folded(text: str) -> str:
    """In lower case, with single spaces. `lower` alone would make the Kelvin sign a black tile."""
    return " ".join(text.replace("\N{KELVIN SIGN}", "?").split()).lower()


def squashed(text: str) -> str:
    """A key or a kind, the same whether it is in camelCase, snake_case or any other."""
    return text.lower().replace("_", "").replace("-", "").replace(".", "").replace(" ", "")
