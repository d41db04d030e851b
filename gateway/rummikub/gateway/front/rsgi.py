"""The thin layer between granian and Flask.

Under WSGI a stalled upload holds a thread. Here a request is admitted and read whole on the event
loop, and only then given to Flask, on the loop or in a thread as its backend sees fit.
"""

import asyncio
import io
import sys
from collections.abc import Callable
from typing import Any

from flask import Response, request

from rummikub.gateway import errors, routes
from rummikub.gateway.calls import CALL, REQUEST_ID, TIMEOUT, Call
from rummikub.gateway.front import bodies
from rummikub.gateway.front.backends import READINESS, Backend
from rummikub.gateway.front.cors import Cors
from rummikub.gateway.front.lean_flask import JsonAnswer, LeanFlask
from rummikub.ops import keys
from rummikub.ops.metrics import OTHER, Metrics
from rummikub.ops.observer import Observer
from rummikub.ops.queues import LoopQueue, Overloaded
from rummikub.ops.settings import Settings
from rummikub.ops.supervisor import Draining
from rummikub.wire.engines import Engine
from rummikub.wire.errors import CallError
from rummikub.wire.routes import ROUTES, Route

Answer = tuple[int, list[tuple[str, str]], bytes]

_METHODS = {(route.http_method, route.path): name for name, route in ROUTES.items()}
_METHODS |= {("HEAD", path): name for (verb, path), name in _METHODS.items() if verb == "GET"}
_PROBES = frozenset({"/healthz", "/readyz", "/metrics"})
_ENVIRON = {
    "SCRIPT_NAME": "",
    "QUERY_STRING": "",
    "SERVER_NAME": "localhost",
    "SERVER_PORT": "80",
    "SERVER_PROTOCOL": "HTTP/1.1",
    "wsgi.version": (1, 0),
    "wsgi.url_scheme": "http",
    "wsgi.input": io.BytesIO(),
    "wsgi.errors": sys.stderr,
    "wsgi.multithread": True,
    "wsgi.multiprocess": True,
    "wsgi.run_once": False,
}


class Front:
    """An RSGI application, for one worker process."""

    def __init__(
        self,
        settings: Settings,
        connect: Callable[[asyncio.AbstractEventLoop], Backend],
        metrics: Metrics,
        draining: Draining,
    ) -> None:
        self._settings, self._connect = settings, connect
        self._metrics, self._draining = metrics, draining
        self._keys, self._cors = keys.Keys(settings.api_keys), Cors(settings.cors_origins)
        self._app = LeanFlask(__name__)
        routes.add_routes(self._app, _view, self._check_ready, metrics.render)
        # Flask's own line for a fault would not have the request's id.
        self._app.register_error_handler(Exception, errors.respond_to)

    def __rsgi_init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._backend = self._connect(loop)
        self._pages = LoopQueue(loop, self._settings.max_queue)
        self._bodies = bodies.Bodies(loop)
        self._observer = Observer(self._metrics, "http", loop)

    def __rsgi_del__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._observer.flush(patience=1)

    async def __rsgi__(self, scope: Any, protocol: Any) -> None:
        observer, headers = self._observer, scope.headers
        # Flask reads `get` as GET, so the key check must too.
        verb, path = scope.method.upper(), scope.path
        method = _METHODS.get((verb, path), OTHER)
        call = Call(observer.request_id(headers.get(REQUEST_ID)), observer.begin())
        try:
            try:
                if self._keys.required and (method != OTHER or path == "/metrics"):
                    await self._check_key(headers, protocol)
                if method == OTHER:
                    answer = await self._page(verb, path, headers, protocol, call)
                else:
                    if verb == "POST":
                        call.body = await self._bodies.read(headers, protocol, call.arrived)
                    if TIMEOUT in headers:
                        # Granian gives None for a value that is not ASCII.
                        call.timeout_ms = headers.get(TIMEOUT) or ""
                    answer = await self._backend.run(
                        method, len(call.body), lambda engine: self._flask(verb, path, call, engine)
                    )
            except Overloaded as overloaded:
                answer = errors.render(CallError("OVERLOADED", str(overloaded)), call)
            except CallError as error:
                answer = errors.render(error, call)
            except bodies.HungUp:
                answer = errors.render(errors.body_cut_short(), call)
                call.code = "CANCELLED"
            status, sent, body = answer
            sent.append((REQUEST_ID, call.request_id))
            if self._cors.origins:
                sent += self._cors.headers(headers.get("origin"), preflight=verb == "OPTIONS")
            if self._draining:
                sent.append(("connection", "close"))
            protocol.response_bytes(status, sent, body)
        finally:
            quietly = call.code == "OK" and path in _PROBES
            observer.end(call.arrived, call.request_id, method, call.code, quietly)

    async def _check_key(self, headers: Any, protocol: Any) -> None:
        if not self._keys.admit(headers.get("authorization")):
            await bodies.discard(headers, protocol)
            raise CallError("UNAUTHENTICATED", keys.KEY_ERROR)

    async def _page(self, verb: str, path: str, headers: Any, protocol: Any, call: Call) -> Answer:
        """Anything but an RPC: a probe, a page, a preflight, or a mistake."""
        if verb not in ("GET", "HEAD"):
            await bodies.discard(headers, protocol)
        # Flask would read //metrics as /metrics, which the key check has not seen.
        if path != "/" + path.lstrip("/"):
            raise errors.no_route(path)
        if path == "/readyz":
            return await self._backend.run(READINESS, 0, lambda _: self._flask(verb, path, call))
        if path not in _PROBES:
            self._pages.admit()
        return self._flask(verb, path, call, etag=headers.get("if-none-match"))

    def _flask(
        self,
        verb: str,
        path: str,
        call: Call,
        engine: Engine | None = None,
        etag: str | None = None,
    ) -> Answer:
        call.engine = engine
        environ = _ENVIRON | {
            "REQUEST_METHOD": verb,
            "PATH_INFO": path.encode().decode("latin-1"),
            CALL: call,
        }
        if etag is not None:
            environ["HTTP_IF_NONE_MATCH"] = etag
        started: list[Any] = []
        start_response: Any = lambda *arguments: started.extend(arguments)  # noqa: E731
        body = b"".join(self._app(environ, start_response))
        return int(started[0][:3]), started[1], body

    def _check_ready(self) -> None:
        if self._draining:
            raise CallError("UNAVAILABLE", "the server is shutting down")
        self._backend.check_ready()


def _view(route: Route) -> Response:
    return JsonAnswer(routes.answer(route, request.environ[CALL]))
