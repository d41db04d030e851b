"""The small pieces of English that violations and errors share."""

from collections.abc import Sequence
from enum import Enum

from rummikub.engine.rules.values.tiles import HIGH_ONE, NAMES, Tile, notation


def shown(tiles: Sequence[Tile]) -> str:
    """Tiles in notation, cut short past the length of any real meld."""
    return notation(tiles[:HIGH_ONE]) + (" ..." if len(tiles) > HIGH_ONE else "")


def listed(tiles: Sequence[Tile], conjunction: str = "and") -> str:
    if not 1 < len(tiles) <= HIGH_ONE:
        return shown(tiles)
    return f"{', '.join(NAMES[tile] for tile in tiles[:-1])} {conjunction} {NAMES[tiles[-1]]}"


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def option_text(value: object) -> str:
    """An option's value as JSON spells it, without quotes: "THEN_TABLE", "true" or "30"."""
    return value.name if isinstance(value, Enum) else str(value).lower()


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")
