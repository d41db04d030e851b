"""Admission: every place where a call may wait is bounded, in length and in time."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

MAX_WAIT_SECONDS = 5.0


class Overloaded(Exception):
    def __str__(self) -> str:
        return "the server is at its capacity; try again in a moment"


class LoopQueue:
    """Calls that run on the event loop, whose queue is whatever became ready in one pass of it."""

    def __init__(self, loop: asyncio.AbstractEventLoop, limit: int) -> None:
        self._loop, self._limit, self._admitted = loop, limit, 0

    def admit(self) -> None:
        if not self._admitted:
            self._loop.call_soon(self._next_pass)
        elif self._admitted >= self._limit:
            raise Overloaded
        self._admitted += 1

    def _next_pass(self) -> None:
        self._admitted = 0


class ThreadQueue:
    """Calls that take long or block. At most `limit` are running or waiting."""

    def __init__(self, loop: asyncio.AbstractEventLoop, threads: int, limit: int) -> None:
        self._loop, self._limit, self._admitted = loop, limit, 0
        self._threads = ThreadPoolExecutor(threads)

    async def run(self, job: Callable[[], T]) -> T:
        if self._admitted >= self._limit:
            raise Overloaded
        self._admitted += 1
        stale = time.monotonic() + MAX_WAIT_SECONDS
        future = self._loop.run_in_executor(self._threads, _unless_stale, job, stale)
        # A job keeps its place until it ends, even if its caller has hung up.
        future.add_done_callback(self._release)
        return await asyncio.shield(future)

    def _release(self, future: "asyncio.Future[T]") -> None:
        self._admitted -= 1


def _unless_stale(job: Callable[[], T], stale: float) -> T:
    if time.monotonic() > stale:
        raise Overloaded
    return job()
