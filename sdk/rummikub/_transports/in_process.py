"""The engine, called as a library."""

import asyncio
import math
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from google.protobuf.message import Message

from rummikub._errors import engine_fault
from rummikub._transports.payloads import payload_of
from rummikub.engine.rules.deadline import LONG_SLICE, Checkpoint
from rummikub.engine.service import servicer
from rummikub.wire.errors import CallError
from rummikub.wire.routes import SEARCHES

_TRIAL_SECONDS = 0.02  # of the processor's time, which is far more than an ordinary hint takes


class _Stopped(BaseException):
    """Ends a call's work from its checkpoint. It is no fault of the engine's."""


def _handle(
    method: str,
    request: Message,
    answer: type[Message],
    deadline: float,
    checkpoint: Checkpoint | None = None,
) -> Message:
    payload = payload_of(request)
    try:
        reply = servicer.handle(method, payload, deadline, checkpoint, LONG_SLICE)
    except Exception as fault:
        raise engine_fault(fault) from fault
    if isinstance(reply, bytes):
        return answer.FromString(reply)
    raise CallError.from_message(reply)


class InProcess:
    def send(self, method: str, request: Message, answer: type[Message], left: float) -> Message:
        return _handle(method, request, answer, time.monotonic() + left)

    def close(self) -> None:
        pass


class AsyncInProcess:
    """Keeps the work off the event loop, and searches off the threads that validate.

    A search that finds every search thread busy gets a short trial on a thread of another pool.
    Only if that is not enough does it wait its turn, and then it starts afresh.
    """

    def __init__(self) -> None:
        self._cores = os.cpu_count() or 1
        self._searches = ThreadPoolExecutor(self._cores, thread_name_prefix="rummikub-search")
        self._trials = ThreadPoolExecutor(self._cores, thread_name_prefix="rummikub-trial")
        self._searching = self._calls = 0
        self._closed = False

    async def send(
        self, method: str, request: Message, answer: type[Message], left: float
    ) -> Message:
        call = partial(_handle, method, request, answer, time.monotonic() + left)
        self._calls += 1
        try:
            return await (self._search(call) if method in SEARCHES else self._run(None, call))
        finally:
            self._calls -= 1
            self._end_threads_if_done()

    async def _search(self, call: Callable[[Checkpoint], Message]) -> Message:
        if self._searching >= self._cores:
            with suppress(_Stopped):
                return await self._run(self._trials, call, _TRIAL_SECONDS)
        self._searching += 1
        try:
            return await self._run(self._searches, call)
        finally:
            self._searching -= 1

    async def _run(
        self,
        threads: ThreadPoolExecutor | None,
        call: Callable[[Checkpoint], Message],
        most_seconds: float = math.inf,
    ) -> Message:
        """Runs a call on a thread, which stops after `most_seconds` of work, or once cancelled."""
        wanted = True

        def work() -> Message:
            enough = time.thread_time() + most_seconds

            def checkpoint(_: float) -> None:
                if not wanted or time.thread_time() > enough:
                    raise _Stopped

            checkpoint(math.inf)
            return call(checkpoint)

        try:
            return await asyncio.get_running_loop().run_in_executor(threads, work)
        finally:
            wanted = False

    async def close(self) -> None:
        self._closed = True
        self._end_threads_if_done()

    def _end_threads_if_done(self) -> None:
        if self._closed and not self._calls:
            self._searches.shutdown(wait=False)
            self._trials.shutdown(wait=False)
