"""Flask without the work that this app has no use for, which was a fifth of a verdict's time."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any, NoReturn

from flask import Flask, Request, Response
from flask.sessions import NullSession, SessionInterface
from werkzeug.routing import MapAdapter


class _NoSessions(SessionInterface):
    _NONE = NullSession()

    def open_session(self, app: Flask, request: Request) -> NullSession:
        return self._NONE


class LeanFlask(Flask):
    """It has no sessions, hooks or async views, and answers any host. Only the front uses it."""

    session_interface = _NoSessions()

    def __init__(self, name: str) -> None:
        super().__init__(name, static_folder=None)
        self._adapter = lru_cache(maxsize=64)(self._bind)

    def _bind(self, verb: str, path: str) -> MapAdapter:
        adapter = self.url_map.bind("localhost", default_method=verb, path_info=path)
        adapter.match = cache(adapter.match)  # type: ignore[method-assign]
        return adapter

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        return None if request is None else self._adapter(request.method, request.path)

    def _no_hooks(self, f: Any) -> NoReturn:
        raise TypeError("this app would never run a hook")

    before_request = after_request = teardown_request = url_value_preprocessor = _no_hooks

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        return func

    def preprocess_request(self) -> None:
        pass

    def process_response(self, response: Response) -> Response:
        return response

    def do_teardown_request(self, *arguments: Any) -> None:
        pass


class JsonAnswer(Response):
    """A 200 whose headers are known, so that none is built, copied or checked."""

    def __init__(self, text: bytes) -> None:
        self._text = text

    def __call__(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        start_response("200 OK", [("content-type", "application/json")])
        return (self._text,)
