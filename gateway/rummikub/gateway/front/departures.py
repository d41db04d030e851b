"""Stops waiting for an answer that nobody wants: its caller has gone, or Ctrl-C was pressed."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from rummikub.gateway.front.bodies import HungUp
from rummikub.ops.supervisor import Draining
from rummikub.wire.errors import CallError

# Most answers come sooner than this, and are spared the cost of being watched.
LOOK_SECONDS = 0.02


def shutting_down() -> CallError:
    return CallError("UNAVAILABLE", "the server is shutting down")


@dataclass(eq=False, slots=True)
class _Wait:
    """One request that awaits its answer, and why it was ended, if it was."""

    task: "asyncio.Task[Any]"
    protocol: Any
    disconnect: "asyncio.Future[None] | None" = None
    ended_by: Exception | None = None

    def end(self, error: Exception) -> None:
        if self.ended_by is None:
            self.ended_by = error
            self.task.cancel()

    def on_disconnect(self, _: object) -> None:
        self.end(HungUp())

    def close(self) -> None:
        self.ended_by = HungUp()  # so that nothing cancels the task later
        if self.disconnect:
            self.disconnect.cancel()
        # Granian's future refers back to this, and the collector cannot see through it.
        self.disconnect = None


class Departures:
    """Looks now and then at all of a worker's waiting requests, and ends the unwanted."""

    def __init__(self, loop: asyncio.AbstractEventLoop, draining: Draining) -> None:
        self._loop, self._draining = loop, draining
        self._waits: set[_Wait] = set()
        self._next_look: asyncio.TimerHandle | None = None

    @contextmanager
    def watching(self, protocol: Any) -> Iterator[None]:
        """Cancels what its block awaits, and raises HungUp or a CallError instead."""
        task = asyncio.current_task(self._loop)
        assert task is not None
        wait = _Wait(task, protocol)
        self._waits.add(wait)
        self._next_look = self._next_look or self._loop.call_later(LOOK_SECONDS, self._look)
        try:
            yield
        except asyncio.CancelledError:
            if wait.ended_by is None:
                raise
            task.uncancel()
            raise wait.ended_by from None
        finally:
            self._waits.remove(wait)
            wait.close()

    def _look(self) -> None:
        for wait in self._waits:
            if self._draining.is_urgent:
                wait.end(shutting_down())
            elif wait.disconnect is None:
                wait.disconnect = asyncio.ensure_future(wait.protocol.client_disconnect())
                wait.disconnect.add_done_callback(wait.on_disconnect)
        self._next_look = self._loop.call_later(LOOK_SECONDS, self._look) if self._waits else None
