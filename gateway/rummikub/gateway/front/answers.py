"""The answer to an RPC: at once if it is quick, or else later, with the event loop left free."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from rummikub.gateway import routes
from rummikub.gateway.calls import Call
from rummikub.gateway.remote import RemoteEngines
from rummikub.ops.dispatch import Dispatcher, LocalEngine
from rummikub.ops.queues import SMALL_BYTES
from rummikub.ops.settings import EngineAddress
from rummikub.wire.exchanges import Exchange
from rummikub.wire.routes import Route

T = TypeVar("T")
Later = Callable[[], Awaitable[bytes]]

# As much as is converted on the event loop, in about half a millisecond.
ON_LOOP_BYTES = 16 * 1024


class Answers:
    """Gets a worker's answers from its engine. Make it there: no gRPC channel survives a fork."""

    def __init__(self, engine: LocalEngine | EngineAddress) -> None:
        self._local: Dispatcher | None = None
        self._engine: Dispatcher | RemoteEngines
        if isinstance(engine, LocalEngine):
            self._engine = self._local = Dispatcher(engine)
        else:
            self._engine = RemoteEngines(engine)
        # More threads would only trade the GIL. With two, the largest texts delay no others.
        self._for_small, self._for_large = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        # The loop needs the GIL several times a request, and waits this long for it each time.
        sys.setswitchinterval(0.0005)

    async def check_ready(self) -> None:
        await self._engine.ready()

    def begin(self, route: Route, call: Call) -> bytes | Later:
        """The JSON text, or how to get it. Either may raise a CallError."""
        if len(call.body) > ON_LOOP_BYTES:
            return partial(self._read_and_ask, route, call)
        exchange = routes.read(route, call)
        if self._local:
            reply = self._local.at_once(route.name, exchange.payload, call.deadline())
            if reply is not None:
                return exchange.answer(reply)
        return partial(self._ask, route, call, exchange)

    async def _read_and_ask(self, route: Route, call: Call) -> bytes:
        exchange = await self._convert(len(call.body), partial(routes.read, route, call))
        return await self._ask(route, call, exchange)

    async def _ask(self, route: Route, call: Call, exchange: Exchange) -> bytes:
        reply = await self._engine.ask(
            route.name, exchange.payload, timeout=call.seconds_left(), request_id=call.request_id
        )
        return await self._convert(len(reply), partial(exchange.answer, reply))

    async def _convert(self, size: int, conversion: Callable[[], T]) -> T:
        """Runs a conversion to or from JSON: here if it is small, or else in a thread."""
        if size <= ON_LOOP_BYTES:
            return conversion()
        thread = self._for_small if size <= SMALL_BYTES else self._for_large
        return await asyncio.get_running_loop().run_in_executor(thread, conversion)
