"""The gateway as an ordinary Flask app, for any WSGI server."""

import os
from functools import partial
from pathlib import Path

from flask import Flask, Response, after_this_request, request
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge

from rummikub.gateway import errors, routes
from rummikub.gateway.body_headers import encoding_error, plain_length
from rummikub.gateway.calls import CALL, Call
from rummikub.gateway.workers import Workers
from rummikub.ops.metrics import OTHER
from rummikub.ops.settings import engine_address
from rummikub.wire.errors import CallError, body_too_large, code_of_status
from rummikub.wire.headers import REQUEST_ID, TIMEOUT
from rummikub.wire.limits import MAX_BODY_BYTES
from rummikub.wire.routes import ROUTES, Route


def create_app(
    engine: str | None = None,
    *,
    engine_api_key: str | None = None,
    engine_tls: bool = False,
    engine_ca: str | os.PathLike[str] | None = None,
) -> Flask:
    """A Flask app with every REST route, the playground and the reference.

    With no `engine` the rules run in this process. Otherwise it is HOST:PORT, several of those with
    commas, or dns:///NAME:PORT, and the other arguments say how to be let in there, as the flags of
    `rummikub gateway` do. Raises ValueError for an argument that cannot be used.
    """
    if not all(isinstance(text, str | None) for text in (engine, engine_api_key)):
        raise ValueError("engine and engine_api_key must be text; put commas between engines")
    address = None
    if engine is not None:
        authority = None if engine_ca is None else Path(engine_ca)
        address = engine_address(engine, engine_api_key, engine_tls, authority)
    elif engine_api_key is not None or engine_tls or engine_ca is not None:
        raise ValueError("engine_api_key, engine_tls and engine_ca need an engine")
    app, workers = Flask(__name__, static_folder=None), Workers(address)
    routes.add_routes(
        app,
        _view,
        check_ready=lambda: workers.current().check_ready(),
        render_metrics=lambda: workers.current().metrics.render(),
    )

    # Flask runs these before any `before_request`, so every hook finds the call begun.
    @app.url_value_preprocessor
    def begin(endpoint: str | None, _: object) -> None:
        call = request.environ[CALL] = workers.current().begin(request.headers.get(REQUEST_ID))
        call.timeout_ms = request.headers.get(TIMEOUT)
        after_this_request(partial(_label, call))
        if length := request.environ.get("CONTENT_LENGTH"):
            request.environ["CONTENT_LENGTH"] = plain_length(length)
        # Read now, or a hook that looks at `request.form` would use the body up. An error waits
        # for the view, so that a hook can turn the caller away first.
        try:
            call.body = _read_body() if endpoint in ROUTES else b""
        except CallError as error:
            call.body_error = error
        if endpoint in ROUTES and request.method == "POST":
            call.body_error = encoding_error(request.content_encoding or "") or call.body_error

    @app.teardown_request
    def end(fault: BaseException | None) -> None:
        if call := request.environ.pop(CALL, None):
            call.code = "INTERNAL" if fault else call.code
            workers.current().end(call, request.endpoint if request.endpoint in ROUTES else OTHER)

    return app


def _label(call: Call, response: Response) -> Response:
    """Gives a response the request's id, before any `after_request` hook sees it."""
    response.headers.setdefault(REQUEST_ID, call.request_id)
    if call.code == "OK" and response.status_code >= 400:  # a hook gave this answer
        call.code = code_of_status(response.status_code)
    return response


def _body_limit() -> int:
    """Flask's `max_content_length` may lower the limit, and cannot raise it."""
    own = request.max_content_length
    return MAX_BODY_BYTES if own is None else min(own, MAX_BODY_BYTES)


def _read_body() -> bytes:
    """The whole body. Raises CallError if it is too large, or was cut short."""
    limit = _body_limit()
    # Werkzeug cuts a chunked body off at its limit without a word. One byte more gives that away.
    request.max_content_length = limit + 1
    try:
        body = request.get_data()
    except RequestEntityTooLarge:
        raise body_too_large(limit) from None
    except ClientDisconnected:
        raise errors.body_cut_short() from None
    finally:
        request.max_content_length = limit
    if len(body) > limit:
        raise body_too_large(limit)
    if len(body) < (request.content_length or 0):
        raise errors.body_cut_short()
    return body


def _view(route: Route) -> Response:
    call: Call = request.environ[CALL]
    if call.body_error:
        raise call.body_error
    if len(call.body) > _body_limit():  # a hook has lowered it since
        raise body_too_large(_body_limit())
    return Response(routes.answer(route, call), content_type="application/json")
