"""The gateway and the gRPC clients, while the engines' name fails and once it is back."""

import asyncio
import contextlib
import functools
import statistics
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import grpc
import httpx
import pytest

from rummikub import UnavailableError
from rummikub.gateway.remote import RemoteEngines
from rummikub.ops.settings import engine_address
from rummikub.wire import channels
from rummikub.wire.errors import CallError
from rummikub.wire.grpc_engine import GrpcEngine
from testkit import servers
from testkit.clients import KINDS
from testkit.networks import FAULTS, NameServer, Relay
from testkit.servers import eventually
from tests.sdk.fakes import grpc_server

pytestmark = pytest.mark.server

OLD, NEW = "127.0.0.2", "127.0.0.3"
# By now gRPC itself would leave more than five seconds between two look-ups.
OUTAGE_SECONDS = 10


@pytest.fixture(scope="module")
def engine():
    with servers.engine("--workers", 1, "--search-workers", 1) as running:
        yield running


def remote(targets):
    engines = RemoteEngines(engine_address(targets, None, tls=False, authority=None))
    return contextlib.closing(engines)


def succeeds(call):
    try:
        call()
    except (CallError, UnavailableError) as error:
        assert error.code == "UNAVAILABLE"
        return False
    return True


def presets(engines):
    return succeeds(lambda: engines.call("ListPresets", b"", timeout=30))


def through_rest(stack, way, target):
    server, _, path = way.partition(" ")
    if server == "front":
        url = stack.enter_context(servers.gateway("--engine", target, "--workers", 1)).url
    else:
        app = f"""'rummikub.gateway:create_app(engine="{target}")'"""
        url = stack.enter_context(servers.gunicorn(app))
    client = stack.enter_context(httpx.Client(base_url=url, timeout=60))
    assert client.get("/healthz").status_code == 200
    return lambda: {200: True, 503: False}[client.get(path).status_code]


def through_the_sdk(stack, way, port):
    client = stack.enter_context(KINDS[way](f"grpc://engines:{port}", retries=0))
    return lambda: succeeds(client.list_presets)


def outage(engine, targets, way, fault, since_start):
    with contextlib.ExitStack() as stack:
        names = stack.enter_context(NameServer(fault if since_start else OLD))
        old = stack.enter_context(Relay(engine.grpc_port, OLD))
        target = targets[f"engines:{old.port}"] = names.target(old.port)
        if way in KINDS:
            works = through_the_sdk(stack, way, old.port)
        else:
            works = through_rest(stack, way, target)
        if not since_start:
            eventually(works)
        names.say(fault)
        old.close()
        refusals, end = [], time.monotonic() + OUTAGE_SECONDS
        while (began := time.monotonic()) < end:
            assert not works()
            refusals.append(time.monotonic() - began)
            time.sleep(0.05)
        lookups = len(names.queries) / (time.monotonic() - end + OUTAGE_SECONDS)
        stack.enter_context(Relay(engine.grpc_port, NEW, old.port))
        names.say(NEW)
        back = time.monotonic()
        eventually(works)
        return SimpleNamespace(refusals=refusals, lookups=lookups, recovery=time.monotonic() - back)


OUTAGES = [
    ("front /v1/presets", "silent", True),
    ("front /readyz", "NXDOMAIN", False),
    ("wsgi /v1/presets", "SERVFAIL", False),
    ("wsgi /readyz", "empty", True),
    *[(kind, fault, False) for kind in KINDS for fault in FAULTS],
    *[(kind, "NXDOMAIN", True) for kind in KINDS],
]


@pytest.fixture(scope="module")
def outages(engine):
    """All at once, since they mostly wait."""
    targets = {}
    with pytest.MonkeyPatch.context() as patch, ThreadPoolExecutor(len(OUTAGES)) as threads:
        # A URL cannot name its own name server.
        patch.setattr("rummikub._transports.over_grpc._target", lambda url: targets[url.address])
        return {case: threads.submit(outage, engine, targets, *case) for case in OUTAGES}


@pytest.mark.parametrize("case", OUTAGES, ids=str)
def test_it_refuses_promptly_and_recovers_within_five_seconds(outages, case):
    found = outages[case].result()
    assert found.recovery < 5
    assert statistics.median(found.refusals) < 0.5 and max(found.refusals) < 5
    # One look-up is two questions, each of which may be asked three times.
    assert found.lookups < 15


