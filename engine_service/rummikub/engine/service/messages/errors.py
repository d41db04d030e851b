"""Errors as the contract words them."""

from http import HTTPStatus

from rummikub.engine.rules.errors import BadInput
from rummikub.v1.errors_pb2 import Error


def refusal(code: str, detail: str, status: HTTPStatus = HTTPStatus.BAD_REQUEST) -> Error:
    return Error(status=status, title=status.phrase, detail=detail, code=Error.Code.Value(code))


def refusal_of(error: BadInput) -> Error:
    if not error.field:
        return refusal(error.cause.name, error.detail)
    message = refusal(error.cause.name, f"{error.field}: {error.detail}")
    message.field = error.field
    return message
