"""Which tile one of an app's objects is."""

from collections.abc import Mapping
from enum import Enum
from typing import Any

from rummikub._models.tiles.names import Tile
from rummikub.wire.notation import part_of


def tile_of(own: Any) -> Tile:
    """As `Tile`, with attributes for keys too. The rest of an object may be large or circular."""
    if isinstance(own, Mapping):
        own = {key: value for key, value in own.items() if part_of(key)}
    elif not isinstance(own, str | Enum):
        own = {key: getattr(own, key, None) for key in dir(own) if part_of(key)} or own
    return Tile(own)
