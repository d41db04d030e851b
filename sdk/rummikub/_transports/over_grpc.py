"""An engine's gRPC port."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import grpc
import grpc.aio
from google.protobuf.message import DecodeError, Message

from rummikub._errors import invalid
from rummikub._transports.endpoint import Endpoint
from rummikub._transports.payloads import payload_of
from rummikub.wire.channels import ForkError
from rummikub.wire.errors import CallError
from rummikub.wire.grpc_engine import GrpcEngine

# A ping waits behind the data before it, which on a slow link would pass for a dead connection.
# So calls whose request or answer may be large have a connection with more patience.
_LARGE_BYTES = 32 * 1024
_LARGE_ANSWERS = frozenset({"ValidateBatch", "ScoreMatch", "ReplayGame", "ReviewGame"})
_PATIENT = {"grpc.http2.ping_timeout_ms": 30_000}


def _target(endpoint: Endpoint) -> str:
    return f"dns:///{endpoint.address}"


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
    except (ValueError, grpc.aio.UsageError) as error:  # another thread closed the channel
        raise CallError("UNAVAILABLE", f"{endpoint} cannot be reached: {error}") from None


class _TwoConnections:
    """The usual connection to an engine, and the patient one for large calls."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        roots = endpoint.authorities.encode() if endpoint.authorities else None
        credentials = grpc.ssl_channel_credentials(roots) if endpoint.is_secure else None
        make = partial(
            GrpcEngine, _target(endpoint), api_key=endpoint.api_key, credentials=credentials
        )
        self._usual, self._patient = make(), make(options=_PATIENT)

    def _for(self, method: str, payload: bytes) -> GrpcEngine:
        is_large = method in _LARGE_ANSWERS or len(payload) > _LARGE_BYTES
        return self._patient if is_large else self._usual


class Grpc(_TwoConnections):
    def send(self, method: str, request: Message, answer: type[Message], left: float) -> Message:
        payload = payload_of(request)
        with _as_call_errors(self._endpoint):
            reply = self._for(method, payload).call(method, payload, timeout=left)
            return answer.FromString(reply)

    def close(self) -> None:
        self._usual.close()
        self._patient.close()


class AsyncGrpc(_TwoConnections):
    async def send(
        self, method: str, request: Message, answer: type[Message], left: float
    ) -> Message:
        payload = payload_of(request)
        with _as_call_errors(self._endpoint):
            reply = await self._for(method, payload).ask(method, payload, timeout=left)
            return answer.FromString(reply)

    async def close(self) -> None:
        await self._usual.aclose()
        await self._patient.aclose()
