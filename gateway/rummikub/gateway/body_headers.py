"""What a request's headers say of its body, read alike on the front and under WSGI."""

from rummikub.wire.errors import CallError, clip

_MAX_DIGITS = 18


def plain_length(header: str) -> str:
    """A Content-Length that `int` can read. One cut short here is still far over any limit."""
    return header.lstrip("0")[:_MAX_DIGITS] or "0"


def encoding_error(header: str | None) -> CallError | None:
    """Why a body with this Content-Encoding is refused, if it is. None is one that is not ASCII."""
    if header is not None and set(header.lower().replace(",", " ").split()) <= {"identity"}:
        return None
    named = "a Content-Encoding" if header is None else f'the Content-Encoding "{clip(header)}"'
    detail = f"the body has {named}; send it uncompressed, without that header"
    return CallError("UNSUPPORTED_ENCODING", detail)
