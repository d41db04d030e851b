"""The moment at which the searches of the current request must give up."""

import math
import time
from contextvars import ContextVar

# On the clock of `time.monotonic`. The service sets it for each request.
DEADLINE: ContextVar[float] = ContextVar("deadline", default=math.inf)


class OutOfTime(Exception):
    """The deadline passed before the answer was known."""


def seconds_left() -> float:
    return DEADLINE.get() - time.monotonic()


def keep_going() -> None:
    """Raises OutOfTime once the deadline has passed. Every long loop calls it."""
    if seconds_left() < 0:
        raise OutOfTime
