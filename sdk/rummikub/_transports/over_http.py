"""A gateway's REST routes."""

import json
import math
import re
import ssl
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from email.utils import parsedate_to_datetime
from typing import Any

import httpx
import orjson
from google.protobuf.message import Message

from rummikub import _json
from rummikub._errors import RummikubError, invalid
from rummikub._transports.connections import AsyncConnections, Connections
from rummikub._transports.deadline_transport import DeadlineTransport
from rummikub._transports.endpoint import Endpoint
from rummikub._transports.proxies import proxy_for
from rummikub.wire.errors import CallError, clip
from rummikub.wire.routes import ROUTES

# A URL's user and password, and its query and fragment, where a sign-in page keeps its tokens.
_SECRETS = re.compile(r"(?<=//)[^/?#]*@|[?#].*")
_MAX_TARGET = 200  # characters of a redirect's URL that an error repeats


def _open(make: Callable[..., Any], endpoint: Endpoint) -> Any:
    headers = {"Content-Type": "application/json"}
    if endpoint.api_key:
        headers["Authorization"] = f"Bearer {endpoint.api_key}"
    verify = (
        ssl.create_default_context(cadata=endpoint.authorities) if endpoint.authorities else True
    )
    try:
        url = httpx.URL(str(endpoint))
        return make(httpx.create_ssl_context(verify), proxy_for(url), base_url=url, headers=headers)
    except (httpx.InvalidURL, ValueError, ImportError, OSError) as error:
        detail = f"the url, or the environment's proxy or CA setting, cannot be used: {error}"
        raise invalid("url", detail) from None


def _blocking_client(
    tls: ssl.SSLContext, proxy: httpx.Proxy | None, **options: Any
) -> httpx.Client:
    transport = Connections(lambda: DeadlineTransport(tls, proxy))
    hooks = {"response": [_refuse_redirect]}
    return httpx.Client(transport=transport, event_hooks=hooks, **options)


def _async_client(
    tls: ssl.SSLContext, proxy: httpx.Proxy | None, **options: Any
) -> httpx.AsyncClient:
    async def refuse_redirect(response: httpx.Response) -> None:
        _refuse_redirect(response)

    transport = AsyncConnections(lambda: httpx.AsyncHTTPTransport(verify=tls, proxy=proxy))
    hooks = {"response": [refuse_redirect]}
    return httpx.AsyncClient(transport=transport, event_hooks=hooks, **options)


def _refuse_redirect(response: httpx.Response) -> None:
    """A hook, since httpx would go on to parse the target, and fail on one that is no URL."""
    if response.is_redirect and (location := response.headers.get("Location")):
        target = clip(_SECRETS.sub("", location), _MAX_TARGET)
        status = response.status_code
        detail = f"the server redirected to {target} with status {status}"
        raise CallError("INTERNAL", detail, status=status)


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


class Http:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._client: httpx.Client = _open(_blocking_client, endpoint)

    def send(self, method: str, request: Message, answer: type[Message], left: float) -> Message:
        options = _request(method, request, left)
        with _as_call_errors(self._endpoint):
            response = self._client.request(**options)
        return _answer(response, answer, self._endpoint)

    def close(self) -> None:
        self._client.close()


class AsyncHttp:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._client: httpx.AsyncClient = _open(_async_client, endpoint)

    async def send(
        self, method: str, request: Message, answer: type[Message], left: float
    ) -> Message:
        options = _request(method, request, left)
        with _as_call_errors(self._endpoint):
            response = await self._client.request(**options)
        return _answer(response, answer, self._endpoint)

    async def close(self) -> None:
        await self._client.aclose()
