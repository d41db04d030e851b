"""The one exception tree."""

from typing import TYPE_CHECKING, Any

from rummikub._enums import ErrorCode
from rummikub.wire.errors import Problem

if TYPE_CHECKING:
    from rummikub._models.moves import Move
    from rummikub._models.verdicts import Violation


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


class IllegalMoveError(RummikubError):
    """A caller's function chose an illegal move in `play_game`."""

    def __init__(self, seat: int, move: "Move", violations: "tuple[Violation, ...]") -> None:
        reasons = "; ".join(violation.message for violation in violations)
        super().__init__(f"seat {seat} cannot {move}: {reasons}", ErrorCode.INVALID_VALUE, 400)
        self.seat = seat
        self.move = move
        self.violations = violations

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.seat, self.move, self.violations)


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


def error_from(problem: Problem) -> RummikubError:
    return error_for(
        problem.status, problem.code, problem.detail, problem.field, problem.retry_after
    )


def invalid(
    field: str | None, detail: str, code: ErrorCode = ErrorCode.INVALID_VALUE
) -> RummikubError:
    return error_for(400, code, detail, field)
