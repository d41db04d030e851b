"""The Flask app: a route for each RPC, the pages, and every error as problem+json."""

import math
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import orjson
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from rummikub.gateway import pages
from rummikub.gateway.front.lean_flask import JsonAnswer, LeanFlask
from rummikub.ops import logs, metrics
from rummikub.wire import exchanges, json_text
from rummikub.wire.engines import Engine
from rummikub.wire.errors import CallError, clip
from rummikub.wire.routes import ROUTES, Route

# The key of a request's Call in its WSGI environment.
CALL = "rummikub.call"
MAX_TIMEOUT_MS = 30_000
_WHOLE_NUMBER = re.compile(r"[0-9]{1,18}")


@dataclass(slots=True)
class Call:
    """What the front has learned of a request, and `code`, which it learns in return."""

    request_id: str
    arrived: float
    body: bytes = b""
    timeout_ms: str | None = None
    code: str = "OK"
    engine: Engine | None = None

    def seconds_left(self) -> float:
        allowed = MAX_TIMEOUT_MS
        if self.timeout_ms is not None:
            if not _WHOLE_NUMBER.fullmatch(self.timeout_ms):
                detail = "the header X-Request-Timeout-Ms must be a whole number of milliseconds"
                raise CallError("INVALID_VALUE", f"{detail}, such as 500")
            allowed = min(allowed, int(self.timeout_ms))
        left = self.arrived + allowed / 1000 - time.monotonic()
        if left <= 0:
            raise CallError("DEADLINE_EXCEEDED", "the deadline passed before the work began")
        return left


def create_app(check_ready: Callable[[], None], render_metrics: Callable[[], bytes]) -> Flask:
    """`check_ready` raises a CallError that says why not."""
    app = LeanFlask(__name__)
    for route in ROUTES.values():
        app.add_url_rule(
            route.path, route.name, partial(_answer, route), methods=[route.http_method]
        )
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

    app.register_error_handler(Exception, _refuse)
    return app


def _answer(route: Route) -> Response:
    call: Call = request.environ[CALL]
    assert call.engine is not None
    answer = exchanges.call(
        call.engine,
        route,
        json_text.loads(call.body) if route.http_method == "POST" else {},
        timeout=call.seconds_left(),
        request_id=call.request_id,
    )
    return JsonAnswer(answer)


def _json(value: object) -> Response:
    return Response(orjson.dumps(value), content_type="application/json")


def no_route(path: str) -> CallError:
    return CallError("NOT_FOUND", f"there is no route {clip(path)}; /docs lists them")


def render_problem(problem: CallError) -> tuple[int, list[tuple[str, str]], bytes]:
    headers = [("content-type", "application/problem+json")]
    if problem.retry_after is not None:
        headers.append(("retry-after", str(math.ceil(problem.retry_after))))
    if problem.status == 401:
        headers.append(("www-authenticate", "Bearer"))
    return problem.status, headers, orjson.dumps(problem.to_json())


def _refuse(error: Exception) -> Response:
    call: Call = request.environ[CALL]
    problem = _problem_of(error, call)
    call.code = problem.code
    status, headers, body = render_problem(problem)
    if isinstance(error, MethodNotAllowed):
        headers.append(("allow", ", ".join(sorted(error.valid_methods or ()))))
    return Response(body, status, headers)


def _problem_of(error: Exception, call: Call) -> CallError:
    if isinstance(error, CallError):
        return error
    if isinstance(error, NotFound):
        return no_route(request.path)
    if isinstance(error, MethodNotAllowed):
        allowed = " or ".join(sorted(set(error.valid_methods or ()) - {"HEAD", "OPTIONS"}))
        detail = f"{clip(request.path)} takes {allowed}, not {clip(request.method)}"
        return CallError("METHOD_NOT_ALLOWED", detail)
    if isinstance(error, HTTPException) and error.code is not None and error.code < 500:
        return CallError("MALFORMED_REQUEST", f"the request is not valid HTTP: {error.name}")
    return CallError("INTERNAL", logs.fault(error, request_id=call.request_id))
