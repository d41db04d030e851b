"""The routes that every gateway has: one for each RPC, the pages and the probes."""

from collections.abc import Callable
from functools import partial

import orjson
from flask import Flask, Response
from werkzeug.exceptions import HTTPException

from rummikub.gateway import errors, pages
from rummikub.gateway.calls import Call
from rummikub.ops import metrics
from rummikub.wire import json_text
from rummikub.wire.errors import CallError
from rummikub.wire.exchanges import Exchange
from rummikub.wire.routes import ROUTES, Route


def add_routes(
    app: Flask,
    view: Callable[[Route], Response],
    check_ready: Callable[[], None],
    render_metrics: Callable[[], bytes],
) -> None:
    """`view` answers any RPC. `check_ready` raises a CallError that says why not."""
    # A redirect would turn a POST into a GET.
    app.url_map.merge_slashes = False
    for route in ROUTES.values():
        app.add_url_rule(route.path, route.name, partial(view, route), methods=[route.http_method])
    app.register_blueprint(pages.blueprint)

    @app.get("/healthz")
    def healthz() -> Response:
        return _json({"status": "ok"})

    @app.get("/readyz")
    def readyz() -> Response:
        check_ready()
        return _json({"status": "ready"})

    @app.get("/metrics")
    def prometheus() -> Response:
        return Response(render_metrics(), content_type=metrics.MEDIA_TYPE)

    for kind in (CallError, HTTPException):
        app.register_error_handler(kind, errors.respond_to)


def read(route: Route, call: Call) -> Exchange:
    """The first half of a call whose body has been read. Raises CallError."""
    return Exchange(route, json_text.loads(call.body) if route.http_method == "POST" else {})


def answer(route: Route, call: Call) -> bytes:
    """The JSON text of the answer to such a call. It blocks, and raises CallError."""
    assert call.engine is not None
    exchange = read(route, call)
    reply = call.engine.call(
        route.name, exchange.payload, timeout=call.seconds_left(), request_id=call.request_id
    )
    return exchange.answer(reply)


def _json(value: object) -> Response:
    return Response(orjson.dumps(value), content_type="application/json")
