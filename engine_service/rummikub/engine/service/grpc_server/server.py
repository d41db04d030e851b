"""The gRPC server: one worker process of it, around the servicer.

It is asynchronous so that a caller who opens a call and then stalls holds no thread.
"""

import asyncio
import signal
from collections.abc import Callable
from typing import Any

import grpc
import uvloop
from grpc_health.v1 import health_pb2_grpc

from rummikub.engine.service.grpc_server.calls import Calls
from rummikub.engine.service.grpc_server.health import HealthServicer
from rummikub.engine.service.grpc_server.reflection import add_reflection
from rummikub.ops.dispatch import Dispatcher
from rummikub.ops.keys import Keys
from rummikub.ops.limits import MAX_CONNECTIONS, UNREAD_SECONDS, QueueLimits
from rummikub.ops.ports import Port
from rummikub.ops.settings import Settings
from rummikub.ops.supervisor import GRACE_SECONDS, Draining
from rummikub.wire.limits import MAX_BODY_BYTES, MAX_CALL_SECONDS
from rummikub.wire.routes import SERVICE

# A grpc.aio server takes one new call in each pass of the loop. Several on one port take several,
# which then share the cost of waking up, and find the processor's caches warm.
LISTENERS = 16


def serve(
    settings: Settings,
    port: Port,
    dispatcher: Dispatcher,
    draining: Draining,
    on_started: Callable[[], None],
) -> None:
    """Returns after SIGTERM, once the calls in flight have their answers."""
    keys = Keys(settings.all_keys)
    calls = Calls(dispatcher, QueueLimits(settings.max_queue), keys)
    health = HealthServicer(draining, keys)

    async def run() -> None:
        stop = asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        listeners = [_listener(settings, port, calls, health) for _ in range(LISTENERS)]
        for listener in listeners:
            await listener.start()
        on_started()
        await stop.wait()
        await asyncio.gather(*(listener.stop(GRACE_SECONDS) for listener in listeners))

    uvloop.run(run())


def _listener(settings: Settings, port: Port, calls: Calls, health: Any) -> grpc.aio.Server:
    server = grpc.aio.server(options=_options(settings))
    # Read as streams: under a unary handler, a call that ends with no message is never answered.
    handlers: dict[str, grpc.RpcMethodHandler[Any, Any]] = {
        name: grpc.stream_unary_rpc_method_handler(calls.handler(name))
        for name in SERVICE.methods_by_name
    }
    server.add_generic_rpc_handlers(
        [grpc.method_handlers_generic_handler(SERVICE.full_name, handlers)]
    )
    health_pb2_grpc.add_HealthServicer_to_server(health, server)
    add_reflection(server)
    if settings.tls_cert and settings.tls_key:
        pair = (settings.tls_key.read_bytes(), settings.tls_cert.read_bytes())
        server.add_secure_port(str(port), grpc.ssl_server_credentials([pair]))
    else:
        server.add_insecure_port(str(port))
    return server


def _options(settings: Settings) -> list[tuple[str, int]]:
    return [
        ("grpc.max_receive_message_length", MAX_BODY_BYTES),
        # Every call would pay for statistics that nothing reads, and for pings that size the
        # window for long streams.
        ("grpc.enable_channelz", 0),
        ("grpc.http2.bdp_probe", 0),
        ("grpc.max_allowed_incoming_connections", MAX_CONNECTIONS // LISTENERS),
        # A gateway has one connection, on which waiting calls must leave room for quick ones.
        ("grpc.max_concurrent_streams", 2 * settings.max_queue + 256),
        ("grpc.server.max_pending_requests", settings.max_queue),
        ("grpc.server.max_pending_requests_hard_limit", settings.max_queue),
        # Reconnecting makes clients look up the engines again, and so find new ones. It also
        # ends any call that has stalled.
        ("grpc.max_connection_age_ms", 60_000),
        ("grpc.max_connection_age_grace_ms", 1000 * MAX_CALL_SECONDS),
        ("grpc.server_handshake_timeout_ms", 10_000),
        # gRPC also makes this the TCP_USER_TIMEOUT, which ends a caller that does not read.
        ("grpc.keepalive_timeout_ms", 1000 * UNREAD_SECONDS),
        # A gateway pings to learn that an engine has vanished without closing its connections.
        ("grpc.http2.min_ping_interval_without_data_ms", 500),
        ("grpc.keepalive_permit_without_calls", 1),
    ]
