# cython: language_level=3, annotation_typing=False
"""The memory of the searches, within what the whole process may use.

It is mapped, not allocated: only the pages written to are held, so a memo grows where it lies,
and all of it goes back to the system once it is dropped. The module is compiled so that Ctrl-C
cannot come between taking memory and noting it.
"""

import mmap
from collections.abc import Callable
from struct import calcsize

FIRST_BYTES = 1 << 18
ASSURED_BYTES = 1 << 20  # a memo may grow this far whatever the others hold
LARGEST_BYTES = 1 << 24
SHARED_BYTES = 1 << 26  # for all the memos of the process, beyond what is assured
# A memo grows only if this many times its growth stays free, so the first few cannot take it all.
_LEFT_FREE = 3

_HELD: dict["LargeMemo", int] = {}  # of the shared bytes


def _mapped(size: int) -> memoryview:
    return memoryview(mmap.mmap(-1, size, access=mmap.ACCESS_COPY))


def mapped_ints(count: int) -> "memoryview[int]":
    return _mapped(count * calcsize("i")).cast("i")


class LargeMemo:
    """The memo of one long search after another."""

    def __init__(self) -> None:
        self._bytes = _mapped(LARGEST_BYTES)
        self._size = self._most = FIRST_BYTES

    def start(self, small: memoryview, may_share: bool) -> None:
        """Takes the entries of a small memo. Unless it `may_share`, it keeps to what is assured."""
        self._size, self._most = FIRST_BYTES, LARGEST_BYTES if may_share else ASSURED_BYTES
        # Copies of a memo side by side hold each entry where the wider mask looks.
        for start in range(0, FIRST_BYTES, small.nbytes):
            self._bytes[start : start + small.nbytes] = small.cast("B")

    def words(self) -> "memoryview[int]":
        return self._bytes[: self._size].cast("q")

    def grow(self, between_pieces: Callable[[], object]) -> None:
        """Doubles it, if there is room."""
        size = self._size
        if size < self._most and (size < ASSURED_BYTES or self._take(size)):
            self._size = 2 * size
            for start in range(0, size, FIRST_BYTES):
                end = start + FIRST_BYTES
                self._bytes[size + start : size + end] = self._bytes[start:end]
                between_pieces()

    def _take(self, more: int) -> bool:
        # Noted before it is checked, so that two threads cannot both take the last.
        held = _HELD.get(self, 0)
        _HELD[self] = held + more
        if sum(list(_HELD.values())) + _LEFT_FREE * more <= SHARED_BYTES:
            return True
        _HELD[self] = held
        return False

    def give_back(self) -> None:
        """Frees a large memo. A small one is kept, since fresh pages slow a search by a tenth."""
        _HELD.pop(self, None)
        if self._size > ASSURED_BYTES:
            self._bytes = _mapped(LARGEST_BYTES)
