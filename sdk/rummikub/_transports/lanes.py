"""A client's calls to a server take turns, so that a burst overflows no queue on the way.

Searches have a lane of their own, where they keep no verdict waiting.
"""

import asyncio
import threading
import time
from typing import TYPE_CHECKING

from google.protobuf.message import Message

from rummikub.wire.routes import SEARCHES

if TYPE_CHECKING:
    from rummikub._transports import AsyncTransport, Transport

# Well within what one worker of a server lets wait, and the streams of one gRPC connection.
CALLS_AT_ONCE = 64


class _Lane:
    """So many places for calls, which waiting threads get in turn."""

    def __init__(self) -> None:
        # With a semaphore alone, a thread that calls in a loop takes its place straight back.
        self._first_in_line = threading.Lock()
        self.places = threading.Semaphore(CALLS_AT_ONCE)

    def enter(self, deadline: float) -> None:
        if not self._first_in_line.acquire(timeout=_left(deadline)):
            raise TimeoutError
        try:
            if not self.places.acquire(timeout=_left(deadline)):
                raise TimeoutError
        finally:
            self._first_in_line.release()


class Lanes:
    """A transport whose calls first wait for a place in their lane."""

    def __init__(self, transport: "Transport") -> None:
        self._transport = transport
        self._searches, self._others = _Lane(), _Lane()

    def send(self, method: str, request: Message, answer: type[Message], left: float) -> Message:
        deadline = time.monotonic() + left
        lane = self._searches if method in SEARCHES else self._others
        lane.enter(deadline)
        try:
            return self._transport.send(method, request, answer, _left(deadline))
        finally:
            lane.places.release()

    def close(self) -> None:
        self._transport.close()


class AsyncLanes:
    """As `Lanes`. A wait needs no deadline here, since the client's own timeout cancels it."""

    def __init__(self, transport: "AsyncTransport") -> None:
        self._transport = transport
        self._searches = asyncio.Semaphore(CALLS_AT_ONCE)
        self._others = asyncio.Semaphore(CALLS_AT_ONCE)

    async def send(
        self, method: str, request: Message, answer: type[Message], left: float
    ) -> Message:
        deadline = time.monotonic() + left
        async with self._searches if method in SEARCHES else self._others:
            return await self._transport.send(method, request, answer, _left(deadline))

    async def close(self) -> None:
        await self._transport.close()


def _left(deadline: float) -> float:
    left = deadline - time.monotonic()
    if left <= 0:
        raise TimeoutError
    return left