def test_the_first_call_after_an_outage_succeeds(engine, monkeypatch):
    monkeypatch.setattr(channels, "MOMENT_SECONDS", 30)
    monkeypatch.setattr(channels, "PROBE_EVERY_SECONDS", 0)
    monkeypatch.setattr(channels, "STALE_SECONDS", 0)
    with (
        NameServer("NXDOMAIN") as names,
        Relay(engine.grpc_port, NEW) as relay,
        remote(names.target(relay.port)) as engines,
    ):
        assert not presets(engines)
        names.say(NEW)
        assert presets(engines)


def test_a_slow_name_server_fails_no_call(engine):
    with NameServer("127.0.0.1") as names, remote(names.target(engine.grpc_port)) as engines:
        names.delay = 1.3
        assert presets(engines)


def test_one_slower_than_the_first_look_up_allows_is_waited_for_later(engine):
    with NameServer("127.0.0.1") as names:
        names.delay, hasty = 0.5, {channels.LOOKUP_TIMEOUT: 200}
        target = names.target(engine.grpc_port)
        with contextlib.closing(GrpcEngine(target, options=hasty)) as engines:
            assert eventually(lambda: presets(engines))


def test_a_target_that_is_out_fails_no_call_and_is_used_again(engine):
    with (
        NameServer("SERVFAIL") as names,
        Relay(engine.grpc_port, NEW) as relay,
        remote(f"{names.target(relay.port)},{engine.grpc_target}") as engines,
    ):
        assert all(presets(engines) for _ in range(10))
        engines.check_ready()
        names.say(NEW)

        def carries_calls():
            assert presets(engines)
            return any(each.carried > 5000 for each in relay.connections)

        eventually(carries_calls, seconds=5)


def test_an_engine_that_vanishes_is_found_at_its_new_address(engine):
    with (
        NameServer(OLD) as names,
        Relay(engine.grpc_port, OLD) as old,
        Relay(engine.grpc_port, NEW, old.port),
        remote(names.target(old.port)) as engines,
    ):
        assert presets(engines)
        old.go_silent(for_good=True)
        names.say(NEW)
        assert eventually(lambda: presets(engines), seconds=10)


def test_a_known_address_is_kept_while_the_name_is_out(engine):
    with (
        NameServer(OLD) as names,
        Relay(engine.grpc_port, OLD) as relay,
        remote(names.target(relay.port)) as engines,
    ):
        assert presets(engines)
        names.say("SERVFAIL")
        relay.close()
        assert not presets(engines)
        with Relay(engine.grpc_port, OLD, relay.port):
            assert eventually(lambda: presets(engines))


@pytest.mark.parametrize("awaited", [False, True])
def test_a_replaced_channel_finishes_its_calls_and_is_then_closed(awaited):
    began, release = threading.Event(), threading.Event()

    def answer(request, context):
        if request == b"fail":
            context.abort(grpc.StatusCode.UNAVAILABLE, "not now")
        if request == b"stall":
            began.set()
            release.wait(30)
        return request

    async def scenario(engines, relay):
        ask = engines.ask if awaited else functools.partial(asyncio.to_thread, engines.call)
        stalled = asyncio.create_task(ask("ScoreHand", b"stall"))
        await asyncio.to_thread(began.wait, 30)
        # The first connection, the probe's, and the one that replaces the first.
        while len(relay.connections) < 3:
            with pytest.raises(CallError):
                await ask("ScoreHand", b"fail")
        assert await ask("ScoreHand", b"new") == b"new"
        release.set()
        assert await stalled == b"stall"
        await asyncio.to_thread(eventually, lambda: not relay.connections[0].is_open)

    with (
        grpc_server(answer) as server,
        Relay(int(server.url.rpartition(":")[2])) as relay,
        remote(f"127.0.0.1:{relay.port}") as engines,
    ):
        asyncio.run(scenario(engines, relay))


def test_closing_ends_the_probes():
    with NameServer("silent") as names:
        before = set(threading.enumerate())
        with remote(names.target(1)) as engines:
            assert not presets(engines)
            assert set(threading.enumerate()) - before
        eventually(lambda: set(threading.enumerate()) <= before, seconds=5)


def test_a_program_ends_quietly_in_the_middle_of_a_probe():
    program = """if True:
        import contextlib, sys
        from rummikub.wire.channels import LOOKUP_TIMEOUT
        from rummikub.wire.errors import CallError
        from rummikub.wire.grpc_engine import GrpcEngine
        with contextlib.suppress(CallError):
            GrpcEngine(sys.argv[1], options={LOOKUP_TIMEOUT: 50}).call("ListPresets", b"")
    """
    with NameServer("silent") as names:
        command = [sys.executable, "-c", program, names.target(1)]
        done = subprocess.run(command, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
