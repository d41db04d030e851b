"""A bounded cache for what is looked up once for each meld of a table."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")

CACHE_SIZE = 8192  # the same few thousand melds make up nearly every table


class BoundedCache(dict[K, V]):
    """Makes a value when it is first wanted, and is emptied when full: quicker than `lru_cache`."""

    def __init__(self, make: Callable[[K], V]) -> None:
        self._make = make

    def __missing__(self, key: K) -> V:
        if len(self) >= CACHE_SIZE:
            self.clear()
        value = self[key] = self._make(key)
        return value
