"""The service's calls, read from the protos."""

from collections.abc import Container, Iterable
from dataclasses import dataclass

from google.api import annotations_pb2
from google.protobuf.descriptor import Descriptor, MethodDescriptor

from rummikub.v1 import service_pb2

SERVICE = service_pb2.DESCRIPTOR.services_by_name["RummikubService"]
REQUEST_ID = "x-request-id"  # a header, in lower case as gRPC's metadata must be


@dataclass(frozen=True, slots=True)
class Route:
    """One RPC: its name, where REST and gRPC serve it, and its two messages."""

    name: str
    http_method: str
    path: str
    grpc_path: str
    request: Descriptor
    response: Descriptor


def _route(method: MethodDescriptor) -> Route:
    rule = method.GetOptions().Extensions[annotations_pb2.http]
    verb = rule.WhichOneof("pattern")
    return Route(
        name=method.name,
        http_method=verb.upper(),
        path=getattr(rule, verb),
        grpc_path=f"/{SERVICE.full_name}/{method.name}",
        request=method.input_type,
        response=method.output_type,
    )


ROUTES: dict[str, Route] = {method.name: _route(method) for method in SERVICE.methods}
# These have a time limit of their own, and answer with the best they found.
SEARCHES = frozenset(
    name for name, route in ROUTES.items() if "time_limit_ms" in route.request.fields_by_name
)


def messages_within(roots: Iterable[Descriptor], skipped: Container[str] = ()) -> set[Descriptor]:
    """These messages, and every message that they hold at any depth, but for those `skipped`."""
    found: set[Descriptor] = set()
    waiting = list(roots)
    while waiting:
        message = waiting.pop()
        if message not in found and message.name not in skipped:
            found.add(message)
            waiting += [field.message_type for field in message.fields if field.message_type]
    return found
