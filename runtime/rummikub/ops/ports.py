"""Ports, claimed before any worker starts.

Workers share theirs through SO_REUSEPORT, with which a second server would silently share it too.
"""

import os
import socket
import sys
from dataclasses import dataclass


class CannotListen(Exception):
    pass


@dataclass(frozen=True)
class Port:
    """A claimed port. On Linux, `_holder` stays bound to it and keeps other servers out."""

    address: str
    number: int
    _holder: socket.socket

    def __str__(self) -> str:
        host = f"[{self.address}]" if ":" in self.address else self.address
        return f"{host}:{self.number}"

    def is_listening(self) -> bool:
        address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.address, self.address)
        try:
            socket.create_connection((address, self.number), timeout=1).close()
        except OSError:
            return False
        return True


def claim(host: str, number: int) -> Port:
    """Reserves a port, or any free one for 0. Raises CannotListen."""
    try:
        found = socket.getaddrinfo(host.strip("[]"), number, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise CannotListen(f"cannot listen on {host!r}: there is no such host") from None
    family, _, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    holder = socket.socket(family)
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        holder.bind(address)
    except OSError as error:
        holder.close()
        reason = os.strerror(error.errno or 0).lower()
        raise CannotListen(f"cannot listen on {host}:{number}: {reason}") from None
    name, number = holder.getsockname()[:2]
    if sys.platform == "linux":
        # Bound but not listening, it lets workers in and keeps other servers' claims out, even
        # while a worker is being replaced.
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 0)
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
    else:
        holder.close()
    return Port(name, number, holder)
