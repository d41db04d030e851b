"""Where the gateway's calls go: to the engine in its own process, or to others over gRPC."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Protocol, TypeVar

from rummikub.gateway.remote import RemoteEngines
from rummikub.ops.dispatch import MAX_LONG_CALLS, MAX_SEARCHES, QUICK_BYTES, Dispatcher, LocalEngine
from rummikub.ops.queues import ThreadQueue
from rummikub.ops.settings import EngineAddress
from rummikub.wire.engines import EmbeddedEngine, Engine
from rummikub.wire.routes import SEARCHES

T = TypeVar("T")

# Given in place of an RPC's name for the request that calls `check_ready`.
READINESS = "readiness"


class Backend(Protocol):
    async def run(self, method: str, size: int, job: Callable[[Engine], T]) -> T:
        """Runs `job` where its one call, of about `size` bytes, may block. Raises Overloaded."""

    def check_ready(self) -> None:
        """Raises a CallError that says why not."""


class Embedded:
    def __init__(
        self, engine: LocalEngine, loop: asyncio.AbstractEventLoop, max_queue: int
    ) -> None:
        self._dispatcher = Dispatcher(engine, loop, max_queue)
        self._engine = EmbeddedEngine(engine.handle)

    async def run(self, method: str, size: int, job: Callable[[Engine], T]) -> T:
        if method == READINESS:
            return job(self._engine)
        return await self._dispatcher.run(method, size, lambda handle: job(EmbeddedEngine(handle)))

    def check_ready(self) -> None:
        pass


class Remote:
    def __init__(
        self, engine: EngineAddress, loop: asyncio.AbstractEventLoop, max_queue: int
    ) -> None:
        self._engines = RemoteEngines(engine)
        # Calls that wait long have threads of their own, so that quick ones always find one.
        self._quick = ThreadQueue(loop, 16, max_queue)
        self._long = ThreadQueue(loop, 8, min(max_queue, MAX_LONG_CALLS))
        self._searches = ThreadQueue(loop, MAX_SEARCHES, min(max_queue, MAX_SEARCHES))
        self._readiness = ThreadQueue(loop, 2, 64)

    async def run(self, method: str, size: int, job: Callable[[Engine], T]) -> T:
        if method == READINESS:
            queue = self._readiness
        elif method in SEARCHES:
            queue = self._searches
        else:
            queue = self._quick if size <= QUICK_BYTES else self._long
        return await queue.run(partial(job, self._engines))

    def check_ready(self) -> None:
        self._engines.check_ready()


def connect(
    engine: LocalEngine | EngineAddress, max_queue: int, loop: asyncio.AbstractEventLoop
) -> Backend:
    """Call it in the worker: a gRPC channel does not survive a fork."""
    if isinstance(engine, LocalEngine):
        return Embedded(engine, loop, max_queue)
    return Remote(engine, loop, max_queue)
