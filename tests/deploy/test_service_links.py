"""Kubernetes gives a pod a variable NAME_PORT for each Service of its namespace."""

import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from testkit import servers

pytestmark = pytest.mark.ci

DEPLOY = Path(__file__).parents[2] / "deploy"
LINK = "tcp://127.0.0.1:8080"


def run(*command, **variables):
    env = servers.environment(variables)
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)


def test_our_pods_get_no_such_variable():
    texts = (path.read_text() for path in DEPLOY.glob("kubernetes/*.yaml"))
    objects = [each for text in texts for each in yaml.safe_load_all(text)]
    pods = [each["spec"]["template"]["spec"] for each in objects if each["kind"] == "Deployment"]
    assert [pod.get("enableServiceLinks") for pod in pods] == [False, False]


@pytest.mark.parametrize("service", ["rummikub", "rummikub-grpc", "rummikub-metrics"])
def test_the_error_names_the_variable_the_service_and_the_cure(service):
    variable = f"{service.upper().replace('-', '_')}_PORT"
    done = run(servers.COMMAND, "serve", **{variable: LINK})
    assert done.returncode == 2
    assert f"Kubernetes sets {variable}" in done.stderr and f"named {service}." in done.stderr
    assert "enableServiceLinks: false" in done.stderr


def test_a_flag_overrides_it():
    with servers.serve("--workers", 1, env={"RUMMIKUB_PORT": LINK}) as server:
        assert server.port != 8080


def test_the_health_check_says_so_too():
    done = run(sys.executable, DEPLOY / "healthcheck.py", "serve", RUMMIKUB_PORT=LINK)
    assert done.returncode == 1 and done.stderr.startswith("the port is not a number")
