"""Engines that run elsewhere, as a gateway reaches them."""

import asyncio
import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc

from rummikub.ops.settings import EngineAddress
from rummikub.wire.engines import GrpcEngine
from rummikub.wire.errors import CallError

_UNREADY = "no engine can be reached that takes this gateway's calls"
_SERVICE_CONFIG = {
    "loadBalancingConfig": [{"round_robin": {}}],
    "healthCheckConfig": {"serviceName": ""},
}
_OPTIONS: list[tuple[str, int | str]] = [
    ("grpc.service_config", json.dumps(_SERVICE_CONFIG)),
    ("grpc.service_config_disable_resolution", 1),
    ("grpc.enable_http_proxy", 0),
    ("grpc.dns_min_time_between_resolutions_ms", 1000),
    # Despite its name, how long one attempt to connect may take.
    ("grpc.min_reconnect_backoff_ms", 2000),
    # An engine that vanishes without closing its connections is given up in four seconds.
    ("grpc.keepalive_time_ms", 2000),
    ("grpc.keepalive_timeout_ms", 2000),
    ("grpc.http2.ping_timeout_ms", 2000),
    ("grpc.http2.max_pings_without_data", 0),
]


class RemoteEngines:
    """Make it in the process that will use it: a gRPC channel does not survive a fork."""

    def __init__(self, engine: EngineAddress) -> None:
        roots = engine.authority.read_bytes() if engine.authority else None
        self._engines = GrpcEngine(
            engine.target,
            api_key=engine.api_key,
            credentials=grpc.ssl_channel_credentials(roots) if engine.tls else None,
            options=_OPTIONS,
            spare_attempts=2,
        )
        self._key_offered = (("authorization", f"Bearer {engine.api_key or '-'}"),)

    def call(
        self,
        method: str,
        payload: bytes,
        *,
        timeout: float | None = None,
        request_id: str | None = None,
    ) -> bytes:
        with _as_the_gateways():
            return self._engines.call(method, payload, timeout=timeout, request_id=request_id)

    async def ask(
        self,
        method: str,
        payload: bytes,
        *,
        timeout: float | None = None,
        request_id: str | None = None,
    ) -> bytes:
        """As `call`, always from the same event loop. Cancelling it cancels the RPC."""
        with _as_the_gateways():
            return await self._engines.ask(method, payload, timeout=timeout, request_id=request_id)

    def close(self) -> None:
        self._engines.close()

    def check_ready(self) -> None:
        request = health_pb2.HealthCheckRequest()
        stubs: list[Any] = [
            health_pb2_grpc.HealthStub(channel) for channel in self._engines.channels
        ]
        checks = [stub.Check.future(request, 0.8, self._key_offered) for stub in stubs]
        serving = health_pb2.HealthCheckResponse.SERVING
        if not any(not each.exception() and each.result().status == serving for each in checks):
            raise CallError("UNAVAILABLE", _UNREADY)

    async def ready(self) -> None:
        """As `check_ready`, from the event loop that calls `ask`."""
        request = health_pb2.HealthCheckRequest()
        stubs: list[Any] = [
            health_pb2_grpc.HealthStub(channel) for channel in self._engines.loop_channels
        ]
        checks = [stub.Check(request, timeout=0.8, metadata=self._key_offered) for stub in stubs]
        serving = health_pb2.HealthCheckResponse(status=health_pb2.HealthCheckResponse.SERVING)
        if serving not in await asyncio.gather(*checks, return_exceptions=True):
            raise CallError("UNAVAILABLE", _UNREADY)


@contextmanager
def _as_the_gateways() -> Iterator[None]:
    try:
        yield
    except CallError as error:
        # gRPC's own text names addresses that are no business of the caller's, and a refused
        # key is the gateway's, not theirs.
        if error.code == "UNAVAILABLE":
            raise CallError("UNAVAILABLE", "no engine can be reached") from error
        if error.code == "UNAUTHENTICATED":
            raise CallError("UNAVAILABLE", "the engine refuses this gateway's key") from error
        raise
