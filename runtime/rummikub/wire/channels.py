"""The channel to one gRPC name, which is replaced when a fresh one would do better.

A channel whose look-up has failed waits up to two minutes for the next, and no option shortens
that. So while calls fail, a fresh channel probes the name, at most once a second. The old channel
serves until a probe is answered: it fails at once, and it may know addresses that still work.
"""

import json
import math
import os
import threading
import time
import weakref
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache

import grpc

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
    # The timeout becomes TCP_USER_TIMEOUT, so Linux closes a connection whose host has vanished.
    "grpc.keepalive_time_ms": 1000,
    "grpc.keepalive_timeout_ms": 3000,
    "grpc.keepalive_permit_without_calls": 1,
    "grpc.http2.max_pings_without_data": 0,
}
_UNANSWERED = ("UNAVAILABLE", "DEADLINE_EXCEEDED", "CANCELLED")


class ForkError(RuntimeError):
    """gRPC cannot be used in this process, because of when it was forked."""


class Channel:
    """A gRPC channel, and how many calls are using it."""

    def __init__(
        self, name: str, credentials: grpc.ChannelCredentials | None, options: ChannelOptions
    ) -> None:
        # gRPC skips its fork handlers while a thread is inside it.
        if any(each.calls and each.pid != os.getpid() for held in _HELD_AT_FORK for each in held):
            raise ForkError(
                "gRPC cannot work in this process, which was forked during a gRPC call: let such "
                'calls end before the fork, start processes with "spawn", or use http(s)://'
            )
        if credentials:
            channel = grpc.secure_channel(name, credentials, list(options.items()))
        else:
            channel = grpc.insecure_channel(name, list(options.items()))
        self.stub, self.close = cache(channel.unary_unary), channel.close
        self.calls: int = 0
        self.pid: int = os.getpid()
        _CHANNELS.add(self)


_CHANNELS: weakref.WeakSet[Channel] = weakref.WeakSet()
# A child never lets go of these: freeing one can crash it, and stall its parent's calls.
_HELD_AT_FORK: list[list[Channel]] = []
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=lambda: _HELD_AT_FORK.append(list(_CHANNELS)), after_in_parent=_HELD_AT_FORK.pop
    )


class Target:
    """One name, and its current channel. Threads may share it."""

    def __init__(
        self, name: str, credentials: grpc.ChannelCredentials | None, options: ChannelOptions
    ) -> None:
        self._name, self._credentials, self._options = name, credentials, {**_OPTIONS, **options}
        self._lock = threading.Lock()
        self.current: Channel | None = None
        self._latest_probe: Channel | None = None
        self._open: set[Channel] = set()
        self._probed_at = self._wait_until = -math.inf
        self.is_down = self._is_closed = False

    @contextmanager
    def channel(self) -> Iterator[Channel]:
        """The current channel. If it is replaced meanwhile, it stays open until its calls end."""
        with self._lock:
            if self._is_closed:
                raise ValueError("the client is closed")
            channel = self.current = self.current or self._connect({})
            channel.calls += 1
        try:
            yield channel
        finally:
            self._release(channel)

    def note_outage(self) -> None:
        """Notes that a call found no server, and starts a probe unless one began just now."""
        with self._lock:
            self.is_down, now = True, time.monotonic()
            if self._is_closed or now - self._probed_at < PROBE_EVERY_SECONDS:
                return
            if now - self._probed_at > STALE_SECONDS:
                self._wait_until = now + MOMENT_SECONDS
            self._probed_at = now
            # No caller waits for long on a probe, so a slow name server can be given its time.
            probe = self._connect({LOOKUP_TIMEOUT: int(PROBE_SECONDS * 1000)})
            probe.calls += 1
            self._latest_probe = probe
            threading.Thread(target=self._probe, args=(probe, self.current), daemon=True).start()

    def is_worth_a_wait(self) -> bool:
        """Whether a probe has just begun that may show the outage to be over."""
        return time.monotonic() < self._wait_until

    def close(self) -> None:
        with self._lock:
            self._is_closed, channels = True, list(self._open)
        for channel in channels:
            channel.close()

    def _connect(self, options: ChannelOptions) -> Channel:
        channel = Channel(self._name, self._credentials, {**self._options, **options})
        self._open.add(channel)
        return channel

    def _probe(self, probe: Channel, failing: Channel | None) -> None:
        """If the fresh channel gets an answer while calls still fail, it replaces the old one."""
        is_answered = _is_answered(probe)
        with self._lock:
            if is_answered and self.is_down and self.current is failing:
                self.current = probe
            # An earlier probe's failure says nothing of the one that calls are waiting for.
            if is_answered or probe is self._latest_probe:
                self._wait_until = -math.inf
        self._release(probe)

    def _release(self, channel: Channel) -> None:
        """Ends one call, and closes any channel that has no more use."""
        with self._lock:
            channel.calls -= 1
            unused = {each for each in self._open if not each.calls and each is not self.current}
            self._open -= unused
        for each in unused:
            each.close()


def _is_answered(probe: Channel) -> bool:
    """A refusal will do: it too shows that a server is there."""
    try:
        probe.stub(HEALTH_CHECK)(b"", timeout=PROBE_SECONDS)
    except grpc.RpcError as failure:
        return failure.code().name not in _UNANSWERED
    except ValueError:  # It was closed before it began.
        return False
    return True
