"""One gRPC call, from its key check to its log line."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from rummikub.engine.service.grpc_server.statuses import status_of
from rummikub.ops import keys, logs
from rummikub.ops.dispatch import Dispatcher
from rummikub.ops.observer import Observer
from rummikub.ops.queues import LoopQueue, WaitingRoom
from rummikub.wire.errors import CallError
from rummikub.wire.headers import REQUEST_ID

_CANCEL_SECONDS = 0.02  # how long a call with no message waits to learn whether it was cancelled


@dataclass(frozen=True)
class Calls:
    """What the calls of one worker share."""

    engine: Dispatcher
    quick: LoopQueue
    waiting: WaitingRoom
    observer: Observer
    api_keys: keys.Keys

    def handler(self, method: str) -> Callable[[Any, Any], Awaitable[bytes]]:
        """grpc.aio's handler for one RPC, from bytes to bytes."""
        engine, observer, api_keys = self.engine, self.observer, self.api_keys

        async def answer(_: Any, context: Any) -> bytes:
            request = await context.read()
            began, code = observer.begin(), "OK"
            metadata = dict(context.invocation_metadata())
            request_id = observer.request_id(metadata.get(REQUEST_ID))
            try:
                if api_keys.required and not api_keys.admit(metadata.get("authorization")):
                    raise CallError("UNAUTHENTICATED", keys.KEY_ERROR)
                if not isinstance(request, bytes):
                    # A message cut off by a cancel looks the same, until the cancel arrives.
                    await asyncio.sleep(_CANCEL_SECONDS)
                    raise CallError("MALFORMED_REQUEST", "the call has no message")
                self.quick.admit()
                left = context.time_remaining()
                reply = engine.at_once(method, request, None if left is None else began + left)
                if reply is not None:
                    return reply
                with self.waiting.place(method, len(request), context.peer()):
                    return await engine.ask(method, request, timeout=left, request_id=request_id)
            except asyncio.CancelledError:
                code = "CANCELLED"
                raise
            except CallError as error:
                code, status = error.code, status_of(error.to_message())
            except Exception as fault:
                detail = logs.fault(fault, request_id=request_id)
                code, status = "INTERNAL", status_of(CallError("INTERNAL", detail).to_message())
            finally:
                observer.end(began, request_id, method, code)
            await context.abort(status.code, status.details, status.trailing_metadata)
            return b""

        return answer
