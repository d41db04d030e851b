"""One worker of `rummikub serve` or `rummikub gateway`: the Flask app under granian.

Each worker has its own granian. A shared one would stop every worker if one of them died twice.
"""

import asyncio
import multiprocessing
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Flask
from granian import Granian
from granian.constants import HTTPModes, Interfaces, Loops, SSLProtocols
from granian.http import HTTP1Settings
from granian.log import LogLevels

from rummikub.gateway.adapter import Adapter
from rummikub.ops import logs
from rummikub.ops.limits import MAX_CONNECTIONS, UNREAD_SECONDS
from rummikub.ops.ports import Port
from rummikub.ops.settings import Settings
from rummikub.ops.supervisor import GRACE_SECONDS, Draining, die_with_parent

MAX_HEADER_BYTES = 64 * 1024
# Granian's lines go to the root logger, and so become JSON like the rest.
_LOGGING: dict[str, Any] = {"handlers": {}, "loggers": {"_granian": {"propagate": True}}}


def serve(
    app: Flask, settings: Settings, port: Port, draining: Draining, on_started: Callable[[], None]
) -> None:
    """Returns after SIGTERM, once the requests in flight have their answers."""

    class Worker(Adapter):
        """Granian calls these two in the process that it forks, before and after it serves."""

        def __rsgi_init__(self, loop: asyncio.AbstractEventLoop) -> None:
            die_with_parent()
            loop.call_soon(once_listening)

        def __rsgi_del__(self, loop: asyncio.AbstractEventLoop) -> None:
            logs.flush()

    def once_listening() -> None:
        if sys.platform != "linux" or port.set_user_timeout(UNREAD_SECONDS):
            on_started()
        else:
            asyncio.get_running_loop().call_later(0.001, once_listening)

    load: Any = partial(Worker, app, settings.max_queue, draining)
    multiprocessing.set_start_method("fork", force=True)
    Granian(
        "rummikub",
        address=port.address,
        port=port.number,
        interface=Interfaces.RSGI,
        loop=Loops.uvloop,
        backpressure=MAX_CONNECTIONS,  # Granian counts connections, not calls.
        backlog=4096,
        # With HTTP/2 allowed as well, a connection that never sends a byte is never closed.
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(
            header_read_timeout=settings.idle_seconds * 1000, max_buffer_size=MAX_HEADER_BYTES
        ),
        websockets=False,
        ssl_cert=settings.tls_cert,
        ssl_key=settings.tls_key,
        ssl_protocol_min=SSLProtocols.tls12,
        workers_kill_timeout=GRACE_SECONDS,
        log_level=LogLevels.debug if settings.log_level == "debug" else LogLevels.error,
        log_dictconfig=_LOGGING,
    ).serve(target_loader=load, wrap_loader=False)
