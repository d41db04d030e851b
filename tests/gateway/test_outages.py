"""The gateway and the gRPC clients, while the engines' name fails and once it is back.

How long that takes is for benchmarks/outages.py. These tests count calls and look-ups.
"""

import asyncio
import collections
import contextlib
import functools
import itertools
import subprocess
import sys
import threading
from types import SimpleNamespace

import grpc
import pytest

from rummikub.gateway.engines import connect
from rummikub.ops.flags import app_settings
from rummikub.wire import channels
from rummikub.wire.errors import CallError
from rummikub.wire.grpc_engine import GrpcEngine
from testkit import outages, servers
from testkit.networks import NameServer, Relay
from testkit.outages import NEW, OLD, succeeds
from testkit.servers import eventually
from tests.sdk.fakes import grpc_server

pytestmark = pytest.mark.ci

# Left to itself, gRPC backs off so far that it would need minutes for this many.
LOOKUPS = 12


@pytest.fixture(scope="module")
def engine():
    with servers.engine("--workers", 1, "--search-workers", 1) as running:
        yield running


def remote(targets):
    """The client through which a gateway reaches these engines."""
    return contextlib.closing(connect(app_settings(["--engine", targets])))


def presets(engines):
    return succeeds(lambda: engines.call("ListPresets", b"", timeout=30))


def refused_and_then_answered(outage):
    refusals = itertools.count(1)

    def has_kept_looking():
        assert not outage.works()
        if outage.case.fault == "down":  # That name server hears nothing.
            return next(refusals) > 200
        return len(outage.names.lookups) >= LOOKUPS

    eventually(has_kept_looking, seconds=60)
    outage.end()
    return eventually(outage.works)


@pytest.fixture(scope="module")
def outcomes(engine):
    return outages.in_every_case(engine, refused_and_then_answered)


@pytest.mark.parametrize("case", outages.CASES, ids=lambda case: " ".join(map(str, case)))
def test_it_refuses_and_keeps_looking_until_the_name_is_back(outcomes, case):
    assert outcomes[case].result()


@pytest.fixture
def clock(monkeypatch):
    """The channels' clock, which stands still unless the test winds it."""
    wound = SimpleNamespace(now=0.0, monotonic=lambda: wound.now)
    monkeypatch.setattr(channels, "time", wound)
    return wound


def test_failing_calls_start_one_probe_a_second_and_wait_only_for_the_first(clock, monkeypatch):
    probes, waits, ended = [], [], threading.Event()
    monkeypatch.setattr(channels, "_is_answered", lambda probe: not ended.wait())
    target = channels.Target("127.0.0.1:1", None, {})
    try:
        for clock.now in (tick / 8 for tick in range(80)):
            before = set(threading.enumerate())
            target.note_outage()
            probes += [clock.now] if set(threading.enumerate()) - before else []
            waits += [clock.now] if target.is_worth_a_wait() else []
    finally:
        ended.set()
    assert (probes, waits) == (list(range(10)), [0, 0.125, 0.25])


def test_an_old_probe_that_fails_does_not_end_the_wait_for_a_new_one(clock, monkeypatch):
    fails = collections.defaultdict(threading.Event)
    monkeypatch.setattr(
        channels, "_is_answered", lambda probe: not fails[threading.current_thread()].wait()
    )
    target, probes, waits = channels.Target("127.0.0.1:1", None, {}), [], []
    for clock.now in (0, 5):
        before = set(threading.enumerate())
        target.note_outage()
        probes += set(threading.enumerate()) - before
    eventually(lambda: len(fails) == 2)
    for probe in probes:
        fails[probe].set()
        probe.join()
        waits.append(target.is_worth_a_wait())
    target.close()
    assert waits == [True, False]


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


@pytest.mark.parametrize("timeout", [0, -0.0001])
def test_a_call_whose_time_is_spent_is_never_answered(engine, timeout):
    with remote(engine.grpc_target) as engines:
        for _ in range(300):
            assert presets(engines)
            with pytest.raises(CallError) as raised:
                engines.call("ListPresets", b"", timeout=timeout)
            assert raised.value.code == "DEADLINE_EXCEEDED"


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
        assert len(engines.check_health(1)) == 1
        names.say(NEW)

        def carries_calls():
            assert presets(engines)
            return any(each.carried > 5000 for each in relay.connections)

        eventually(carries_calls)


def test_an_engine_that_vanishes_is_found_at_its_new_address(engine):
    with (
        NameServer(OLD) as names,
        Relay(engine.grpc_port, OLD) as old,
        Relay(engine.grpc_port, NEW, old.port),
        remote(names.target(old.port)) as engines,
    ):
        assert presets(engines)
        old.drop_packets(for_good=True)
        names.say(NEW)
        assert eventually(lambda: presets(engines))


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
        ask = engines.call_async if awaited else functools.partial(asyncio.to_thread, engines.call)
        ask = functools.partial(ask, timeout=60)
        stalled = asyncio.create_task(ask("ScoreHand", b"stall"))
        await asyncio.to_thread(began.wait, 30)
        while len(relay.connections) < 2 or relay.connections[1].carried < 2000:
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
        asyncio.run(asyncio.wait_for(scenario(engines, relay), 60))


def test_closing_ends_the_probes(monkeypatch):
    monkeypatch.setattr(channels, "PROBE_SECONDS", 600)
    with NameServer("silent") as names:
        before = set(threading.enumerate())
        with remote(names.target(1)) as engines:
            assert not presets(engines)
            assert set(threading.enumerate()) - before
        eventually(lambda: set(threading.enumerate()) <= before)


def test_a_program_ends_quietly_in_the_middle_of_a_probe():
    program = """if True:
        import contextlib, sys
        from rummikub.wire.channels import LOOKUP_TIMEOUT
        from rummikub.wire.errors import CallError
        from rummikub.wire.grpc_engine import GrpcEngine
        with contextlib.suppress(CallError):
            engine = GrpcEngine(sys.argv[1], options={LOOKUP_TIMEOUT: 50})
            engine.call("ListPresets", b"", timeout=30)
    """
    with NameServer("silent") as names:
        command = [sys.executable, "-c", program, names.target(1)]
        done = subprocess.run(command, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
