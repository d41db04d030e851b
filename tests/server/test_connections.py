"""No number of connections, and no way of using one, keeps other callers out."""

import contextlib
import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import grpc
import httpx
import pytest

from rummikub.wire.routes import ROUTES
from testkit import calls, servers
from testkit.long_calls import WIDE_MATCH
from testkit.servers import eventually

pytestmark = pytest.mark.ci

FILES = 128


@pytest.fixture(scope="module")
def cramped():
    with servers.serve("--workers", 1, "--metrics-port", 0, files=FILES) as server:
        yield server
        assert {line["level"] for line in server.logs()} <= {"info", "warning"}


@contextlib.contextmanager
def crowd(port, sent=b""):
    with contextlib.ExitStack() as stack:
        for _ in range(3 * FILES):
            connection = stack.enter_context(socket.create_connection(("127.0.0.1", port)))
            connection.sendall(sent)
        yield


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"GET /healthz HTTP/1.1\r\n\r\n",
        b"POST /v1/moves/validate HTTP/1.1\r\ncontent-length: 9\r\n\r\n{",
    ],
    ids=["silent", "idle", "stalled"],
)
def test_more_connections_than_descriptors_keep_nobody_out(cramped, sent):
    with crowd(cramped.port, sent):
        for path in ("/healthz", "/readyz", "/", "/docs"):
            assert calls.send(cramped, "GET", path).status == 200
        assert calls.validate(cramped).json["legal"] and calls.arrange(cramped).json["complete"]


def test_nor_do_they_over_grpc(cramped):
    def arranges():
        with contextlib.suppress(grpc.RpcError):
            return calls.call(cramped, calls.ARRANGE, calls.TILES)["complete"]

    with crowd(cramped.grpc_port):
        # Sooner than gRPC would give up on their handshakes.
        eventually(arranges, 8)


def test_nor_do_they_on_the_metrics_port(cramped):
    with crowd(httpx.URL(cramped.metrics_url).port):
        assert "rummikub_info" in httpx.get(cramped.metrics_url, timeout=30).text


def test_a_caller_who_waits_for_an_answer_is_not_idle(cramped):
    with ThreadPoolExecutor() as threads, contextlib.ExitStack() as stack:
        with calls.paused(calls.searchers(cramped)):
            over_http = threads.submit(calls.arrange, cramped)
            over_grpc = threads.submit(calls.call, cramped, calls.ARRANGE, calls.TILES)
            eventually(lambda: calls.in_flight(cramped) == 2)
            for port in (cramped.port, cramped.grpc_port):
                stack.enter_context(crowd(port))
            assert calls.validate(cramped).json["legal"]
        assert over_http.result().json["complete"] and over_grpc.result()["complete"]


def test_more_hints_than_descriptors_are_answered_or_shed(cramped):
    with contextlib.ExitStack() as stack:
        connections = [calls.connect(cramped.port) for _ in range(2 * FILES)]
        with calls.paused(calls.searchers(cramped)):
            for connection in connections:
                stack.callback(connection.close)
                connection.request("POST", calls.ARRANGE.path, json.dumps(calls.TILES))
            assert calls.send(cramped, "GET", "/healthz").status == 200
        assert {calls.read(each.getresponse()).status for each in connections} == {200, 429}


def test_busy_connections_make_way_for_others(cramped):
    stop, all_in = threading.Event(), threading.Barrier(FILES + 1, timeout=30)

    def keep_busy():
        with contextlib.closing(calls.connect(cramped.port)) as connection:
            connection.connect()
            all_in.wait()
            while not stop.wait(0.05):
                try:
                    connection.request("GET", "/healthz")
                    connection.getresponse().read()
                except OSError:
                    connection.close()

    with ThreadPoolExecutor(FILES) as threads:
        try:
            for _ in range(FILES):
                threads.submit(keep_busy)
            all_in.wait()
            assert calls.validate(cramped).json["legal"]
        finally:
            stop.set()


def test_a_caller_who_never_reads_is_closed(server):
    body = json.dumps(WIDE_MATCH).encode()
    head = f"POST {ROUTES['ScoreMatch'].path} HTTP/1.1\r\ncontent-length: {len(body)}\r\n\r\n"

    def is_open():
        held = (calls.callers(pid, server.port) for pid in calls.processes(server))
        return deaf.getsockname()[1] in set().union(*held)

    with socket.create_connection(("127.0.0.1", server.port)) as deaf:
        deaf.sendall((head.encode() + body) * 10)
        eventually(is_open)
        eventually(lambda: not is_open(), 40)
