"""Chooses where each call to an engine in this process runs, so that none holds up a quick one."""

import asyncio
import math
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from rummikub.ops.queues import LoopQueue, ThreadQueue
from rummikub.ops.searches import SearchPool
from rummikub.v1.errors_pb2 import Error
from rummikub.wire.engines import Handle
from rummikub.wire.routes import SEARCHES

T = TypeVar("T")

QUICK_BYTES = 16 * 1024
QUICK_SECONDS = 0.005
SLOW_SECONDS = 0.1
MAX_LONG_CALLS = 64
MAX_SEARCHES = 64


@dataclass(frozen=True)
class LocalEngine:
    handle: Handle
    pool: SearchPool


class _NotQuick(BaseException):
    """Not an Exception, so that it passes through the job's own error handling."""


class Dispatcher:
    def __init__(
        self, engine: LocalEngine, loop: asyncio.AbstractEventLoop, max_queue: int
    ) -> None:
        self._engine = engine
        self._quick = LoopQueue(loop, max_queue)
        self._long = ThreadQueue(loop, 1, min(max_queue, MAX_LONG_CALLS))
        self._spare = ThreadQueue(loop, 1, min(max_queue, MAX_LONG_CALLS))
        self._long_began = math.inf
        self._searches = ThreadQueue(loop, MAX_SEARCHES, min(max_queue, MAX_SEARCHES))
        # The loop needs the GIL several times a request, and waits this long for it each time.
        sys.setswitchinterval(0.0005)

    async def run(self, method: str, size: int, job: Callable[[Handle], T]) -> T:
        """`job` makes its call through the handle that it is given. Raises Overloaded.

        A small call is tried on the loop, which saves two changes of thread. The rare one that is
        not quick starts again in a thread: calls keep no state, so that is safe.
        """
        if method in SEARCHES:
            return await self._searches.run(partial(job, self._engine.pool.handle))
        if size <= QUICK_BYTES:
            self._quick.admit()
            try:
                return job(self._handle_quickly)
            except _NotQuick:
                pass
        # Two threads that trade the GIL are slower than one, so only a slow call is overtaken.
        if time.monotonic() - self._long_began > SLOW_SECONDS:
            return await self._spare.run(partial(job, self._engine.handle))
        return await self._long.run(partial(self._timed, job))

    def _timed(self, job: Callable[[Handle], T]) -> T:
        self._long_began = time.monotonic()
        try:
            return job(self._engine.handle)
        finally:
            self._long_began = math.inf

    def _handle_quickly(self, method: str, request: bytes, deadline: float | None) -> bytes | Error:
        soon = time.monotonic() + QUICK_SECONDS
        if deadline is not None and deadline <= soon:
            return self._engine.handle(method, request, deadline)
        reply = self._engine.handle(method, request, soon)
        if not isinstance(reply, bytes) and reply.code == Error.DEADLINE_EXCEEDED:
            raise _NotQuick
        return reply
