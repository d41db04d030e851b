"""The service's errors as application/problem+json."""

import math

import orjson
from flask import Response, request
from werkzeug import exceptions

from rummikub.gateway.calls import CALL, Call
from rummikub.ops import logs
from rummikub.wire.errors import CallError, clip

_HEADERS = {401: {"www-authenticate": "Bearer"}, 415: {"accept-encoding": "identity"}}


def no_route() -> CallError:
    prefix = request.script_root
    detail = f"there is no route {clip(prefix + request.path)}; {clip(prefix)}/docs lists them"
    return CallError("NOT_FOUND", detail)


def respond_to_call_error(error: CallError) -> Response:
    if call := request.environ.get(CALL):
        call.code = error.code
    body, headers = orjson.dumps(error.to_json()), _HEADERS.get(error.status)
    response = Response(body, error.status, headers, content_type="application/problem+json")
    if error.retry_after is not None:
        response.headers["retry-after"] = math.ceil(error.retry_after)
    return response


def respond_to_http_error(raised: exceptions.HTTPException) -> Response | exceptions.HTTPException:
    """For the errors of Flask itself. An `abort` in a user's hook answers as in any Flask app."""
    call: Call = request.environ.get(CALL) or Call()
    if raised is request.routing_exception:
        if isinstance(raised, exceptions.NotFound):
            return respond_to_call_error(no_route())
        if isinstance(raised, exceptions.MethodNotAllowed):
            return _wrong_method(sorted(raised.valid_methods or ()))
        detail = "the Host header, or an Upgrade to a WebSocket, cannot be served"
        return respond_to_call_error(CallError("MALFORMED_REQUEST", detail))
    if call.error and isinstance(raised, exceptions.BadRequest | exceptions.RequestEntityTooLarge):
        return respond_to_call_error(call.error)  # A user's hook failed to read it too.
    if isinstance(raised, exceptions.InternalServerError) and raised.original_exception:
        return respond_to_call_error(CallError("INTERNAL", logs.FAULT))  # Flask has logged it.
    return raised


def _wrong_method(allowed: list[str]) -> Response:
    verbs = " or ".join(verb for verb in allowed if verb not in ("HEAD", "OPTIONS"))
    detail = f"{clip(request.path)} takes {verbs}, not {clip(request.method)}"
    response = respond_to_call_error(CallError("METHOD_NOT_ALLOWED", detail))
    response.headers["allow"] = ", ".join(allowed)
    return response
