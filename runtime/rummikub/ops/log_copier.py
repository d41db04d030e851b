"""The one process that writes to a server's real standard error, and so the only one it can stall.

It copies its standard input, a pipe that all the others share. It drops nothing: while it cannot
write, the pipe fills, and they count what they have no room for. It is run as a script, and needs
only the standard library.
"""

import os
import select
import threading
import time
from collections.abc import Iterator

STDIN, STDOUT, STDERR = 0, 1, 2
PIPE_BYTES = 1 << 20
# How long the last lines are waited for, once the server has ended.
LINGER_SECONDS = 2
RETRY_SECONDS = 0.1

# A longer write than PIPE_BUF can be mixed with another process's, so a long line comes in pieces.
# Each is a line: the mark, a key that the pieces share, what follows or where it goes, and text.
_MARK, _MORE, _FOR_STDERR, _FOR_STDOUT = b"\0", b"+", b"2", b"1"
_KEY_BYTES = 8
_HEAD_BYTES = len(_MARK) + _KEY_BYTES + len(_MORE)


def pieces(line: bytes, *, for_stdout: bool = False) -> list[bytes]:
    """What to write to the pipe, each in one write, for a line of any length."""
    head = _MARK + os.urandom(_KEY_BYTES // 2).hex().encode()
    text, room = line.removesuffix(b"\n"), select.PIPE_BUF - _HEAD_BYTES - 1
    *first, last = (text[start : start + room] for start in range(0, len(text), room))
    ending = _FOR_STDOUT if for_stdout else _FOR_STDERR
    return [*(head + _MORE + part + b"\n" for part in first), head + ending + last + b"\n"]


def chunks(lines: bytes) -> Iterator[bytes]:
    """As many whole lines at a time as a pipe keeps together. A longer line comes alone."""
    start = 0
    while start < len(lines):
        end = lines.rfind(b"\n", start, start + select.PIPE_BUF) + 1
        end = end or lines.find(b"\n", start) + 1 or len(lines)
        yield lines[start:end]
        start = end


class _Copier:
    """Copies whole lines as they come, and joins the pieces of long ones first."""

    def __init__(self) -> None:
        self._server_ended = threading.Event()
        self._unfinished: dict[bytes, bytes] = {}

    def run(self) -> None:
        threading.Thread(target=self._end_after_the_server, daemon=True).start()
        # Each read empties the pipe, so a replacement never starts in the middle of a line.
        buffer = memoryview(bytearray(PIPE_BYTES))
        while size := os.readv(STDIN, [buffer]):
            lines, *marked = bytes(buffer[:size]).split(_MARK)
            self._write(STDERR, lines)
            for each in marked:
                piece, _, lines = each.partition(b"\n")
                self._take(_MARK + piece)
                self._write(STDERR, lines)

    def _take(self, piece: bytes) -> None:
        key, kind = piece[: _HEAD_BYTES - 1], piece[_HEAD_BYTES - 1 : _HEAD_BYTES]
        text = self._unfinished.pop(key, b"") + piece[_HEAD_BYTES:]
        if kind == _MORE:
            self._unfinished[key] = text
        elif kind == _FOR_STDOUT:  # which may stall while standard error does not
            threading.Thread(target=self._write, args=(STDOUT, text + b"\n"), daemon=True).start()
        else:
            self._write(STDERR, text + b"\n")

    def _write(self, descriptor: int, lines: bytes) -> None:
        for chunk in chunks(lines):
            while chunk:
                last_try = self._server_ended.is_set()
                try:
                    chunk = chunk[os.write(descriptor, chunk) :]
                except BlockingIOError:
                    select.select([], [descriptor], [])
                except OSError:  # A disk may get room again, and a named pipe a new reader.
                    if last_try:
                        raise SystemExit from None
                    self._server_ended.wait(RETRY_SECONDS)

    def _end_after_the_server(self) -> None:
        """Ends this process soon after the pipe closes, even if it is stuck in a write.

        A supervisor that was killed could not end it.
        """
        pipe = select.poll()
        pipe.register(STDIN, select.POLLHUP)
        pipe.poll()
        self._server_ended.set()
        time.sleep(LINGER_SECONDS)
        os._exit(0)


if __name__ == "__main__":
    _Copier().run()
