"""API keys."""

import hashlib
import hmac
from collections.abc import Iterable

KEY_ERROR = "the API key is missing or wrong: send it as `Authorization: Bearer KEY`"


class Keys:
    """With no keys, `required` is false and the server is open."""

    def __init__(self, keys: Iterable[str]) -> None:
        self._digests = [_digest(key) for key in keys]
        self.required = bool(self._digests)

    def admit(self, authorization: str | None) -> bool:
        """Whether an `Authorization` header offers one of the keys."""
        scheme, _, key = (authorization or "").partition(" ")
        # Digests have one length and all are compared, so the time says nothing of any key.
        offered = _digest(key.strip())
        matches = [hmac.compare_digest(offered, digest) for digest in self._digests]
        return any(matches) and scheme.lower() == "bearer"


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode(errors="replace")).digest()
