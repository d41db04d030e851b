"""A proxy in front of a server, on a loopback port of its own."""

import threading
from contextlib import contextmanager

from werkzeug.exceptions import NotFound
from werkzeug.middleware.http_proxy import ProxyMiddleware
from werkzeug.serving import make_server

PREFIX = "/games/rules"


def stripping(url):
    """A WSGI app that passes on what lies under PREFIX, and tells the server nothing of it."""
    return ProxyMiddleware(NotFound(), {f"{PREFIX}/": {"target": url, "remove_prefix": True}})


@contextmanager
def serving(app):
    """Gives the URL of PREFIX."""
    server = make_server("127.0.0.1", 0, app, threaded=True)
    thread = threading.Thread(target=server.serve_forever)
    thread.start()
    try:
        yield f"http://127.0.0.1:{server.port}{PREFIX}"
    finally:
        server.shutdown()
        thread.join()
