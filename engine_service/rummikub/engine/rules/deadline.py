"""When the work of the current request must give up, and where its caller may hold it up.

A search gives up at a deadline on the clock, and answers with the best that it has. A verdict has
no such answer, so its work is counted in *steps* instead: then a request is too hard on every
machine or on none, however long the process is held up. A step is about a microsecond.
"""

import math
from collections.abc import Callable
from contextvars import ContextVar
from time import monotonic
from typing import TypeAlias

# Given the moment at which the work in hand must give up. It may block, and it may raise.
Checkpoint: TypeAlias = Callable[[float], None]

MOST_STEPS = 3_000_000  # for one call
SHORT_SLICE, LONG_SLICE = 0.0005, 0.01  # seconds of work between checkpoints
_STEPS_A_SECOND = 1_000_000
# The kernel counts its work in a finer unit, *effort*. A power of two keeps the sums exact.
_EFFORT_A_STEP = 256


class DeadlineExceeded(Exception):
    """The deadline passed before the answer was known."""


class TooMuchWork(Exception):
    """The steps allowed ran out before the answer was known."""


class Interrupted(BaseException):
    """Carries what a checkpoint raised past every `except` and generator of the engine."""

    def __init__(self, cause: BaseException) -> None:
        self.cause = cause


class Work:
    """The work on one request: the steps that it has left, and when its checkpoint is `due`."""

    __slots__ = ("checkpoint", "due", "slice_seconds", "steps_left")

    def __init__(
        self,
        steps: float,
        checkpoint: Checkpoint | None = None,
        slice_seconds: float = LONG_SLICE,
    ) -> None:
        self.steps_left, self.checkpoint, self.slice_seconds = steps, checkpoint, slice_seconds
        # After half a slice, so that no slice of the kernel's ends just too soon.
        self.due = monotonic() + slice_seconds / 2 if checkpoint else math.inf


# The service sets both for each request. The deadline is on the clock of `time.monotonic`.
DEADLINE: ContextVar[float] = ContextVar("deadline", default=math.inf)
WORK: ContextVar[Work] = ContextVar("work", default=Work(math.inf))  # noqa: B039 - never runs out


class search_timeout:
    """A timeout: sets the deadline so many seconds ahead. It is quicker than `contextmanager`."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds

    def __enter__(self) -> None:
        self._token = DEADLINE.set(monotonic() + self._seconds)

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        DEADLINE.reset(self._token)


class step_limit:
    """Lets some work raise TooMuchWork after so many steps, which count for the request too."""

    def __init__(self, steps: float) -> None:
        whole = WORK.get()
        self._steps = min(steps, whole.steps_left)
        self._work = Work(self._steps, whole.checkpoint, whole.slice_seconds)

    def __enter__(self) -> None:
        self._token = WORK.set(self._work)

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        WORK.reset(self._token)
        if not isinstance(error, Interrupted):
            count_steps(self._steps - self._work.steps_left)


def seconds_left() -> float:
    return DEADLINE.get() - monotonic()


def check_deadline(steps: float = 0) -> None:
    """As `count_steps`, and raises once the deadline has passed. Every long loop calls it."""
    count_steps(steps)
    if monotonic() > DEADLINE.get():
        raise DeadlineExceeded


def count_steps(steps: float = 0) -> None:
    """Counts steps, and calls the checkpoint if it is due. For a loop that outlives the deadline.

    `steps` is roughly what one pass of the caller's loop costs. Work that a cache shared by
    requests can save must count for nothing, or the count would vary.
    """
    work = WORK.get()
    work.steps_left -= steps
    if work.steps_left < 0:
        raise TooMuchWork
    if work.checkpoint and monotonic() >= work.due:
        try:
            work.checkpoint(DEADLINE.get())
        except BaseException as cause:
            raise Interrupted(cause) from None
        work.due = monotonic() + work.slice_seconds / 2


def count_kernel_effort(effort: int) -> int:
    """As `count_steps`, for the kernel. Gives the effort that it may make before it calls again."""
    count_steps(effort / _EFFORT_A_STEP)
    return int(WORK.get().slice_seconds * _STEPS_A_SECOND * _EFFORT_A_STEP)


def has_step_limit() -> bool:
    """Whether the work in hand has a limit in steps, as a verdict has and a search has not."""
    return WORK.get().steps_left < math.inf
