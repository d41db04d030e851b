"""Chance that replays: every shuffle is a function of SHA-256 and a secret.

docs/games.md defines all this for other languages. Stored seeds depend on it, so none of it may
ever change.
"""

import hashlib
import struct
from collections.abc import Iterable, Iterator
from itertools import count

from rummikub.engine.rules.values.tiles import Tile

_WORD = 1 << 32


def digest(*parts: str | int) -> bytes:
    """SHA-256 of the parts as netstrings, so that no two lists of parts hash the same text."""
    texts = (str(part).encode() for part in parts)
    return hashlib.sha256(b"".join(b"%d:%b," % (len(text), text) for text in texts)).digest()


def stream(*parts: str | int) -> Iterator[int]:
    """Endless 32-bit words."""
    for block in count():
        yield from struct.unpack(">8I", digest(*parts, block))


def shuffled(tiles: Iterable[Tile], words: Iterator[int]) -> tuple[Tile, ...]:
    """Fisher and Yates's shuffle."""
    row = list(tiles)
    for size in range(len(row), 1, -1):
        # The few words past the last whole multiple of `size` would favour the low places.
        while (word := next(words)) >= _WORD - _WORD % size:
            pass
        row[size - 1], row[word % size] = row[word % size], row[size - 1]
    return tuple(row)
