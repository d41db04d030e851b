"""The limits of one worker. Every place where a call may wait is bounded."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from rummikub.wire.errors import CallError
from rummikub.wire.limits import MAX_BODY_BYTES
from rummikub.wire.routes import SEARCHES

MAX_CONNECTIONS = 10_000
UNREAD_SECONDS = 10  # for which a caller may leave its answer unread
MAX_WAITING_BYTES = 64 * MAX_BODY_BYTES
# Requests up to this size do not count toward those bytes, so that larger ones cannot starve them.
SMALL_BYTES = MAX_BODY_BYTES // 8


def overloaded() -> CallError:
    return CallError("OVERLOADED", "the server is at its capacity; try again in a moment")


def queue_of(method: str) -> str:
    """Searches wait apart from other calls, so that they cannot take all the room."""
    return "searches" if method in SEARCHES else "calls"


class QueueLimits:
    """Counts the calls that wait in one worker. Use it only from the worker's event loop."""

    def __init__(self, max_queue: int) -> None:
        self._limit = max_queue
        self._in_this_pass = self._waiting_bytes = 0
        self.upload_bytes = 0  # of the REST bodies that are still arriving
        self._waiting: Counter[str] = Counter()

    def admit(self) -> None:
        """Raises OVERLOADED if too many calls became ready in one pass of the event loop."""
        if not self._in_this_pass:
            asyncio.get_running_loop().call_soon(self._end_pass)
        elif self._in_this_pass >= self._limit:
            raise overloaded()
        self._in_this_pass += 1

    def _end_pass(self) -> None:
        self._in_this_pass = 0

    @contextmanager
    def waiting(self, queue: str, size: int) -> Iterator[None]:
        """Around the wait for a long call's answer. Raises OVERLOADED if its queue is full."""
        size = size if size > SMALL_BYTES else 0
        if self._waiting[queue] >= self._limit or self._waiting_bytes + size > MAX_WAITING_BYTES:
            raise overloaded()
        self._waiting[queue] += 1
        self._waiting_bytes += size
        try:
            yield
        finally:
            self._waiting[queue] -= 1
            self._waiting_bytes -= size
