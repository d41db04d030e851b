"""What a request's headers say of its body, read alike on the front and under WSGI."""

from rummikub.wire.errors import CallError

_MAX_DIGITS = 18  # as many as always fit in 64 bits
# Anything else is ignored, since many clients put a charset in the header and send plain JSON.
_COMPRESSIONS = frozenset({"br", "compress", "deflate", "gzip", "x-compress", "x-gzip", "zstd"})


def plain_length(header: str) -> str:
    """A Content-Length that `int` can read. One cut short here is still far over any limit."""
    return header.lstrip("0")[:_MAX_DIGITS] or "0"


def encoding_error(header: str) -> CallError | None:
    """Why a body with this Content-Encoding is refused, if it is."""
    for name in header.lower().replace(",", " ").split():
        if name in _COMPRESSIONS:
            detail = f'the body has the Content-Encoding "{name}"; send it uncompressed'
            return CallError("UNSUPPORTED_ENCODING", f"{detail}, without that header")
    return None
