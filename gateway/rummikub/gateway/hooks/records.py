"""Gives each request an id, a count in the metrics and a line in the log."""

import logging
import time

from flask import Response, after_this_request, has_request_context, request

from rummikub.gateway.calls import CALL, Call
from rummikub.ops import logs, metrics
from rummikub.ops.dispatch import LongCall
from rummikub.wire.errors import code_of_status
from rummikub.wire.routes import REQUEST_ID, ROUTES

_PROBES = frozenset({"healthz", "readyz", "metrics"})  # logged only when they fail
_IN_FLIGHT = metrics.IN_FLIGHT.labels("http")


def begin() -> None:
    environ = request.environ
    call = environ[CALL] = environ.get(CALL) or Call()
    call.endpoint = request.endpoint or ""
    call.request_id = logs.request_id(environ.get("HTTP_X_REQUEST_ID"))
    call.timeout_ms = environ.get("HTTP_X_REQUEST_TIMEOUT_MS")
    if not call.is_on_loop:  # A call on the event loop ends too soon for a scrape to meet it.
        _IN_FLIGHT.inc()
    after_this_request(_label)  # Unlike `after_request`, it runs before any user's hook.


def _label(response: Response) -> Response:
    call: Call = request.environ[CALL]
    response.headers.set(REQUEST_ID, call.request_id)
    if call.code == "OK" and response.status_code >= 400:  # such as that of a user's `abort`
        call.code = code_of_status(response.status_code, "MALFORMED_REQUEST")
    return response


def end(fault: BaseException | None) -> None:
    call: Call | None = request.environ.pop(CALL, None)
    # After LongCall it starts again in a thread, and is recorded there.
    if call is None or isinstance(fault, LongCall):
        return
    if not call.is_on_loop:
        _IN_FLIGHT.dec()
    method = call.endpoint if call.endpoint in ROUTES else metrics.OTHER
    code, seconds = "INTERNAL" if fault else call.code, time.monotonic() - call.received
    metrics.count("http", method, code, seconds)
    if code != "OK" or call.endpoint not in _PROBES:
        logs.request(call.request_id, "http", method, code, seconds)


def add_request_id(record: logging.LogRecord) -> bool:
    """So that Flask's line about a fault can be found by the id that the caller was given."""
    if has_request_context() and (call := request.environ.get(CALL)):
        record.fields = {"request_id": call.request_id}
    return True
