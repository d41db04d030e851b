"""A `CallError` as a gRPC status with google.rpc details."""

from urllib.parse import quote

import grpc
from google.protobuf.duration_pb2 import Duration
from google.rpc import error_details_pb2, status_pb2
from grpc_status import rpc_status

from rummikub.wire.errors import CallError

DOMAIN = "rummikub.v1"
# The detail travels three times and the field once, and together they must stay under 4 KB.
MAX_DETAIL_BYTES = 800
MAX_FIELD_BYTES = 256
_UNESCAPED = bytes(range(ord(" "), ord("~") + 1)).replace(b"%", b"")

_STATUS_CODES = {
    "UNAUTHENTICATED": grpc.StatusCode.UNAUTHENTICATED,
    "NOT_FOUND": grpc.StatusCode.UNIMPLEMENTED,
    "BODY_TOO_LARGE": grpc.StatusCode.RESOURCE_EXHAUSTED,
    "OVERLOADED": grpc.StatusCode.RESOURCE_EXHAUSTED,
    "INTERNAL": grpc.StatusCode.INTERNAL,
    "UNAVAILABLE": grpc.StatusCode.UNAVAILABLE,
    "DEADLINE_EXCEEDED": grpc.StatusCode.DEADLINE_EXCEEDED,
}


def status_of(error: CallError) -> grpc.Status:
    code = _STATUS_CODES.get(error.code, grpc.StatusCode.INVALID_ARGUMENT)
    reason, detail = error.code, _fit(error.detail, MAX_DETAIL_BYTES)
    status = status_pb2.Status(code=code.value[0], message=detail)
    status.details.add().Pack(error_details_pb2.ErrorInfo(reason=reason, domain=DOMAIN))
    if code is grpc.StatusCode.INVALID_ARGUMENT:
        bad_request = error_details_pb2.BadRequest()
        field = _fit(error.field or "", MAX_FIELD_BYTES)
        bad_request.field_violations.add(field=field, description=detail, reason=reason)
        status.details.add().Pack(bad_request)
    elif error.retry_after:
        delay = Duration(seconds=int(error.retry_after))
        status.details.add().Pack(error_details_pb2.RetryInfo(retry_delay=delay))
    return rpc_status.to_status(status)


def _fit(text: str, size: int) -> str:
    """Cuts a text by an eighth at a time, until it fits as gRPC sends it: percent-encoded."""
    while len(quote(text, safe=_UNESCAPED)) > size:
        text = text[: min(size, len(text) * 7 // 8) - 3] + "..."
    return text
