"""The first process. It forks the others, replaces any that dies, and stops them in order.

It opens no gRPC channel, so that it is always safe to fork. No server library runs REST workers,
gRPC workers and search processes together, or stops them in that order.
"""

import contextlib
import ctypes
import gc
import logging
import math
import multiprocessing
import os
import resource
import signal
import sys
import threading
import time
from collections.abc import Callable
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

import click
from prometheus_client.multiprocess import mark_process_dead

from rummikub.ops import logs, metrics

# What a process runs. It calls its argument once it is ready for work.
Target = Callable[[Callable[[], None]], None]
# A flag in shared memory, which is true once the server has been told to stop.
Draining = ctypes.c_bool

# How long the calls in flight have to finish. The longest hint takes 10 seconds.
GRACE_SECONDS = 20
CTRL_C_GRACE_SECONDS = 1
EXIT_SECONDS = 2  # after the grace, for a worker to write its last lines and end
# A process is replaced at once, unless it keeps dying young. Then each wait is twice the last.
YOUNG_SECONDS, MIN_BACK_OFF_SECONDS, MAX_BACK_OFF_SECONDS = 5.0, 0.05, 4.0
TICK_SECONDS = 0.05
MAX_OPEN_FILES = 65_536
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class _Child:
    """One process, and each of its replacements in turn."""

    process: BaseProcess

    def __init__(self, name: str, target: Target, is_worker: bool) -> None:
        self.name, self.target, self.is_worker = name, target, is_worker
        self.started = self.back_off = 0.0
        self.restart_at: float | None = None  # while it is dead
        # Shared memory for the id of the process that does the work, which granian forks in turn.
        self.ready_pid = multiprocessing.RawValue(ctypes.c_int)

    def start(self) -> None:
        self.process = multiprocessing.get_context("fork").Process(target=self._run)
        # Held back until the child has dropped the supervisor's handlers.
        signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
        try:
            self.process.start()
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
        self.started, self.restart_at = time.monotonic(), None
        metrics.WORKER_STARTS.inc(self.is_worker)

    def replace_if_dead(self) -> None:
        now = time.monotonic()
        if self.restart_at is None and not self.process.is_alive():
            mark_process_dead(self.ready_pid.value)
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

    def _on_started(self) -> None:
        self.ready_pid.value = os.getpid()

    def _run(self) -> None:
        for number in _STOP_SIGNALS:
            signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
        die_with_parent()
        try:
            self.target(self._on_started)
        except Exception as error:
            logs.event(logging.ERROR, "process failed", process=self.name, reason=repr(error))
            raise SystemExit(1) from None
        finally:
            logs.flush()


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
        self.draining: Draining = multiprocessing.RawValue(Draining)
        self._drain_seconds = drain_seconds
        self._children: list[_Child] = []
        self._stop_at = self._kill_at = math.inf

    def add(self, name: str, target: Target, count: int, *, is_worker: bool = False) -> None:
        """Plans processes. On SIGTERM a worker must finish its calls and return.

        The others are killed once the workers have ended.
        """
        self._children += [_Child(name, target, is_worker) for _ in range(count)]

    def run(self, announce: Callable[[], None]) -> None:
        """Starts the processes, announces once all are ready, and returns when all have stopped."""
        for number in _STOP_SIGNALS:
            signal.signal(number, self._on_signal)
        _allow_many_connections()
        # What is loaded by now lasts, and the collector would unshare its pages in every child.
        gc.freeze()
        # A batch makes thousands of lists, none in a cycle, and each walk would visit them all.
        gc.set_threshold(10_000)
        # An event loop needs the GIL several times a request, and waits this long for it each time.
        sys.setswitchinterval(0.0005)
        try:
            for child in self._children:
                child.start()
            sentinels = [child.process.sentinel for child in self._children]
            while not (self.draining or all(child.ready_pid for child in self._children)):
                if wait(sentinels, TICK_SECONDS) and not self.draining:
                    raise click.ClickException("a process failed to start; the log above says why")
            if not self.draining:
                announce()
            while time.monotonic() < self._stop_at:
                time.sleep(TICK_SECONDS)
                # A cleaner may remove the folder, and no new worker could answer without it.
                os.makedirs(os.environ["PROMETHEUS_MULTIPROC_DIR"], 0o700, exist_ok=True)
                for child in self._children:
                    if not self.draining:
                        child.replace_if_dead()
        finally:
            self._stop()

    def _on_signal(self, number: int, frame: object) -> None:
        # Only a first SIGTERM waits for load balancers to notice. Ctrl-C is a person waiting.
        is_patient = number == signal.SIGTERM and not self.draining
        self._stop_at = time.monotonic() + (self._drain_seconds if is_patient else 0)
        if number == signal.SIGINT:
            self._kill_at = min(self._kill_at, self._stop_at + CTRL_C_GRACE_SECONDS)
        self.draining.value = True

    def _stop(self) -> None:
        self.draining.value = True
        logs.event(logging.INFO, "stopping")
        give_up = time.monotonic() + GRACE_SECONDS + EXIT_SECONDS
        started = [child for child in self._children if child.started]
        workers = [child.process for child in started if child.is_worker]
        for child in started:
            if child.is_worker:
                child.process.terminate()
            elif self._kill_at < math.inf:  # After Ctrl-C, long calls are cut short.
                child.process.kill()
        for process in workers:
            while process.is_alive() and time.monotonic() < min(give_up, self._kill_at):
                process.join(TICK_SECONDS)
        for child in started:
            child.process.kill()
            child.process.join()
        logs.event(logging.INFO, "stopped")
        logs.flush()


def _allow_many_connections() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MAX_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, MAX_OPEN_FILES)
    if 0 <= soft < wanted:
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
