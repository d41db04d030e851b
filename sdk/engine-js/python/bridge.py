"""What the Worker calls: a route's JSON text in, and the text that a server would give out."""

import time
from collections.abc import Callable

import orjson

from rummikub.engine.rules.deadline import LONG_SLICE
from rummikub.engine.service.servicer import handle
from rummikub.wire import json_text
from rummikub.wire.errors import CallError, answer_or_raise, body_too_large, clip
from rummikub.wire.exchanges import Exchange
from rummikub.wire.limits import MAX_BODY_BYTES, MAX_CALL_SECONDS
from rummikub.wire.routes import ROUTES

_ROUTE_OF_PATH = {route.path: route for route in ROUTES.values()}
# Python's parser recurses on JavaScript's stack, and to overflow that is fatal.
_SAFE_DEPTH = 500


def answer(path: str, body: str, seconds: float, is_abandoned: Callable[[], bool]) -> str:
    """Three digits of status, and then the JSON: one string is the quickest to hand over."""

    def checkpoint(_deadline: float) -> None:
        if is_abandoned():
            raise CallError("DEADLINE_EXCEEDED", "the caller has gone")

    deadline = time.monotonic() + min(seconds, MAX_CALL_SECONDS)
    try:
        route = _ROUTE_OF_PATH.get(path)
        if route is None:
            raise CallError("NOT_FOUND", f"there is no route {clip(path)}")
        exchange = Exchange(route, {} if route.http_method == "GET" else _parsed(body))
        reply = handle(route.name, exchange.payload, deadline, checkpoint, LONG_SLICE)
        return f"200{exchange.answer(answer_or_raise(reply)).decode()}"
    except CallError as error:
        return f"{error.status}{orjson.dumps(error.to_json()).decode()}"


def _parsed(body: str) -> object:
    sent = body.encode(errors="surrogatepass")
    if len(sent) > MAX_BODY_BYTES:
        raise body_too_large()
    if sent.count(b"[") + sent.count(b"{") > _SAFE_DEPTH:
        json_text.check_nesting(body)
    return json_text.loads(sent)
