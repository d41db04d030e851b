"""Admission: every place where a call may wait is bounded."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from rummikub.wire.errors import CallError
from rummikub.wire.limits import MAX_BODY_BYTES
from rummikub.wire.routes import SEARCHES

MAX_WAITING_BYTES = 64 * MAX_BODY_BYTES
# Requests up to this size stand outside that budget, so that larger ones cannot starve them.
SMALL_BYTES = MAX_BODY_BYTES // 8


class Overloaded(CallError):
    def __init__(self) -> None:
        super().__init__("OVERLOADED", "the server is at its capacity; try again in a moment")
        self.args = ()  # Unpickling passes these to `__init__`.


class LoopQueue:
    """Calls that run on the event loop, whose queue is whatever became ready in one pass of it."""

    def __init__(self, loop: asyncio.AbstractEventLoop, limit: int) -> None:
        self._loop, self._limit, self._admitted = loop, limit, 0

    def admit(self) -> None:
        """Counts one more call in this pass. Raises Overloaded past the limit."""
        if not self._admitted:
            self._loop.call_soon(self._next_pass)
        elif self._admitted >= self._limit:
            raise Overloaded
        self._admitted += 1

    def _next_pass(self) -> None:
        self._admitted = 0


class WaitingRoom:
    """Calls whose work is done elsewhere: at most `limit` searches, and as many others."""

    def __init__(self, limit: int) -> None:
        self._limit, self._bytes = limit, 0
        self._calls: Counter[bool] = Counter()
        self._callers: Counter[str] = Counter()

    @contextmanager
    def place(self, method: str, size: int, caller: str) -> Iterator[None]:
        """Holds a place while its block runs, or raises Overloaded. `caller` ends in `:PORT`."""
        is_search, port = method in SEARCHES, caller.rpartition(":")[2]
        size = size if size > SMALL_BYTES else 0
        if self._calls[is_search] >= self._limit or self._bytes + size > MAX_WAITING_BYTES:
            raise Overloaded
        self._calls[is_search] += 1
        self._callers[port] += 1
        self._bytes += size
        try:
            yield
        finally:
            self._calls[is_search] -= 1
            self._callers[port] -= 1
            self._bytes -= size
            if not self._callers[port]:
                del self._callers[port]

    def has_caller(self, port: int) -> bool:
        """Whether the caller at a remote port has a call waiting. Any thread may ask."""
        return str(port) in self._callers
