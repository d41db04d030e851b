"""API keys."""

import hashlib
import hmac
from collections.abc import Iterable

from rummikub.wire.errors import CallError

_WRONG_KEY = "the API key is missing or wrong: send it as `Authorization: Bearer KEY`"


class Keys:
    """With no keys, the server is open."""

    def __init__(self, keys: Iterable[str]) -> None:
        self._digests = [_digest(key) for key in keys]

    def refusal(self, authorization: str | None) -> CallError | None:
        """The error for an `Authorization` header, unless it offers one of the keys."""
        if not self._digests:
            return None
        scheme, _, key = (authorization or "").partition(" ")
        # Digests have one length and all are compared, so the time says nothing of any key.
        offered = _digest(key.strip())
        matches = [hmac.compare_digest(offered, digest) for digest in self._digests]
        is_right = any(matches) and scheme.lower() == "bearer"
        return None if is_right else CallError("UNAUTHENTICATED", _WRONG_KEY)


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode(errors="replace")).digest()
