import subprocess
import sys
from pathlib import Path

import pytest

from testkit import servers

pytestmark = pytest.mark.ci

SCRIPT = Path(__file__).parents[2] / "deploy/healthcheck.py"


def is_healthy(*words, **variables):
    command = [sys.executable, SCRIPT, *map(str, words)]
    done = subprocess.run(command, env=servers.environment(variables), capture_output=True)
    assert b"Traceback" not in done.stderr
    return done.returncode == 0


def test_it_finds_the_port_as_the_server_does(server):
    assert is_healthy("serve", "--port", server.port)
    assert is_healthy("serve", RUMMIKUB_PORT=str(server.port))
    assert is_healthy("engine", f"--grpc-port={server.grpc_port}")


def test_a_gateway_is_healthy_only_while_its_engine_is():
    with (
        servers.engine("--workers", 1, "--search-workers", 1) as engine,
        servers.gateway("--engine", engine.grpc_target, "--workers", 1) as gateway,
    ):
        assert is_healthy("gateway", "--port", gateway.port)
        engine.process.terminate()
        engine.process.wait()
        assert not is_healthy("gateway", "--port", gateway.port)
        assert not is_healthy("engine", "--grpc-port", engine.grpc_port)


def test_it_keeps_its_line_ends_when_git_for_windows_checks_it_out(tmp_path):
    command = ["git", "-c", "core.autocrlf=true", "checkout-index", f"--prefix={tmp_path}/"]
    subprocess.run([*command, "deploy/healthcheck.py"], cwd=SCRIPT.parents[1], check=True)
    assert b"\r" not in (tmp_path / "deploy/healthcheck.py").read_bytes()
