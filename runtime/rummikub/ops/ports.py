"""Ports, claimed before any worker starts.

Workers share theirs through SO_REUSEPORT, with which a second server would silently share it too.
"""

import contextlib
import os
import socket
import stat
import sys
from dataclasses import dataclass

from click import ClickException


@dataclass(frozen=True)
class Port:
    """A claimed port. On Linux, `holder` stays bound to it and keeps other servers out."""

    address: str
    number: int
    holder: socket.socket

    def __str__(self) -> str:
        host = f"[{self.address}]" if ":" in self.address else self.address
        return f"{host}:{self.number}"

    def set_user_timeout(self, seconds: int) -> bool:
        """Has Linux close the connections of this process that leave data unread for so long.

        granian has no such setting and does not show its listener, so that is looked for among the
        open files. Connections inherit the timeout from it. False if it is not there yet.
        """
        for descriptor in map(int, os.listdir("/proc/self/fd")):
            with contextlib.suppress(OSError):  # It was closed meanwhile.
                if not stat.S_ISSOCK(os.fstat(descriptor).st_mode):
                    continue
                with socket.socket(fileno=os.dup(descriptor)) as each:
                    is_listening = each.getsockopt(socket.SOL_SOCKET, socket.SO_ACCEPTCONN)
                    if is_listening and each.getsockname()[1] == self.number:
                        each.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, seconds * 1000)
                        return True
        return False


def claim(host: str, number: int) -> Port:
    """Reserves a port, or any free one for 0."""
    try:
        found = socket.getaddrinfo(host.strip("[]"), number, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise ClickException(f"cannot listen on {host!r}: there is no such host") from None
    family, _, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    holder = socket.socket(family)
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        holder.bind(address)
    except OSError as error:
        holder.close()
        reason = os.strerror(error.errno or 0).lower()
        raise ClickException(f"cannot listen on {host}:{number}: {reason}") from None
    name, number = holder.getsockname()[:2]
    if sys.platform == "linux":
        # Bound but not listening, it lets workers in and keeps other servers' claims out, even
        # while a worker is being replaced.
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 0)
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
    else:
        holder.close()
    return Port(name, number, holder)
