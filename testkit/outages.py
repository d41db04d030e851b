"""Callers of an engine whose name fails, and later leads to a new address."""

import contextlib
import itertools
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple, TypeVar
from unittest import mock

import httpx

from rummikub import UnavailableError
from rummikub.wire.errors import CallError
from testkit import servers
from testkit.clients import KINDS
from testkit.networks import FAULTS, NameServer, Relay

T = TypeVar("T")
OLD, NEW = "127.0.0.2", "127.0.0.3"


class Case(NamedTuple):
    """`caller` is a kind of client, or a kind of gateway and the path that is asked for."""

    caller: str
    fault: str
    since_start: bool


CASES = [
    Case("gateway /v1/presets", "silent", True),
    Case("gateway /readyz", "NXDOMAIN", False),
    Case("wsgi /v1/presets", "SERVFAIL", False),
    Case("wsgi /readyz", "empty", True),
    *(Case(kind, fault, False) for kind, fault in itertools.product(KINDS, FAULTS)),
    *(Case(kind, "NXDOMAIN", True) for kind in KINDS),
]


@dataclass
class Outage:
    """`works` makes one call, which must be answered, or else refused as unavailable."""

    case: Case
    names: NameServer
    works: Callable[[], bool]
    end: Callable[[], None]


def succeeds(call: Callable[[], object]) -> bool:
    try:
        call()
    except (CallError, UnavailableError) as error:
        assert error.code == "UNAVAILABLE"
        return False
    return True


def in_every_case(engine: servers.Server, watch: Callable[[Outage], T]) -> dict[Case, Future[T]]:
    """What `watch` makes of each outage. They all run at once, since they mostly wait."""
    targets: dict[str, str] = {}

    def run(case: Case) -> T:
        with _outage(engine, targets, case) as outage:
            return watch(outage)

    # A URL cannot name its own name server.
    with (
        mock.patch("rummikub._transports.over_grpc._target", lambda url: targets[url.address]),
        ThreadPoolExecutor(len(CASES)) as threads,
    ):
        return {case: threads.submit(run, case) for case in CASES}


@contextlib.contextmanager
def _outage(engine: servers.Server, targets: dict[str, str], case: Case) -> Iterator[Outage]:
    with contextlib.ExitStack() as stack:
        names = stack.enter_context(NameServer(case.fault if case.since_start else OLD))
        old = stack.enter_context(Relay(engine.grpc_port, OLD))
        target = targets[f"engines:{old.port}"] = names.target(old.port)
        if case.caller in KINDS:
            works = _through_the_sdk(stack, case.caller, old.port)
        else:
            works = _through_rest(stack, case.caller, target)
        if not case.since_start:
            servers.eventually(works)
        names.say(case.fault)
        old.close()
        names.lookups.clear()

        def end() -> None:
            stack.enter_context(Relay(engine.grpc_port, NEW, old.port))
            names.say(NEW)

        yield Outage(case, names, works, end)


def _through_rest(stack: contextlib.ExitStack, caller: str, target: str) -> Callable[[], bool]:
    server, _, path = caller.partition(" ")
    if server == "gateway":
        url = stack.enter_context(servers.gateway("--engine", target, "--workers", 1)).url
    else:
        app = f"""'rummikub.gateway:create_app(engine="{target}")'"""
        url = stack.enter_context(servers.gunicorn(app))
    client = stack.enter_context(httpx.Client(base_url=url, timeout=60))
    assert client.get("/healthz").status_code == 200
    return lambda: {200: True, 503: False}[client.get(path).status_code]


def _through_the_sdk(stack: contextlib.ExitStack, kind: str, port: int) -> Callable[[], bool]:
    client = stack.enter_context(KINDS[kind](f"grpc://engines:{port}", retries=0))
    return lambda: succeeds(client.list_presets)
