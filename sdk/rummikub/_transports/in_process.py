"""The engine, called as a library."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

from google.protobuf.message import Message

from rummikub._models.errors import engine_fault
from rummikub._transports.payloads import payload_of
from rummikub.engine.rules.deadline import LONG_SLICE, Checkpoint
from rummikub.engine.service import servicer
from rummikub.wire.errors import answer_or_raise
from rummikub.wire.routes import SEARCHES


class _Cancelled(BaseException):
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
    return answer.FromString(answer_or_raise(reply))


class InProcess:
    def send(self, method: str, request: Message, answer: type[Message], left: float) -> Message:
        return _handle(method, request, answer, time.monotonic() + left)

    def close(self) -> None:
        pass


class AsyncInProcess:
    """Works on threads. Searches have a pool of their own, so they keep no verdict waiting."""

    def __init__(self) -> None:
        self._searches = ThreadPoolExecutor(thread_name_prefix="rummikub-search")

    async def send(
        self, method: str, request: Message, answer: type[Message], left: float
    ) -> Message:
        is_awaited = True

        def checkpoint(_: float) -> None:
            if not is_awaited:
                raise _Cancelled

        threads = self._searches if method in SEARCHES else None
        try:
            return await asyncio.get_running_loop().run_in_executor(
                threads, _handle, method, request, answer, time.monotonic() + left, checkpoint
            )
        finally:
            is_awaited = False

    async def close(self) -> None:
        self._searches.shutdown(wait=False)
