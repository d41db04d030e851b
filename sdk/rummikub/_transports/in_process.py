"""The engine, called as a library."""

import asyncio
import os
import time
from concurrent.futures import ThreadPoolExecutor

from google.protobuf.message import Message

from rummikub._errors import engine_fault
from rummikub._transports.payloads import payload_of
from rummikub.engine.service import servicer
from rummikub.wire.errors import CallError
from rummikub.wire.routes import SEARCHES


def _handle(method: str, request: Message, answer: type[Message], deadline: float) -> Message:
    payload = payload_of(request)
    try:
        reply = servicer.handle(method, payload, deadline)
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
    """Keeps the work off the event loop, and searches off the threads that validate."""

    def __init__(self) -> None:
        self._searches = ThreadPoolExecutor(os.cpu_count(), thread_name_prefix="rummikub-search")

    async def send(
        self, method: str, request: Message, answer: type[Message], left: float
    ) -> Message:
        threads = self._searches if method in SEARCHES else None
        return await asyncio.get_running_loop().run_in_executor(
            threads, _handle, method, request, answer, time.monotonic() + left
        )

    async def close(self) -> None:
        self._searches.shutdown(wait=False)
