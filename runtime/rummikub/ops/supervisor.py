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
RESTART_SECONDS = 0.5
TICK_SECONDS = 0.05
MAX_OPEN_FILES = 65_536
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class CannotStart(Exception):
    pass


class Draining:
    """A flag that every process sees: true once the server has been told to stop."""

    def __init__(self) -> None:
        self._shared = mmap.mmap(-1, 1)

    def __bool__(self) -> bool:
        return bool(self._shared[0])

    def set(self) -> None:
        self._shared[0] = 1


@dataclass
class _Child:
    name: str
    life: Callable[[], None]
    takes_calls: bool
    process: BaseProcess = field(init=False)
    started: float = 0.0

    def start(self) -> None:
        self.process = multiprocessing.get_context("fork").Process(target=self._live)
        # Held back until the child has dropped the supervisor's handlers.
        signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
        self.process.start()
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
        self.started = time.monotonic()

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
            logs.flush(patience=1)


def die_with_parent() -> None:
    """A worker that outlived a killed supervisor would keep its port for ever."""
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
        """One that takes calls must finish them and return on SIGTERM. Others are just killed."""
        self._children.append(_Child(name, life, takes_calls))

    def run(self, is_ready: Callable[[], bool], announce: Callable[[], None]) -> None:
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
                self._replace_the_dead()
                logs.flush()
        finally:
            self._stop()

    def _on_signal(self, number: int, frame: object) -> None:
        # Only a first SIGTERM waits for load balancers to notice. Ctrl-C is a person waiting.
        patient = number == signal.SIGTERM and not self.draining
        self._stop_at = time.monotonic() + (self._drain_seconds if patient else 0)
        self.draining.set()

    def _replace_the_dead(self) -> None:
        for child in self._children:
            rested = time.monotonic() > child.started + RESTART_SECONDS
            if rested and not child.process.is_alive() and not self.draining:
                status = child.process.exitcode
                logs.event(logging.ERROR, "process died", process=child.name, status=status)
                child.process.close()
                child.start()

    def _stop(self) -> None:
        self.draining.set()
        logs.event(logging.INFO, "stopping")
        give_up = time.monotonic() + GRACE_SECONDS + 2
        started = [child for child in self._children if child.started]
        servers = [child.process for child in started if child.takes_calls]
        for process in servers:
            process.terminate()
        for process in servers:
            process.join(max(0, give_up - time.monotonic()))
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
