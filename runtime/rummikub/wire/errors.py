"""One exception for a call that gets no answer, whichever way the call travelled."""

import json
import math
from collections.abc import Mapping
from http import HTTPStatus
from typing import TYPE_CHECKING, Any

from rummikub.v1 import constraints_pb2, errors_pb2
from rummikub.wire.limits import MAX_BODY_BYTES

if TYPE_CHECKING:
    import grpc

MAX_QUOTED = 40
RETRY_AFTER_SECONDS = 1
_HUGE = 1e15  # no number from here on is quoted
_DETAILS = "grpc-status-details-bin"  # the trailer that holds a google.rpc.Status

_HTTP_STATUS: Any = constraints_pb2.http_status
STATUS_OF_CODE: dict[str, int] = {
    code.name: code.GetOptions().Extensions[_HTTP_STATUS]
    for code in errors_pb2.Error.Code.DESCRIPTOR.values[1:]
}
# For an answer that is not ours, such as a proxy's. A bare 400 has no one cause.
_CODE_OF_STATUS = {status: code for code, status in STATUS_OF_CODE.items() if status != 400} | {
    403: "UNAUTHENTICATED",
    502: "UNAVAILABLE",
}
_CODE_OF_GRPC_STATUS = {
    "INVALID_ARGUMENT": "MALFORMED_REQUEST",
    "UNAUTHENTICATED": "UNAUTHENTICATED",
    "PERMISSION_DENIED": "UNAUTHENTICATED",
    "UNIMPLEMENTED": "NOT_FOUND",
    "RESOURCE_EXHAUSTED": "OVERLOADED",
    "UNAVAILABLE": "UNAVAILABLE",
    "CANCELLED": "UNAVAILABLE",
    "DEADLINE_EXCEEDED": "DEADLINE_EXCEEDED",
}


class CallError(Exception):
    """`code` is a name from the contract's `Error.Code`, and `retry_after` is in seconds."""

    def __init__(
        self,
        code: str,
        detail: str,
        field: str | None = None,
        retry_after: float | None = None,
        status: int | None = None,
    ) -> None:
        super().__init__(code, detail, field, retry_after, status)
        if retry_after is None and code in ("OVERLOADED", "UNAVAILABLE"):
            retry_after = RETRY_AFTER_SECONDS
        self.code, self.detail, self.field, self.retry_after = code, detail, field, retry_after
        self.status = status or STATUS_OF_CODE.get(code, 400)

    def __str__(self) -> str:
        return self.detail

    def to_json(self) -> dict[str, Any]:
        """An RFC 9457 document, which is also the JSON of the `Error` message."""
        document = {
            "status": self.status,
            "title": HTTPStatus(self.status).phrase,
            "detail": self.detail,
            "code": self.code,
        }
        return document if self.field is None else document | {"field": self.field}

    def to_message(self) -> errors_pb2.Error:
        return errors_pb2.Error(**self.to_json())

    @classmethod
    def from_json(
        cls, document: object, status: int = 500, retry_after: float | None = None
    ) -> "CallError":
        """Anything but one of our documents, such as a proxy's page, is judged by its status."""
        found = document if isinstance(document, Mapping) else {}
        code, detail, field = found.get("code"), found.get("detail"), found.get("field")
        if not (isinstance(code, str) and isinstance(detail, str)):
            code = code_of_status(status)
            return cls(code, f"the server answered with status {status}", None, retry_after, status)
        if isinstance(found.get("status"), int):
            status = found["status"]
        return cls(code, detail, field if isinstance(field, str) else None, retry_after, status)

    @classmethod
    def from_rpc_error(cls, error: "grpc.RpcError") -> "CallError":
        from google.rpc import error_details_pb2, status_pb2

        call: Any = error
        detail = call.details() or call.code().name
        code = _CODE_OF_GRPC_STATUS.get(call.code().name, "INTERNAL")
        if code == "OVERLOADED" and "larger than max" in detail:
            return body_too_large()
        field = retry_after = None
        trailers = dict(tuple(call.trailing_metadata() or ()))
        info, bad_request = error_details_pb2.ErrorInfo(), error_details_pb2.BadRequest()
        retry = error_details_pb2.RetryInfo()
        for any_ in status_pb2.Status.FromString(trailers.get(_DETAILS, b"")).details:
            if any_.Unpack(info):
                code = info.reason
            elif any_.Unpack(bad_request) and bad_request.field_violations:
                field = bad_request.field_violations[0].field or None
            elif any_.Unpack(retry):
                retry_after = retry.retry_delay.ToMilliseconds() / 1000
        return cls(code, detail, field, retry_after)


class FieldError(CallError):
    """An error in one field. Each value that encloses the field adds to its path with `under`."""

    def __init__(self, code: str, reason: str, field: str = "") -> None:
        super().__init__(code, f"{field}: {reason}" if field else reason, field or None)
        self.args = (code, reason, field)
        self.reason = reason

    def under(self, parent: str) -> "FieldError":
        """The same error, with its path starting at the field that holds it."""
        field = self.field or ""
        dot = "." if parent and field[:1] not in ("", "[") else ""
        return FieldError(self.code, self.reason, f"{parent}{dot}{field}")


def answer_or_raise(reply: bytes | errors_pb2.Error) -> bytes:
    """What the engine's `servicer.handle` gave, with its error raised."""
    if isinstance(reply, bytes):
        return reply
    code = errors_pb2.Error.Code.Name(reply.code)
    raise CallError(code, reply.detail, reply.field or None, status=reply.status)


def code_of_status(status: int, other_4xx: str = "INTERNAL") -> str:
    return _CODE_OF_STATUS.get(status, other_4xx if status < 500 else "INTERNAL")


def body_too_large(limit: int = MAX_BODY_BYTES) -> CallError:
    return CallError("BODY_TOO_LARGE", f"the request is over the limit of {limit:,} bytes")


def clip(text: str, limit: int = MAX_QUOTED) -> str:
    """A caller's text, short and printable enough to repeat in an error."""
    short = text if len(text) <= limit else text[:limit] + "..."
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in short)


def describe(value: object) -> str:
    """A caller's value as an error names it."""
    if isinstance(value, str):
        return f'"{clip(value)}"'
    if isinstance(value, int | float) and not -_HUGE < value < _HUGE:
        return "NaN" if isinstance(value, float) and math.isnan(value) else "a huge number"
    if value is None or isinstance(value, int | float):
        return json.dumps(value)
    if isinstance(value, dict):
        return "an object"
    if isinstance(value, list | tuple):
        return "an array"
    return f"a value of type {type(value).__name__}"
