"""A server whose standard streams are unread, stopped, full or closed."""

import contextlib
import json
import os
import pty
import resource
import select
import signal
import socket
import subprocess
import sys
import termios
from pathlib import Path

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


def copier(server):
    for pid in calls.processes(server):
        with contextlib.suppress(OSError):
            if b"log_copier" in Path(f"/proc/{pid}/cmdline").read_bytes():
                return pid
    return None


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
        os.set_blocking(ends[1], kind != "non-blocking pipe")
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


@pytest.mark.parametrize("kind", ["terminal", "non-blocking pipe"])
def test_every_line_is_written_whole_or_counted(kind):
    with stream(kind) as (ours, theirs), serving(stderr=theirs) as server:
        made = 0
        while not dropped(server):
            make_lines(server, 500)
            made += 500
            assert made < 50_000
        seen = read_until(ours, b"lines dropped")
        server.process.terminate()
        seen += read_until(ours, b'"stopped"')
        server.process.wait(15)
    lines = [json.loads(line) for line in seen.splitlines()]
    counts = [line["count"] for line in lines if line["message"] == "lines dropped"]
    assert sum(line.get("request_id") == LONG_ID for line in lines) + sum(counts) == made


def test_a_file_that_was_full_goes_on_in_the_middle_of_its_line(tmp_path):
    log, no_limit = tmp_path / "log", resource.RLIM_INFINITY
    with log.open("wb") as file, serving(stderr=file) as server:
        resource.prlimit(copier(server), resource.RLIMIT_FSIZE, (5000, no_limit))
        make_lines(server, 100)
        eventually(lambda: log.stat().st_size == 5000)
        resource.prlimit(copier(server), resource.RLIMIT_FSIZE, (no_limit, no_limit))
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    assert sum(line.get("request_id") == LONG_ID for line in lines) == 100
    assert lines[-1]["message"] == "stopped"


def test_a_dead_copier_is_replaced_and_no_later_line_is_lost():
    with servers.serve("--workers", 1) as server:
        os.kill(first := copier(server), signal.SIGKILL)
        eventually(lambda: first not in calls.processes(server))
        make_lines(server, 10)
        eventually(lambda: len(calls.requests_logged(server)) == 10)
        assert eventually(lambda: [line for line in server.logs() if line.get("process") == "logs"])


def test_a_stuck_copier_does_not_outlive_a_killed_supervisor():
    with stream("stopped terminal") as (_, theirs), serving(stderr=theirs) as server:
        assert copier(server)
        server.process.kill()
        server.process.wait()


SCRIPT = """
import logging, os
from rummikub.ops import logs

logs.configure("info")
"""


def test_long_lines_of_several_processes_are_not_mixed():
    script = """
for letter in "abcd":
    if not os.fork():
        for size in range(1, 30_000, 499):
            logs.event(logging.INFO, letter * size)
        logs.flush(patience=30)
        os._exit(0)
for _ in "abcd":
    os.wait()
"""
    done = subprocess.run([sys.executable, "-c", SCRIPT + script], capture_output=True, check=True)
    messages = sorted(json.loads(line)["message"] for line in done.stderr.splitlines())
    assert messages == [letter * size for letter in "abcd" for size in range(1, 30_000, 499)]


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
