"""Keeps a worker's connections within its descriptors, and ends those that read nothing.

granian and gRPC can only stop taking connections, which shuts out the probes too, and neither shows
its sockets. So on Linux a thread finds them among the process's descriptors.
"""

import contextlib
import os
import resource
import socket
import stat
import struct
import sys
import threading
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

MAX_CONNECTIONS = 10_000
SPARE_FILES = 48  # for all that a worker opens besides connections and calls
FEWEST_FILES = 12  # counted on, however low the system's limit is
UNREAD_SECONDS = 10  # for which a caller may leave its answer unread
# As shares of the limit: above the first, idle connections are closed down to the second.
CROWDED, ROOMY = 3 / 4, 1 / 2
MIN_IDLE_SECONDS = 0.1
TICK_SECONDS, CROWDED_TICK_SECONDS = 0.1, 0.01
SECONDS_A_FILE = 0.00005  # added to a tick, so that listing the descriptors takes a small share

# Of Linux's tcp_info: the state, and the milliseconds since data was last sent and received.
_TCP_INFO = struct.Struct("B43xI4xI")
_CLOSED, _LISTENING = 7, 10


def connection_limit() -> int:
    """The most connections of one worker: two thirds of its descriptors.

    The rest are for the calls that wait on a search process.
    """
    files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return min(MAX_CONNECTIONS, max(files - SPARE_FILES, FEWEST_FILES) * 2 // 3)


def waiting_limit(max_queue: int) -> int:
    """How many searches may wait in one worker, and how many other calls.

    Each kind gets a quarter of the connections at most, so half can always be closed.
    """
    return min(max_queue, connection_limit() // 4)


class _Socket(NamedTuple):
    idle_seconds: float
    state: int
    descriptor: int
    inode: int


class Connections:
    """Watches the connections to one port.

    `is_waiting` says whether the caller at a remote port has a call being worked on.
    """

    def __init__(self, port: int, is_waiting: Callable[[int], bool] = lambda port: False) -> None:
        self._port, self._is_waiting, self._limit = port, is_waiting, connection_limit()
        self._first_seen: dict[int, float] = {}  # by inode
        self.crowded = False

    def watch(self) -> None:
        if sys.platform == "linux":
            threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        listening = False
        while True:
            files = 0
            with contextlib.suppress(OSError):  # No descriptor was free, for a moment.
                listening = listening or self._limit_unread()
                files = len(_descriptors())
                self.crowded = files > self._limit * CROWDED and self._make_room()
            tick = CROWDED_TICK_SECONDS if self.crowded or not listening else TICK_SECONDS
            time.sleep(tick + files * SECONDS_A_FILE)

    def _limit_unread(self) -> bool:
        """Gives every socket the time limit for unread data. Says whether the listener was there.

        Later connections inherit the limit from the listener.
        """
        listening = False
        for channel, found in self._sockets(_descriptors()):
            channel.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_SECONDS * 1000)
            listening |= found.state == _LISTENING
        return listening

    def _make_room(self) -> bool:
        """Closes the connections that have been idle longest. Says whether it was crowded."""
        found = [each for _, each in self._sockets(_descriptors()) if each.state != _LISTENING]
        now, seen = time.monotonic(), self._first_seen
        self._first_seen = seen = {each.inode: seen.get(each.inode, now) for each in found}
        excess = len(found) - int(self._limit * ROOMY)
        if excess <= 0:
            return False
        # Each is looked at again, since it may have been used by now, or closed.
        for channel, each in self._sockets([each.descriptor for each in sorted(found)[::-1]]):
            # One that waited long to be accepted seems idle, with its request still unread.
            idle = min(each.idle_seconds, now - seen.get(each.inode, now))
            with contextlib.suppress(OSError):
                if idle >= MIN_IDLE_SECONDS and not self._is_waiting(channel.getpeername()[1]):
                    channel.shutdown(socket.SHUT_RDWR)  # Its owner sees that, and closes it.
                    excess -= 1
            if not excess:
                break
        return True

    def _sockets(self, descriptors: list[int]) -> Iterator[tuple[socket.socket, _Socket]]:
        """A copy of each of this port's sockets, which stays open until the next is taken."""
        for descriptor in descriptors:
            with contextlib.suppress(OSError), contextlib.ExitStack() as stack:
                # Closing a copy of a file would let go of the process's locks on it.
                status = os.fstat(descriptor)
                if not stat.S_ISSOCK(status.st_mode):
                    continue
                copy = os.dup(descriptor)
                stack.callback(os.close, copy)
                channel = socket.socket(fileno=copy)
                stack.callback(channel.detach)
                info = channel.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, _TCP_INFO.size)
                state, *idle_ms = _TCP_INFO.unpack(info)
                if state != _CLOSED and channel.getsockname()[1] == self._port:
                    yield channel, _Socket(min(idle_ms) / 1000, state, descriptor, status.st_ino)


def _descriptors() -> list[int]:
    return [int(name) for name in os.listdir("/proc/self/fd")]
