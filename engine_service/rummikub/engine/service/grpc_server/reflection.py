"""The standard reflection service, through which tools such as grpcurl learn the contract."""

from contextlib import suppress
from typing import Any

import grpc
from google.protobuf import descriptor_pool
from grpc_health.v1 import health_pb2
from grpc_reflection.v1alpha import reflection

from rummikub.wire.routes import SERVICE

HEALTH = health_pb2.DESCRIPTOR.services_by_name["Health"]


class _Pool:
    """protobuf's own, which does not count a method as a symbol."""

    _pool: Any = descriptor_pool.Default()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._pool, name)

    def FindFileContainingSymbol(self, symbol: str) -> Any:
        with suppress(KeyError):
            return self._pool.FindMethodByName(symbol).containing_service.file
        return self._pool.FindFileContainingSymbol(symbol)


def add_reflection(server: grpc.aio.Server) -> None:
    names = [SERVICE.full_name, HEALTH.full_name, reflection.SERVICE_NAME]
    pool: Any = _Pool()
    reflection.enable_server_reflection(names, server, pool)
