"""The gateway under granian, which forks its workers and replaces any that dies."""

import multiprocessing
import resource
from typing import Any

from granian.constants import HTTPModes, Interfaces, Loops, SSLProtocols
from granian.http import HTTP1Settings
from granian.log import LogLevels
from granian.server import Server

from rummikub.gateway.front.rsgi import Front
from rummikub.ops.ports import Port
from rummikub.ops.settings import Settings
from rummikub.ops.supervisor import GRACE_SECONDS, die_with_parent

# Longer than the 60 seconds for which load balancers commonly keep an idle connection.
IDLE_SECONDS = 65
MAX_HEADER_BYTES = 64 * 1024
SPARE_FILES = 256

# Granian's lines go to the root logger, and so become JSON like the rest.
_LOGGING: dict[str, Any] = {"handlers": {}, "loggers": {"_granian": {"propagate": True}}}


def serve(settings: Settings, port: Port, front: Front) -> None:
    """Returns after SIGTERM, once the requests in flight have their answers."""

    def load() -> Any:
        die_with_parent()
        return front

    multiprocessing.set_start_method("fork", force=True)
    open_files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    Server(
        "rummikub",
        address=port.address,
        port=port.number,
        interface=Interfaces.RSGI,
        loop=Loops.uvloop,
        workers=settings.workers,
        # Granian counts connections, idle ones too, and at its limit leaves the next one hanging.
        # Load is shed by the front instead.
        backpressure=max(SPARE_FILES, open_files - SPARE_FILES),
        backlog=4096,
        # With HTTP/2 allowed as well, a connection that never sends a byte is never closed.
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(
            header_read_timeout=IDLE_SECONDS * 1000, max_buffer_size=MAX_HEADER_BYTES
        ),
        websockets=False,
        ssl_cert=settings.tls.certificate if settings.tls else None,
        ssl_key=settings.tls.key if settings.tls else None,
        ssl_protocol_min=SSLProtocols.tls12,
        respawn_failed_workers=True,
        workers_kill_timeout=GRACE_SECONDS,
        log_level=LogLevels.debug if settings.log_level == "debug" else LogLevels.error,
        log_dictconfig=_LOGGING,
    ).serve(target_loader=load, wrap_loader=False)
