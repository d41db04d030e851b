"""The three places where the app's engine can be."""

import asyncio
import json
import os
from abc import ABC, abstractmethod
from collections.abc import Callable

import grpc
from grpc_health.v1.health_pb2 import HealthCheckResponse

from rummikub.gateway.calls import Call
from rummikub.ops.dispatch import Dispatcher
from rummikub.ops.settings import AppSettings
from rummikub.v1.errors_pb2 import Error
from rummikub.wire.channels import LOOKUP_TIMEOUT, ChannelOptions
from rummikub.wire.errors import CallError, answer_or_raise
from rummikub.wire.grpc_engine import GrpcEngine

_HEALTH_TIMEOUT_SECONDS = 0.8
_SERVICE_CONFIG = {
    "loadBalancingConfig": [{"round_robin": {}}],
    "healthCheckConfig": {"serviceName": ""},
}
_OPTIONS: ChannelOptions = {
    "grpc.service_config": json.dumps(_SERVICE_CONFIG),
    "grpc.service_config_disable_resolution": 1,
    "grpc.enable_http_proxy": 0,
    # Calls wait for a new channel's look-up and connection, and a gateway's 503 should be prompt.
    LOOKUP_TIMEOUT: 3500,
    "grpc.min_reconnect_backoff_ms": 2000,
}


class Engine(ABC):
    @abstractmethod
    def answer(self, method: str, payload: bytes, call: Call) -> bytes:
        """The serialised answer to a serialised request. Raises CallError."""


class EmbeddedEngine(Engine):
    """Works in the request's own thread. `handle` is the engine's `servicer.handle`."""

    def __init__(self, handle: Callable[[str, bytes, float], bytes | Error]) -> None:
        self._handle = handle

    def answer(self, method: str, payload: bytes, call: Call) -> bytes:
        return answer_or_raise(self._handle(method, payload, call.deadline()))


class PooledEngine(Engine):
    """For `rummikub serve`: quick calls on the event loop, long ones in a search process."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher

    def answer(self, method: str, payload: bytes, call: Call) -> bytes:
        if call.is_on_loop:
            return self._dispatcher.try_on_loop(method, payload, call.deadline())
        assert call.loop
        timeout, pool = call.seconds_left(), self._dispatcher.pool
        job = pool.call(method, payload, timeout=timeout, request_id=call.request_id)
        return call.wait(asyncio.run_coroutine_threadsafe(job, call.loop))


class RemoteEngine(Engine):
    """Engines that run elsewhere, over gRPC."""

    def __init__(self, settings: AppSettings) -> None:
        self._settings = settings
        self._roots = settings.engine_ca.read_bytes() if settings.engine_ca else None
        self._clients: dict[int, GrpcEngine] = {}

    def client(self) -> GrpcEngine:
        """Each process has its own, since a gRPC channel does not survive a fork."""
        if (process := os.getpid()) not in self._clients:
            settings, roots = self._settings, self._roots
            is_secure = settings.engine_tls or roots
            client = GrpcEngine(
                str(settings.engine),
                api_key=settings.engine_api_key,
                credentials=grpc.ssl_channel_credentials(roots) if is_secure else None,
                options=_OPTIONS,
                spare_attempts=2,
            )
            self._clients.setdefault(process, client)  # Threads may race.
        return self._clients[process]

    def answer(self, method: str, payload: bytes, call: Call) -> bytes:
        call.leave_loop()
        timeout, request_id = call.seconds_left(), call.request_id
        try:
            return self.client().call(
                method, payload, timeout=timeout, request_id=request_id, wait=call.wait
            )
        except CallError as error:
            # gRPC's own text names addresses that are no business of the caller's, and a refused
            # key is the gateway's, not theirs.
            if error.code == "UNAVAILABLE":
                raise CallError("UNAVAILABLE", "no engine can be reached") from error
            if error.code == "UNAUTHENTICATED":
                raise CallError("UNAVAILABLE", "the engine refuses this gateway's key") from error
            raise

    def check_ready(self, call: Call) -> None:
        call.leave_loop()
        replies = self.client().check_health(_HEALTH_TIMEOUT_SECONDS)
        statuses = [HealthCheckResponse.FromString(reply).status for reply in replies]
        if HealthCheckResponse.SERVING not in statuses:
            detail = "no engine can be reached that takes this gateway's calls"
            raise CallError("UNAVAILABLE", detail)
