"""A pipe of the server's own in place of its standard error, and the process that empties it.

The real one cannot be made non-blocking, since the shell shares it and a file ignores that.
"""

import contextlib
import fcntl
import os
import signal
import subprocess
import sys
import time

from rummikub.ops import log_copier
from rummikub.ops.log_copier import LINGER_SECONDS, PIPE_BYTES, STDERR

RESTART_SECONDS = 0.5
# The copier outlasts the server, for its last lines. SIGTTOU would stop the whole background job.
_UNHEARD = (signal.SIGINT, signal.SIGTERM, signal.SIGTTOU)


class LogPipe:
    """Whatever writes to standard error from now on, in any child too, is never made to wait."""

    def __init__(self) -> None:
        self._real = os.dup(STDERR)
        # The reading end stays open here, so that lines wait for a dead copier's replacement.
        self._reading, writing = os.pipe()
        if sys.platform == "linux":
            with contextlib.suppress(PermissionError):  # over the system's limit
                fcntl.fcntl(writing, fcntl.F_SETPIPE_SZ, PIPE_BYTES)
        self._start_copier()
        os.set_blocking(writing, False)
        os.dup2(writing, STDERR)
        os.close(writing)

    def replace_dead_copier(self) -> int | None:
        """The exit status of the one that it replaced, if any."""
        status = self._copier.poll()
        if status is not None and time.monotonic() > self._started + RESTART_SECONDS:
            with contextlib.suppress(OSError):
                self._start_copier()
                return status
        return None

    def close(self) -> None:
        """Waits a moment, so that the last lines are there when the command returns."""
        if self._copier.poll() is not None:
            with contextlib.suppress(OSError):
                self._start_copier()
        os.dup2(os.open(os.devnull, os.O_WRONLY), STDERR)
        try:
            self._copier.wait(LINGER_SECONDS)
        except subprocess.TimeoutExpired:
            self._copier.kill()
            with contextlib.suppress(subprocess.TimeoutExpired):  # A dead disk can hold it.
                self._copier.wait(LINGER_SECONDS)

    def _start_copier(self) -> None:
        """Not by a fork, which would keep the server's ports and memory."""
        self._started = time.monotonic()
        command = [sys.executable, "-P", "-S", log_copier.__file__]
        before = signal.pthread_sigmask(signal.SIG_BLOCK, _UNHEARD)
        try:
            self._copier = subprocess.Popen(command, stdin=self._reading, stderr=self._real)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
