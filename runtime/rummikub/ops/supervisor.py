"""The first process. It forks the others, replaces any that dies, and stops them in order.

It starts no thread and opens no gRPC channel, so that it is always safe to fork. No server
library runs REST workers, gRPC workers and search processes together, or stops them in that order.
"""

import contextlib
import gc
import logging
import mmap
import multiprocessing
import os
import resource
import signal
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from rummikub.ops import logs

# How long the calls in flight have to finish. The longest hint takes 10 seconds.
GRACE_SECONDS = 20
URGENT_GRACE_SECONDS = 1
EXIT_SECONDS = 2  # after the grace, for a worker to write its last lines and end
# A process is replaced at once, unless it keeps dying young. Then each wait is twice the last.
YOUNG_SECONDS, MIN_BACK_OFF_SECONDS, MAX_BACK_OFF_SECONDS = 5.0, 0.05, 4.0
TICK_SECONDS = 0.05
MAX_OPEN_FILES = 65_536
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class CannotStart(Exception):
    pass


class Draining:
    """A flag that every process sees: true once the server has been told to stop."""

    def __init__(self) -> None:
        self._shared = mmap.mmap(-1, 2)

    def __bool__(self) -> bool:
        return bool(self._shared[0])

    @property
    def is_urgent(self) -> bool:
        """Whether a person is waiting, for whom long calls are cut short."""
        return bool(self._shared[1])

    def set(self, *, urgent: bool = False) -> None:
        self._shared[1] |= urgent
        self._shared[0] = 1


@dataclass
class _Child:
    """One process, and each of its replacements in turn. `life` is the function that it runs."""

    name: str
    life: Callable[[], None]
    takes_calls: bool
    process: BaseProcess = field(init=False)
    started: float = 0.0
    back_off: float = 0.0
    restart_at: float | None = None  # while it is dead

    def start(self) -> None:
        self.process = multiprocessing.get_context("fork").Process(target=self._live)
        # Held back until the child has dropped the supervisor's handlers.
        signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
        try:
            self.process.start()
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
        self.started, self.restart_at = time.monotonic(), None

    def replace_if_dead(self) -> None:
        now = time.monotonic()
        if self.restart_at is None and not self.process.is_alive():
            if now - self.started > YOUNG_SECONDS:
                self.back_off = 0.0
            self.restart_at = now + self.back_off
            facts = {"status": self.process.exitcode, "back_off_seconds": self.back_off}
            logs.event(logging.ERROR, "process died", process=self.name, **facts)
            self.back_off = min(max(2 * self.back_off, MIN_BACK_OFF_SECONDS), MAX_BACK_OFF_SECONDS)
        if self.restart_at is not None and now >= self.restart_at:
            dead = self.process
            try:
                self.start()
            except OSError as error:  # No memory, or too many processes: the others go on.
                logs.event(logging.ERROR, "cannot fork", process=self.name, reason=str(error))
                self.process, self.restart_at = dead, now + MAX_BACK_OFF_SECONDS
            else:
                dead.close()

    def _live(self) -> None:
        for number in _STOP_SIGNALS:
            signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
        die_with_parent()
        try:
            self.life()
        except Exception as error:
            logs.event(logging.ERROR, "process failed", process=self.name, reason=repr(error))
            raise SystemExit(1) from None
        finally:
            logs.flush(patience=logs.LAST_FLUSH_SECONDS)


def die_with_parent() -> None:
    """Ends this process when its parent ends, or it would keep its port for ever."""
    parent = multiprocessing.parent_process()

    def watch() -> None:
        if parent is not None:
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


class Supervisor:
    def __init__(self, drain_seconds: float) -> None:
        self.draining = Draining()
        self._drain_seconds = drain_seconds
        self._children: list[_Child] = []
        self._stop_at = float("inf")

    def add(self, name: str, life: Callable[[], None], *, takes_calls: bool) -> None:
        """Plans a process. On SIGTERM one that `takes_calls` must finish them and return.

        The others are killed once those have ended.
        """
        self._children.append(_Child(name, life, takes_calls))

    def run(self, is_ready: Callable[[], bool], announce: Callable[[], None]) -> None:
        """Starts the processes, announces once `is_ready`, and returns when all have stopped."""
        for number in _STOP_SIGNALS:
            signal.signal(number, self._on_signal)
        _allow_many_connections()
        # What is loaded by now lasts, and the collector would unshare its pages in every child.
        gc.freeze()
        # A batch makes thousands of lists, none in a cycle, and each walk would visit them all.
        gc.set_threshold(10_000)
        try:
            for child in self._children:
                child.start()
            while not self.draining and not is_ready():
                if wait([child.process.sentinel for child in self._children], TICK_SECONDS):
                    if self.draining:
                        break
                    raise CannotStart("a process failed to start; the log above says why")
            if not self.draining:
                announce()
            while time.monotonic() < self._stop_at:
                time.sleep(TICK_SECONDS)
                for child in self._children:
                    if not self.draining:
                        child.replace_if_dead()
                logs.flush()
        finally:
            self._stop()

    def _on_signal(self, number: int, frame: object) -> None:
        # Only a first SIGTERM waits for load balancers to notice. Ctrl-C is a person waiting.
        patient = number == signal.SIGTERM and not self.draining
        self._stop_at = time.monotonic() + (self._drain_seconds if patient else 0)
        self.draining.set(urgent=number == signal.SIGINT)

    def _stop(self) -> None:
        self.draining.set()
        logs.event(logging.INFO, "stopping")
        give_up = time.monotonic() + GRACE_SECONDS + EXIT_SECONDS
        started = [child for child in self._children if child.started]
        servers = [child.process for child in started if child.takes_calls]
        for process in servers:
            process.terminate()
        for process in servers:
            while process.is_alive() and (now := time.monotonic()) < give_up:
                if self.draining.is_urgent:
                    give_up = min(give_up, now + URGENT_GRACE_SECONDS)
                process.join(TICK_SECONDS)
        for child in started:
            child.process.kill()
            child.process.join()
        logs.event(logging.INFO, "stopped")


def _allow_many_connections() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MAX_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, MAX_OPEN_FILES)
    if 0 <= soft < wanted:
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
