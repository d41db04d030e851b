"""One gRPC call, from its key check to its log line."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from rummikub.engine.service.grpc_server.statuses import status_of
from rummikub.ops import logs, metrics
from rummikub.ops.dispatch import Dispatcher, LongCall
from rummikub.ops.keys import Keys
from rummikub.ops.limits import QueueLimits, queue_of
from rummikub.wire.errors import CallError
from rummikub.wire.limits import MAX_CALL_SECONDS
from rummikub.wire.routes import REQUEST_ID

_CANCEL_SECONDS = 0.02  # how long a call with no message waits to learn whether it was cancelled


@dataclass(frozen=True)
class Calls:
    """What the calls of one worker share."""

    dispatcher: Dispatcher
    limits: QueueLimits
    keys: Keys

    def handler(self, method: str) -> Callable[[Any, Any], Awaitable[bytes]]:
        """grpc.aio's handler for one RPC, from bytes to bytes."""
        in_flight, pool = metrics.IN_FLIGHT.labels("grpc"), self.dispatcher.pool

        async def answer(_: Any, context: Any) -> bytes:
            request = await context.read()
            began, code = time.monotonic(), "OK"
            metadata = dict(context.invocation_metadata())
            request_id = logs.request_id(metadata.get(REQUEST_ID))
            in_flight.inc()
            try:
                if refusal := self.keys.refusal(metadata.get("authorization")):
                    raise refusal
                if not isinstance(request, bytes):
                    # A message cut off by a cancel looks the same, until the cancel arrives.
                    await asyncio.sleep(_CANCEL_SECONDS)
                    raise CallError("MALFORMED_REQUEST", "the call has no message")
                self.limits.admit()
                left = context.time_remaining()
                deadline = began + min(MAX_CALL_SECONDS, math.inf if left is None else left)
                try:
                    return self.dispatcher.try_on_loop(method, request, deadline)
                except LongCall:
                    pass
                with self.limits.waiting(queue_of(method), len(request)):
                    return await pool.call(method, request, deadline, request_id)
            except asyncio.CancelledError:
                code = "CANCELLED"
                raise
            except CallError as error:
                code, status = error.code, status_of(error)
            except Exception as fault:
                detail = logs.fault(fault, request_id=request_id)
                code, status = "INTERNAL", status_of(CallError("INTERNAL", detail))
            finally:
                seconds = time.monotonic() - began
                in_flight.dec()
                metrics.count("grpc", method, code, seconds)
                logs.request(request_id, "grpc", method, code, seconds)
            await context.abort(status.code, status.details, status.trailing_metadata)
            return b""

        return answer
