"""The channels to one gRPC name, which are replaced when a fresh one would do better.

A channel whose look-up has failed waits up to two minutes for the next, and no option shortens
that. So while calls fail, a fresh channel probes the name, at most once a second. The old channels
serve until a probe is answered: they fail at once, and they may know addresses that still work.
"""

import gc
import json
import math
import os
import threading
import time
import weakref
from collections.abc import Mapping
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any

import grpc
import grpc.aio

ChannelOptions = Mapping[str, int | str]

HEALTH_CHECK = "/grpc.health.v1.Health/Check"
LOOKUP_TIMEOUT = "grpc.dns_ares_query_timeout"

PROBE_EVERY_SECONDS = 1.0
PROBE_SECONDS = 10.0
# With no probe as recent as this, the outage may be long over, so calls wait a moment for one.
STALE_SECONDS = 2.0
MOMENT_SECONDS = 0.3

_OPTIONS: ChannelOptions = {
    "grpc.service_config": json.dumps({"loadBalancingConfig": [{"round_robin": {}}]}),
    "grpc.use_local_subchannel_pool": 1,
    "grpc.max_receive_message_length": -1,
    LOOKUP_TIMEOUT: int(PROBE_SECONDS * 1000),
    "grpc.dns_min_time_between_resolutions_ms": 1000,
    "grpc.initial_reconnect_backoff_ms": 100,
    "grpc.max_reconnect_backoff_ms": 1000,
    # Despite its name, how long one attempt to connect may take.
    "grpc.min_reconnect_backoff_ms": 3000,
    # An engine that vanishes without closing its connections is given up in four seconds, and one
    # that stalls for less than three is not. Engines allow two pings a second, with no call too.
    "grpc.keepalive_time_ms": 1000,
    "grpc.keepalive_timeout_ms": 3000,
    "grpc.http2.ping_timeout_ms": 3000,
    "grpc.keepalive_permit_without_calls": 1,
    "grpc.http2.max_pings_without_data": 0,
}
_UNANSWERED = (
    grpc.StatusCode.UNAVAILABLE,
    grpc.StatusCode.DEADLINE_EXCEEDED,
    grpc.StatusCode.CANCELLED,
)


@dataclass(eq=False)
class Lease:
    """A channel of `api`, which is `grpc` or `grpc.aio`, and how many calls hold it."""

    api: ModuleType
    channel: Any
    holders: int = 0
    _stubs: dict[str, Any] = field(default_factory=dict)

    def stub(self, path: str) -> Any:
        if path not in self._stubs:
            self._stubs[path] = self.channel.unary_unary(path)
        return self._stubs[path]


class ForkError(RuntimeError):
    """gRPC cannot be used in this process, because of when it was forked."""


# Every lease that has yet to be freed, and the process that made it.
_LEASES: dict[weakref.ref[Lease], int] = {}
# Those of each fork. A child never lets go: freeing one can crash it, and stall its parent's calls.
_HELD: list[list[Lease]] = []


def _leases(*, inherited: bool) -> list[Lease]:
    found = ((weak(), maker != os.getpid()) for weak, maker in _LEASES.copy().items())
    return [lease for lease, is_inherited in found if lease and is_inherited == inherited]


def _hold_leases() -> None:
    if any(lease.api is grpc.aio for lease in _leases(inherited=False)):
        gc.collect()  # A failed call's traceback may be all that keeps a closed channel.
    _HELD.append(_leases(inherited=False))


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_hold_leases, after_in_parent=_HELD.pop)


def _check_fork(api: ModuleType) -> None:
    """gRPC skips its fork handlers while a thread is inside it, as `grpc.aio` always has one.

    If that thread was only waiting, blocking calls still work in the child.
    """
    for lease in _leases(inherited=True):
        if lease.api is grpc.aio and (api is grpc.aio or lease.holders):
            cause, cure = "an AsyncClient had a gRPC connection", "close that client"
        elif lease.holders:
            cause, cure = "another thread was in a gRPC call", "let such calls end"
        else:
            continue
        raise ForkError(
            f"gRPC cannot work in this process, which was forked while {cause}: {cure} before "
            'the fork, fork before the first call, start processes with "spawn", or use http(s)://'
        )


