"""What a browser gets: the playground, the API reference and the OpenAPI documents."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from urllib.parse import quote

import orjson
from flask import Blueprint, Response, request, send_from_directory
from werkzeug.exceptions import NotFound

from rummikub.gateway import openapi
from rummikub.gateway.errors import no_route

blueprint = Blueprint("pages", __name__)

_FILES = Path(__file__).with_name("playground")
_send_file = partial(send_from_directory, conditional=False, etag=False)  # `finish` does both
# The part of the policy that the pages also have on a static host.
OWN_FILES_ONLY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'"
)
_HEADERS = {
    # Trusted Types, with no policy allowed, make it an error to turn any string into markup.
    "Content-Security-Policy": (
        f"{OWN_FILES_ONLY}; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'; trusted-types 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    # Revalidated on every load, so that an upgrade never mixes old modules with new.
    "Cache-Control": "no-cache",
}


@blueprint.get("/", defaults={"name": "index.html"})
@blueprint.get("/docs", defaults={"name": "docs.html"})
def page(name: str) -> Response:
    return _send_file(_FILES, name)


@blueprint.get("/docs/")
def reference_with_slash() -> Response:
    # The page's links are relative, so it must have no slash. So is this, to keep any prefix.
    return Response(status=308, headers={"Location": "../docs"})


@blueprint.get("/static/<path:name>")
def asset(name: str) -> Response:
    # A browser refuses a module of the wrong type, which some systems' tables would give it.
    media_type = "text/javascript" if name.endswith(".js") else None
    try:
        return _send_file(_FILES / "static", name, mimetype=media_type)
    except NotFound:
        raise no_route() from None


@blueprint.get("/openapi.json", defaults={"document": openapi.document})
@blueprint.get("/openapi.strict.json", defaults={"document": openapi.strict_document})
def openapi_document(document: Callable[[str], object]) -> Response:
    return Response(_text(document, request.script_root), mimetype="application/json")


@blueprint.after_request
def finish(response: Response) -> Response:
    with response:  # Read now, so that later hooks see the whole answer, and the file is closed.
        response.direct_passthrough = False
        response.make_sequence()
    response.headers.update(_HEADERS)
    if response.status_code == 200:
        response.add_etag()
        response.make_conditional(request)
    return response


# Bounded, since a proxy's header may set the prefix.
@lru_cache(maxsize=8)
def _text(document: Callable[[str], object], prefix: str) -> bytes:
    return orjson.dumps(document(quote(prefix)), option=orjson.OPT_INDENT_2)
