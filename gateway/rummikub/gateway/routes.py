"""A route for each RPC, and the probes."""

import threading
from contextlib import AbstractContextManager, nullcontext
from functools import partial

from flask import Flask, Response, request
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from rummikub.gateway.calls import CALL, Call
from rummikub.gateway.engines import Engine, RemoteEngine
from rummikub.gateway.hooks import bodies
from rummikub.ops.limits import SMALL_BYTES, queue_of
from rummikub.ops.metrics import Collector
from rummikub.wire import json_text
from rummikub.wire.errors import CallError, body_too_large
from rummikub.wire.exchanges import Exchange
from rummikub.wire.routes import ROUTES, SEARCHES, Route

# In the app's config: the paths whose views wait, each with the queue that it waits in.
LONG_PATHS = "RUMMIKUB_LONG_PATHS"
QUICK_JSON_BYTES = 16 * 1024  # as much as is converted in about half a millisecond
_NO_LOCK, _MEDIUM_LOCK, _LARGE_LOCK = nullcontext(), threading.Lock(), threading.Lock()


def add_routes(app: Flask, engine: Engine, collector: Collector) -> None:
    app.url_map.merge_slashes = False  # A redirect would turn a POST into a GET.
    for route in ROUTES.values():
        view = partial(_answer, engine, route)
        app.add_url_rule(route.path, route.name, view, methods=[route.http_method])

    @app.get("/healthz")
    def healthz() -> dict[str, str]:
        return {"status": "ok"}

    @app.get("/readyz")
    def readyz() -> dict[str, str]:
        call: Call = request.environ[CALL]
        if call.is_draining:
            raise CallError("UNAVAILABLE", "the server is shutting down")
        if isinstance(engine, RemoteEngine):
            engine.check_ready(call)
        return {"status": "ready"}

    @app.get("/metrics")
    def metrics() -> Response:
        return Response(generate_latest(collector), content_type=CONTENT_TYPE_PLAIN_0_0_4)

    is_remote = isinstance(engine, RemoteEngine)
    long_paths = {ROUTES[name].path: queue_of(name) for name in (ROUTES if is_remote else SEARCHES)}
    long_probes = ["/metrics", "/readyz"] if is_remote else ["/metrics"]
    app.config[LONG_PATHS] = long_paths | dict.fromkeys(long_probes, "probes")


def _answer(engine: Engine, route: Route) -> Response:
    """The view of every RPC: JSON to protobuf, through the engine, and back to JSON."""
    call: Call = request.environ[CALL]
    if call.error:
        raise call.error
    body = call.body or b""
    if call.loop is None and len(body) > bodies.limit():  # Under `serve`, the adapter checks this.
        raise body_too_large(bodies.limit())
    with _converting(len(body), call):
        exchange = Exchange(route, {} if route.http_method == "GET" else json_text.loads(body))
    reply = engine(route.name, exchange.payload, call)
    with _converting(len(reply), call):
        return Response(exchange.answer(reply), content_type="application/json")


def _converting(size: int, call: Call) -> AbstractContextManager[object]:
    """Threads convert large texts in turn: many at once would keep the GIL from quick calls."""
    if size <= QUICK_JSON_BYTES or call.is_on_loop:
        return _NO_LOCK
    return _MEDIUM_LOCK if size <= SMALL_BYTES else _LARGE_LOCK
