"""The two ways to reach an engine: in this process, or over gRPC."""

import itertools
import json
import time
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Protocol

import grpc
import grpc.aio

from rummikub.v1 import errors_pb2
from rummikub.wire.errors import CallError
from rummikub.wire.routes import ROUTES

Handle = Callable[[str, bytes, float | None], bytes | errors_pb2.Error]
ChannelOptions = Sequence[tuple[str, int | str]]

CHANNEL_OPTIONS: ChannelOptions = (
    ("grpc.service_config", json.dumps({"loadBalancingConfig": [{"round_robin": {}}]})),
    ("grpc.use_local_subchannel_pool", 1),
    ("grpc.max_receive_message_length", -1),
    # An engine that comes back is found within a second, not gRPC's two minutes.
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
)


class Engine(Protocol):
    def call(
        self,
        method: str,
        payload: bytes,
        *,
        timeout: float | None = None,
        request_id: str | None = None,
    ) -> bytes:
        """The serialised answer of the RPC named `method`, in `timeout` seconds, or a CallError."""

    def close(self) -> None: ...


class EmbeddedEngine:
    """`handle` is the engine's `servicer.handle`."""

    def __init__(self, handle: Handle) -> None:
        self._handle = handle

    def call(
        self,
        method: str,
        payload: bytes,
        *,
        timeout: float | None = None,
        request_id: str | None = None,
    ) -> bytes:
        deadline = None if timeout is None else time.monotonic() + timeout
        reply = self._handle(method, payload, deadline)
        if isinstance(reply, bytes):
            return reply
        raise CallError.from_message(reply)

    def close(self) -> None:
        pass


class GrpcEngine:
    """`target` is HOST:PORT or a gRPC name such as dns:///engines:50051, or several with commas.

    Calls go round the targets, and round the addresses of each. One that finds an engine down or
    full tries each other target, and then `spare_attempts` more. Make it after any fork.
    """

    def __init__(
        self,
        target: str,
        *,
        api_key: str | None = None,
        credentials: grpc.ChannelCredentials | None = None,
        options: ChannelOptions = (),
        spare_attempts: int = 0,
    ) -> None:
        self._names, self._credentials = list(map(str.strip, target.split(","))), credentials
        self._options = merged = list((dict(CHANNEL_OPTIONS) | dict(options)).items())
        self.channels = [
            grpc.secure_channel(name, credentials, merged)
            if credentials
            else grpc.insecure_channel(name, merged)
            for name in self._names
        ]
        self._calls: dict[str, list[grpc.UnaryUnaryMultiCallable[bytes, bytes]]] = {
            name: [channel.unary_unary(route.grpc_path) for channel in self.channels]
            for name, route in ROUTES.items()
        }
        self._api_key = api_key
        self._attempts = len(self.channels) + spare_attempts
        self._turns = itertools.count()

    def call(
        self,
        method: str,
        payload: bytes,
        *,
        timeout: float | None = None,
        request_id: str | None = None,
    ) -> bytes:
        deadline = None if timeout is None else time.monotonic() + timeout
        metadata = call_metadata(self._api_key, request_id)
        calls, first = self._calls[method], next(self._turns)
        errors = []
        for turn in range(first, first + self._attempts):
            left = None if deadline is None else deadline - time.monotonic()
            try:
                return calls[turn % len(calls)](payload, timeout=left, metadata=metadata)
            except grpc.RpcError as failure:
                error = CallError.from_rpc_error(failure)
            if error.retry_after is None:
                raise error
            errors.append(error)
        # If any engine was only full, that says more than that another is down.
        raise next((each for each in errors if each.code == "OVERLOADED"), errors[-1])

    @cached_property
    def loop_channels(self) -> list[grpc.aio.Channel]:
        return [
            grpc.aio.secure_channel(name, self._credentials, self._options)
            if self._credentials
            else grpc.aio.insecure_channel(name, self._options)
            for name in self._names
        ]

    async def ask(
        self,
        method: str,
        payload: bytes,
        *,
        timeout: float | None = None,
        request_id: str | None = None,
    ) -> bytes:
        """As `call`, always from the same event loop. Cancelling it cancels the RPC."""
        deadline = None if timeout is None else time.monotonic() + timeout
        metadata = call_metadata(self._api_key, request_id)
        channels, first = self.loop_channels, next(self._turns)
        errors = []
        for turn in range(first, first + self._attempts):
            left = None if deadline is None else deadline - time.monotonic()
            call: grpc.aio.UnaryUnaryMultiCallable[bytes, bytes]
            call = channels[turn % len(channels)].unary_unary(ROUTES[method].grpc_path)
            try:
                return await call(payload, timeout=left, metadata=metadata)
            except grpc.RpcError as failure:
                error = CallError.from_rpc_error(failure)
            if error.retry_after is None:
                raise error
            errors.append(error)
        raise next((each for each in errors if each.code == "OVERLOADED"), errors[-1])

    def close(self) -> None:
        for channel in self.channels:
            channel.close()


def call_metadata(api_key: str | None, request_id: str | None) -> tuple[tuple[str, str], ...]:
    key = (("authorization", f"Bearer {api_key}"),) if api_key else ()
    return (*key, ("x-request-id", request_id)) if request_id else key
