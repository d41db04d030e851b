"""Carries bytes between granian's event loop and the Flask app, which writes every answer.

Under a WSGI server a stalled upload holds a thread. Here the body is read on the event loop, and a
quick call is answered there too. Only a long call is given a thread.
"""

import asyncio
import io
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from functools import lru_cache
from typing import Any

from flask import Flask

from rummikub.gateway.calls import CALL, Call
from rummikub.gateway.hooks.access import KEYS
from rummikub.gateway.routes import LONG_PATHS, QUICK_JSON_BYTES
from rummikub.gateway.uploads import read_body
from rummikub.ops.dispatch import LongCall
from rummikub.ops.limits import QueueLimits
from rummikub.ops.supervisor import Draining
from rummikub.wire.errors import CallError

Answer = tuple[int, list[tuple[str, str]], bytes]


class Adapter:
    """An RSGI application, for one worker."""

    def __init__(self, app: Flask, max_queue: int, draining: Draining) -> None:
        self._app, self._draining = app, draining
        self._long_paths: dict[str, str] = app.config[LONG_PATHS]
        self._limits, self._keys = QueueLimits(max_queue), app.extensions[KEYS]
        # The queues' limits bound the threads, which are started as they are needed.
        self._threads = ThreadPoolExecutor(max_workers=sys.maxsize)

    async def __rsgi__(self, scope: Any, protocol: Any) -> None:
        loop = asyncio.get_running_loop()
        call = Call(body=b"", is_draining=bool(self._draining), loop=loop, is_on_loop=True)
        try:
            call.body = await read_body(scope.headers, protocol, self._limits, self._keys)
            status, headers, content = await self._answer(scope, protocol, call)
        except CallError as error:
            call.error = error  # for the app to report
            status, headers, content = self._run_app(scope, call)
        if self._draining:
            headers.append(("connection", "close"))
        protocol.response_bytes(status, headers, content)

    async def _answer(self, scope: Any, protocol: Any, call: Call) -> Answer:
        """Raises CallError if there is no room for the call."""
        queue, size = self._long_paths.get(scope.path), len(call.body or b"")
        if queue is None and size <= QUICK_JSON_BYTES:
            self._limits.admit()
            try:
                return self._run_app(scope, call)
            except LongCall:
                pass
        with self._limits.waiting(queue or "calls", size):
            call.is_on_loop = False
            call.disconnected = disconnected = Future[None]()
            watch = asyncio.ensure_future(protocol.client_disconnect())
            watch.add_done_callback(lambda _: disconnected.set_result(None))
            try:
                return await asyncio.wrap_future(self._threads.submit(self._run_app, scope, call))
            finally:
                watch.cancel()

    def _run_app(self, scope: Any, call: Call) -> Answer:
        """Calls the app as any WSGI server would."""
        head: list[Any] = []
        start_response: Any = lambda *arguments: head.extend(arguments)  # noqa: E731
        chunks: Any = self._app(_environ(scope, call), start_response)
        with closing(chunks):
            return int(head[0][:3]), head[1], b"".join(chunks)


def _environ(scope: Any, call: Call) -> dict[str, Any]:
    body, (host, _, port) = call.body or b"", scope.server.rpartition(":")
    environ = {
        "REQUEST_METHOD": scope.method,
        "SCRIPT_NAME": "",
        "PATH_INFO": scope.path.encode().decode("latin-1"),
        "QUERY_STRING": scope.query_string.encode().decode("latin-1"),
        "CONTENT_LENGTH": str(len(body)),
        "SERVER_NAME": host,
        "SERVER_PORT": port,
        "SERVER_PROTOCOL": "HTTP/1.1",
        "REMOTE_ADDR": scope.client.rpartition(":")[0],
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope.scheme,
        "wsgi.input": io.BytesIO(body),
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
        CALL: call,
    }
    headers = scope.headers
    for name in headers.keys():  # noqa: SIM118 - it is no dict
        if key := _environ_key(name):
            environ[key] = ",".join(dict.fromkeys(headers.get_all(name)))  # empty unless ASCII
    return environ


@lru_cache(maxsize=128)
def _environ_key(header: str) -> str | None:
    """None for a header about the body's framing, and for one that could pass for another."""
    if header in ("content-length", "transfer-encoding") or "_" in header:
        return None
    key = header.upper().replace("-", "_")
    return key if key == "CONTENT_TYPE" else f"HTTP_{key}"
