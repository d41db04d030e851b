"""A server whose standard streams are unread, stopped, full or closed."""

import contextlib
import json
import os
import pty
import select
import signal
import socket
import subprocess
import sys
import termios

import pytest

from testkit import calls, servers
from testkit.servers import eventually

pytestmark = pytest.mark.ci

LONG_ID = "x" * 128
DROPPED = "rummikub_dropped_logs_total"


def free_ports():
    with socket.create_server(("127.0.0.1", 0)) as a, socket.create_server(("127.0.0.1", 0)) as b:
        return a.getsockname()[1], b.getsockname()[1]


@contextlib.contextmanager
def serving(redirection="", **streams):
    """A server that is found without its log. It must stop when told, and leave nothing behind."""
    port, grpc_port = free_ports()
    flags = f"--port {port} --grpc-port {grpc_port} --workers 1 --search-workers 1"
    process = subprocess.Popen(
        ["bash", "-c", f'exec "$0" serve {flags} {redirection}', servers.COMMAND],
        env=servers.environment({"RUMMIKUB_DRAIN_SECONDS": "0"}),
        start_new_session=True,
        **{"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL} | streams,
    )
    urls = {"http": f"http://127.0.0.1:{port}", "grpc": f"grpc://127.0.0.1:{grpc_port}"}
    server = servers.Server(process, None, urls)
    try:
        eventually(lambda: calls.is_listening(port) and calls.is_listening(grpc_port), seconds=60)
        yield server
        if process.poll() is None:
            process.terminate()
            assert process.wait(15) == 0
        eventually(lambda: not calls.processes(server))
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def make_lines(server, count):
    body = json.dumps({"meld": "R4 R5 R6"}).encode()
    with contextlib.closing(calls.connect(server.port)) as connection:
        for _ in range(count):
            connection.request("POST", "/v1/melds/validate", body, {"x-request-id": LONG_ID})
            assert calls.read(connection.getresponse()).json["valid"]


def dropped(server):
    return calls.metric(calls.send(server, "GET", "/metrics").body, DROPPED)


@contextlib.contextmanager
def stream(kind):
    """The end that a reader would have, and the end to write to."""
    if kind == "socket":
        ends = [end.detach() for end in socket.socketpair()]
    elif "terminal" in kind:
        ends = pty.openpty()
        if kind == "stopped terminal":
            termios.tcflow(ends[1], termios.TCOOFF)
    else:
        ends = os.pipe()
    with open(ends[0], "rb", buffering=0) as ours, open(ends[1], "wb") as theirs:
        if kind == "broken pipe":
            ours.close()
        yield ours, theirs


def read_until(ours, text):
    seen = b""
    while text not in seen or not seen.endswith(b"\n"):
        assert select.select([ours], [], [], 30)[0], seen[-1000:]
        seen += ours.read(1 << 20)
    return seen


@pytest.mark.parametrize("kind", ["terminal", "stopped terminal", "socket", "broken pipe"])
def test_no_reader_stalls_a_call_or_the_shutdown(kind):
    with stream(kind) as (_, theirs), serving(stdout=theirs, stderr=theirs) as server:
        make_lines(server, 1000)
        assert calls.call(server)["legal"] and calls.arrange(server).status == 200
        assert calls.send(server, "GET", "/healthz").status == 200
        assert os.get_blocking(theirs.fileno())


@pytest.mark.parametrize("redirection", ["<&-", ">&-", "2>&-", "<&- >&- 2>&-", ">/dev/full 2>&1"])
def test_it_serves_with_streams_closed_or_full(redirection):
    with serving(redirection) as server:
        assert calls.validate(server).json["legal"] and calls.call(server)["legal"]
        assert calls.arrange(server).status == 200


def test_unread_lines_are_dropped_and_the_log_goes_on_once_it_is_read():
    with stream("pipe") as (ours, theirs), serving(stderr=theirs) as server:
        made = 0
        while not dropped(server):
            make_lines(server, 1000)
            made += 1000
            assert made < 20_000
        seen = read_until(ours, b"ready")
        while b"at-last" not in seen:
            assert calls.validate(server, {"x-request-id": "at-last"}).json["legal"]
            seen += read_until(ours, b"request")
        server.process.terminate()
        seen += read_until(ours, b'"stopped"')
        server.process.wait(15)
    lines = [json.loads(line) for line in seen.splitlines()]
    assert 0 < sum(line.get("request_id") == LONG_ID for line in lines) < made


SCRIPT = """
import logging, os
from rummikub.ops import logs

logs.configure("info")
"""


def test_the_lines_of_several_processes_are_not_mixed():
    script = """
for letter in "abcd":
    if not os.fork():
        for size in range(1, 3_900, 13):
            logs.event(logging.INFO, letter * size)
        logs.FLUSH_SECONDS = 30
        logs.flush()
        os._exit(0)
for _ in "abcd":
    os.wait()
"""
    done = subprocess.run([sys.executable, "-c", SCRIPT + script], capture_output=True, check=True)
    messages = sorted(json.loads(line)["message"] for line in done.stderr.splitlines())
    assert messages == [letter * size for letter in "abcd" for size in range(1, 3_900, 13)]


@pytest.mark.parametrize("kind", ["terminal", "stopped terminal", "pipe"])
def test_a_line_for_a_person_reaches_a_terminal_and_holds_nothing_up(kind):
    script = "logs.tell_terminal('Hello'); logs.announce('ready'); input()"
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with (
        stream(kind) as (ours, theirs),
        subprocess.Popen([sys.executable, "-c", SCRIPT + script], stdout=theirs, **pipes) as child,
    ):
        assert json.loads(child.stderr.readline())["message"] == "ready"
        if kind == "terminal":
            assert read_until(ours, b"Hello") == b"Hello\r\n"
        assert child.communicate(b"\n", timeout=30) == (None, b"")
        assert not select.select([ours], [], [], 0)[0]
