"""One JSON object a line on standard error. Nothing of a request's body is ever written.

A logging library's handler would block the event loop whenever the reader stalls, so lines wait in
a bounded backlog here.
"""

import logging
import os
import select
import time
import traceback
from collections import deque
from datetime import UTC, datetime

import orjson

STDERR = 2
MAX_BACKLOG = 10_000
FAULT = "a fault in the service, which its log records"

_backlog: deque[bytes] = deque()
os.register_at_fork(after_in_child=_backlog.clear)


def configure(level: str) -> None:
    logging.basicConfig(level=level.upper(), handlers=[_Handler()], force=True)
    logging.captureWarnings(True)


def event(level: int, message: str, **fields: object) -> None:
    logging.getLogger("rummikub").log(level, message, extra={"fields": fields})


def fault(error: Exception, **fields: object) -> str:
    """Logs a bug in the service, and gives what to tell the caller."""
    logging.getLogger("rummikub").error("fault", exc_info=error, extra={"fields": fields})
    return FAULT


def announce(message: str, **fields: object) -> None:
    """An info line that is written at every log level."""
    logger = logging.getLogger("rummikub.announcements")
    logger.setLevel(logging.INFO)
    logger.info(message, extra={"fields": fields})


def enqueue(entry: dict[str, object]) -> bool:
    """Keeps a line for the next flush, unless the reader has fallen too far behind."""
    if len(_backlog) >= MAX_BACKLOG:
        return False
    _backlog.append(orjson.dumps(entry, option=orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z))
    return True


def flush(patience: float = 0.0) -> None:
    """Writes what the reader will take. One that stalls must never stall the server."""
    give_up = time.monotonic() + patience
    try:
        while _backlog and select.select([], [STDERR], [], max(0, give_up - time.monotonic()))[1]:
            # A write of up to PIPE_BUF bytes is never mixed with another process's.
            chunk = bytearray(_backlog.popleft())
            while _backlog and len(chunk) + len(_backlog[0]) <= select.PIPE_BUF:
                chunk += _backlog.popleft()
            os.write(STDERR, chunk)
    except (OSError, IndexError):  # Nobody is reading, or another thread took the last line.
        pass


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        entry: dict[str, object] = {
            "time": datetime.now(UTC),
            "level": record.levelname.lower(),
            "message": record.getMessage().encode(errors="replace").decode(),
            "pid": record.process,
            **getattr(record, "fields", {}),
        }
        if record.exc_info and record.exc_info[0]:
            # Where it was raised but not its text, which may quote a rack or a seed.
            frames = traceback.extract_tb(record.exc_info[2])[-12:]
            entry["exception"] = record.exc_info[0].__name__
            entry["frames"] = [f"{f.filename}:{f.lineno} {f.name}" for f in frames]
        enqueue(entry)
        flush()
