"""Loopback servers that misbehave on request, as no real one can be made to."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import grpc

from rummikub.wire import codec
from rummikub.wire.routes import ROUTES

# A redirect's Location, and how an error names it.
REDIRECTS = [
    ("https://rules.test/v1/hands/score", "https://rules.test/v1/hands/score"),
    ("https://ada:hunter@2@rules.test/in?token=hunter2#hunter2", "https://rules.test/in"),
    ("/else\twhere", "/else\\twhere"),
    ("http://ada:hunter2@[no:url", "http://[no:url"),
    ("/" + "x" * 300, "/" + "x" * 199 + "..."),
]


class _HttpServer(ThreadingHTTPServer):
    request_queue_size = 256


def reply(status, body, **headers):
    def send(handler):
        payload = body if isinstance(body, bytes) else json.dumps(body).encode()
        handler.send_response(status)
        for name, value in {**headers, "Content_Length": len(payload)}.items():
            handler.send_header(name.replace("_", "-"), value)
        handler.end_headers()
        handler.wfile.write(payload)

    return send


@contextmanager
def http_server(*replies, tls=None):
    """Gives each request the next reply, and the last one from then on. Any page may call it."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            requests.append(SimpleNamespace(path=self.path, headers=self.headers, body=body))
            with suppress(OSError):
                replies[min(len(requests), len(replies)) - 1](self)

        def do_OPTIONS(self):
            reply(204, b"", Access_Control_Allow_Headers="*")(self)

        def end_headers(self):
            self.send_header("Access-Control-Allow-Origin", "*")
            super().end_headers()

        def log_message(self, *_):
            pass

    with _HttpServer(("127.0.0.1", 0), Handler) as server:
        url = f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield SimpleNamespace(url=url, requests=requests)
        finally:
            server.shutdown()


@contextmanager
def grpc_server(answer, threads=2):
    """Answers every RPC with `answer(request, context)`, in bytes."""

    class Handler(grpc.GenericRpcHandler):
        def service(self, details):
            if "Health" in details.method:
                return None
            return grpc.unary_unary_rpc_method_handler(answer)

    server = grpc.server(ThreadPoolExecutor(threads), [Handler()])
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    try:
        yield SimpleNamespace(url=f"grpc://127.0.0.1:{port}")
    finally:
        server.stop(0).wait()


@contextmanager
def holding_server(scheme):
    """Scores a hand as 30 at once, and holds each arrangement of `J` until `release`."""
    held, release = [], threading.Event()
    arrange, score = ROUTES["ArrangeMelds"], ROUTES["ScoreHand"]

    def answer(is_search):
        if not is_search:
            return score, {"penalty": 30, "items": []}
        held.append(None)
        release.wait(60)
        return arrange, {"complete": True}

    def over_http(handler):
        reply(200, answer(handler.path == arrange.path)[1])(handler)

    def over_grpc(request, _):
        route, document = answer(request == codec.encode(arrange.request, {"tiles": "J"}))
        return codec.encode(route.response, document)

    with http_server(over_http) if scheme == "http" else grpc_server(over_grpc, 200) as server:
        try:
            yield SimpleNamespace(url=server.url, held=held, release=release)
        finally:
            release.set()
