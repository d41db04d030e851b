"""The engines that the app waits for: the search processes of `serve`, and remote ones."""

import asyncio
import json
import os
import time
from codecs import BOM_UTF8
from collections.abc import Callable
from functools import cache

import grpc
from grpc_health.v1.health_pb2 import HealthCheckResponse

from rummikub.gateway.calls import Call
from rummikub.ops.dispatch import Dispatcher
from rummikub.ops.settings import AppSettings
from rummikub.wire.channels import LOOKUP_TIMEOUT, ChannelOptions
from rummikub.wire.errors import CallError
from rummikub.wire.grpc_engine import GrpcEngine

# From an RPC's name and its serialised request to the serialised answer. It raises CallError.
Engine = Callable[[str, bytes, Call], bytes]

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


def pooled(dispatcher: Dispatcher, method: str, payload: bytes, call: Call) -> bytes:
    """For `rummikub serve`: quick calls on the event loop, long ones in a search process."""
    if call.is_on_loop:
        return dispatcher.try_on_loop(method, payload, call.deadline())
    assert call.loop
    job = dispatcher.pool.call(method, payload, call.deadline(), call.request_id)
    return call.wait(asyncio.run_coroutine_threadsafe(job, call.loop))


def connect(settings: AppSettings, roots: bytes | None = None) -> GrpcEngine:
    return GrpcEngine(
        str(settings.engine),
        api_key=settings.engine_api_key,
        credentials=grpc.ssl_channel_credentials(roots) if settings.engine_tls or roots else None,
        options=_OPTIONS,
        spare_attempts=2,
    )


class RemoteEngine:
    """Engines that run elsewhere, over gRPC."""

    def __init__(self, settings: AppSettings) -> None:
        ca_file = settings.engine_ca
        roots = ca_file.read_bytes().removeprefix(BOM_UTF8) if ca_file else None
        # One client for each process, since a gRPC channel does not survive a fork.
        self._client_of = cache(lambda pid: connect(settings, roots))

    def __call__(self, method: str, payload: bytes, call: Call) -> bytes:
        call.leave_loop()
        timeout, request_id = call.deadline() - time.monotonic(), call.request_id
        try:
            return self._client_of(os.getpid()).call(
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
        replies = self._client_of(os.getpid()).check_health(_HEALTH_TIMEOUT_SECONDS)
        statuses = [HealthCheckResponse.FromString(reply).status for reply in replies]
        if HealthCheckResponse.SERVING not in statuses:
            detail = "no engine can be reached that takes this gateway's calls"
            raise CallError("UNAVAILABLE", detail)
