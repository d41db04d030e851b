"""An engine's gRPC port."""

from collections.abc import Iterator
from contextlib import contextmanager

import grpc
import grpc.aio
from google.protobuf.message import DecodeError, Message

from rummikub._transports.endpoint import Endpoint
from rummikub._transports.payloads import payload_of
from rummikub.wire.engines import CHANNEL_OPTIONS, GrpcEngine, call_metadata
from rummikub.wire.errors import CallError
from rummikub.wire.routes import ROUTES


def _target(endpoint: Endpoint) -> str:
    return f"dns:///{endpoint.address}"


def _credentials(endpoint: Endpoint) -> grpc.ChannelCredentials | None:
    if not endpoint.is_secure:
        return None
    return grpc.ssl_channel_credentials(
        endpoint.authorities.encode() if endpoint.authorities else None
    )


def _naming(endpoint: Endpoint, error: CallError) -> CallError:
    if error.code == "UNAVAILABLE":
        error.detail = f"{endpoint} cannot be reached: {error.detail}"
    return error


@contextmanager
def _as_call_errors(endpoint: Endpoint) -> Iterator[None]:
    try:
        yield
    except grpc.RpcError as error:
        raise _naming(endpoint, CallError.from_rpc_error(error)) from None
    except CallError as error:
        raise _naming(endpoint, error) from None
    except DecodeError:
        raise CallError("INTERNAL", f"{endpoint} did not answer as this service does") from None
    except (ValueError, grpc.aio.UsageError) as error:  # another thread closed the channel
        raise CallError("UNAVAILABLE", f"{endpoint} cannot be reached: {error}") from None


class Grpc:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._engine = GrpcEngine(
            _target(endpoint), api_key=endpoint.api_key, credentials=_credentials(endpoint)
        )

    def send(self, method: str, request: Message, answer: type[Message], left: float) -> Message:
        payload = payload_of(request)
        with _as_call_errors(self._endpoint):
            return answer.FromString(self._engine.call(method, payload, timeout=left))

    def close(self) -> None:
        self._engine.close()


class AsyncGrpc:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._metadata = call_metadata(endpoint.api_key, None)
        credentials = _credentials(endpoint)
        self._channel = (
            grpc.aio.secure_channel(_target(endpoint), credentials, CHANNEL_OPTIONS)
            if credentials
            else grpc.aio.insecure_channel(_target(endpoint), CHANNEL_OPTIONS)
        )
        self._calls: dict[str, grpc.aio.UnaryUnaryMultiCallable[bytes, bytes]] = {
            name: self._channel.unary_unary(route.grpc_path) for name, route in ROUTES.items()
        }

    async def send(
        self, method: str, request: Message, answer: type[Message], left: float
    ) -> Message:
        payload = payload_of(request)
        with _as_call_errors(self._endpoint):
            reply = await self._calls[method](payload, timeout=left, metadata=self._metadata)
            return answer.FromString(reply)

    async def close(self) -> None:
        await self._channel.close()
