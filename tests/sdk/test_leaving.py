"""A caller who leaves tells the server, and a connection that has died is left."""

import asyncio
import contextlib
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from rummikub import AsyncClient, Client, DeadlineExceededError, MoveRequest, Position
from testkit import calls, servers
from testkit.clients import KINDS
from testkit.networks import Relay
from tests.sdk.fakes import grpc_server, http_server

pytestmark = pytest.mark.ci

INTERRUPTED = """
import signal, sys
from rummikub import Client

# A run of the tests in the background inherits a SIGINT that is ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
with Client(sys.argv[1], timeout=100) as client:
    try:
        getattr(client, sys.argv[2])("J")
    except KeyboardInterrupt as interrupt:
        print("interrupted", flush=True)
        sys.stdin.read()  # The call must end while its client and its traceback live on.
"""


@pytest.fixture(params=["http", "grpc"])
def stalling(request):
    """A server that never answers, and sees its caller come and go."""
    came, left = threading.Event(), threading.Event()

    def over_http(handler):
        came.set()
        with contextlib.suppress(OSError):
            handler.rfile.read(1)
        left.set()

    def over_grpc(_, context):
        context.add_callback(left.set)
        came.set()
        left.wait(60)
        return b""

    with http_server(over_http) if request.param == "http" else grpc_server(over_grpc) as server:
        yield SimpleNamespace(url=server.url, came=came, left=left)


def test_a_cancelled_call_ends_at_the_server(stalling):
    async def cancel():
        async with AsyncClient(stalling.url, timeout=100) as client:
            call = asyncio.create_task(client.arrange_melds("J"))
            assert await asyncio.to_thread(stalling.came.wait, 30)
            call.cancel()
            assert await asyncio.to_thread(stalling.left.wait, 10)
            assert call.cancelled()

    asyncio.run(cancel())


@pytest.mark.parametrize("method", ["arrange_melds", "score_hand"])
def test_ctrl_c_ends_a_call_at_the_server(stalling, method):
    command = [sys.executable, "-c", INTERRUPTED, stalling.url, method]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as program:
        assert stalling.came.wait(60)
        program.send_signal(signal.SIGINT)
        assert stalling.left.wait(10)
        assert program.stdout.readline() == b"interrupted\n"


def with_both_clients(scenario):
    """At once, since they mostly wait."""
    with ThreadPoolExecutor() as threads:
        return list(threads.map(scenario, KINDS.values()))


def test_a_grpc_connection_that_died_silently_is_left_within_the_call(server):
    def scenario(connect):
        with Relay(server.grpc_port) as relay, connect(f"grpc://127.0.0.1:{relay.port}") as client:
            client.list_presets()
            relay.drop_packets()
            return client.score_hand("J").penalty

    assert with_both_clients(scenario) == [30, 30]


def test_a_slow_link_is_not_taken_for_a_dead_one(server):
    position = Position(table=["R1 R2 R3 R4 R5 R6 R7 R8 R9"], rack="K1 K2 K3 K4 K5", opened=True)
    moves = [MoveRequest(position, [*position.table, "K1 K2 K3 K4 K5"])] * 1000
    with (
        Relay(server.grpc_port, bytes_a_second=15_000) as relay,
        Client(f"grpc://127.0.0.1:{relay.port}", timeout=60, retries=0) as client,
    ):
        assert all(client.validate_batch(moves))
        assert len(relay.connections) == 1


def test_an_http_connection_that_died_silently_costs_one_call(server, connect):
    with Relay(server.port) as relay, connect(f"http://127.0.0.1:{relay.port}") as client:
        client.list_presets()
        relay.go_silent()
        with pytest.raises(DeadlineExceededError):
            client.score_hand("J", timeout=0.2)
        assert client.score_hand("J").penalty == 30


def test_pings_keep_the_connection_to_a_server_that_stalls_or_is_not_called():
    with (
        servers.engine("--workers", 1, "--search-workers", 1) as engine,
        Relay(engine.grpc_port) as relay,
        Client(f"grpc://127.0.0.1:{relay.port}", retries=0) as client,
        ThreadPoolExecutor() as threads,
    ):
        client.list_presets()
        time.sleep(4.2)  # A server that minds pings hangs up at the fourth.
        with calls.paused(calls.processes(engine)):
            score = threads.submit(client.score_hand, "J")
            time.sleep(2)
        assert (score.result().penalty, len(relay.connections)) == (30, 1)
