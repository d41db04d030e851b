"""Reads request bodies on the event loop, so that a slow sender holds no thread."""

import asyncio
from typing import Any

from granian.rsgi import ProtocolClosed, ProtocolError  # type: ignore[attr-defined]

from rummikub.gateway.calls import disconnected
from rummikub.ops.limits import MAX_WAITING_BYTES, overloaded
from rummikub.wire.errors import CallError, body_too_large
from rummikub.wire.limits import MAX_BODY_BYTES

TIMEOUT_SECONDS = 10
# Larger bodies share a memory limit. Small ones are exempt, so stalled uploads cannot starve them.
SMALL_BYTES = 16 * 1024


class Uploads:
    """Those of one worker."""

    def __init__(self) -> None:
        self._bytes_held = 0

    async def read(self, headers: Any, protocol: Any) -> bytes:
        """A whole body. Raises CallError."""
        is_chunked = "transfer-encoding" in headers
        length = 0 if is_chunked else int(headers.get("content-length", "").lstrip("0") or 0)
        if length > MAX_BODY_BYTES and "expect" in headers:
            raise body_too_large()  # Its sender waits to be told to go on.
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                is_small = length <= SMALL_BYTES and not is_chunked
                body: bytes = await (protocol() if is_small else self._read_in_chunks(protocol))
        except TimeoutError:
            if length > MAX_BODY_BYTES:
                raise body_too_large() from None
            detail = f"the body did not arrive within {TIMEOUT_SECONDS} seconds"
            raise CallError("REQUEST_TIMEOUT", detail) from None
        except (ProtocolClosed, ProtocolError):
            raise disconnected() from None
        if len(body) < length:
            raise disconnected()
        return body

    async def _read_in_chunks(self, protocol: Any) -> bytes:
        """Reads a refused body to its end too, since most clients read no answer before that."""
        body, error = bytearray(), None
        try:
            async for chunk in protocol:
                if error:
                    continue
                body += chunk
                self._bytes_held += len(chunk)
                is_full = len(body) > SMALL_BYTES and self._bytes_held > MAX_WAITING_BYTES
                if is_full or len(body) > MAX_BODY_BYTES:
                    error = body_too_large if len(body) > MAX_BODY_BYTES else overloaded
                    self._bytes_held -= len(body)
                    body.clear()
        finally:
            self._bytes_held -= len(body)
        if error:
            raise error()
        return bytes(body)
