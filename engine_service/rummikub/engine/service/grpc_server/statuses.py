"""An `Error` as a gRPC status with google.rpc details."""

from urllib.parse import quote

import grpc
from google.protobuf.duration_pb2 import Duration
from google.rpc import error_details_pb2, status_pb2
from grpc_status import rpc_status

from rummikub.v1.errors_pb2 import Error
from rummikub.wire.errors import RETRY_AFTER_SECONDS

DOMAIN = "rummikub.v1"
# The detail travels three times and the field once, and together they must stay under 4 KB.
MAX_DETAIL_BYTES = 800
MAX_FIELD_BYTES = 256
_UNESCAPED = bytes(range(ord(" "), ord("~") + 1)).replace(b"%", b"")

_STATUS_CODES = {
    Error.UNAUTHENTICATED: grpc.StatusCode.UNAUTHENTICATED,
    Error.NOT_FOUND: grpc.StatusCode.UNIMPLEMENTED,
    Error.BODY_TOO_LARGE: grpc.StatusCode.RESOURCE_EXHAUSTED,
    Error.OVERLOADED: grpc.StatusCode.RESOURCE_EXHAUSTED,
    Error.INTERNAL: grpc.StatusCode.INTERNAL,
    Error.UNAVAILABLE: grpc.StatusCode.UNAVAILABLE,
    Error.DEADLINE_EXCEEDED: grpc.StatusCode.DEADLINE_EXCEEDED,
}


def status_of(error: Error) -> grpc.Status:
    code = _STATUS_CODES.get(error.code, grpc.StatusCode.INVALID_ARGUMENT)
    reason, detail = Error.Code.Name(error.code), _fit(error.detail, MAX_DETAIL_BYTES)
    status = status_pb2.Status(code=code.value[0], message=detail)
    status.details.add().Pack(error_details_pb2.ErrorInfo(reason=reason, domain=DOMAIN))
    if code is grpc.StatusCode.INVALID_ARGUMENT:
        bad_request = error_details_pb2.BadRequest()
        field = _fit(error.field, MAX_FIELD_BYTES)
        bad_request.field_violations.add(field=field, description=detail, reason=reason)
        status.details.add().Pack(bad_request)
    elif error.code in (Error.OVERLOADED, Error.UNAVAILABLE):
        delay = Duration(seconds=RETRY_AFTER_SECONDS)
        status.details.add().Pack(error_details_pb2.RetryInfo(retry_delay=delay))
    return rpc_status.to_status(status)


def _fit(text: str, size: int) -> str:
    """Cuts a text by an eighth at a time, until it fits as gRPC sends it: percent-encoded."""
    while len(quote(text, safe=_UNESCAPED)) > size:
        text = text[: min(size, len(text) * 7 // 8) - 3] + "..."
    return text
