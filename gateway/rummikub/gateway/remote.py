"""Engines that run elsewhere, as a gateway reaches them."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

import grpc
from grpc_health.v1 import health_pb2

from rummikub.ops.settings import EngineAddress
from rummikub.wire.channels import LOOKUP_TIMEOUT, ChannelOptions
from rummikub.wire.errors import CallError
from rummikub.wire.grpc_engine import GrpcEngine

_CHECK_SECONDS = 0.8  # for an engine to answer a health check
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

    def call(
        self,
        method: str,
        payload: bytes,
        *,
        timeout: float | None = None,
        request_id: str | None = None,
    ) -> bytes:
        with _in_the_gateways_words():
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
        with _in_the_gateways_words():
            return await self._engines.ask(method, payload, timeout=timeout, request_id=request_id)

    def close(self) -> None:
        self._engines.close()

    def check_ready(self) -> None:
        _require_serving(self._engines.call_health(_CHECK_SECONDS))

    async def ready(self) -> None:
        """As `check_ready`, from the event loop that calls `ask`."""
        _require_serving(await self._engines.ask_health(_CHECK_SECONDS))


def _require_serving(replies: list[bytes]) -> None:
    health = health_pb2.HealthCheckResponse
    if not any(health.FromString(reply).status == health.SERVING for reply in replies):
        raise CallError("UNAVAILABLE", "no engine can be reached that takes this gateway's calls")


@contextmanager
def _in_the_gateways_words() -> Iterator[None]:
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
