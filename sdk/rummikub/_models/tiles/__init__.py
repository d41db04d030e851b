"""A tile, and a tuple of tiles."""

from collections.abc import Iterable, Mapping
from typing import Any, Self, TypeAlias

from rummikub._models.errors import error_from
from rummikub._models.json_values import plain
from rummikub._models.tiles.names import Tile
from rummikub._models.tiles.traits import Color
from rummikub.v1 import tiles_pb2
from rummikub.wire import notation
from rummikub.wire.errors import CallError

__all__ = ["NO_TILES", "TILES", "Color", "Tile", "TileLike", "Tiles", "TilesLike", "unwrapped"]

TileLike: TypeAlias = str | Mapping[str, Any]
TilesLike: TypeAlias = str | Iterable[TileLike]


class _ByNumber(dict[int, Tile]):
    """Tiles by the contract's numbers, with a stand-in for any that only a newer release knows."""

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
        except CallError as error:
            raise error_from(error) from None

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
