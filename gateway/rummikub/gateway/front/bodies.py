"""Request bodies, read on the event loop so that a slow sender holds no thread."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator
from typing import Any

from granian.rsgi import ProtocolClosed, ProtocolError  # type: ignore[attr-defined]

from rummikub.gateway.body_headers import encoding_error, plain_length
from rummikub.ops.queues import Overloaded
from rummikub.wire.errors import CallError, body_too_large
from rummikub.wire.limits import MAX_BODY_BYTES

READ_SECONDS = 10
DISCARD_SECONDS = 2  # for reading and dropping a body that is refused
# Larger bodies share a budget. Small ones stand outside it, so stalled uploads cannot starve them.
UNBUDGETED_BYTES = 16 * 1024
BUDGET_BYTES = 64 * MAX_BODY_BYTES


class HungUp(Exception):
    """The caller closed its connection."""


class Bodies:
    """Reads one worker's bodies, within a time limit for each and a memory budget for all."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._held = 0
        # One sweep a second costs less than a timer for every request.
        self._reading: dict[asyncio.Task[Any] | None, float] = {}
        self._sweep()

    async def read(self, headers: Any, protocol: Any, arrived: float) -> bytes:
        """A whole body. Raises CallError for one that is refused, or HungUp."""
        if "content-encoding" in headers and (refusal := encoding_error(_encoding(headers))):
            await discard(headers, protocol)
            raise refusal
        length = headers.get("content-length")
        size = -1 if length is None or "transfer-encoding" in headers else int(plain_length(length))
        if size > MAX_BODY_BYTES:
            await discard(headers, protocol)
            raise body_too_large()
        task = asyncio.current_task(self._loop)
        self._reading[task] = arrived
        try:
            is_small = 0 <= size <= UNBUDGETED_BYTES
            body: bytes = await (protocol() if is_small else self._stream(protocol))
        except asyncio.CancelledError:
            if task is None or task in self._reading:
                raise
            task.uncancel()
            detail = f"the body did not arrive within {READ_SECONDS} seconds"
            raise CallError("REQUEST_TIMEOUT", detail) from None
        except (ProtocolClosed, ProtocolError):
            raise HungUp from None
        finally:
            self._reading.pop(task, None)
        if len(body) < size:
            raise HungUp
        return body

    async def _stream(self, protocol: Any) -> bytes:
        """Reads a large or chunked body piece by piece, counting it against the budget."""
        body = bytearray()
        chunks = _chunks(protocol)
        try:
            async for chunk in chunks:
                body += chunk
                self._held += len(chunk)
                if len(body) > MAX_BODY_BYTES:
                    error: Exception = body_too_large()
                    break
                if len(body) > UNBUDGETED_BYTES and self._held > BUDGET_BYTES:
                    error = Overloaded()
                    break
            else:
                return bytes(body)
        finally:
            self._held -= len(body)
            body.clear()
        await _drop(chunks)
        raise error

    def _sweep(self) -> None:
        """Cancels the reads that are overdue. `read` knows them by their missing entries."""
        too_old = time.monotonic() - READ_SECONDS
        for task, arrived in list(self._reading.items()):
            if task is not None and arrived < too_old:
                del self._reading[task]
                task.cancel()
        self._loop.call_later(1, self._sweep)


async def discard(headers: Any, protocol: Any) -> None:
    """Reads a refused body and drops it, unless its sender waits to be told to go on.

    Most clients read no answer until they have sent everything, and would see only a reset.
    """
    if "expect" not in headers:
        await _drop(_chunks(protocol))


def _encoding(headers: Any) -> str:
    """Granian gives None for a value that is not ASCII."""
    return ", ".join(headers.get_all("content-encoding")) if headers.get("content-encoding") else ""


async def _chunks(protocol: Any) -> AsyncIterator[bytes]:
    """Unlike granian's own iterator, this one can be left and taken up again."""
    async for chunk in protocol:
        yield chunk


async def _drop(chunks: AsyncIterator[bytes]) -> None:
    with contextlib.suppress(TimeoutError, ProtocolClosed, ProtocolError):
        async with asyncio.timeout(DISCARD_SECONDS):
            async for _ in chunks:
                pass