class Channels:
    """The channels to one name. Threads may share it.

    Callers close the channels that it hands back, since closing one of `grpc.aio` is awaited.
    """

    def __init__(
        self, name: str, credentials: grpc.ChannelCredentials | None, options: ChannelOptions
    ) -> None:
        self._name, self._credentials = name, credentials
        self._options = {**_OPTIONS, **options}
        self._lookup_ms = self._least_lookup_ms = int(self._options[LOOKUP_TIMEOUT])
        self._lock = threading.Lock()
        self._current: dict[ModuleType, Lease] = {}
        self._replaced: list[Lease] = []
        self._probes: set[Any] = set()
        self._probed_at = self._wait_until = -math.inf
        self._is_out = self._is_closed = False
        self.renewals = 0

    def take(self, api: ModuleType) -> Lease:
        """The current channel of `api`, held open until the caller gives it back."""
        with self._lock:
            if self._is_closed:
                raise ValueError("the client is closed")
            if api not in self._current:
                _check_fork(api)
                self._current[api] = Lease(api, self._open(api, self._lookup_ms))
                _LEASES[weakref.ref(self._current[api], _LEASES.pop)] = os.getpid()
            lease = self._current[api]
            lease.holders += 1
            return lease

    def give_back(self, lease: Lease) -> list[Any]:
        """Ends a hold. Hands back the replaced channels of its kind that nobody holds any more."""
        with self._lock:
            lease.holders -= 1
            drained = [old for old in self._replaced if old.api is lease.api and not old.holders]
            return self._forget(drained)

    def note_answer(self) -> None:
        self._is_out = False

    def note_outage(self) -> None:
        """Notes that a call found no server, and starts a probe unless one began just now."""
        with self._lock:
            self._is_out, now = True, time.monotonic()
            if self._is_closed or now - self._probed_at < PROBE_EVERY_SECONDS:
                return
            if now - self._probed_at > STALE_SECONDS:
                self._wait_until = now + MOMENT_SECONDS
            self._probed_at = now
            self._probes.add(probe := self._open(grpc, int(PROBE_SECONDS * 1000)))
            arguments = (probe, now, self.renewals)
            threading.Thread(target=self._probe, args=arguments, daemon=True).start()

    def is_worth_a_wait(self) -> bool:
        """Whether a probe has just begun that may show the outage to be over."""
        return time.monotonic() < self._wait_until

    def close(self, api: ModuleType) -> list[Any]:
        """Ends the probes, and hands back every channel of one kind."""
        with self._lock:
            self._is_closed, probes = True, list(self._probes)
            self._retire()
            channels = self._forget([old for old in self._replaced if old.api is api])
        for probe in probes:
            probe.close()
        return channels

    def _probe(self, probe: Any, began: float, renewals: int) -> None:
        """If the fresh channel gets an answer while calls still fail, retires the old ones."""
        is_answered = _is_answered(probe)
        with self._lock:
            self._probes.remove(probe)
            if is_answered and self._is_out and renewals == self.renewals:
                # A name server that is only slow must be given its time.
                took_ms = int((time.monotonic() - began) * 1000)
                self._lookup_ms = max(self._least_lookup_ms, 2 * took_ms)
                self._retire()
                self.renewals += 1
            if is_answered or began == self._probed_at:
                self._wait_until = -math.inf
        probe.close()

    def _retire(self) -> None:
        self._replaced += self._current.values()
        self._current.clear()

    def _forget(self, leases: list[Lease]) -> list[Any]:
        for lease in leases:
            self._replaced.remove(lease)
        return [lease.channel for lease in leases]

    def _open(self, api: ModuleType, lookup_ms: int) -> Any:
        options = list((self._options | {LOOKUP_TIMEOUT: lookup_ms}).items())
        if self._credentials:
            return api.secure_channel(self._name, self._credentials, options)
        return api.insecure_channel(self._name, options)


def _is_answered(probe: Any) -> bool:
    """A refusal will do: it too shows that a server is there."""
    try:
        probe.unary_unary(HEALTH_CHECK)(b"", timeout=PROBE_SECONDS)
    except grpc.RpcError as failure:
        return failure.code() not in _UNANSWERED
    except ValueError:  # It was closed before it began.
        return False
    return True
