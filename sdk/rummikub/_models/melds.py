"""Melds, and how they are read."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

from rummikub._models.base import Model
from rummikub._models.enums import MeldKind
from rummikub._models.tiles import Tile, Tiles, TilesLike
from rummikub.v1 import tiles_pb2


class Meld(Model, of=tiles_pb2.Meld, strict=True):
    """Tiles that lie together. Leave `kind` out to have it worked out."""

    _recurs = True
    tiles: Tiles
    kind: MeldKind | None

    def __init__(self, tiles: TilesLike, kind: MeldKind | str | None = None) -> None:
        Model.__init__(self, tiles=tiles, kind=kind)

    def __iter__(self) -> Iterator[Tile]:
        return iter(self.tiles)

    def __len__(self) -> int:
        return len(self.tiles)

    def __str__(self) -> str:
        return str(self.tiles)

    def __repr__(self) -> str:
        kind = f", {self.kind.value!r}" if self.kind else ""
        return f"Meld({str(self)!r}{kind})"


MeldLike: TypeAlias = Meld | TilesLike | Mapping[str, Any]
TableLike: TypeAlias = Iterable[MeldLike]


def in_notation(table: Iterable[Meld]) -> str:
    return " | ".join(map(str, table))


class JokerReading(Model, of=tiles_pb2.JokerReading):
    """The joker at `index` of the meld as it was sent, and each tile that it may stand for."""

    index: int
    stands_for: Tiles


class Reading(Model, of=tiles_pb2.Reading):
    """How a meld was read. `order` lists the indexes that were sent, in the order they are laid."""

    kind: MeldKind | None = None
    value: int = 0
    jokers: tuple[JokerReading, ...] = ()
    order: tuple[int, ...] = ()


class ClosedHand(Model, of=tiles_pb2.ClosedHand):
    """Fourteen tiles that win International as a HAND."""

    name: str
    points: int
    melds: tuple[Meld, ...] = ()

    def __str__(self) -> str:
        return f"{self.name} for {self.points}: {in_notation(self.melds)}"
