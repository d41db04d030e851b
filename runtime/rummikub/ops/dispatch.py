"""Chooses where each call to this server's own engine runs, so that none holds up a quick one.

A small call is tried on the event loop, which is far the cheapest place. One that proves slow there
starts again in a search process, like a search or a large call. Calls keep no state, so it may.
"""

import math
import time
from dataclasses import dataclass

from rummikub.ops.searches import PausableHandle, SearchPool
from rummikub.wire.errors import CallError
from rummikub.wire.routes import ROUTES, SEARCHES

QUICK_BYTES = 4 * 1024
TRY_SECONDS = 0.005
# A new worker's first calls take many times as long, since they fill its caches and copy the pages
# that it was forked with. So the tries of each RPC may overrun by this much in all, once.
SPARE_SECONDS = 0.02
# Slow calls tend to come together, so for a while after one the tries of its RPC are shorter.
WARY_SECONDS, WARY_TRY_SECONDS = 0.1, 0.00025


@dataclass(frozen=True)
class LocalEngine:
    """This server's own engine: `handle` runs a call here, and `pool` in a search process."""

    handle: PausableHandle
    pool: SearchPool


class _NotQuick(Exception):
    """Raised from the checkpoint, to end a try on the event loop."""


class Dispatcher:
    """For one event loop. Its calls give the serialised answer, or raise a CallError."""

    def __init__(self, engine: LocalEngine) -> None:
        self._handle, self.ask = engine.handle, engine.pool.ask
        self._wary_until = dict.fromkeys(ROUTES, -math.inf)
        self._spare = dict.fromkeys(ROUTES, SPARE_SECONDS)
        self._method = ""
        self._give_up: float | None = None

    def at_once(self, method: str, payload: bytes, deadline: float | None) -> bytes | None:
        """Tries a call on the event loop. None if it is too slow for that, and one to `ask`."""
        if len(payload) > QUICK_BYTES or method in SEARCHES:
            return None
        self._method, self._give_up = method, None
        try:
            reply = self._handle(method, payload, deadline, self._checkpoint)
        except _NotQuick:
            # A short try proves little, so it does not prolong the wariness.
            if (now := time.monotonic()) >= self._wary_until[method]:
                self._wary_until[method] = now + WARY_SECONDS
            return None
        if isinstance(reply, bytes):
            return reply
        raise CallError.from_message(reply)

    async def ready(self) -> None:
        """Returns at once: unlike a remote engine, one in this process is always ready."""

    def _checkpoint(self, deadline: float) -> None:
        # By processor time, so that a verdict is not sent away because the machine is busy.
        worked = time.thread_time()
        if self._give_up is None:
            wary = time.monotonic() < self._wary_until[self._method]
            self._give_up = worked + (WARY_TRY_SECONDS if wary else TRY_SECONDS)
        elif worked > self._give_up:
            self._spare[self._method] -= worked - self._give_up
            if self._spare[self._method] < 0:
                raise _NotQuick
            self._give_up = worked
