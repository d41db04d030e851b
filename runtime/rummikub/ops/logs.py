"""One JSON object a line on standard error. Nothing of a request's body is ever written."""

import atexit
import logging
import os
import re
import threading
import time
import traceback
from collections import deque
from datetime import UTC, datetime

import orjson

from rummikub.ops import metrics

FAULT = "a fault in the service, which its log records"
REQUESTS = logging.getLogger("rummikub.requests")  # only for its level
MAX_QUEUED_LINES = 5000
WRITE_EVERY_SECONDS = 0.05
FLUSH_SECONDS = 1
MAX_FRAMES = 12  # of a traceback, the innermost
_ATOMIC_BYTES = 4096  # A longer write to a pipe can be mixed with another process's.
_AS_A_LINE = orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z
_STDOUT, _STDERR = 1, 2
_REQUEST_ID = re.compile(r"[A-Za-z0-9_.:/+=@-]{1,128}")
_WARNINGS = frozenset({"INTERNAL", "UNAVAILABLE", "DEADLINE_EXCEEDED", "OVERLOADED"})


class _Queue:
    """One process's entries, which a thread writes. When it is full, new ones are dropped.

    The standard QueueListener does not survive a fork, and would wake for every line.
    """

    def __init__(self) -> None:
        self.entries: deque[dict[str, object]] = deque()
        self.is_writing = False
        threading.Thread(target=self._keep_writing, daemon=True).start()

    def _keep_writing(self) -> None:
        while True:
            time.sleep(WRITE_EVERY_SECONDS)
            self.is_writing, lines = True, b""
            while self.entries:
                line = orjson.dumps(self.entries.popleft(), option=_AS_A_LINE)
                if len(lines) + len(line) > _ATOMIC_BYTES:
                    _write(lines)
                    lines = b""
                lines += line
            if lines:
                _write(lines)
            self.is_writing = False


_queues: dict[int, _Queue] = {}  # by process id


def _write(lines: bytes) -> None:
    try:
        os.write(_STDERR, lines)
    except OSError:
        metrics.DROPPED_LOGS.inc(lines.count(b"\n"))


def _enqueue(level: str, message: str, fields: dict[str, object]) -> None:
    pid = os.getpid()
    entries = (_queues.get(pid) or _queues.setdefault(pid, _Queue())).entries
    if len(entries) < MAX_QUEUED_LINES:
        now = datetime.now(UTC)
        entries.append({"time": now, "level": level, "message": message, "pid": pid, **fields})
    else:
        metrics.DROPPED_LOGS.inc()


@atexit.register
def flush() -> None:
    """Waits a moment for the last lines, as a process ends."""
    queue, give_up = _queues.get(os.getpid()), time.monotonic() + FLUSH_SECONDS
    while queue and (queue.entries or queue.is_writing) and time.monotonic() < give_up:
        time.sleep(0.01)


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        fields = dict(getattr(record, "fields", {}))
        if record.exc_info and record.exc_info[0]:
            # Where it was raised but not its text, which may quote a rack or a seed.
            frames = traceback.extract_tb(record.exc_info[2])[-MAX_FRAMES:]
            fields["exception"] = record.exc_info[0].__name__
            fields["frames"] = [f"{f.filename}:{f.lineno} {f.name}" for f in frames]
        message = record.getMessage().encode(errors="replace").decode()
        _enqueue(record.levelname.lower(), message, fields)


def configure(level: str) -> None:
    """Sends the records of `logging` to the queue too, those of libraries included."""
    logging.basicConfig(level=level.upper(), handlers=[_Handler()], force=True)
    logging.captureWarnings(True)


def request_id(offered: str | None) -> str:
    """The caller's id if it is fit for a header and a log, or else a new one."""
    return offered if offered and _REQUEST_ID.fullmatch(offered) else os.urandom(8).hex()


def request(request_id: str, transport: str, method: str, code: str, seconds: float) -> None:
    """Straight to the queue, since a `LogRecord` would cost a tenth of a verdict."""
    is_warning = code in _WARNINGS
    if REQUESTS.isEnabledFor(logging.WARNING if is_warning else logging.INFO):
        fields: dict[str, object] = {
            "request_id": request_id,
            "transport": transport,
            "method": method,
            "code": code,
            "duration_us": int(seconds * 1e6),
        }
        _enqueue("warning" if is_warning else "info", "request", fields)


def event(level: int, message: str, **fields: object) -> None:
    logging.getLogger("rummikub").log(level, message, extra={"fields": fields})


def fault(error: Exception, **fields: object) -> str:
    """Logs a bug in the service, and gives what to tell the caller."""
    logging.getLogger("rummikub").error("fault", exc_info=error, extra={"fields": fields})
    return FAULT


def announce(message: str, **fields: object) -> None:
    """An info line that is written at every log level."""
    _enqueue("info", message, fields)


def tell_terminal(line: str) -> None:
    """A line for a person, if standard output is a terminal. It is not waited for."""
    if os.isatty(_STDOUT):
        threading.Thread(target=os.write, args=(_STDOUT, f"{line}\n".encode()), daemon=True).start()
