"""Engines over gRPC, for the gateway and for both clients of the SDK."""

import asyncio
import itertools
import math
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import grpc
import grpc.aio

from rummikub.wire.channels import HEALTH_CHECK, ChannelOptions, Channels
from rummikub.wire.errors import CallError
from rummikub.wire.routes import REQUEST_ID, ROUTES, SEARCHES

Metadata = tuple[tuple[str, str], ...]
Wait = Callable[[Any], bytes]  # gives the result of a future

_POLL_SECONDS = 0.01
_SHORT_BYTES = 4096  # a larger request may take long enough for someone to press Ctrl-C


class GrpcEngine:
    """`target` is HOST:PORT or a gRPC name such as dns:///engines:50051, or several with commas.

    Calls go round the targets, and round the addresses of each. One that finds an engine down or
    full tries each other target, and then `spare_attempts` more. Make it after any fork, and await
    it from one event loop.
    """

    def __init__(
        self,
        target: str,
        *,
        api_key: str | None = None,
        credentials: grpc.ChannelCredentials | None = None,
        options: ChannelOptions | None = None,
        spare_attempts: int = 0,
    ) -> None:
        names = map(str.strip, target.split(","))
        self._targets = [Channels(name, credentials, options or {}) for name in names]
        self._key: Metadata = (("authorization", f"Bearer {api_key}"),) if api_key else ()
        count = len(self._targets)
        orders = [
            [self._targets[turn % count] for turn in range(first, first + count + spare_attempts)]
            for first in range(count)
        ]
        self._orders = itertools.cycle(orders)

    def call(
        self,
        method: str,
        payload: bytes,
        *,
        timeout: float | None = None,
        request_id: str | None = None,
        wait: Wait | None = None,
    ) -> bytes:
        """The serialised answer, or a CallError. `wait` may cancel a long call, as Ctrl-C does."""
        attempts = _Attempts(next(self._orders), timeout)
        # A future costs twice as much as a plain call, so only a long call is given one.
        if method not in SEARCHES and len(payload) <= _SHORT_BYTES:
            wait = None
        elif wait is None and threading.current_thread() is threading.main_thread():
            wait = _wait_until_ctrl_c
        return _call(attempts, ROUTES[method].grpc_path, payload, self._metadata(request_id), wait)

    async def ask(self, method: str, payload: bytes, *, timeout: float | None = None) -> bytes:
        """As `call`, but it holds no thread. Cancelling it cancels the RPC."""
        attempts = _Attempts(next(self._orders), timeout)
        return await _ask(attempts, ROUTES[method].grpc_path, payload, self._key)

    def call_health(self, timeout: float) -> list[bytes]:
        """The serialised answers of the targets that answer a health check, and take the key."""

        def check(target: Channels) -> bytes | None:
            with suppress(CallError):
                return _call(_Attempts([target], timeout), HEALTH_CHECK, b"", self._key_offered())
            return None

        with ThreadPoolExecutor(len(self._targets)) as threads:
            return [reply for reply in threads.map(check, self._targets) if reply is not None]

    def close(self) -> None:
        """Closes the channels of `call`. If `ask` was used too, await `aclose` instead."""
        for target in self._targets:
            for channel in target.close(grpc):
                channel.close()

    async def aclose(self) -> None:
        self.close()
        for target in self._targets:
            for channel in target.close(grpc.aio):
                await channel.close()

    def _metadata(self, request_id: str | None) -> Metadata:
        return (*self._key, (REQUEST_ID, request_id)) if request_id else self._key

    def _key_offered(self) -> Metadata:
        """The key, or else a wrong one: a health check with none passes where calls would not."""
        return self._key or (("authorization", "Bearer -"),)


class _Attempts:
    """One call's deadline, and the targets that it tries in turn."""

    def __init__(self, targets: Sequence[Channels], timeout: float | None) -> None:
        self._targets = targets
        self._deadline = math.inf if timeout is None else time.monotonic() + timeout
        self._errors: list[CallError] = []

    def __iter__(self) -> Iterator[Channels | None]:
        """None asks for a short pause, while a probe finds out whether a target is back."""
        renewals = {}
        for target in self._targets:
            renewals[target] = target.renewals
            yield target
        while renewals and time.monotonic() + _POLL_SECONDS < self._deadline:
            for target, before in list(renewals.items()):
                if not target.is_worth_a_wait():
                    del renewals[target]
                    if target.renewals != before:
                        yield target
            if renewals:
                yield None

    def seconds_left(self) -> float | None:
        return None if self._deadline == math.inf else self._deadline - time.monotonic()

    def note(self, target: Channels, failure: grpc.RpcError) -> None:
        """Raises its error, unless another attempt might do better."""
        if failure.code() is grpc.StatusCode.UNAVAILABLE:
            target.note_outage()
        error = CallError.from_rpc_error(failure)
        if error.retry_after is None:
            raise error from None
        self._errors.append(error)

    def error(self) -> CallError:
        # If any engine was only full, that says more than that another is down.
        return next((each for each in self._errors if each.code == "OVERLOADED"), self._errors[-1])


def _call(
    attempts: _Attempts, path: str, payload: bytes, metadata: Metadata, wait: Wait | None = None
) -> bytes:
    """Makes the attempts in turn. `_Attempts` decides, so this and `_ask` only send and wait."""
    for target in attempts:
        if target is None:
            time.sleep(_POLL_SECONDS)
            continue
        lease = target.take(grpc)
        try:
            stub, left = lease.stub(path), attempts.seconds_left()
            if wait:
                reply = wait(stub.future(payload, timeout=left, metadata=metadata))
            else:
                reply = stub(payload, timeout=left, metadata=metadata)
        except grpc.RpcError as failure:
            attempts.note(target, failure)
        else:
            target.note_answer()
            return reply
        finally:
            for channel in target.give_back(lease):
                channel.close()
    raise attempts.error()


def _wait_until_ctrl_c(future: Any) -> bytes:
    """A future sees Ctrl-C at once, where a plain call takes 0.2 s."""
    try:
        reply: bytes = future.result()
        return reply
    finally:
        future.cancel()


async def _ask(attempts: _Attempts, path: str, payload: bytes, metadata: Metadata) -> bytes:
    """As `_call`, awaited."""
    for target in attempts:
        if target is None:
            await asyncio.sleep(_POLL_SECONDS)
            continue
        lease = target.take(grpc.aio)
        try:
            stub, left = lease.stub(path), attempts.seconds_left()
            reply: bytes = await stub(payload, timeout=left, metadata=metadata)
        except grpc.RpcError as failure:
            attempts.note(target, failure)
        else:
            target.note_answer()
            return reply
        finally:
            for channel in target.give_back(lease):
                await channel.close()
    raise attempts.error()
