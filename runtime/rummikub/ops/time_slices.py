"""How the jobs of one search process share it: the one that has worked least goes first.

Nobody knows beforehand which jobs are long. This way a short one is done at once, however many long
ones there are. Each job has a thread, and all but one wait in the engine's checkpoints.
"""

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from rummikub.ops.limits import overloaded
from rummikub.wire.routes import SEARCHES

MAX_JOBS = 128
MAX_LONG_JOBS = 32
# A job that passes this much work is long. When there are too many, it is the one that is shed.
LONG_SECONDS = 0.05
LONG_SECONDS_WHEN_FULL = 0.005  # to make room sooner for the short jobs that wait outside
# A search can answer with less work, and no other job can, so their long work counts for less.
WEIGHT_UNLESS_A_SEARCH = 0.2
# Sharing would make them all late, so it counts only this far. Then each ends before the next.
MOST_COUNTED_SECONDS = 0.3
# A job gives way once it leads another by this time, plus this share of that one's work.
LEAD_SECONDS, LEAD_SHARE = 0.001, 0.25
# Ordinary batches go one by one, so that a worker writes one's answer while the next is judged.
LEAD_SECONDS_AMONG_BATCHES = 0.02
POLL_SECONDS = 0.04  # between a waiting job's checks that its caller is still there
# Before taking a new job, a process waits so long for each one that it has, and so long at most.
DEFER_SECONDS, MAX_DEFER_SECONDS = 0.0005, 0.002


class Disconnected(BaseException):
    """Nobody waits for the job's answer any more."""


@dataclass(eq=False)
class _Job:
    """One call. `worked` is its processor time as it counts, and `wake` resumes its thread."""

    is_disconnected: Callable[[], bool]
    method: str
    worked: float = 0.0
    counted_from: float = field(default_factory=time.thread_time)
    due: float = math.inf  # its soonest time limit
    is_long: bool = False
    wake: threading.Event = field(default_factory=threading.Event)

    def update(self, deadline: float) -> None:
        """Brings `worked` and `due` up to date. Only the job's own thread may call it."""
        if time.monotonic() >= self.due:
            # What is left after a time limit is to write the answer, so that counts as a new job.
            self.counted_from, self.due = time.thread_time(), math.inf
        self.due = min(self.due, deadline)
        seconds = time.thread_time() - self.counted_from
        if seconds > LONG_SECONDS and self.method not in SEARCHES:
            long_work = min(seconds, MOST_COUNTED_SECONDS) - LONG_SECONDS
            seconds = LONG_SECONDS + WEIGHT_UNLESS_A_SEARCH * long_work
        self.worked = seconds

    def leads(self, rival: "_Job") -> bool:
        """Whether it has worked so much more than another job that it must give way."""
        are_batches = self.method == rival.method == "ValidateBatch"
        lead = LEAD_SECONDS_AMONG_BATCHES if are_batches else LEAD_SECONDS
        return self.worked > rival.worked * (1 + LEAD_SHARE) + lead


class TimeSlices:
    """The jobs of one search process, of which one works at a time."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._jobs: list[_Job] = []
        self._working: _Job | None = None

    def defer_to_idler_processes(self) -> None:
        """Waits before a job is taken: the longer the more there are, and for ever when full."""
        with self._changed:
            self._changed.wait_for(lambda: len(self._jobs) < MAX_JOBS)
            seconds = min(len(self._jobs) * DEFER_SECONDS, MAX_DEFER_SECONDS)
            self._changed.wait_for(lambda: not self._jobs, seconds)

    @contextmanager
    def job(
        self, is_disconnected: Callable[[], bool], method: str
    ) -> Iterator[Callable[[float], None]]:
        """Gives this thread's checkpoint, which raises Disconnected or OVERLOADED."""
        job = _Job(is_disconnected, method)
        with self._changed:
            self._jobs.append(job)
            self._working = self._working or job
        try:
            yield partial(self._checkpoint, job)
        finally:
            with self._changed:
                self._jobs.remove(job)
                if self._working is job:
                    self._switch_to(self._least_worked())
                self._changed.notify()

    def _checkpoint(self, job: _Job, deadline: float) -> None:
        """Gives way to a job that has worked less, and returns when this one may go on."""
        job.update(deadline)
        with self._changed:
            long = LONG_SECONDS if len(self._jobs) < MAX_JOBS else LONG_SECONDS_WHEN_FULL
            if job.worked > long and not job.is_long:
                if sum(each.is_long for each in self._jobs) >= MAX_LONG_JOBS:
                    raise overloaded()
                job.is_long = True
            rival = self._least_worked() if self._working is job else None
            if rival and job.leads(rival):
                self._switch_to(rival)
        while not job.is_disconnected():
            # At its time limit a job goes on out of turn, to answer with what it has.
            left = job.due - time.monotonic()
            if self._working is job or left <= 0:
                return
            job.wake.wait(min(left, POLL_SECONDS))
            job.wake.clear()
        raise Disconnected

    def _least_worked(self) -> _Job | None:
        return min(self._jobs, key=lambda job: job.worked, default=None)

    def _switch_to(self, job: _Job | None) -> None:
        self._working = job
        if job:
            job.wake.set()
