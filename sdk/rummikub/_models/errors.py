"""The one exception tree."""

from collections.abc import Iterable, Mapping
from typing import Any

from rummikub._models.enums import ErrorCode
from rummikub.wire.errors import CallError


class RummikubError(Exception):
    """A call that got no answer. An illegal move is an answer, and raises nothing.

    `code` is the stable cause, `field` the path of the value at fault, `status` the HTTP status
    that the cause has on every transport, and `retry_after` the seconds that a server asked for.
    """

    def __init__(
        self,
        detail: str,
        code: ErrorCode = ErrorCode.INTERNAL,
        status: int = 500,
        field: str | None = None,
        retry_after: float | None = None,
    ) -> None:
        super().__init__(detail)
        self.detail = detail
        self.code = code
        self.status = status
        self.field = field
        self.retry_after = retry_after

    def __str__(self) -> str:
        if self.field and self.field not in self.detail:
            return f"{self.field}: {self.detail}"
        return self.detail


class InvalidRequestError(RummikubError, ValueError):
    """The input cannot be judged, and sending it again will not help."""


class AuthenticationError(RummikubError):
    """The API key is absent or wrong."""


class UnavailableError(RummikubError):
    """The service could not be reached, or had no capacity, however often it was tried."""


class DeadlineExceededError(RummikubError):
    """The call's time ran out."""


class ServerError(RummikubError):
    """The service failed, or what answered is not this service."""


_BY_STATUS: dict[int, type[RummikubError]] = {
    400: InvalidRequestError,
    401: AuthenticationError,
    403: AuthenticationError,
    408: UnavailableError,
    413: InvalidRequestError,
    429: UnavailableError,
    502: UnavailableError,
    503: UnavailableError,
    504: DeadlineExceededError,
}


def error_for(
    status: int, code: str, detail: str, field: str | None = None, retry_after: float | None = None
) -> RummikubError:
    kind = _BY_STATUS.get(status, ServerError)
    return kind(detail, ErrorCode._received(code), status, field or None, retry_after)


def error_from(error: CallError) -> RummikubError:
    return error_for(error.status, error.code, error.detail, error.field, error.retry_after)


def engine_fault(fault: Exception) -> RummikubError:
    return ServerError(f"a fault in the engine: {fault!r}")


def invalid(
    field: str | None, detail: str, code: ErrorCode = ErrorCode.INVALID_VALUE
) -> RummikubError:
    return error_for(400, code, detail, field)


def each(items: Any, field: str) -> list[Any]:
    """An argument that must be a list, as one."""
    if isinstance(items, str | bytes | Mapping) or not isinstance(items, Iterable):
        raise invalid(field, f"{field} must be a list, not a {type(items).__name__}")
    return list(items)
