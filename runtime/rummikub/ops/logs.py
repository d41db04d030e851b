"""One JSON object a line on standard error. Nothing of a request's body is ever written.

A logging library's handler would block the event loop whenever the reader stalls, so lines wait in
a bounded backlog here, and then in a `LogPipe`.
"""

import atexit
import logging
import os
import select
import threading
import time
import traceback
from collections import deque
from datetime import UTC, datetime

import orjson

from rummikub.ops.log_copier import STDERR, STDOUT, chunks, pieces
from rummikub.ops.log_pipe import LogPipe

MAX_BACKLOG_BYTES = 1 << 20
MAX_FRAMES = 12  # of a traceback, the innermost
LAST_FLUSH_SECONDS = 1  # how long a process that is ending waits for room in the pipe
AS_A_LINE = orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z
FAULT = "a fault in the service, which its log records"


class _Backlog:
    """One process's lines, in chunks that the pipe takes whole or not at all."""

    def __init__(self) -> None:
        self.chunks: deque[bytes] = deque()
        self.size = self.dropped = self.drops_logged = 0
        self.refused_since: float | None = None
        # Reentrant, since a signal's handler may log.
        self.lock = threading.RLock()

    def add(self, chunk: bytes) -> None:
        self.chunks.append(chunk)
        self.size += len(chunk)

    def write(self) -> bool:
        """Whether the pipe took everything."""
        while self.chunks:
            chunk = self.chunks.popleft()
            try:
                os.write(STDERR, chunk)
            except OSError:
                self.chunks.appendleft(chunk)
                self.refused_since = self.refused_since or time.monotonic()
                return False
            self.size -= len(chunk)
            self.refused_since = None
        return True


_backlog = _Backlog()
_pipe: LogPipe | None = None


def _start_afresh() -> None:
    """After a fork, forgets the backlog and the pipe, which the parent looks after."""
    global _backlog, _pipe
    _backlog, _pipe = _Backlog(), None


os.register_at_fork(after_in_child=_start_afresh)


def configure(level: str) -> None:
    """Call it once, in the first process, before any fork. That process must `flush` often."""
    global _pipe
    _pipe = LogPipe()
    atexit.register(_close, _pipe)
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


def tell_terminal(line: str) -> None:
    """A line for a person, on standard output if that is a terminal. It never waits."""
    if os.isatty(STDOUT):
        with _backlog.lock:
            for piece in pieces(line.encode(), for_stdout=True):
                _backlog.add(piece)
        flush()


def enqueue(entry: dict[str, object]) -> bool:
    return enqueue_lines(orjson.dumps(entry, option=AS_A_LINE))


def enqueue_lines(lines: bytes) -> bool:
    """Keeps them for the next flush, unless the reader has fallen too far behind."""
    with _backlog.lock:
        if _backlog.size >= MAX_BACKLOG_BYTES:
            _backlog.dropped += lines.count(b"\n")
            return False
        for chunk in chunks(lines):
            for piece in pieces(chunk) if len(chunk) > select.PIPE_BUF else [chunk]:
                _backlog.add(piece)
        return True


def dropped() -> int:
    """How many lines this process has had no room for."""
    return _backlog.dropped


def flush(patience: float = 0.0) -> None:
    """Writes what the pipe will take. The time that it has been full counts against `patience`."""
    if _pipe and (status := _pipe.replace_dead_copier()) is not None:
        event(logging.ERROR, "process died", process="logs", status=status)
    give_up = (_backlog.refused_since or time.monotonic()) + patience
    while not _write() and (left := give_up - time.monotonic()) > 0:
        select.select([], [STDERR], [], left)


def _write() -> bool:
    """Writes the backlog, and then a line about any that were dropped. Says whether all went."""
    with _backlog.lock:
        if _backlog.write() and (count := _backlog.dropped - _backlog.drops_logged):
            _backlog.drops_logged += count
            enqueue(_entry("warning", "lines dropped") | {"count": count})
            _backlog.write()
        return not _backlog.chunks


def _close(pipe: LogPipe) -> None:
    if pipe is _pipe:
        flush(patience=LAST_FLUSH_SECONDS)
        pipe.close()


def _entry(level: str, message: str) -> dict[str, object]:
    return {"time": datetime.now(UTC), "level": level, "message": message, "pid": os.getpid()}


class _Handler(logging.Handler):
    """Turns the `logging` module's records, those of libraries too, into lines of the backlog."""

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage().encode(errors="replace").decode()
        entry = _entry(record.levelname.lower(), message) | getattr(record, "fields", {})
        if record.exc_info and record.exc_info[0]:
            # Where it was raised but not its text, which may quote a rack or a seed.
            frames = traceback.extract_tb(record.exc_info[2])[-MAX_FRAMES:]
            entry["exception"] = record.exc_info[0].__name__
            entry["frames"] = [f"{f.filename}:{f.lineno} {f.name}" for f in frames]
        enqueue(entry)
        flush()
