import contextlib
import json
import socket
import threading

import pytest

from rummikub.cli._serving import serve
from rummikub.wire.routes import ROUTES
from testkit import calls, servers
from testkit.calls import VALIDATE
from testkit.long_calls import WIDE_MATCH
from testkit.servers import eventually

pytestmark = pytest.mark.ci


@pytest.fixture(scope="module")
def small():
    with servers.serve("--workers", 1, "--max-queue", 4) as server:
        yield server


def test_idle_and_stalled_connections_starve_nobody(small):
    with contextlib.ExitStack() as stack:
        for port in (small.port, small.grpc_port):
            for index in range(300):
                idle = stack.enter_context(socket.create_connection(("127.0.0.1", port)))
                idle.sendall(b"POST /v1/mo" if index % 2 and port == small.port else b"")
        uploads = [calls.begin_upload(small) for _ in range(300)]
        for connection, _ in uploads:
            stack.callback(connection.close)
        assert calls.validate(small).json["legal"] and calls.call(small)["legal"]
        connection, rest = uploads[0]
        connection.send(rest)
        assert calls.read(connection.getresponse()).json["legal"]


def test_stalled_grpc_calls_starve_nobody(small):
    done = threading.Event()

    def never_sends():
        done.wait()
        yield from ()

    with calls.channel(small) as channel:
        stalled = []
        try:
            for _ in range(100):
                stalled.append(channel.stream_unary(VALIDATE.grpc_path).future(never_sends()))
            assert calls.call(small)["legal"]
        finally:
            done.set()


def test_large_stalled_uploads_are_bounded_and_spare_small_ones(small):
    uploads = [calls.begin_upload(small, 1 << 20) for _ in range(80)]
    assert calls.validate(small).json["legal"]
    statuses = []
    for connection, rest in uploads:
        with contextlib.closing(connection):
            with contextlib.suppress(OSError):  # It was refused a while ago.
                connection.send(rest)
            statuses.append(connection.getresponse().status)
    assert set(statuses) == {200, 429}


def test_a_stalled_upload_is_given_up(small):
    uploads = [calls.begin_upload(small, size)[0] for size in (None, 100_000)]
    for connection in uploads:
        with contextlib.closing(connection):
            answer = calls.read(connection.getresponse())
        assert (answer.status, answer.json["code"]) == (408, "REQUEST_TIMEOUT")


def test_callers_who_never_read_starve_nobody_and_are_closed(server):
    body = json.dumps(WIDE_MATCH).encode()
    match = f"POST {ROUTES['ScoreMatch'].path} HTTP/1.1\r\ncontent-length: {len(body)}\r\n\r\n"
    document = b"GET /openapi.json HTTP/1.1\r\n\r\n"

    def still_open():
        held = (calls.callers(pid, server.port) for pid in calls.processes(server))
        return ports & set().union(*held)

    with contextlib.ExitStack() as stack:
        ports = set()
        for sent in [(match.encode() + body) * 10, *[document * 3] * 299]:
            deaf = stack.enter_context(socket.socket())
            deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            deaf.connect(("127.0.0.1", server.port))
            deaf.sendall(sent)
            ports.add(deaf.getsockname()[1])
        eventually(lambda: len(still_open()) == 300)
        assert calls.validate(server).json["legal"] and calls.call(server)["legal"]
        eventually(lambda: not still_open(), 40)


def test_idle_connections_are_closed_and_one_that_awaits_an_answer_is_not():
    with (
        servers.serve("--workers", 1, "--idle-seconds", 1) as server,
        contextlib.closing(calls.connect(server.port)) as waiting,
    ):
        with calls.paused(calls.searchers(server)):
            waiting.request("POST", calls.ARRANGE.path, json.dumps(calls.TILES))
            with socket.create_connection(("127.0.0.1", server.port), timeout=30) as silent:
                assert silent.recv(1) == b""
        assert calls.read(waiting.getresponse()).json["complete"]
        assert waiting.sock.recv(1) == b""


def test_by_default_an_idle_connection_outlasts_that_of_googles_load_balancers():
    assert serve.make_context("serve", []).params["idle_seconds"] > 600
