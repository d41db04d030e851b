"""What a browser gets: the playground, the API reference and the OpenAPI documents."""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from urllib.parse import quote

import orjson
from flask import Blueprint, Response, request

from rummikub.gateway import openapi
from rummikub.gateway.errors import no_route

blueprint = Blueprint("pages", __name__)

_FILES = Path(__file__).with_name("playground")

# Named here because `mimetypes` asks the system, and a browser refuses a module of the wrong type.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}

_HEADERS = {
    # Trusted Types, with no policy allowed, make it an error to turn any string into markup.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'; trusted-types 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    # Revalidated on every load, so that an upgrade never mixes old modules with new.
    "Cache-Control": "no-cache",
}


@blueprint.get("/")
def playground() -> Response:
    return _send((_FILES / "index.html").read_bytes(), _MEDIA_TYPES[".html"])


@blueprint.get("/docs")
def reference() -> Response:
    return _send((_FILES / "docs.html").read_bytes(), _MEDIA_TYPES[".html"])


@blueprint.get("/openapi.json")
def openapi_document() -> Response:
    return _send(_text(openapi.document, request.script_root), "application/json")


@blueprint.get("/openapi.strict.json")
def strict_openapi_document() -> Response:
    return _send(_text(openapi.strict_document, request.script_root), "application/json")


@blueprint.get("/static/<path:name>")
def asset(name: str) -> Response:
    path = _assets().get(name)
    if path is None:
        raise no_route()
    return _send(path.read_bytes(), _MEDIA_TYPES[path.suffix])


# Bounded, since a proxy's header may set the prefix.
@lru_cache(maxsize=8)
def _text(document: Callable[[str], object], prefix: str) -> bytes:
    return orjson.dumps(document(quote(prefix)), option=orjson.OPT_INDENT_2)


@cache
def _assets() -> dict[str, Path]:
    """Every file that may be served, so that a name from a request never becomes a path."""
    root = _FILES / "static"
    paths = (path for path in root.rglob("*") if path.suffix in _MEDIA_TYPES)
    return {path.relative_to(root).as_posix(): path for path in paths}


def _send(body: bytes, media_type: str) -> Response:
    response = Response(body, mimetype=media_type, headers=_HEADERS)
    response.add_etag()
    response.make_conditional(request)
    return response
