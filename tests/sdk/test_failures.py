"""Deadlines, retries, and servers that are down or are something else."""

import asyncio
import gc
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate

import grpc
import pytest

from rummikub import (
    AsyncClient,
    Client,
    DeadlineExceededError,
    InvalidRequestError,
    ServerError,
    UnavailableError,
)
from rummikub.v1 import scores_pb2
from tests.sdk.fakes import grpc_server, http_server, reply

pytestmark = pytest.mark.ci

PENALTY = reply(200, {"penalty": 30})
FULL = {"status": 429, "code": "OVERLOADED", "detail": "the server is full"}


def failure(kind, connect, url, **options):
    with connect(url, **options) as client, pytest.raises(kind) as caught:
        client.score_hand("J")
    return caught.value


def test_a_retry_waits_as_long_as_the_server_asks(connect):
    with (
        http_server(reply(429, FULL, Retry_After="1"), PENALTY) as server,
        connect(f"{server.url}/rules/", timeout=60, api_key="sesame\n") as client,
    ):
        assert client.score_hand("J").penalty == 30
    first, second = (int(sent.headers["X-Request-Timeout-Ms"]) for sent in server.requests)
    assert second <= first - 1000 <= 59_000
    assert server.requests[1].path == "/rules/v1/hands/score"
    assert server.requests[1].headers["Authorization"] == "Bearer sesame"


@pytest.mark.parametrize("retries", [0, 2])
def test_retries_are_bounded(connect, retries):
    with http_server(reply(429, FULL, Retry_After="0")) as server:
        error = failure(UnavailableError, connect, server.url, retries=retries)
    assert (error.code, error.status, len(server.requests)) == ("OVERLOADED", 429, retries + 1)


@pytest.mark.parametrize("as_date", [False, True])
def test_a_wait_past_the_deadline_is_not_made(connect, as_date):
    wait = formatdate(time.time() + 3600, usegmt=True) if as_date else "3600"
    with http_server(reply(503, b"<h1>Back soon</h1>", Retry_After=wait)) as server:
        error = failure(UnavailableError, connect, server.url)
    assert (error.retry_after, len(server.requests)) == (pytest.approx(3600, abs=60), 1)


def test_a_dropped_connection_is_tried_again(connect):
    with http_server(lambda _: None, PENALTY) as server, connect(server.url) as client:
        assert client.score_hand("J").penalty == 30


@pytest.mark.parametrize(
    "answer",
    [
        reply(200, b"<html>"),
        reply(200, {}),
        reply(200, {"status": "ok"}),
        reply(200, {"penalty": "lots"}),
        reply(302, b"", Location="/elsewhere"),
        reply(404, b"Not Found"),
        reply(500, {"detail": ["?"]}, Retry_After="soon"),
    ],
)
def test_another_service_is_a_server_error_and_not_tried_again(connect, answer):
    with http_server(answer) as server:
        failure(ServerError, connect, server.url)
    assert len(server.requests) == 1


def test_the_timeout_ends_a_call_whose_answer_stalls(connect):
    def stall(handler):
        handler.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\n{")
        handler.rfile.read(1)

    with http_server(stall) as server:
        error = failure(DeadlineExceededError, connect, server.url, timeout=0.3, retries=0)
    assert (error.code, error.status) == ("DEADLINE_EXCEEDED", 504)


def test_a_dead_address_before_a_live_one(connect, monkeypatch):
    with http_server(PENALTY) as server:
        port = int(server.url.rpartition(":")[2])
        dead = socket.getaddrinfo("127.0.0.2", port, type=socket.SOCK_STREAM)
        live = socket.getaddrinfo("127.0.0.1", port, type=socket.SOCK_STREAM)
        # A port whose backlog is full answers nothing, as if its host were gone.
        with (
            socket.create_server(("127.0.0.2", port), backlog=0),
            socket.create_connection(("127.0.0.2", port)),
            connect(f"http://localhost:{port}", timeout=2, retries=0) as client,
        ):
            monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: dead + live)
            assert client.score_hand("J").penalty == 30


