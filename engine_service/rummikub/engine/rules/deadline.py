"""When the work of the current request must give up, and where its caller may hold it up."""

import math
import time
from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeAlias

# Given the moment at which the work in hand must give up. It may block, and it may raise.
Checkpoint: TypeAlias = Callable[[float], None]

_CHECKPOINT_SECONDS = 0.00025  # the least between two calls, so that a slow one costs little


class OutOfTime(Exception):
    """The deadline passed before the answer was known."""


class Interrupted(BaseException):
    """Carries what a checkpoint raised past every `except` and generator of the engine."""

    def __init__(self, cause: BaseException) -> None:
        self.cause = cause


class Work:
    """The work on one request."""

    __slots__ = ("checkpoint", "due")

    def __init__(self, checkpoint: Checkpoint | None, now: float) -> None:
        self.checkpoint = checkpoint
        self.due = math.inf if checkpoint is None else now + _CHECKPOINT_SECONDS


# The service sets both for each request. The deadline is on the clock of `time.monotonic`.
DEADLINE: ContextVar[float] = ContextVar("deadline", default=math.inf)
WORK: ContextVar[Work | None] = ContextVar("work", default=None)


def seconds_left() -> float:
    return DEADLINE.get() - time.monotonic()


def keep_going() -> None:
    """As `worked`, and raises OutOfTime once the deadline has passed. Every long loop calls it."""
    worked()
    if time.monotonic() > DEADLINE.get():
        raise OutOfTime


def worked(steps: int = 0) -> None:
    """Calls the checkpoint, if it is due. For a loop that must finish even after the deadline."""
    work = WORK.get()
    if work and work.checkpoint and time.monotonic() >= work.due:
        try:
            work.checkpoint(DEADLINE.get())
        except BaseException as cause:
            raise Interrupted(cause) from None
        work.due = time.monotonic() + _CHECKPOINT_SECONDS
