"""What `rummikub.wire` uses of orjson, which has no WebAssembly build. It is packed as `orjson`."""

import json
from typing import Any

_decode = json.JSONDecoder().decode
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class JSONDecodeError(ValueError):
    """The text is left to the slower reader in `json_text`, which says what is wrong."""


def loads(text: bytes) -> Any:
    try:
        return _decode(text.decode())
    except (ValueError, RecursionError):
        raise JSONDecodeError from None


def dumps(value: object) -> bytes:
    return _encode(value).encode()
