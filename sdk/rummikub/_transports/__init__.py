"""The three ways to reach the service, each blocking and awaitable.

A transport makes one attempt: it takes an RPC's name, its request and the seconds left, and returns
the answer or raises CallError. Its module is imported only when a client needs it.
"""

from typing import Protocol

from google.protobuf.message import Message

from rummikub._transports.endpoint import Endpoint


class Transport(Protocol):
    def send(
        self, method: str, request: Message, answer: type[Message], left: float
    ) -> Message: ...

    def close(self) -> None: ...


class AsyncTransport(Protocol):
    async def send(
        self, method: str, request: Message, answer: type[Message], left: float
    ) -> Message: ...

    async def close(self) -> None: ...


def connect(endpoint: Endpoint | None) -> Transport:
    if endpoint is None:
        from rummikub._transports.in_process import InProcess

        return InProcess()
    if endpoint.is_grpc:
        from rummikub._transports.over_grpc import Grpc

        return Grpc(endpoint)
    from rummikub._transports.over_http import Http

    return Http(endpoint)


def connect_async(endpoint: Endpoint | None) -> AsyncTransport:
    if endpoint is None:
        from rummikub._transports.in_process import AsyncInProcess

        return AsyncInProcess()
    if endpoint.is_grpc:
        from rummikub._transports.over_grpc import AsyncGrpc

        return AsyncGrpc(endpoint)
    from rummikub._transports.over_http import AsyncHttp

    return AsyncHttp(endpoint)
