import contextlib
import os
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from importlib.machinery import EXTENSION_SUFFIXES

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from rummikub.cli import _serving
from rummikub.engine.kernel import search
from testkit import calls, servers
from testkit.servers import eventually

pytestmark = pytest.mark.ci


def run(*arguments):
    command = [servers.COMMAND, *map(str, arguments)]
    env = servers.environment()
    return subprocess.run(command, capture_output=True, text=True, timeout=60, env=env)


def test_it_says_where_it_listens_and_which_kernel_it_has(server):
    assert server.url.startswith("http://127.0.0.1:")
    assert server.grpc_url.startswith("grpc://127.0.0.1:")
    is_built = search.__file__.endswith(tuple(EXTENSION_SUFFIXES))
    assert server.ready["kernel"] == ("compiled" if is_built else "interpreted")
    assert is_built or not os.environ.get("CI"), "CI must test the compiled kernel"
    for port in (server.port, server.grpc_port):
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.2", port))


def test_a_port_in_use_is_one_line(server):
    for port, arguments in [
        (server.port, ["serve", "--grpc-port", 0, "--port"]),
        (server.grpc_port, ["engine", "--grpc-port"]),
    ]:
        done = run(*arguments, port)
        assert done.returncode == 1
        assert done.stderr == f"Error: cannot listen on 127.0.0.1:{port}: address already in use\n"


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["gateway"], "--engine"),
        (["gateway", "--engine", "localhost"], "HOST:PORT"),
        (["serve", "--api-keys-file", os.devnull], "no key"),
        (["serve", "--cors-origins", "app.example"], "not an origin"),
        (["engine", "--tls-cert", __file__], "both"),
        (["engine", "--tls-cert", __file__, "--tls-key", __file__], "not a PEM"),
        (["engine", "--drain-seconds", "nan"], "--drain-seconds"),
    ],
)
def test_bad_flags(arguments, complaint):
    done = run(*arguments)
    assert done.returncode and complaint in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize("name", ["API_KEYS", "API_KEYS_FILE", "TLS_CERT"])
def test_an_empty_secret_does_not_leave_it_open(name):
    command, env = [servers.COMMAND, "engine", "--grpc-port", "0"], {f"RUMMIKUB_{name}": ""}
    done = subprocess.run(command, env=servers.environment(env), capture_output=True, timeout=30)
    assert done.returncode == 2 and f"RUMMIKUB_{name} is set but empty".encode() in done.stderr


@pytest.mark.parametrize("command", [_serving.serve, _serving.engine, _serving.gateway])
def test_every_flag_has_a_variable(command):
    for flag in command.params:
        assert flag.envvar == f"RUMMIKUB_{flag.name.upper()}"


def test_sigterm_fails_readiness_and_goes_on_serving_for_a_while():
    with servers.serve("--drain-seconds", 60) as server, calls.channel(server) as channel:
        watch = health_pb2_grpc.HealthStub(channel).Watch(health_pb2.HealthCheckRequest())
        assert next(watch).status == health_pb2.HealthCheckResponse.SERVING
        server.process.terminate()
        assert next(watch).status == health_pb2.HealthCheckResponse.NOT_SERVING
        assert calls.send(server, "GET", "/readyz").status == 503
        assert calls.send(server, "GET", "/healthz").status == 200
        assert calls.validate(server).headers["connection"] == "close"
        assert calls.call(server)["legal"]
        server.process.terminate()
        assert server.process.wait(15) == 0


@pytest.mark.parametrize("whole_group", [False, True])
def test_sigterm_finishes_the_calls_in_flight(whole_group):
    with servers.serve() as server, ThreadPoolExecutor() as threads:
        idle = socket.create_connection(("127.0.0.1", server.port))
        with calls.paused(calls.searchers(server)):
            upload, rest = calls.begin_upload(server)
            over_http = threads.submit(calls.arrange, server)
            over_grpc = threads.submit(calls.call, server, calls.ARRANGE, calls.TILES)
            eventually(lambda: calls.in_flight(server) == 2)
            (os.killpg if whole_group else os.kill)(server.process.pid, signal.SIGTERM)
            eventually(lambda: not calls.is_listening(server.grpc_port))
            eventually(lambda: not calls.is_listening(server.port))
        with contextlib.closing(upload), idle:
            upload.send(rest)
            assert calls.read(upload.getresponse()).json["legal"]
            assert over_http.result().json["complete"] and over_grpc.result()["complete"]
            assert server.process.wait(15) == 0
        assert not calls.processes(server)
        assert len(calls.requests_logged(server, code="OK")) == 3
        assert {line["level"] for line in server.logs()} == {"info"}


def test_every_process_that_dies_is_replaced():
    def works():
        with contextlib.suppress(OSError, grpc.RpcError):
            return calls.call(server)["legal"] and calls.arrange(server).status == 200

    with servers.serve("--workers", 1, "--search-workers", 1) as server:
        count = len(calls.processes(server))
        for _ in range(count - 1):
            # Each in turn, since a replacement has a later id.
            oldest = min(set(calls.processes(server)) - {server.process.pid})
            os.kill(oldest, signal.SIGKILL)
            eventually(lambda: oldest not in calls.processes(server))  # noqa: B023
            eventually(lambda: len(calls.processes(server)) == count and works())


def test_a_worker_that_keeps_dying_leaves_the_others_alone():
    def others():
        return calls.workers(server, server.port) - {healthy}

    with servers.serve("--workers", 2) as server:
        eventually(lambda: len(calls.workers(server, server.port)) == 2)
        healthy = min(calls.workers(server, server.port))
        for _ in range(5):
            (victim,) = eventually(others)
            os.kill(victim, signal.SIGKILL)
            eventually(lambda: victim not in calls.processes(server))  # noqa: B023
            assert calls.validate(server).json["legal"]
        eventually(others)
        assert healthy in calls.workers(server, server.port)
        deaths = [line for line in server.logs() if line["message"] == "process died"]
        assert [line["back_off_seconds"] for line in deaths] == [0, 0.05, 0.1, 0.2, 0.4]


def test_the_back_off_is_under_five_seconds():
    with servers.engine("--workers", 1) as server:
        for _ in range(10):
            (victim,) = eventually(lambda: calls.workers(server, server.grpc_port))
            os.kill(victim, signal.SIGKILL)
            eventually(lambda: victim not in calls.processes(server))  # noqa: B023
        eventually(lambda: calls.workers(server, server.grpc_port))
        assert max(line.get("back_off_seconds", 0) for line in server.logs()) == 4


def test_nothing_outlives_a_killed_supervisor(tmp_path):
    env = {"PROMETHEUS_MULTIPROC_DIR": str(tmp_path)}
    with servers.serve("--metrics-port", 0, env=env) as server:
        server.process.kill()
        eventually(lambda: not calls.processes(server))
