"""Kills a server's workers, and says which lost calls were inside one at the time."""

import os
import signal
import time
from dataclasses import dataclass
from typing import Literal

from benchmarks.driver import Connection
from testkit import calls, servers

Kind = Literal["REST", "gRPC", "search"]
# For a call that was on its way as the worker died, and for the caller to see that it has.
MARGIN_SECONDS = 0.1


@dataclass
class Kill:
    kind: Kind
    callers: set[int]
    began: float
    ended: float = float("inf")

    def overlaps(self, began: float, ended: float) -> bool:
        return began <= self.ended + MARGIN_SECONDS and self.began <= ended + MARGIN_SECONDS


class Killer:
    def __init__(self, server: servers.Server) -> None:
        self._server = server
        self.kills: list[Kill] = []

    def workers(self, kind: Kind) -> set[int]:
        if kind == "search":
            return set(calls.searchers(self._server))
        port = self._server.port if kind == "REST" else self._server.grpc_port
        return set(calls.workers(self._server, port))

    def kill(self, kind: Kind, victim: int) -> int:
        """Blocks until its replacement is at work, and gives that one's id."""
        before, began = self.workers(kind), time.monotonic()
        self.kills.append(kill := Kill(kind, calls.callers(victim, self._server.port), began))
        os.kill(victim, signal.SIGKILL)
        servers.eventually(lambda: victim not in calls.processes(self._server))
        kill.ended = time.monotonic()
        (replacement,) = servers.eventually(lambda: self.workers(kind) - before)
        return int(replacement)

    def struck(self, kind: Kind, began: float) -> list[Kill]:
        """The kills of such a worker between then and now."""
        now = time.monotonic()
        return [kill for kill in self.kills if kill.kind == kind and kill.overlaps(began, now)]

    def held(self, connection: Connection, began: float) -> bool:
        """Whether a killed REST worker had the connection, or may have been about to accept it."""
        return any(
            connection.own_port in kill.callers
            or kill.overlaps(connection.opened, connection.opened)
            for kill in self.struck("REST", began)
        )
