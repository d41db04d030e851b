"""Reads request bodies on the event loop, so that a slow sender holds no thread."""

import asyncio
from typing import Any

from granian.rsgi import ProtocolClosed, ProtocolError  # type: ignore[attr-defined]

from rummikub.gateway.calls import cancelled
from rummikub.ops.keys import Keys
from rummikub.ops.limits import MAX_WAITING_BYTES, QueueLimits, overloaded
from rummikub.wire.errors import CallError, body_too_large
from rummikub.wire.limits import MAX_BODY_BYTES

TIMEOUT_SECONDS = 10
# Larger bodies share a memory limit, which only a caller with a key may use.
UNCOUNTED_BYTES = 16 * 1024


async def read_body(headers: Any, protocol: Any, limits: QueueLimits, keys: Keys) -> bytes:
    """A whole body. Raises CallError."""
    is_chunked = "transfer-encoding" in headers
    length = 0 if is_chunked else int(headers.get("content-length", "").lstrip("0") or 0)
    if length <= UNCOUNTED_BYTES and not is_chunked:
        reading = asyncio.ensure_future(protocol())
    else:
        error = body_too_large() if length > MAX_BODY_BYTES else None
        error = keys.refusal(headers.get("authorization")) or error
        if error and "expect" in headers:
            raise error  # Its sender waits to be told to go on.
        reading = asyncio.ensure_future(_read_in_chunks(protocol, limits, error))
    timeout = asyncio.get_running_loop().call_later(TIMEOUT_SECONDS, reading.cancel)
    try:
        body: bytes = await reading
    except asyncio.CancelledError:
        detail = f"the body did not arrive within {TIMEOUT_SECONDS} seconds"
        raise CallError("REQUEST_TIMEOUT", detail) from None
    except (ProtocolClosed, ProtocolError):
        raise cancelled() from None
    finally:
        timeout.cancel()
    if len(body) < length:
        raise cancelled()
    return body


async def _read_in_chunks(protocol: Any, limits: QueueLimits, error: CallError | None) -> bytes:
    """Reads a refused body to its end too, since most clients read no answer before that."""
    body = bytearray()
    try:
        async for chunk in protocol:
            if (size := len(body) + len(chunk)) > MAX_BODY_BYTES:
                error = error or body_too_large()
            elif size > UNCOUNTED_BYTES and limits.upload_bytes > MAX_WAITING_BYTES:
                error = error or overloaded()
            body += chunk
            limits.upload_bytes += len(chunk)
            if error:  # Its memory goes to the other uploads.
                limits.upload_bytes -= len(body)
                body.clear()
    finally:
        limits.upload_bytes -= len(body)
    if error:
        raise error
    return bytes(body)
