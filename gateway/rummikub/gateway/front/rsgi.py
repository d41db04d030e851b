"""The thin layer between granian and Flask.

Under WSGI a stalled upload holds a thread. Here a request is admitted and read whole on the event
loop, and only then given to Flask. A view never blocks: it answers, or leaves something to await.
"""

import asyncio
import io
import sys
from dataclasses import dataclass
from typing import Any

from flask import Response, request

from rummikub.gateway import errors, routes
from rummikub.gateway.calls import CALL, Call
from rummikub.gateway.front import bodies
from rummikub.gateway.front.answers import Answers, Later
from rummikub.gateway.front.cors import Cors
from rummikub.gateway.front.departures import Departures, shutting_down
from rummikub.gateway.front.lean_flask import JsonAnswer, LeanFlask
from rummikub.ops import keys, logs
from rummikub.ops.connections import Connections, waiting_limit
from rummikub.ops.dispatch import LocalEngine
from rummikub.ops.metrics import OTHER, Metrics
from rummikub.ops.observer import Observer
from rummikub.ops.ports import Port
from rummikub.ops.queues import LoopQueue, WaitingRoom
from rummikub.ops.settings import EngineAddress, Settings
from rummikub.ops.supervisor import Draining
from rummikub.wire.errors import CallError
from rummikub.wire.headers import REQUEST_ID, TIMEOUT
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


@dataclass(slots=True)
class _Call(Call):
    later: Later | None = None  # set by a view that has no answer yet


class Front:
    """An RSGI application, for one worker process."""

    def __init__(
        self,
        settings: Settings,
        port: Port,
        engine: LocalEngine | EngineAddress,
        metrics: Metrics,
        draining: Draining,
    ) -> None:
        self._settings, self._port, self._engine = settings, port, engine
        self._metrics, self._draining = metrics, draining
        self._keys, self._cors = keys.Keys(settings.api_keys), Cors(settings.cors_origins)
        self._app = LeanFlask(__name__)
        routes.add_routes(self._app, self._view, self._check_not_draining, metrics.render)
        # Flask's own line for a fault would not have the request's id.
        self._app.register_error_handler(Exception, errors.respond_to)

    def __rsgi_init__(self, loop: asyncio.AbstractEventLoop) -> None:
        """Makes what belongs to the worker's event loop. Granian calls it after the fork."""
        self._app.app_context().push()  # for good, so that no request needs one of its own
        self._answers = Answers(self._engine)
        self._quick = LoopQueue(loop, self._settings.max_queue)
        self._waiting = WaitingRoom(waiting_limit(self._settings.max_queue))
        self._connections = Connections(self._port.number, self._waiting.has_caller)
        self._connections.watch()
        self._bodies, self._departures = bodies.Bodies(loop), Departures(loop, self._draining)
        self._observer = Observer(self._metrics, "http", loop)

    def __rsgi_del__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._observer.flush(patience=logs.LAST_FLUSH_SECONDS)

    async def __rsgi__(self, scope: Any, protocol: Any) -> None:
        """One request, from its key check to its log line."""
        observer, headers = self._observer, scope.headers
        # Flask reads `get` as GET, so the key check must too.
        verb, path = scope.method.upper(), scope.path
        method = _METHODS.get((verb, path), OTHER)
        call = _Call(observer.request_id(headers.get(REQUEST_ID)), observer.begin())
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
                    self._quick.admit()
                    answer = self._flask(verb, path, call)
                    if call.later:
                        with (
                            self._waiting.place(method, len(call.body), scope.client),
                            self._departures.watching(protocol),
                        ):
                            answer = (*answer[:2], await call.later())
            except CallError as error:
                answer = errors.render(error, call)
            except bodies.HungUp:
                answer = errors.render(errors.body_cut_short(), call)
                call.code = "CANCELLED"
            except Exception as fault:
                detail = logs.fault(fault, request_id=call.request_id)
                answer = errors.render(CallError("INTERNAL", detail), call)
            status, sent, body = answer
            sent.append((REQUEST_ID, call.request_id))
            if self._cors.origins:
                sent += self._cors.headers(headers.get("origin"), preflight=verb == "OPTIONS")
            if self._draining or self._connections.crowded:
                sent.append(("connection", "close"))
            protocol.response_bytes(status, sent, body)
        finally:
            call.later = None  # It refers to the call, and a cycle would keep the body in memory.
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
        if path == "/readyz" and verb in ("GET", "HEAD") and not self._draining:
            await self._answers.check_ready()
        if path not in _PROBES:
            self._quick.admit()
        return self._flask(verb, path, call, etag=headers.get("if-none-match"))

    def _flask(self, verb: str, path: str, call: Call, etag: str | None = None) -> Answer:
        """Calls the Flask app as a WSGI server would. The body travels in `call`."""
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

    def _view(self, route: Route) -> Response:
        call: _Call = request.environ[CALL]
        begun = self._answers.begin(route, call)
        if isinstance(begun, bytes):
            return JsonAnswer(begun)
        call.later = begun
        return JsonAnswer(b"")

    def _check_not_draining(self) -> None:
        if self._draining:
            raise shutting_down()
