"""Limits on a client's calls in flight, so that a burst overflows no queue on the way.

Searches have one semaphore and all other calls another, so long hints keep no verdict waiting.
"""

import asyncio
import threading
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from rummikub.wire.routes import SEARCHES

# Well within what one worker of a server lets wait, and the streams of one gRPC connection.
CALLS_AT_ONCE = 64


class Semaphores:
    def __init__(self) -> None:
        # Threads queue on the lock. Without it, one that calls in a loop would starve the others.
        self._searches = threading.Lock(), threading.Semaphore(CALLS_AT_ONCE)
        self._others = threading.Lock(), threading.Semaphore(CALLS_AT_ONCE)

    @contextmanager
    def acquire(self, method: str, timeout: float) -> Iterator[float]:
        """Waits until a call may be sent, and gives the seconds that are left of its timeout."""
        deadline = time.monotonic() + timeout
        queue, semaphore = self._searches if method in SEARCHES else self._others
        if not queue.acquire(timeout=timeout):
            raise TimeoutError
        try:
            if not semaphore.acquire(timeout=_seconds_until(deadline)):
                raise TimeoutError
        finally:
            queue.release()
        try:
            yield _seconds_until(deadline)
        finally:
            semaphore.release()


class AsyncSemaphores:
    def __init__(self, size: int = CALLS_AT_ONCE) -> None:
        self._searches = asyncio.Semaphore(size)
        self._others = asyncio.Semaphore(size)

    @asynccontextmanager
    async def acquire(self, method: str, timeout: float) -> AsyncIterator[float]:
        """As `Semaphores.acquire`. The client's `asyncio.timeout` ends a wait that is too long."""
        deadline = time.monotonic() + timeout
        async with self._searches if method in SEARCHES else self._others:
            yield _seconds_until(deadline)


def _seconds_until(deadline: float) -> float:
    left = deadline - time.monotonic()
    if left <= 0:
        raise TimeoutError
    return left
