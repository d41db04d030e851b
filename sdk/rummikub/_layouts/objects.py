"""Which tile one of an app's objects is."""

from collections.abc import Mapping
from enum import Enum
from typing import Any

from rummikub._models.tiles.names import Tile
from rummikub.wire.notation import part_of


def tile_of(item: Any) -> Tile:
    """As `Tile`, with attributes for keys too. The rest of an object may be large or circular."""
    if isinstance(item, Mapping):
        item = {key: value for key, value in item.items() if part_of(key)}
    elif not isinstance(item, str | Enum):
        item = {key: getattr(item, key, None) for key in dir(item) if part_of(key)} or item
    return Tile(item)
