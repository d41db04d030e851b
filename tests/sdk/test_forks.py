"""A forked child has its own connections, and leaves its parent's alone.

The programs are in forking.py, since a process with threads may warn when it forks.
"""

import subprocess
import sys
import threading
from pathlib import Path

import pytest
import trustme

from rummikub._transports.semaphores import CALLS_AT_ONCE
from rummikub.wire import codec
from rummikub.wire.routes import ROUTES
from testkit import servers
from testkit.clients import KINDS
from testkit.networks import Relay
from tests.sdk.fakes import grpc_server, http_server, reply

PROGRAM = [sys.executable, str(Path(__file__).with_name("forking.py"))]
DURING_A_CALL = (
    "InvalidRequestError: gRPC cannot work in this process, which was forked during a gRPC call: "
    'let such calls end before the fork, start processes with "spawn", or use http(s)://'
)


def run(name, kind, url="", ca_file=""):
    command = [*PROGRAM, name, kind, url, ca_file]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr
    return done.stdout.splitlines()


@pytest.fixture(scope="module")
def secure(tmp_path_factory):
    folder, authority = tmp_path_factory.mktemp("tls"), trustme.CA()
    certificate = authority.issue_cert("127.0.0.1")
    authority.cert_pem.write_to_path(folder / "ca.pem")
    certificate.cert_chain_pems[0].write_to_path(folder / "cert.pem")
    certificate.private_key_pem.write_to_path(folder / "key.pem")
    tls = ("--tls-cert", folder / "cert.pem", "--tls-key", folder / "key.pem")
    with servers.serve("--workers", 1, *tls) as server:
        yield {"https": server.port, "grpcs": server.grpc_port}, folder / "ca.pem"


def test_children_do_not_read_each_others_answers(server):
    with Relay(server.port) as relay:
        assert run("inherited", "sync", f"http://127.0.0.1:{relay.port}") == ["right"] * 5
        assert len(relay.connections) >= 5


@pytest.mark.ci
@pytest.mark.parametrize("kind", KINDS)
def test_an_inherited_client_in_process(kind):
    assert run("inherited", kind) == ["right"] * 5


@pytest.mark.ci
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("scheme", ["https", "grpcs"])
def test_an_inherited_client_over_tls(secure, scheme, kind):
    ports, ca_file = secure
    found = run("inherited", kind, f"{scheme}://127.0.0.1:{ports[scheme]}", ca_file)
    assert found == ["right"] * 5


@pytest.mark.ci
def test_a_child_that_goes_on_with_its_parents_event_loop(server):
    with Relay(server.port) as relay:
        url = f"http://127.0.0.1:{relay.port}"
        assert run("on_the_parents_loop", "async", url) == ["1", "2", "1"]
        assert len(relay.connections) >= 2


@pytest.mark.ci
@pytest.mark.parametrize("kind", KINDS)
def test_new_grpc_clients_while_the_parent_has_one_open(server, kind):
    assert run("new", kind, server.grpc_url) == ["right"] * 3


@pytest.mark.ci
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("scheme", ["https", "grpcs"])
def test_children_that_close_drop_or_ignore_a_client(secure, scheme, kind):
    """With no retries, the parent's call fails if they have spoilt its connection."""
    ports, ca_file = secure
    assert run("left", kind, f"{scheme}://127.0.0.1:{ports[scheme]}", ca_file) == ["right"]


@pytest.mark.ci
def test_an_async_grpc_client_whose_first_call_follows_the_fork(server):
    assert run("unused", "async", server.grpc_url) == ["right", "right"]


@pytest.mark.ci
@pytest.mark.parametrize("kind", KINDS)
def test_a_closed_client_stays_closed_and_is_no_bar_to_a_new_one(server, kind):
    found = run("closed", kind, server.grpc_url)
    assert found == ["InvalidRequestError: the client is closed", "right"]


@pytest.mark.ci
def test_so_is_one_that_was_closed_on_a_later_event_loop(server):
    assert run("closed_later", "async", server.grpc_url) == ["right"]


@pytest.mark.ci
@pytest.mark.parametrize(
    ("scheme", "child"), [("http", "True"), ("grpc", DURING_A_CALL)], ids=["http", "grpc"]
)
def test_a_fork_while_other_threads_hold_the_semaphore(scheme, child):
    held, release = [], threading.Event()

    def hold():
        held.append(None)
        if len(held) <= CALLS_AT_ONCE:
            release.wait(60)
        return {"complete": True}

    def over_http(handler):
        reply(200, hold())(handler)

    def over_grpc(*_):
        return codec.encode(ROUTES["ArrangeMelds"].response, hold())

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        http_server(over_http) if scheme == "http" else grpc_server(over_grpc, 100) as server,
        subprocess.Popen([*PROGRAM, "busy", "sync", server.url, ""], **pipes) as program,
    ):
        try:
            servers.eventually(lambda: len(held) == CALLS_AT_ONCE)
            print(file=program.stdin, flush=True)
            assert program.stdout.readline() == f"{child}\n"
        finally:
            release.set()
        assert program.communicate(timeout=60)[0] == "True\n"
