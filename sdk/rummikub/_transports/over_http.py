"""A gateway's REST routes."""

import json
import math
import ssl
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from email.utils import parsedate_to_datetime
from typing import Any

import httpx
import orjson
from google.protobuf.message import Message

from rummikub import _json
from rummikub._errors import RummikubError, invalid
from rummikub._transports.endpoint import Endpoint
from rummikub.wire.errors import CallError
from rummikub.wire.routes import ROUTES

_DEADLINE: ContextVar[float] = ContextVar("deadline", default=math.inf)


def _open(kind: Callable[..., Any], endpoint: Endpoint) -> Any:
    headers = {"Content-Type": "application/json"}
    if endpoint.api_key:
        headers["Authorization"] = f"Bearer {endpoint.api_key}"
    verify = (
        ssl.create_default_context(cadata=endpoint.authorities) if endpoint.authorities else True
    )
    try:
        return kind(base_url=str(endpoint), headers=headers, verify=verify)
    except (httpx.InvalidURL, ValueError, ImportError, OSError) as error:
        detail = f"the url, or the environment's proxy or CA setting, cannot be used: {error}"
        raise invalid("url", detail) from None


def _request(method: str, request: Message, left: float) -> dict[str, Any]:
    route = ROUTES[method]
    body = json.dumps(_json.to_json(request), separators=(",", ":"))
    return {
        "method": route.http_method,
        "url": route.path,
        "content": body if route.http_method == "POST" else None,
        "headers": {"X-Request-Timeout-Ms": str(max(1, int(left * 1000)))},
        "timeout": left,
    }


def _answer(response: httpx.Response, answer: type[Message], endpoint: Endpoint) -> Message:
    document = None
    with suppress(orjson.JSONDecodeError):
        document = orjson.loads(response.content)
    if response.status_code != httpx.codes.OK:
        wait = _retry_after(response.headers.get("Retry-After", ""))
        raise CallError.from_json(document, response.status_code, wait)
    # Every answer writes out its defaults, so one with no known key is some other service's.
    with suppress(CallError, RummikubError, RecursionError):
        if isinstance(document, dict) and any(
            field.json_name in document for field in answer.DESCRIPTOR.fields
        ):
            return _json.from_json(answer, document, strict=False)
    raise CallError("INTERNAL", f"{endpoint} did not answer as this service does")


def _retry_after(header: str) -> float | None:
    """Seconds, or an HTTP date."""
    with suppress(ValueError):
        seconds = float(header)
        return seconds if 0 <= seconds < math.inf else None
    with suppress(ValueError, OverflowError):
        return max(0.0, parsedate_to_datetime(header).timestamp() - time.time())
    return None


@contextmanager
def _as_call_errors(endpoint: Endpoint) -> Iterator[None]:
    try:
        yield
    except (httpx.TimeoutException, TimeoutError):
        raise TimeoutError from None
    except (httpx.HTTPError, OSError, RuntimeError) as error:
        cause = str(error) or type(error).__name__
        unreachable = CallError("UNAVAILABLE", f"{endpoint} cannot be reached: {cause}")
        # No server asked for a wait, and a connection that was just dropped needs almost none.
        unreachable.retry_after = None
        raise unreachable from None


def _hold_to_deadline(event: str, info: dict[str, Any]) -> None:
    """Gives each read and write of a new connection only the time that its call has left.

    httpx restarts a timeout at every read, so a server that drips bytes would never run out.
    """
    if event.endswith(("connect_tcp.complete", "start_tls.complete")):
        stream = info["return_value"]
        for name in ("read", "write", "start_tls"):
            setattr(stream, name, _with_time_left(getattr(stream, name)))


def _with_time_left(operation: Callable[..., object]) -> Callable[..., object]:
    def bounded(*args: object, **options: object) -> object:
        left = _DEADLINE.get() - time.monotonic()
        if left <= 0:
            raise TimeoutError
        return operation(
            *args, **(options | {"timeout": left} if "timeout" in options else options)
        )

    return bounded


class Http:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._client: httpx.Client = _open(httpx.Client, endpoint)

    def send(self, method: str, request: Message, answer: type[Message], left: float) -> Message:
        _DEADLINE.set(time.monotonic() + left)
        options = _request(method, request, left)
        with _as_call_errors(self._endpoint):
            response = self._client.request(**options, extensions={"trace": _hold_to_deadline})
        return _answer(response, answer, self._endpoint)

    def close(self) -> None:
        self._client.close()


class AsyncHttp:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._client: httpx.AsyncClient = _open(httpx.AsyncClient, endpoint)

    async def send(
        self, method: str, request: Message, answer: type[Message], left: float
    ) -> Message:
        options = _request(method, request, left)
        with _as_call_errors(self._endpoint):
            response = await self._client.request(**options)
        return _answer(response, answer, self._endpoint)

    async def close(self) -> None:
        await self._client.aclose()
