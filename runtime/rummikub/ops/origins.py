"""An operator's spelling of an origin, as the one that browsers send."""

import ipaddress
import re

_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://[^/\s*?#@]+/?")


def as_browsers_send(text: str) -> str:
    """In lower case and ASCII, and without its scheme's own port. Raises ValueError."""
    import httpx  # late, since every command loads this module

    if text == "*":
        return text
    try:
        url = httpx.URL(text.lower())
        host = url.raw_host.decode("ascii")
    except (httpx.InvalidURL, UnicodeError):
        host = ""
    if not (host and _ORIGIN.fullmatch(text.lower()) and 0 <= (url.port or 0) <= 65535):
        raise ValueError(f"{text!r} is not an origin such as https://example.com")
    if ":" in host:
        host = f"[{ipaddress.IPv6Address(host)}]"
    return f"{url.scheme}://{host}" + ("" if url.port is None else f":{url.port}")
