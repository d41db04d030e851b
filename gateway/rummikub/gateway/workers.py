"""What each process of a WSGI server keeps between requests: its engine, and its metrics."""

import os
import threading
import time
from importlib.metadata import version

from rummikub.gateway.calls import Call
from rummikub.gateway.remote import RemoteEngines
from rummikub.ops.metrics import Metrics
from rummikub.ops.observer import RequestIds
from rummikub.ops.settings import EngineAddress
from rummikub.wire.engines import EmbeddedEngine, Engine


class Worker:
    """One process's engine, metrics and request ids. Threads may share it."""

    def __init__(self, address: EngineAddress | None) -> None:
        info = {"version": version("rummikub")}
        self._engine: Engine
        if address:
            self._engine = RemoteEngines(address)
        else:
            # Late, so that a gateway to other engines does not load its own.
            from rummikub.engine.service import servicer

            self._engine, info["kernel"] = EmbeddedEngine(servicer.handle), servicer.KERNEL
        self.metrics = Metrics(1, info)
        self._row, self._row_lock = self.metrics.claim(), threading.Lock()
        self._request_ids = RequestIds()

    def check_ready(self) -> None:
        if isinstance(self._engine, RemoteEngines):
            self._engine.check_ready()

    def begin(self, offered_id: str | None) -> Call:
        with self._row_lock:
            self._row.begin("http")
        return Call(self._request_ids.choose(offered_id), time.monotonic(), engine=self._engine)

    def end(self, call: Call, method: str) -> None:
        with self._row_lock:
            self._row.end("http", method, call.code, time.monotonic() - call.arrived)


class Workers:
    """A `Worker` for each process, made on first use: a server may fork after making the app."""

    def __init__(self, address: EngineAddress | None) -> None:
        self._address, self._lock = address, threading.Lock()
        self._by_process: dict[int, Worker] = {}

    def current(self) -> Worker:
        with self._lock:
            if (process := os.getpid()) not in self._by_process:
                self._by_process[process] = Worker(self._address)
            return self._by_process[process]
