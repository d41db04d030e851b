"""The standard gRPC health service, which says NOT_SERVING from SIGTERM on."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

import grpc
from grpc_health.v1 import health_pb2

from rummikub.ops.keys import Keys
from rummikub.ops.supervisor import TICK_SECONDS, Draining
from rummikub.wire.routes import SERVICE

_Health = health_pb2.HealthCheckResponse


class HealthServicer:
    """grpc_health's own never ends a Watch, which would hold up the shutdown."""

    def __init__(self, draining: Draining, keys: Keys) -> None:
        self._draining, self._keys = draining, keys

    async def Check(self, request: health_pb2.HealthCheckRequest, context: Any) -> _Health:
        # A probe needs no key. A gateway offers its own, to learn whether its calls would pass.
        offered = dict(context.invocation_metadata()).get("authorization")
        if offered is not None and (refusal := self._keys.refusal(offered)):
            await context.abort(grpc.StatusCode.UNAUTHENTICATED, refusal.detail)
        status = self._status(request.service)
        if status == _Health.SERVICE_UNKNOWN:
            await context.abort(grpc.StatusCode.NOT_FOUND, "there is no such service")
        return _Health(status=status)

    async def Watch(
        self, request: health_pb2.HealthCheckRequest, context: Any
    ) -> AsyncIterator[_Health]:
        if not self._draining:
            yield _Health(status=self._status(request.service))
        while not self._draining:
            await asyncio.sleep(2 * TICK_SECONDS)
        yield _Health(status=self._status(request.service))

    async def List(self, request: object, context: Any) -> Any:
        statuses = {name: _Health(status=self._status(name)) for name in ("", SERVICE.full_name)}
        messages: Any = health_pb2  # The type stubs predate this call.
        return messages.HealthListResponse(statuses=statuses)

    def _status(self, service: str) -> Any:
        if service not in ("", SERVICE.full_name):
            return _Health.SERVICE_UNKNOWN
        return _Health.NOT_SERVING if self._draining else _Health.SERVING
