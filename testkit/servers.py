"""Real servers, started through the real command on free loopback ports."""

import contextlib
import json
import os
import shlex
import signal
import socket
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("rummikub"))


@dataclass
class Server:
    """An address that the command does not serve is None."""

    process: subprocess.Popen
    log_path: Path
    ready: dict = field(default_factory=dict)

    @property
    def url(self):
        return self.ready.get("http")

    @property
    def grpc_url(self):
        return self.ready.get("grpc")

    @property
    def metrics_url(self):
        return self.ready.get("metrics")

    @property
    def port(self):
        return self.url and int(self.url.rpartition(":")[2])

    @property
    def grpc_port(self):
        return self.grpc_url and int(self.grpc_url.rpartition(":")[2])

    @property
    def grpc_target(self):
        """HOST:PORT, as `gateway` and gRPC channels take it."""
        return self.grpc_url and self.grpc_url.partition("://")[2]

    def logs(self):
        """The JSON lines written so far."""
        whole_lines = self.log_path.read_text().split("\n")[:-1]
        return [json.loads(line) for line in whole_lines if line.startswith("{")]


def serve(*flags, env=None, under=()):
    """`under` is a program that is given the command to run."""
    return _run("serve", "--port", 0, "--grpc-port", 0, *flags, env=env, under=under)


def engine(*flags, env=None):
    return _run("engine", "--grpc-port", 0, *flags, env=env)


def gateway(*flags, env=None, under=()):
    """As `gateway("--engine", an_engine.grpc_target)`."""
    return _run("gateway", "--port", 0, *flags, env=env, under=under)


@contextlib.contextmanager
def gunicorn(arguments):
    """Gives the URL of a gunicorn started with these arguments, as a shell would split them."""
    with socket.create_server(("127.0.0.1", 0)) as port, tempfile.TemporaryDirectory() as home:
        # gunicorn sets this only on a port of its own. Without it every answer waits 40 ms.
        port.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        command = [Path(COMMAND).with_name("gunicorn"), f"--bind=fd://{port.fileno()}"]
        with subprocess.Popen(
            [*command, *shlex.split(arguments)],
            env=environment({"HOME": home, "RUMMIKUB_LOG_LEVEL": "error"}),
            pass_fds=[port.fileno()],
        ) as process:
            try:
                yield f"http://127.0.0.1:{port.getsockname()[1]}"
            finally:
                process.terminate()


def eventually(condition, seconds=30):
    """The first true value that `condition` returns."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, f"still false after {seconds} s"
        time.sleep(0.02)
    return value


def environment(extra=None):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("RUMMIKUB_")}
    return inherited | (extra or {})


@contextlib.contextmanager
def _run(*arguments, env, under=()):
    """Of a flag given twice the last counts, so a test's own flags override these ports."""
    with tempfile.NamedTemporaryFile("ab", suffix=".log") as log:
        process = subprocess.Popen(
            [*under, COMMAND, *map(str, arguments)],
            env=environment({"RUMMIKUB_DRAIN_SECONDS": "0"} | (env or {})),
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        server = Server(process, Path(log.name))

        def announcement():
            assert process.poll() is None, server.log_path.read_text()
            return next((line for line in server.logs() if line["message"] == "ready"), None)

        try:
            server.ready = eventually(announcement, seconds=60)
            yield server
        finally:
            process.send_signal(signal.SIGINT)
            try:
                process.wait(30)
            except subprocess.TimeoutExpired:
                process.kill()
                raise
