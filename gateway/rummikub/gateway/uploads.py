"""Reads request bodies on the event loop, so that a slow sender holds no thread."""

import asyncio
from typing import Any

from granian.rsgi import ProtocolClosed, ProtocolError  # type: ignore[attr-defined]

from rummikub.gateway.calls import disconnected
from rummikub.ops.limits import MAX_WAITING_BYTES, QueueLimits, overloaded
from rummikub.wire.errors import CallError, body_too_large
from rummikub.wire.limits import MAX_BODY_BYTES

TIMEOUT_SECONDS = 10
# Larger bodies share a memory limit. Small ones are exempt, so stalled uploads cannot starve them.
SMALL_BYTES = 16 * 1024


async def read_body(headers: Any, protocol: Any, limits: QueueLimits) -> bytes:
    """A whole body. Raises CallError."""
    is_chunked = "transfer-encoding" in headers
    length = 0 if is_chunked else int(headers.get("content-length", "").lstrip("0") or 0)
    if length > MAX_BODY_BYTES and "expect" in headers:
        raise body_too_large()  # Its sender waits to be told to go on.
    is_small = length <= SMALL_BYTES and not is_chunked
    reading = asyncio.ensure_future(protocol() if is_small else _read_in_chunks(protocol, limits))
    timeout = asyncio.get_running_loop().call_later(TIMEOUT_SECONDS, reading.cancel)
    try:
        body: bytes = await reading
    except asyncio.CancelledError:
        detail = f"the body did not arrive within {TIMEOUT_SECONDS} seconds"
        raise CallError("REQUEST_TIMEOUT", detail) from None
    except (ProtocolClosed, ProtocolError):
        raise disconnected() from None
    finally:
        timeout.cancel()
    if len(body) < length:
        raise disconnected()
    return body


async def _read_in_chunks(protocol: Any, limits: QueueLimits) -> bytes:
    """Reads a refused body to its end too, since most clients read no answer before that."""
    body, error = bytearray(), None
    try:
        async for chunk in protocol:
            if error:
                continue
            body += chunk
            limits.upload_bytes += len(chunk)
            is_full = len(body) > SMALL_BYTES and limits.upload_bytes > MAX_WAITING_BYTES
            if is_full or len(body) > MAX_BODY_BYTES:
                error = body_too_large if len(body) > MAX_BODY_BYTES else overloaded
                limits.upload_bytes -= len(body)
                body.clear()
    finally:
        limits.upload_bytes -= len(body)
    if error:
        raise error()
    return bytes(body)
