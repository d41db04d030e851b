"""Where the gateway's calls go: to the engine in its own process, or to others over gRPC."""

import asyncio
import json
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol, TypeVar

import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc

from rummikub.ops.dispatch import MAX_LONG_CALLS, MAX_SEARCHES, QUICK_BYTES, Dispatcher, LocalEngine
from rummikub.ops.queues import ThreadQueue
from rummikub.ops.settings import RemoteEngine
from rummikub.wire.engines import EmbeddedEngine, Engine, GrpcEngine
from rummikub.wire.errors import CallError
from rummikub.wire.routes import SEARCHES

T = TypeVar("T")

# Given in place of an RPC's name for the request that calls `is_ready`.
READINESS = "readiness"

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


class Backend(Protocol):
    async def run(self, method: str, size: int, job: Callable[[Engine], T]) -> T:
        """Runs `job` where its one call, of about `size` bytes, may block. Raises Overloaded."""

    def is_ready(self) -> bool: ...


class Embedded:
    def __init__(
        self, engine: LocalEngine, loop: asyncio.AbstractEventLoop, max_queue: int
    ) -> None:
        self._dispatcher = Dispatcher(engine, loop, max_queue)
        self._engine = EmbeddedEngine(engine.handle)

    async def run(self, method: str, size: int, job: Callable[[Engine], T]) -> T:
        if method == READINESS:
            return job(self._engine)
        return await self._dispatcher.run(method, size, lambda handle: job(EmbeddedEngine(handle)))

    def is_ready(self) -> bool:
        return True


class Remote:
    def __init__(
        self, engine: RemoteEngine, loop: asyncio.AbstractEventLoop, max_queue: int
    ) -> None:
        roots = engine.authority.read_bytes() if engine.authority else None
        self._engines = GrpcEngine(
            engine.target,
            api_key=engine.api_key,
            credentials=grpc.ssl_channel_credentials(roots) if engine.tls else None,
            options=_OPTIONS,
            spare_attempts=2,
        )
        self._key_offered = (("authorization", f"Bearer {engine.api_key or '-'}"),)
        # Calls that wait long have threads of their own, so that quick ones always find one.
        self._quick = ThreadQueue(loop, 16, max_queue)
        self._long = ThreadQueue(loop, 8, min(max_queue, MAX_LONG_CALLS))
        self._searches = ThreadQueue(loop, MAX_SEARCHES, min(max_queue, MAX_SEARCHES))
        self._readiness = ThreadQueue(loop, 2, 64)

    async def run(self, method: str, size: int, job: Callable[[Engine], T]) -> T:
        if method == READINESS:
            queue = self._readiness
        elif method in SEARCHES:
            queue = self._searches
        else:
            queue = self._quick if size <= QUICK_BYTES else self._long
        return await queue.run(partial(job, self))

    def call(
        self,
        method: str,
        payload: bytes,
        *,
        timeout: float | None = None,
        request_id: str | None = None,
    ) -> bytes:
        try:
            return self._engines.call(method, payload, timeout=timeout, request_id=request_id)
        except CallError as error:
            # gRPC's own text names addresses that are no business of the caller's, and a refused
            # key is the gateway's, not theirs.
            if error.code == "UNAVAILABLE":
                raise CallError("UNAVAILABLE", "no engine can be reached") from error
            if error.code == "UNAUTHENTICATED":
                raise CallError("UNAVAILABLE", "the engine refuses this gateway's key") from error
            raise

    def close(self) -> None:
        self._engines.close()

    def is_ready(self) -> bool:
        request = health_pb2.HealthCheckRequest()
        stubs: list[Any] = [
            health_pb2_grpc.HealthStub(channel) for channel in self._engines.channels
        ]
        checks = [stub.Check.future(request, 0.8, self._key_offered) for stub in stubs]
        serving = health_pb2.HealthCheckResponse.SERVING
        return any(not check.exception() and check.result().status == serving for check in checks)


def connect(
    engine: LocalEngine | RemoteEngine, max_queue: int, loop: asyncio.AbstractEventLoop
) -> Backend:
    """Call it in the worker: a gRPC channel does not survive a fork."""
    if isinstance(engine, LocalEngine):
        return Embedded(engine, loop, max_queue)
    return Remote(engine, loop, max_queue)
