"""Errors as the contract words them."""

from rummikub.engine.rules.errors import RequestError
from rummikub.v1.errors_pb2 import Error
from rummikub.wire.errors import FieldError


def error_message(error: RequestError) -> Error:
    return FieldError(error.code.name, error.detail, error.field).to_message()
