"""Engines over gRPC, for the gateway and for both clients of the SDK."""

import asyncio
import itertools
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any

import grpc

from rummikub.wire.channels import HEALTH_CHECK, ChannelOptions, Target
from rummikub.wire.errors import CallError
from rummikub.wire.routes import REQUEST_ID, ROUTES, SEARCHES

Metadata = tuple[tuple[str, str], ...]
Wait = Callable[[Any], bytes]  # gives the result of a future

_POLL_SECONDS = 0.01
_SHORT_BYTES = 4096  # A larger request may take long enough to be worth cancelling.


class GrpcEngine:
    """`targets` is HOST:PORT or a gRPC name such as dns:///engines:50051, or several with commas.

    Calls go round the targets, and round the addresses of each. One that finds an engine down or
    full tries each other target, and then `spare_attempts` more. Make it after any fork.
    """

    def __init__(
        self,
        targets: str,
        *,
        api_key: str | None = None,
        credentials: grpc.ChannelCredentials | None = None,
        options: ChannelOptions | None = None,
        spare_attempts: int = 0,
    ) -> None:
        self._targets = [Target(name, credentials, options or {}) for name in targets.split(",")]
        self._key: Metadata = (("authorization", f"Bearer {api_key}"),) if api_key else ()
        self._turns, self._attempts = itertools.count(), len(self._targets) + spare_attempts

    def _next_targets(self) -> list[Target]:
        first, targets = next(self._turns), self._targets
        return [targets[(first + attempt) % len(targets)] for attempt in range(self._attempts)]

    def call(
        self,
        method: str,
        payload: bytes,
        *,
        timeout: float,
        request_id: str | None = None,
        wait: Wait | None = None,
    ) -> bytes:
        """The serialised answer, or a CallError. Given `wait`, a long call can be cancelled."""
        # A future costs twice as much as a plain call, so only a long call is given one.
        if method not in SEARCHES and len(payload) <= _SHORT_BYTES:
            wait = None
        metadata = (*self._key, (REQUEST_ID, request_id)) if request_id else self._key
        attempts = _Attempts(self._next_targets(), timeout, metadata)
        return attempts.run(ROUTES[method].grpc_path, payload, wait)

    async def call_async(self, method: str, payload: bytes, *, timeout: float) -> bytes:
        """As `call`. It does without grpc.aio, which cannot work in a forked child."""
        attempts = _Attempts(self._next_targets(), timeout, self._key)
        for target in attempts:
            if target is None:
                await asyncio.sleep(_POLL_SECONDS)
                continue
            with attempts.trying(target, ROUTES[method].grpc_path) as (stub, options):
                return await _awaited(stub.future(payload, **options))
        raise attempts.error()

    def check_health(self, timeout: float) -> list[bytes]:
        """The serialised answers of the targets that answer a health check, and take the key."""
        # With no key it offers a wrong one, since a check with none passes where calls would not.
        metadata = self._key or (("authorization", "Bearer -"),)

        def check(target: Target) -> bytes | None:
            with suppress(CallError):
                return _Attempts([target], timeout, metadata).run(HEALTH_CHECK, b"")
            return None

        with ThreadPoolExecutor(len(self._targets)) as threads:
            return [reply for reply in threads.map(check, self._targets) if reply is not None]

    def close(self) -> None:
        for target in self._targets:
            target.close()


class _Attempts:
    """One call's deadline, and the targets that it tries in turn."""

    def __init__(self, targets: Sequence[Target], timeout: float, metadata: Metadata) -> None:
        self._targets, self._metadata = targets, metadata
        self._deadline = time.monotonic() + timeout
        self._failed_on: dict[Target, object] = {}  # the channel of each target's last attempt
        self._errors: list[CallError] = []

    def run(self, path: str, payload: bytes, wait: Wait | None = None) -> bytes:
        for target in self:
            if target is None:
                time.sleep(_POLL_SECONDS)
                continue
            with self.trying(target, path) as (stub, options):
                return wait(stub.future(payload, **options)) if wait else stub(payload, **options)
        raise self.error()

    def __iter__(self) -> Iterator[Target | None]:
        """None asks for a short pause, while a probe finds out whether a target is back."""
        yield from self._targets
        while any(target.is_worth_a_wait() for target in self._targets):
            if time.monotonic() + _POLL_SECONDS >= self._deadline:
                return
            yield None
        yield from [each for each, failed in self._failed_on.items() if each.current is not failed]

    @contextmanager
    def trying(self, target: Target, path: str) -> Iterator[tuple[Any, dict[str, Any]]]:
        """Gives a stub and its options. It swallows an error if another attempt might do better."""
        left = self._deadline - time.monotonic()
        if left <= 0:  # gRPC would send it, and a quick engine might answer.
            raise CallError("DEADLINE_EXCEEDED", "the deadline passed")
        with target.channel() as channel:
            try:
                yield channel.stub(path), {"timeout": left, "metadata": self._metadata}
                target.is_down = False
            except grpc.RpcError as failure:
                if failure.code() is grpc.StatusCode.UNAVAILABLE:
                    target.note_outage()
                error = CallError.from_rpc_error(failure)
                if error.retry_after is None:
                    raise error from None
                self._failed_on[target] = channel
                self._errors.append(error)

    def error(self) -> CallError:
        # If any engine was only full, that says more than that another is down.
        return next((each for each in self._errors if each.code == "OVERLOADED"), self._errors[-1])


async def _awaited(call: Any) -> bytes:
    done = Future[object]()
    done.set_running_or_notify_cancel()  # so that it can be set even after the task is cancelled
    call.add_done_callback(done.set_result)
    try:
        await asyncio.wrap_future(done)
        return bytes(call.result())
    finally:
        call.cancel()
