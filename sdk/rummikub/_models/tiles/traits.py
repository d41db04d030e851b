"""What every tile can say of itself."""

from typing import Self

from rummikub._models.errors import error_from
from rummikub._models.json_values import plain
from rummikub._models.named import Named
from rummikub.v1 import tiles_pb2
from rummikub.wire import notation
from rummikub.wire.errors import CallError


class Color(Named):
    """A number tile's colour."""

    BLACK = "BLACK"
    BLUE = "BLUE"
    ORANGE = "ORANGE"
    RED = "RED"


_COLORS = dict(zip("KBOR", Color, strict=True))


class TileTraits(Named):
    @classmethod
    def _missing_(cls, value: object) -> Self:
        try:
            return cls[tiles_pb2.Tile.keys()[notation.parse_tile(plain(value))]]
        except CallError as error:
            raise error_from(error) from None

    @property
    def is_joker(self) -> bool:
        return self == "J"

    @property
    def color(self) -> Color | None:
        """None for the joker."""
        return _COLORS.get(self[0])

    @property
    def number(self) -> int | None:
        """None for the joker."""
        return int(self[1:]) if self.color else None
