"""An engine as its callers see it, and the one in this process. `grpc_engine` has the others."""

import time
from collections.abc import Callable
from typing import Protocol

from rummikub.v1 import errors_pb2
from rummikub.wire.errors import CallError

Handle = Callable[[str, bytes, float | None], bytes | errors_pb2.Error]


class Engine(Protocol):
    """Whatever answers serialised requests, in this process or over gRPC."""

    def call(
        self,
        method: str,
        payload: bytes,
        *,
        timeout: float | None = None,
        request_id: str | None = None,
    ) -> bytes:
        """The serialised answer of the RPC named `method`, in `timeout` seconds, or a CallError."""

    def close(self) -> None: ...


class EmbeddedEngine:
    """`handle` is the engine's `servicer.handle`."""

    def __init__(self, handle: Handle) -> None:
        self._handle = handle

    def call(
        self,
        method: str,
        payload: bytes,
        *,
        timeout: float | None = None,
        request_id: str | None = None,
    ) -> bytes:
        deadline = None if timeout is None else time.monotonic() + timeout
        reply = self._handle(method, payload, deadline)
        if isinstance(reply, bytes):
            return reply
        raise CallError.from_message(reply)

    def close(self) -> None:
        pass
