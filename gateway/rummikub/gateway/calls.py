"""What the gateway knows of one request."""

import asyncio
import re
import time
from concurrent.futures import CancelledError, Future
from dataclasses import dataclass, field
from typing import Any

import grpc

from rummikub.ops.dispatch import LongCall
from rummikub.wire.errors import CallError
from rummikub.wire.limits import MAX_CALL_SECONDS

CALL = "rummikub.call"  # the key of a request's Call in its WSGI environment
_WHOLE_NUMBER = re.compile(r"[0-9]{1,18}")


@dataclass(slots=True)
class Call:
    """The adapter makes one as a request arrives. Under another server, the first hook does."""

    received: float = field(default_factory=time.monotonic)
    endpoint: str = ""  # Flask's name for the view, which for an RPC is its own
    request_id: str = ""
    body: bytes | None = None  # None until the adapter or a hook has read it
    timeout_ms: str | None = None  # the header X-Request-Timeout-Ms
    code: str = "OK"  # how it ended, for the metrics and the log
    error: CallError | None = None  # why the body was not read, or the call not admitted
    # Only the adapter sets these.
    is_draining: bool = False
    loop: asyncio.AbstractEventLoop | None = None  # the worker's; None under another server
    is_on_loop: bool = False
    disconnected: Future[None] | None = None  # done once the caller has gone

    def deadline(self) -> float:
        """When the answer is due, on `time.monotonic`. Raises CallError for a bad header."""
        if self.timeout_ms is None:
            return self.received + MAX_CALL_SECONDS
        if not _WHOLE_NUMBER.fullmatch(self.timeout_ms):
            detail = "the header X-Request-Timeout-Ms must be a whole number of milliseconds"
            raise CallError("INVALID_VALUE", f"{detail}, such as 500")
        return self.received + min(MAX_CALL_SECONDS, int(self.timeout_ms) / 1000)

    def leave_loop(self) -> None:
        """Comes before a wait. On the event loop it asks for a thread, unless one was refused."""
        if self.is_on_loop:
            raise self.error or LongCall

    def wait(self, future: Any) -> bytes:
        """The result of a future, which is cancelled if the caller disconnects first."""
        if self.disconnected:
            self.disconnected.add_done_callback(lambda _: future.cancel())
        try:
            return bytes(future.result())
        except (CancelledError, grpc.FutureCancelledError):
            raise cancelled() from None


def cancelled() -> CallError:
    return CallError("CANCELLED", "the caller has disconnected")
