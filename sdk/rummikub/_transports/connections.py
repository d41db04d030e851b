"""HTTP connections, kept for the next call.

httpcore's pool goes over all its connections and requests whenever one comes or goes, and gives one
idle connection to every request that waits. So each of its pools serves one call at a time here.
"""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Generic, TypeVar

import httpx

T = TypeVar("T")

# After this long httpcore would not use a connection again.
_IDLE_SECONDS = httpx.Limits().keepalive_expiry or math.inf


class _Pools(Generic[T]):
    """Pools of one connection each. A call takes the one that was used last, or a new one."""

    def __init__(self, make: Callable[[], T]) -> None:
        self._make = make
        # The first is made now, so that settings which cannot be used are refused now.
        self._idle = deque([(time.monotonic(), make())])
        self._busy: set[T] = set()

    def _take(self) -> T:
        try:
            _, pool = self._idle.pop()
        except IndexError:
            pool = self._make()
        self._busy.add(pool)
        return pool

    def _stale(self) -> Iterator[T]:
        """Gives up the pools that a burst has left behind, which no call would reach again."""
        with suppress(IndexError):
            while self._idle[0][0] < time.monotonic() - _IDLE_SECONDS:
                yield self._idle.popleft()[1]

    def _all(self) -> list[T]:
        return [pool for _, pool in self._idle.copy()] + list(self._busy)


class Connections(_Pools[httpx.BaseTransport], httpx.BaseTransport):
    def handle_request(self, request: httpx.Request) -> httpx.Response:
        for stale in self._stale():
            stale.close()
        pool = self._take()
        try:
            response = pool.handle_request(request)
        except BaseException:
            pool.close()
            raise
        finally:
            self._busy.remove(pool)
        self._idle.append((time.monotonic(), pool))
        return response

    def close(self) -> None:
        for pool in self._all():
            pool.close()


class AsyncConnections(_Pools[httpx.AsyncBaseTransport], httpx.AsyncBaseTransport):
    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        for stale in self._stale():
            await stale.aclose()
        pool = self._take()
        try:
            response = await pool.handle_async_request(request)
            body = httpx.ByteStream(b"".join([part async for part in response.aiter_raw()]))
        except BaseException:
            await pool.aclose()
            raise
        finally:
            self._busy.remove(pool)
        self._idle.append((time.monotonic(), pool))
        return httpx.Response(response.status_code, headers=response.headers, stream=body)

    async def aclose(self) -> None:
        for pool in self._all():
            await pool.aclose()
