"""API keys."""

import hashlib
import hmac
from collections.abc import Iterable

from rummikub.wire.errors import CallError


class Keys:
    """With no keys, the server is open."""

    def __init__(self, keys: Iterable[str]) -> None:
        self._digests = [_digest(key) for key in keys]

    def check(self, authorization: str | None) -> None:
        """Raises CallError unless an `Authorization` header offers one of the keys."""
        if not self._digests:
            return
        scheme, _, key = (authorization or "").partition(" ")
        # Digests have one length and all are compared, so the time says nothing of any key.
        offered = _digest(key.strip())
        matches = [hmac.compare_digest(offered, digest) for digest in self._digests]
        if not any(matches) or scheme.lower() != "bearer":
            detail = "the API key is missing or wrong: send it as `Authorization: Bearer KEY`"
            raise CallError("UNAUTHENTICATED", detail)


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode(errors="replace")).digest()
