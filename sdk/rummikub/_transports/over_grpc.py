"""An engine's gRPC port."""

from collections.abc import Iterator
from contextlib import contextmanager

import grpc
from google.protobuf.message import DecodeError, Message

from rummikub._models.errors import invalid
from rummikub._transports.endpoint import Endpoint
from rummikub._transports.payloads import payload_of
from rummikub._transports.semaphores import AsyncSemaphores, Semaphores
from rummikub.wire.channels import ForkError
from rummikub.wire.errors import CallError
from rummikub.wire.grpc_engine import GrpcEngine


def _target(endpoint: Endpoint) -> str:
    return f"dns:///{endpoint.address}"


def _open(endpoint: Endpoint) -> GrpcEngine:
    roots = endpoint.authorities.encode() if endpoint.authorities else None
    credentials = grpc.ssl_channel_credentials(roots) if endpoint.scheme == "grpcs" else None
    return GrpcEngine(_target(endpoint), api_key=endpoint.api_key, credentials=credentials)


@contextmanager
def _as_call_errors(endpoint: Endpoint) -> Iterator[None]:
    try:
        yield
    except CallError as error:
        if error.code == "UNAVAILABLE":
            error.detail = f"{endpoint} cannot be reached: {error.detail}"
        raise
    except ForkError as error:
        raise invalid(None, str(error)) from None
    except DecodeError:
        raise CallError("INTERNAL", f"{endpoint} did not answer as this service does") from None
    except ValueError as error:  # another thread closed the channel
        raise CallError("UNAVAILABLE", f"{endpoint} cannot be reached: {error}") from None


class Grpc:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._engine = _open(endpoint)
        self._semaphores = Semaphores()

    def send(self, method: str, request: Message, answer: type[Message], left: float) -> Message:
        payload = payload_of(request)
        with self._semaphores.acquire(method, left) as left, _as_call_errors(self._endpoint):
            return answer.FromString(self._engine.call(method, payload, timeout=left))

    def close(self) -> None:
        self._engine.close()


class AsyncGrpc:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._engine = _open(endpoint)
        self._semaphores = AsyncSemaphores()

    async def send(
        self, method: str, request: Message, answer: type[Message], left: float
    ) -> Message:
        payload = payload_of(request)
        async with self._semaphores.acquire(method, left) as left:
            with _as_call_errors(self._endpoint):
                reply = await self._engine.call_async(method, payload, timeout=left)
                return answer.FromString(reply)

    async def close(self) -> None:
        self._engine.close()
