"""Serialised messages merge when joined, so an answer can be joined from cached pieces."""

from functools import lru_cache

from rummikub.engine.rules.values.caches import CACHE_SIZE

_SIZED = 2  # protobuf's wire type for a message, or for packed values
_TYPE_BITS = 3
# A size is written seven bits to a byte, lowest first, and every byte but its last is marked.
_SIZE_BITS = 7
_MORE = 1 << _SIZE_BITS


def as_field(number: int, data: bytes) -> bytes:
    """A message, or packed values, as a field numbered up to 15 of another message."""
    return head(number, len(data)) + data


@lru_cache(maxsize=CACHE_SIZE)
def head(number: int, size: int) -> bytes:
    """What protobuf puts before a field's bytes: its number, its type, and their size."""
    written = [number << _TYPE_BITS | _SIZED]
    while size >= _MORE:
        written.append(size % _MORE | _MORE)
        size >>= _SIZE_BITS
    return bytes([*written, size])
