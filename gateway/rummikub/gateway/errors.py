"""Every error as application/problem+json."""

import math

import orjson
from flask import Response, request
from werkzeug.exceptions import (
    BadRequest,
    HTTPException,
    InternalServerError,
    MethodNotAllowed,
    NotFound,
    RequestEntityTooLarge,
)

from rummikub.gateway.calls import CALL, Call
from rummikub.ops import logs
from rummikub.wire.errors import CallError, clip


def no_route(path: str, prefix: str = "") -> CallError:
    detail = f"there is no route {clip(prefix + path)}; {clip(prefix)}/docs lists them"
    return CallError("NOT_FOUND", detail)


def body_cut_short() -> CallError:
    return CallError("MALFORMED_REQUEST", "the body was cut short")


def render(error: CallError, call: Call) -> tuple[int, list[tuple[str, str]], bytes]:
    """The status, the headers and the body. The call is marked as having ended so."""
    call.code = error.code
    headers = [("content-type", "application/problem+json")]
    if error.retry_after is not None:
        headers.append(("retry-after", str(math.ceil(error.retry_after))))
    if error.status == 401:
        headers.append(("www-authenticate", "Bearer"))
    if error.status == 415:
        headers.append(("accept-encoding", "identity"))
    return error.status, headers, orjson.dumps(error.to_json())


def respond_to(raised: Exception) -> Response | HTTPException:
    """The app's error handler. An `abort` in its owner's hook answers as in any Flask app."""
    call: Call = request.environ.get(CALL) or Call("", 0)  # none if it failed before it began
    extra = []
    if isinstance(raised, CallError):
        error = raised
    elif raised is request.routing_exception and isinstance(raised, NotFound):
        error = no_route(request.path, request.script_root)
    elif raised is request.routing_exception and isinstance(raised, MethodNotAllowed):
        allowed = sorted(raised.valid_methods or ())
        verbs = " or ".join(verb for verb in allowed if verb not in ("HEAD", "OPTIONS"))
        detail = f"{clip(request.path)} takes {verbs}, not {clip(request.method)}"
        error, extra = CallError("METHOD_NOT_ALLOWED", detail), [("allow", ", ".join(allowed))]
    elif call.body_error and isinstance(raised, BadRequest | RequestEntityTooLarge):
        error = call.body_error  # a hook failed to read the body too
    elif isinstance(raised, InternalServerError) and raised.original_exception:
        error = CallError("INTERNAL", logs.FAULT)  # Flask has logged it
    elif isinstance(raised, HTTPException):
        return raised
    else:
        error = CallError("INTERNAL", logs.fault(raised, request_id=call.request_id))
    status, headers, body = render(error, call)
    return Response(body, status, headers + extra)
