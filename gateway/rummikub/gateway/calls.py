"""What the gateway knows of one request, whichever server received it."""

import re
import time
from dataclasses import dataclass

from rummikub.wire.engines import Engine
from rummikub.wire.errors import CallError
from rummikub.wire.limits import MAX_CALL_SECONDS

# The key of a request's Call in its WSGI environment.
CALL = "rummikub.call"
MAX_TIMEOUT_MS = 1000 * MAX_CALL_SECONDS
_WHOLE_NUMBER = re.compile(r"[0-9]{1,18}")


@dataclass(slots=True)
class Call:
    """One request. `code` is how it ended, for the metrics and the log: OK, or an error's code."""

    request_id: str
    arrived: float
    body: bytes = b""
    body_error: CallError | None = None  # why it could not be read
    timeout_ms: str | None = None
    code: str = "OK"
    engine: Engine | None = None

    def deadline(self) -> float:
        """When the answer is due, on `time.monotonic`. Raises CallError for a bad header."""
        allowed = MAX_TIMEOUT_MS
        if self.timeout_ms is not None:
            if not _WHOLE_NUMBER.fullmatch(self.timeout_ms):
                detail = "the header X-Request-Timeout-Ms must be a whole number of milliseconds"
                raise CallError("INVALID_VALUE", f"{detail}, such as 500")
            allowed = min(allowed, int(self.timeout_ms))
        return self.arrived + allowed / 1000

    def seconds_left(self) -> float:
        left = self.deadline() - time.monotonic()
        if left <= 0:
            raise CallError("DEADLINE_EXCEEDED", "the deadline passed before the work began")
        return left
