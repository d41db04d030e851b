"""The metrics on a port of their own, which is the only way to them for an engine alone."""

import socket
import threading
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

from rummikub.ops.connections import Connections, connection_limit
from rummikub.ops.metrics import MEDIA_TYPE, Metrics
from rummikub.ops.ports import Port


def serve(port: Port, metrics: Metrics) -> None:
    """Answers GET /metrics for ever, with a thread for each connection."""

    class Handler(BaseHTTPRequestHandler):
        timeout = 5

        def do_GET(self) -> None:
            if self.path.partition("?")[0] != "/metrics":
                self.send_error(404)
                return
            body = metrics.render()
            self.send_response(200)
            self.send_header("Content-Type", MEDIA_TYPE)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, format: str, *args: object) -> None:
            pass

    class Server(ThreadingTCPServer):
        address_family = socket.AF_INET6 if ":" in port.address else socket.AF_INET
        allow_reuse_address = allow_reuse_port = daemon_threads = True
        request_queue_size = 1024
        room = threading.Semaphore(connection_limit())

        def process_request(self, request: Any, client_address: Any) -> None:
            self.room.acquire()
            super().process_request(request, client_address)

        def close_request(self, request: Any) -> None:
            super().close_request(request)
            self.room.release()

        def handle_error(self, request: object, client_address: object) -> None:
            """A scraper hung up."""

    Connections(port.number).watch()
    Server((port.address, port.number), Handler).serve_forever()
