"""Chooses where each call to this server's own engine runs, so that none holds up a quick one.

A small call is tried on the event loop, which is far the cheapest place. One that proves slow there
starts again in a search process, like a search or a large call. Calls keep no state, so it may.
"""

import math
import time

from rummikub.ops.searches import PausableHandle, SearchPool
from rummikub.wire.errors import answer_or_raise
from rummikub.wire.routes import ROUTES, SEARCHES

QUICK_BYTES = 4 * 1024
TRY_SECONDS = 0.005
# A new worker's first calls take many times as long, since they fill its caches and copy the pages
# that it was forked with. So the tries of each RPC may overrun by this much in all, once.
WARM_UP_SECONDS = 0.02
# Slow calls tend to come together, so for a while after one the tries of its RPC are shorter.
BACK_OFF_SECONDS, SHORT_TRY_SECONDS = 0.1, 0.00025


class LongCall(BaseException):
    """A call takes too long for the event loop. It is no Exception, so that no handler takes it."""


class Dispatcher:
    """`handle` runs a call in this process, and `pool` in a search process."""

    def __init__(self, handle: PausableHandle, pool: SearchPool) -> None:
        self._handle, self.pool = handle, pool
        self._back_off_until = dict.fromkeys(ROUTES, -math.inf)
        self._warm_up_left = dict.fromkeys(ROUTES, WARM_UP_SECONDS)
        self._method = ""
        self._give_up: float | None = None

    def try_on_loop(self, method: str, payload: bytes, deadline: float | None) -> bytes:
        """The serialised answer. Raises CallError, or LongCall if the call is one for the pool."""
        if len(payload) > QUICK_BYTES or method in SEARCHES:
            raise LongCall
        self._method, self._give_up = method, None
        return answer_or_raise(self._handle(method, payload, deadline, self._checkpoint))

    def _checkpoint(self, deadline: float) -> None:
        # By processor time, so that a verdict is not sent away because the machine is busy.
        worked, method = time.thread_time(), self._method
        is_backing_off = time.monotonic() < self._back_off_until[method]
        if self._give_up is None:
            self._give_up = worked + (SHORT_TRY_SECONDS if is_backing_off else TRY_SECONDS)
        elif worked > self._give_up:
            self._warm_up_left[method] -= worked - self._give_up
            self._give_up = worked
            if self._warm_up_left[method] < 0:
                if not is_backing_off:  # A short try proves little, so it does not prolong that.
                    self._back_off_until[method] = time.monotonic() + BACK_OFF_SECONDS
                raise LongCall
