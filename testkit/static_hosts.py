"""A plain static host, with no special header, that serves a folder under a sub-path."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PREFIX = "/some/app/"


@dataclass
class StaticHost:
    url: str = ""
    # Each path that was asked for, less the prefix, with the status that it got.
    log: list[tuple[str, int]] = field(default_factory=list)
    # Files to serve in place of those in the folder. None is for a 404.
    overrides: dict[str, Path | None] = field(default_factory=dict)
    headers: dict[str, str] = field(default_factory=dict)


@contextmanager
def static_host(folder: Path) -> Iterator[StaticHost]:
    host = StaticHost()

    class Handler(SimpleHTTPRequestHandler):
        def translate_path(self, path: str) -> str:
            self.directory, name = str(folder), path.removeprefix(PREFIX)
            if name in host.overrides or not path.startswith(PREFIX):
                return str(host.overrides.get(name) or "")
            return super().translate_path(name)

        def end_headers(self) -> None:
            for name, value in host.headers.items():
                self.send_header(name, value)
            super().end_headers()

        def log_request(self, code: int | str = 0, size: int | str = 0) -> None:
            host.log.append((self.path.removeprefix(PREFIX), int(code)))

        def log_message(self, format: str, *args: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        def handle_error(self, request: object, client_address: object) -> None:
            pass  # A browser may hang up in the middle of a file.

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        host.url = f"http://127.0.0.1:{server.server_port}{PREFIX}"
        try:
            yield host
        finally:
            server.shutdown()
