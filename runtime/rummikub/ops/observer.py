"""A worker's record of its requests: an id, a count and a log line for each."""

import asyncio
import itertools
import logging
import os
import re
import time
from datetime import UTC, datetime

import orjson

from rummikub.ops import logs
from rummikub.ops.metrics import DROPPED_LOGS, Metrics

FLUSH_SECONDS = 0.05
_REQUEST_ID = re.compile(r"[A-Za-z0-9_.:/+=@-]{1,128}")
_FAULTS = frozenset({"INTERNAL", "UNAVAILABLE", "DEADLINE_EXCEEDED", "OVERLOADED"})
_KEYS = ("time", "level", "message", "pid", "request_id", "transport", "method", "code")


class RequestIds:
    """Names requests. Make it after any fork, or two processes would give the same ids."""

    def __init__(self) -> None:
        self._prefix, self._serial = os.urandom(6).hex(), itertools.count()

    def choose(self, offered: str | None) -> str:
        """The caller's id if it is fit for a header and a log, or else a new one."""
        if offered and _REQUEST_ID.fullmatch(offered):
            return offered
        return f"{self._prefix}-{next(self._serial):x}"


class Observer:
    """Counts and logs the requests of one transport. Use it only from the worker's event loop."""

    def __init__(self, metrics: Metrics, transport: str, loop: asyncio.AbstractEventLoop) -> None:
        self._row, self._transport, self._loop = metrics.claim(), transport, loop
        self.request_id, self._dropped = RequestIds().choose, 0
        # One dictionary serves for every line.
        self._entry: dict[str, object] = dict.fromkeys(_KEYS)
        self._entry.update(message="request", pid=os.getpid(), transport=transport)
        self._logs_all = logging.root.isEnabledFor(logging.INFO)
        self._logs_faults = logging.root.isEnabledFor(logging.WARNING)
        self._ended: list[tuple[float, str, str, str, float]] = []
        self._keep_flushing()

    def begin(self) -> float:
        """Counts a request as in flight, and gives the time to pass to `end`."""
        self._row.begin(self._transport)
        return time.monotonic()

    def end(
        self, began: float, request_id: str, method: str, code: str, quietly: bool = False
    ) -> None:
        """Counts a request as answered, and unless `quietly` keeps it for the log."""
        seconds = time.monotonic() - began
        self._row.end(self._transport, method, code, seconds)
        if not quietly and (self._logs_faults if code in _FAULTS else self._logs_all):
            self._ended.append((time.time(), request_id, method, code, seconds))

    def flush(self, patience: float = 0.0) -> None:
        """Logs the requests that have ended. Their lines cost less together than one by one."""
        ended, self._ended = self._ended, []
        entry, lines = self._entry, bytearray()
        for when, request_id, method, code, seconds in ended:
            entry["time"] = datetime.fromtimestamp(when, UTC)
            entry["level"] = "warning" if code in _FAULTS else "info"
            entry["request_id"], entry["method"], entry["code"] = request_id, method, code
            entry["duration_us"] = int(seconds * 1e6)
            lines += orjson.dumps(entry, option=logs.AS_A_LINE)
        logs.enqueue_lines(bytes(lines))
        logs.flush(patience)
        counted, self._dropped = self._dropped, logs.dropped()
        self._row.counters[DROPPED_LOGS] += self._dropped - counted

    def _keep_flushing(self) -> None:
        self.flush()
        self._loop.call_later(FLUSH_SECONDS, self._keep_flushing)
