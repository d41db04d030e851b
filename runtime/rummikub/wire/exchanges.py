"""One call, from its JSON request to its JSON answer."""

from typing import Any

import orjson

from rummikub.wire import codec
from rummikub.wire.constraints import constraints_of, field_named
from rummikub.wire.errors import CallError, FieldError, body_too_large
from rummikub.wire.limits import MAX_BODY_BYTES
from rummikub.wire.routes import ROUTES, Route

MAX_BATCH = constraints_of(field_named("ValidateBatchRequest.requests")).max_items
_BATCH, _MOVE = ROUTES["ValidateBatch"], ROUTES["ValidateMove"]


class Exchange:
    """The two halves of a call, for one who asks the engine in between. Each raises CallError.

    A batch's unreadable requests are kept from the engine, and their errors put in their places.
    """

    def __init__(self, route: Route, request: object) -> None:
        self._response = route.response
        self.payload, self._unreadable = _encode(route, request)
        if len(self.payload) > MAX_BODY_BYTES:
            raise body_too_large()

    def answer(self, reply: bytes) -> bytes:
        """The canonical JSON text of the engine's reply to `payload`."""
        try:
            text = codec.render(self._response, reply)
        except CallError as error:
            raise CallError("INTERNAL", f"the engine's answer is unreadable: {error}") from None
        if not self._unreadable:
            return text
        answer = orjson.loads(text)
        for index, document in self._unreadable.items():
            answer["results"].insert(index, {"error": document})
        return orjson.dumps(answer)


def _encode(route: Route, request: object) -> tuple[bytes, dict[int, dict[str, Any]]]:
    """The serialised request, and by index the errors of a batch's unreadable requests."""
    requests = _batched(request) if route is _BATCH else None
    try:
        return codec.encode(route.request, request), {}
    except CallError:
        if requests is None or not isinstance(request, dict):
            raise
    readable, unreadable = [], {}
    for index, one in enumerate(requests):
        try:
            codec.encode(_MOVE.request, one)
            readable.append(one)
        except CallError as error:
            unreadable[index] = error.to_json()
    return codec.encode(route.request, request | {"requests": readable}), unreadable


def _batched(request: object) -> list[object] | None:
    """The requests of a batch, or None if it has no list of them."""
    requests = request.get("requests") if isinstance(request, dict) else None
    if not isinstance(requests, list | tuple):
        return None
    # The engine cannot count the requests that are kept from it.
    if len(requests) > MAX_BATCH:
        reason = f"has {len(requests):,} requests; the limit is {MAX_BATCH:,}"
        raise FieldError("LIMIT_EXCEEDED", reason, "requests")
    return list(requests)
