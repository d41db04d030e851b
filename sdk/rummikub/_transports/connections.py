"""HTTP connections, kept for the next call.

httpcore's pool goes over all its connections and requests whenever one comes or goes, and gives one
idle connection to every request that waits. So each of its pools serves one call at a time here.
"""

from collections.abc import Callable
from typing import Generic, TypeVar

import httpx

T = TypeVar("T")


class _Pools(Generic[T]):
    def __init__(self, make: Callable[[], T]) -> None:
        self._make = make
        # The first is made now, so that settings which cannot be used are refused now.
        self._idle = [make()]
        self._busy: set[T] = set()

    def _take(self) -> T:
        try:
            pool = self._idle.pop()
        except IndexError:
            pool = self._make()
        self._busy.add(pool)
        return pool


class Connections(_Pools[httpx.BaseTransport], httpx.BaseTransport):
    def handle_request(self, request: httpx.Request) -> httpx.Response:
        pool = self._take()
        try:
            response = pool.handle_request(request)
        except BaseException:
            pool.close()
            raise
        finally:
            self._busy.remove(pool)
        self._idle.append(pool)
        return response

    def close(self) -> None:
        for pool in [*self._idle, *self._busy]:
            pool.close()


class AsyncConnections(_Pools[httpx.AsyncBaseTransport], httpx.AsyncBaseTransport):
    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        pool = self._take()
        try:
            response = await pool.handle_async_request(request)
            body = httpx.ByteStream(b"".join([part async for part in response.aiter_raw()]))
        except BaseException:
            await pool.aclose()
            raise
        finally:
            self._busy.remove(pool)
        self._idle.append(pool)
        return httpx.Response(response.status_code, headers=response.headers, stream=body)

    async def aclose(self) -> None:
        for pool in [*self._idle, *self._busy]:
            await pool.aclose()
