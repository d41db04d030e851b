"""The standard reflection service, through which tools such as grpcurl learn the contract."""

import grpc
from grpc_health.v1 import health_pb2
from grpc_reflection.v1alpha import reflection

from rummikub.wire.routes import SERVICE

HEALTH = health_pb2.DESCRIPTOR.services_by_name["Health"]


def add_reflection(server: grpc.aio.Server) -> None:
    names = [SERVICE.full_name, HEALTH.full_name, reflection.SERVICE_NAME]
    reflection.enable_server_reflection(names, server)
