"""Reads an RPC's body, within its limit."""

from flask import request
from werkzeug.exceptions import RequestEntityTooLarge

from rummikub.gateway.calls import CALL, Call
from rummikub.wire.errors import CallError, body_too_large
from rummikub.wire.limits import MAX_BODY_BYTES
from rummikub.wire.routes import ROUTES

# Anything else is ignored, since many clients put a charset in the header and send plain JSON.
_COMPRESSIONS = frozenset({"br", "compress", "deflate", "gzip", "x-compress", "x-gzip", "zstd"})


def read_body() -> None:
    """Now, or a later hook that looks at `request.form` would use the body up."""
    environ = request.environ
    call: Call = environ[CALL]
    if call.endpoint in ROUTES and not call.error:
        try:
            call.body = _read() if call.body is None else call.body
            if encoding := environ.get("HTTP_CONTENT_ENCODING"):
                _refuse_compressed(encoding)
        except CallError as error:
            call.error = error  # for the view, so that a hook can turn the caller away first


def limit() -> int:
    """Flask's `max_content_length` may lower our limit, and cannot raise it."""
    own = request.max_content_length
    return MAX_BODY_BYTES if own is None else min(own, MAX_BODY_BYTES)


def _read() -> bytes:
    size = limit()
    # Werkzeug cuts a chunked body off at its limit without a word. One byte more gives that away.
    request.max_content_length = size + 1
    try:
        body = request.get_data()
        if len(body) >= (request.content_length or 0):
            return body
    except RequestEntityTooLarge:
        raise body_too_large(size) from None
    except Exception:  # Each server has its own errors for a body that is broken.
        pass
    finally:
        request.max_content_length = size
    raise CallError("MALFORMED_REQUEST", "the body was cut short")


def _refuse_compressed(encoding: str) -> None:
    for name in encoding.lower().replace(",", " ").split():
        if name in _COMPRESSIONS:
            detail = f'the body has the Content-Encoding "{name}"; send it uncompressed'
            raise CallError("UNSUPPORTED_ENCODING", f"{detail}, without that header")
