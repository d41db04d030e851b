"""A gateway's REST routes."""

import asyncio
import json
import math
import re
import ssl
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar

import anyio
import httpx
import orjson
from google.protobuf.message import Message

from rummikub._models import json_values
from rummikub._models.errors import RummikubError, invalid
from rummikub._transports.endpoint import Endpoint
from rummikub._transports.semaphores import AsyncSemaphores, Semaphores
from rummikub.wire.errors import CallError, clip
from rummikub.wire.routes import ROUTES

C = TypeVar("C", httpx.Client, httpx.AsyncClient)

# httpx.AsyncClient checks each idle connection many times in a call, so more would slow it down.
ASYNC_CALLS_AT_ONCE = 4
# The semaphores are the limit. httpx's own would close and reopen connections during a burst.
_NO_LIMITS = httpx.Limits(max_connections=None, max_keepalive_connections=None)

# A URL's user and password, and its query and fragment, where a sign-in page keeps its tokens.
_SECRETS = re.compile(r"(?<=//)[^/?#]*@|[?#].*")
_MAX_TARGET = 200  # characters of a redirect's URL that an error repeats
# What OpenSSL says only under VERIFY_X509_STRICT, which Python sets from 3.13 on.
_STRICT_REFUSAL = re.compile("include key usage|Missing .* Key Identifier|not marked critical")
_STRICT_CURE = (
    ". Python 3.13 and later check certificates strictly: make the CA again with `openssl req "
    "-x509 -addext keyUsage=critical,keyCertSign`, and sign the server's certificate with OpenSSL 3"
)


def _open(kind: type[C], endpoint: Endpoint, on_response: Callable[[httpx.Response], Any]) -> C:
    headers = {"Content-Type": "application/json"}
    if endpoint.api_key:
        headers["Authorization"] = f"Bearer {endpoint.api_key}"
    verify = (
        ssl.create_default_context(cadata=endpoint.authorities) if endpoint.authorities else True
    )
    try:
        return kind(
            base_url=str(endpoint),
            headers=headers,
            verify=verify,
            limits=_NO_LIMITS,
            event_hooks={"response": [on_response]},
        )
    except (httpx.InvalidURL, ValueError, ImportError, OSError) as error:
        detail = f"the url, or the environment's proxy or CA setting, cannot be used: {error}"
        raise invalid("url", detail) from None


def _refuse_redirect(response: httpx.Response) -> None:
    """A hook, since httpx would go on to parse the target, and fail on one that is no URL."""
    if response.is_redirect and (location := response.headers.get("Location")):
        target = clip(_SECRETS.sub("", location), _MAX_TARGET)
        status = response.status_code
        detail = f"the server redirected to {target} with status {status}"
        raise CallError("INTERNAL", detail, status=status)


async def _refuse_redirect_async(response: httpx.Response) -> None:
    _refuse_redirect(response)


def _request(method: str, request: Message, left: float) -> dict[str, Any]:
    route = ROUTES[method]
    body = json.dumps(json_values.to_json(request), separators=(",", ":"))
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
            return json_values.from_json(answer, document, strict=False)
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
        if _STRICT_REFUSAL.search(cause):
            cause += _STRICT_CURE
        unreachable = CallError("UNAVAILABLE", f"{endpoint} cannot be reached: {cause}")
        # No server asked for a wait, and a connection that was just dropped needs almost none.
        unreachable.retry_after = None
        raise unreachable from None


class Http:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._client = _open(httpx.Client, endpoint, _refuse_redirect)
        self._semaphores = Semaphores()

    def send(self, method: str, request: Message, answer: type[Message], left: float) -> Message:
        with self._semaphores.acquire(method, left) as left:
            options = _request(method, request, left)
            with _as_call_errors(self._endpoint):
                response = self._client.request(**options)
        return _answer(response, answer, self._endpoint)

    def close(self) -> None:
        self._client.close()


class AsyncHttp:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._client = _open(httpx.AsyncClient, endpoint, _refuse_redirect_async)
        self._semaphores = AsyncSemaphores(ASYNC_CALLS_AT_ONCE)

    async def send(
        self, method: str, request: Message, answer: type[Message], left: float
    ) -> Message:
        async with self._semaphores.acquire(method, left) as left:
            options = _request(method, request, left)
            with _as_call_errors(self._endpoint):
                response = await self._fetch(options)
        return _answer(response, answer, self._endpoint)

    async def _fetch(self, options: dict[str, Any]) -> httpx.Response:
        """Cancels httpx through anyio. asyncio's own cancellation makes it leak connections."""
        scope = anyio.CancelScope()

        async def request() -> httpx.Response:
            with scope:
                return await self._client.request(**options)
            raise asyncio.CancelledError

        try:
            return await asyncio.shield(request())
        finally:
            scope.cancel()

    async def close(self) -> None:
        await self._client.aclose()
