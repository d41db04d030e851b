"""Tiles, and rows of them."""

from collections.abc import Iterable, Mapping
from enum import auto
from typing import Any, Self, TypeAlias

from rummikub._enums import Named
from rummikub._errors import error_from
from rummikub._json import plain
from rummikub.v1 import tiles_pb2
from rummikub.wire import notation
from rummikub.wire.errors import Problem

TileLike: TypeAlias = str | Mapping[str, Any]
TilesLike: TypeAlias = str | Iterable[TileLike]


class Color(Named):
    """A number tile's colour."""

    BLACK = auto()
    BLUE = auto()
    ORANGE = auto()
    RED = auto()


_COLORS = dict(zip("KBOR", Color, strict=True))


class Tile(Named):
    """A tile, equal to its notation: `Tile("red 7") is Tile.R7`, and `Tile.R7 == "R7"`."""

    K1 = auto()
    K2 = auto()
    K3 = auto()
    K4 = auto()
    K5 = auto()
    K6 = auto()
    K7 = auto()
    K8 = auto()
    K9 = auto()
    K10 = auto()
    K11 = auto()
    K12 = auto()
    K13 = auto()
    B1 = auto()
    B2 = auto()
    B3 = auto()
    B4 = auto()
    B5 = auto()
    B6 = auto()
    B7 = auto()
    B8 = auto()
    B9 = auto()
    B10 = auto()
    B11 = auto()
    B12 = auto()
    B13 = auto()
    O1 = auto()
    O2 = auto()
    O3 = auto()
    O4 = auto()
    O5 = auto()
    O6 = auto()
    O7 = auto()
    O8 = auto()
    O9 = auto()
    O10 = auto()
    O11 = auto()
    O12 = auto()
    O13 = auto()
    R1 = auto()
    R2 = auto()
    R3 = auto()
    R4 = auto()
    R5 = auto()
    R6 = auto()
    R7 = auto()
    R8 = auto()
    R9 = auto()
    R10 = auto()
    R11 = auto()
    R12 = auto()
    R13 = auto()
    J = auto()

    @classmethod
    def _missing_(cls, value: object) -> Self:
        try:
            return cls[tiles_pb2.Tile.keys()[notation.parse_tile(plain(value))]]
        except Problem as problem:
            raise error_from(problem) from None

    @property
    def is_joker(self) -> bool:
        return self is Tile.J

    @property
    def color(self) -> Color | None:
        """None for the joker."""
        return _COLORS.get(self[0])

    @property
    def number(self) -> int | None:
        """None for the joker."""
        return int(self[1:]) if self.color else None


class _ByNumber(dict[int, Tile]):
    def __missing__(self, number: int) -> Tile:
        return Tile._received(str(number))


TILES = _ByNumber({tiles_pb2.Tile.Value(tile.name): tile for tile in Tile})
_BY_COLOR = {tile: place for place, tile in enumerate(Tile)}
_BY_NUMBER = {tile: (tile.is_joker, tile.number, place) for tile, place in _BY_COLOR.items()}


def unwrapped(tiles: object) -> object:
    """A Meld stands for its tiles wherever tiles are wanted."""
    return getattr(tiles, "tiles", tiles)


class Tiles(tuple[Tile, ...]):
    """A tuple of tiles that prints in notation, such as a rack: `Tiles("R7 B9 J")`."""

    __slots__ = ()

    def __new__(cls, tiles: TilesLike = ()) -> Self:
        try:
            return cls._of(notation.parse_tiles(plain(unwrapped(tiles))))
        except Problem as problem:
            raise error_from(problem) from None

    @classmethod
    def _of(cls, numbers: Iterable[int]) -> Self:
        return tuple.__new__(cls, map(TILES.__getitem__, numbers))

    def sorted_by_color(self) -> "Tiles":
        """Black, blue, orange, red, each ascending, then jokers: runs lie together."""
        return tuple.__new__(Tiles, sorted(self, key=_BY_COLOR.__getitem__))

    def sorted_by_number(self) -> "Tiles":
        """1 to 13, each in the order of the colours, then jokers: groups lie together."""
        return tuple.__new__(Tiles, sorted(self, key=_BY_NUMBER.__getitem__))

    def __str__(self) -> str:
        return " ".join(self)

    def __repr__(self) -> str:
        return f"Tiles({str(self)!r})"


NO_TILES = Tiles._of(())