def test_grpc_carries_the_deadline_and_the_key(connect):
    seen, release = [], threading.Event()

    def stall(_, context):
        seen.append((context.time_remaining(), dict(context.invocation_metadata())))
        release.wait(30)
        return b""

    with grpc_server(stall) as server:
        failure(DeadlineExceededError, connect, server.url, timeout=1, api_key="sesame")
        release.set()
    [(left, metadata)] = seen
    assert left < 1.1
    assert metadata["authorization"] == "Bearer sesame"


def test_grpc_is_tried_again(connect):
    calls = []

    def recover(request, context):
        calls.append(request)
        if len(calls) == 1:
            context.abort(grpc.StatusCode.UNAVAILABLE, "restarting")
        return scores_pb2.ScoreHandResponse(penalty=30).SerializeToString()

    with grpc_server(recover) as server, connect(server.url) as client:
        assert (client.score_hand("J").penalty, len(calls)) == (30, 2)


def test_unreadable_grpc_is_a_server_error(connect):
    with grpc_server(lambda *_: b"\xff") as server:
        failure(ServerError, connect, server.url)


@pytest.mark.parametrize("scheme", ["http", "https", "grpc", "grpcs"])
def test_a_server_that_is_down(connect, scheme):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        url = f"{scheme}://127.0.0.1:{unanswered.getsockname()[1]}"
        error = failure(UnavailableError, connect, url, retries=0)
    assert (error.code, error.status) == ("UNAVAILABLE", 503)
    assert url in str(error)


def test_a_fault_in_the_engine_is_a_server_error_in_process_too(connect, monkeypatch):
    monkeypatch.setattr("rummikub.engine.service.servicer.handle", lambda *_: 1 / 0)
    error = failure(ServerError, connect, None)
    assert (error.code, type(error.__cause__)) == ("INTERNAL", ZeroDivisionError)


def test_a_calls_own_timeout_comes_before_the_clients(client):
    with pytest.raises(DeadlineExceededError):
        client.score_hand("J", timeout=1e-9)
    assert client.score_hand("J").penalty == 30


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"url": ""}, "url"),
        ({"url": "localhost:8080"}, "url"),
        ({"url": "ftp://localhost"}, "url"),
        ({"url": "http://"}, "url"),
        ({"url": "http://localhost:port"}, "url"),
        ({"url": "http://local host"}, "url"),
        ({"url": "http://me:hunter2@localhost"}, "url"),
        ({"url": "grpc://localhost/v1"}, "url"),
        ({"api_key": "hunter2\r\nX: y"}, "api_key"),
        ({"url": "http://localhost", "ca_file": __file__}, "ca_file"),
        ({"url": "https://localhost", "ca_file": __file__}, "ca_file"),
        ({"url": "grpcs://localhost", "ca_file": f"{__file__}.pem"}, "ca_file"),
        ({"timeout": 0}, "timeout"),
        ({"timeout": float("nan")}, "timeout"),
        ({"retries": -1}, "retries"),
    ],
)
@pytest.mark.parametrize("kind", [Client, AsyncClient])
def test_bad_settings_are_refused_at_once_and_no_secret_is_repeated(kind, options, field):
    with pytest.raises(InvalidRequestError) as caught:
        kind(**options)
    assert caught.value.field == field
    assert "hunter2" not in str(caught.value)


@pytest.fixture(params=["local", "http", "grpc"])
def url(request, server):
    return {"http": server.url, "grpc": server.grpc_url}.get(request.param)


def test_a_closed_client_says_so(connect, url):
    with connect(url) as client:
        client.close()
        with pytest.raises(InvalidRequestError, match="closed"):
            client.list_presets()


def test_threads_share_a_client(url):
    with Client(url) as client, ThreadPoolExecutor(4) as threads:
        scores = threads.map(client.score_hand, [f"K{n}" for n in range(1, 14)])
        assert [score.penalty for score in scores] == [*range(1, 14)]


# Nothing can close a connection once its loop has ended, so this test leaves two to the collector.
@pytest.mark.filterwarnings("ignore:unclosed:ResourceWarning")
def test_tasks_share_a_client_that_outlives_their_loop(url):
    client = AsyncClient(url)

    async def penalties():
        scores = await asyncio.gather(*(client.score_hand(f"K{n}") for n in range(1, 14)))
        return [score.penalty for score in scores]

    assert asyncio.run(penalties()) == asyncio.run(penalties()) == [*range(1, 14)]
    client = None
    gc.collect()
