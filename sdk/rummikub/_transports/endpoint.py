"""Where a server is and how to be let in, checked when the client is made."""

import os
import re
import ssl
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from rummikub._models.errors import invalid

_GRPC_PORT = 50051
_HOST = re.compile(r"[\w.:%-]+")
_FORMS = "http://HOST:PORT, https://HOST:PORT, grpc://HOST:PORT or grpcs://HOST:PORT"


@dataclass(frozen=True, slots=True)
class Endpoint:
    """A server. `authorities` is the PEM text of a private CA."""

    scheme: str
    address: str
    path: str
    api_key: str | None = field(repr=False)
    authorities: str | None = field(repr=False)

    @property
    def is_grpc(self) -> bool:
        return self.scheme.startswith("grpc")

    def __str__(self) -> str:
        return f"{self.scheme}://{self.address}{self.path}"


def endpoint_for(
    url: str | None, api_key: str | None, ca_file: str | os.PathLike[str] | None
) -> Endpoint | None:
    """None stands for this process."""
    scheme, address, path = ("", "", "") if url is None else _split(url)
    if ca_file is not None and not scheme.endswith("s"):
        raise invalid("ca_file", "ca_file needs an https:// or a grpcs:// URL")
    if api_key is not None:
        if not (isinstance(api_key, str) and re.fullmatch(r"\s*[!-~]+\s*", api_key)):
            raise invalid("api_key", "api_key must be printable ASCII with no spaces")
        api_key = api_key.strip()
    if url is None:
        return None
    authorities = None if ca_file is None else _authorities(Path(ca_file))
    return Endpoint(scheme, address, path, api_key, authorities)


def _split(url: str) -> tuple[str, str, str]:
    """The scheme, the address and the path of a URL that a client can use."""
    # The URL is not repeated in these errors: it may hold a password.
    malformed = invalid("url", f"url must be {_FORMS}")
    if not isinstance(url, str) or not url.isprintable():
        raise malformed
    try:
        parts = urlsplit(url.strip())
        port, host = parts.port, (parts.hostname or "").encode("idna").decode()
    except ValueError:
        raise malformed from None
    if parts.username is not None:
        raise invalid("url", "url may not hold a user or a password: give api_key instead")
    is_grpc, path = parts.scheme in ("grpc", "grpcs"), parts.path.rstrip("/")
    if not (is_grpc or parts.scheme in ("http", "https")) or not _HOST.fullmatch(host):
        raise malformed
    if parts.query or parts.fragment or (is_grpc and path):
        raise malformed
    if port is None and is_grpc:
        port = _GRPC_PORT
    host = f"[{host}]" if ":" in host else host
    return parts.scheme, host if port is None else f"{host}:{port}", path


def _authorities(path: Path) -> str:
    try:
        pem = path.read_bytes().decode("ascii", errors="ignore")
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(cadata=pem)
    except (ssl.SSLError, ValueError):
        raise invalid("ca_file", f"ca_file {path} holds no PEM certificate") from None
    except OSError as error:
        raise invalid("ca_file", f"ca_file {path} cannot be read: {error.strerror}") from None
    return pem
