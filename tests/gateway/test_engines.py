"""A gateway in front of engines that come and go."""

import contextlib
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from testkit import calls, servers
from testkit.servers import eventually

pytestmark = pytest.mark.ci

SMALL = ("--workers", 1, "--search-workers", 1)


@contextlib.contextmanager
def load(gateway):
    """Counts the statuses of validations sent without pause."""
    statuses, stop = [], threading.Event()

    def run():
        while not stop.is_set():
            statuses.append(calls.validate(gateway).status)

    with ThreadPoolExecutor(4) as threads:
        runs = [threads.submit(run) for _ in range(4)]
        try:
            yield statuses
        finally:
            stop.set()
    for each in runs:
        each.result()


def wait_until_called(engine):
    eventually(lambda: len(calls.requests_logged(engine)) > 20)


def test_killing_and_restarting_engines_fails_no_request():
    with contextlib.ExitStack() as stack:
        engines = [stack.enter_context(servers.engine(*SMALL)) for _ in range(3)]
        targets = ",".join(engine.grpc_target for engine in engines)
        gateway = stack.enter_context(servers.gateway("--engine", targets, "--workers", 1))
        with load(gateway) as statuses:
            for engine, how in zip(engines, ["kill", "terminate", "kill"], strict=True):
                wait_until_called(engine)
                getattr(engine.process, how)()
                eventually(lambda: not calls.processes(engine))  # noqa: B023
                again = servers.engine(*SMALL, "--grpc-port", engine.grpc_port)
                wait_until_called(stack.enter_context(again))
        assert Counter(statuses).keys() == {200}


@pytest.mark.parametrize("form", ["127.0.0.1:{}", "dns:///localhost:{}"])
def test_with_no_engine_it_is_503_until_one_is_back(form):
    with servers.engine(*SMALL) as engine:
        port = engine.grpc_port
    with servers.gateway("--engine", form.format(port), "--workers", 1) as gateway:
        # Waiting for an engine would end in a 504.
        answer = calls.validate(gateway, {"x-request-timeout-ms": 5000})
        assert (answer.status, answer.json["code"]) == (503, "UNAVAILABLE")
        assert answer.headers["retry-after"] == "1" and str(port) not in answer.json["detail"]
        assert calls.send(gateway, "GET", "/readyz").status == 503
        assert calls.send(gateway, "GET", "/healthz").status == 200
        with servers.engine(*SMALL, "--grpc-port", port):
            eventually(lambda: calls.send(gateway, "GET", "/readyz").status == 200)
            assert calls.validate(gateway).json["legal"]


def test_the_id_and_the_deadline_reach_the_engine():
    with (
        servers.engine(*SMALL) as engine,
        servers.gateway("--engine", engine.grpc_target) as gateway,
    ):
        assert calls.arrange(gateway).json["complete"]
        with calls.paused(calls.searchers(engine)):
            began = time.monotonic()
            answer = calls.arrange(gateway, {"x-request-id": "late", "x-request-timeout-ms": 700})
            assert (answer.status, answer.json["code"]) == (504, "DEADLINE_EXCEEDED")
            assert time.monotonic() - began >= 0.7
            (line,) = eventually(lambda: calls.requests_logged(engine, request_id="late"))
        assert line["code"] in ("DEADLINE_EXCEEDED", "CANCELLED")
