"""Cross-origin requests, for the origins that the operator names.

A Flask extension would miss the answers that the front gives itself, such as 401 and 429.
"""

from collections.abc import Iterable

from rummikub.wire.headers import REQUEST_ID, TIMEOUT

# Tracing libraries add headers of many names, which `*` covers. It does not cover `authorization`,
# and the rest are named for the browsers that do not know it.
_ALLOWED = (
    f"authorization, content-type, {REQUEST_ID}, {TIMEOUT}, traceparent, tracestate, baggage, *"
)
_PREFLIGHT = [
    ("access-control-allow-methods", "GET, POST"),
    ("access-control-allow-headers", _ALLOWED),
    ("access-control-max-age", "7200"),
]


class Cors:
    def __init__(self, origins: Iterable[str]) -> None:
        self.origins = frozenset(origins)

    def headers(self, origin: str | None, preflight: bool) -> list[tuple[str, str]]:
        """What to add to the answer for a request from `origin`."""
        headers = [("vary", "Origin")]
        if origin is not None and (origin in self.origins or "*" in self.origins):
            headers.append(("access-control-allow-origin", "*" if "*" in self.origins else origin))
            exposed = [("access-control-expose-headers", f"retry-after, {REQUEST_ID}")]
            headers += _PREFLIGHT if preflight else exposed
        return headers
