"""One worker of the gateway, under granian.

Each has a granian of its own, since one that runs several stops them all when one dies twice.
"""

import multiprocessing
from typing import Any

from granian.constants import HTTPModes, Interfaces, Loops, SSLProtocols
from granian.http import HTTP1Settings
from granian.log import LogLevels
from granian.server import Server

from rummikub.gateway.front.rsgi import Front
from rummikub.ops.connections import connection_limit
from rummikub.ops.ports import Port
from rummikub.ops.settings import Settings
from rummikub.ops.supervisor import GRACE_SECONDS, die_with_parent

MAX_HEADER_BYTES = 64 * 1024

# Granian's lines go to the root logger, and so become JSON like the rest.
_LOGGING: dict[str, Any] = {"handlers": {}, "loggers": {"_granian": {"propagate": True}}}


def serve(settings: Settings, port: Port, front: Front) -> None:
    """Returns after SIGTERM, once the requests in flight have their answers."""

    def load() -> Any:
        die_with_parent()
        return front

    multiprocessing.set_start_method("fork", force=True)
    Server(
        "rummikub",
        address=port.address,
        port=port.number,
        interface=Interfaces.RSGI,
        loop=Loops.uvloop,
        # Granian counts connections, not calls, and at its limit leaves the next one waiting.
        backpressure=connection_limit(),
        backlog=4096,
        # With HTTP/2 allowed as well, a connection that never sends a byte is never closed.
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(
            header_read_timeout=settings.idle_seconds * 1000, max_buffer_size=MAX_HEADER_BYTES
        ),
        websockets=False,
        ssl_cert=settings.tls.certificate if settings.tls else None,
        ssl_key=settings.tls.key if settings.tls else None,
        ssl_protocol_min=SSLProtocols.tls12,
        workers_kill_timeout=GRACE_SECONDS,
        log_level=LogLevels.debug if settings.log_level == "debug" else LogLevels.error,
        log_dictconfig=_LOGGING,
    ).serve(target_loader=load, wrap_loader=False)
