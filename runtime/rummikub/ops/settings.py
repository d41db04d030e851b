"""What an operator chose. `flags` reads it, and docs/operations.md explains it."""

import re
import ssl
from codecs import BOM_UTF8
from dataclasses import dataclass, field
from pathlib import Path

KEY = re.compile(r"[!-~]+")
_TARGET = re.compile(r"(dns:(//[^/\s]*/)?)?(\[[0-9a-fA-F:.]+\]|[\w.-]+):(?P<port>[0-9]{1,5})")


@dataclass(frozen=True, kw_only=True)
class AppSettings:
    """What the Flask app needs under any server. With no `engine`, it has its own."""

    log_level: str
    api_keys: tuple[str, ...] = field(repr=False)
    api_keys_file: tuple[str, ...] = field(repr=False)  # the keys in that file
    cors_origins: tuple[str, ...] = ()
    engine: str | None = None
    engine_api_key: str | None = field(default=None, repr=False)
    engine_tls: bool = False
    engine_ca: Path | None = None

    def __post_init__(self) -> None:
        if self.engine and self.engine_ca:
            try:
                ssl.create_default_context(cafile=self.engine_ca)
            except OSError:
                raise ValueError(f"{self.engine_ca} holds no PEM certificate") from None

    @property
    def all_keys(self) -> tuple[str, ...]:
        return self.api_keys + self.api_keys_file


@dataclass(frozen=True, kw_only=True)
class Settings(AppSettings):
    """A field for each flag of the three commands. A port that is None is not served."""

    host: str
    workers: int
    max_queue: int
    drain_seconds: float
    tls_cert: Path | None
    tls_key: Path | None
    metrics_port: int | None
    port: int | None = None
    grpc_port: int | None = None
    idle_seconds: int = 0
    search_workers: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.tls_cert and self.tls_key:
            try:
                context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
                context.load_cert_chain(self.tls_cert, self.tls_key, password="")
            except OSError as error:
                files = f"{self.tls_cert} and {self.tls_key}"
                reason = f"{files} are not a PEM certificate and its unencrypted key: {error}"
                raise ValueError(reason) from None
            for path in (self.tls_cert, self.tls_key):  # OpenSSL skips the mark; the servers fail.
                if BOM_UTF8 + b"-----BEGIN" in path.read_bytes():
                    raise ValueError(f"{path} has a byte order mark; save it without one")
        elif self.tls_cert or self.tls_key:
            raise ValueError("TLS needs both --tls-cert and --tls-key")


def words(text: str) -> tuple[str, ...]:
    """The items of a list that is split by commas or spaces."""
    return tuple(text.replace(",", " ").split())


def parse_keys(source: str | Path) -> tuple[str, ...]:
    """The keys in a text or a file. Raises ValueError, which never repeats a key."""
    keys = words(source.read_text("utf-8-sig", "replace") if isinstance(source, Path) else source)
    if not keys:  # An empty secret must not leave the server open.
        raise ValueError("there is no key in it")
    if not all(map(KEY.fullmatch, keys)):
        raise ValueError("a key may hold only printable ASCII")
    return keys


def parse_engine_key(text: str) -> str:
    if not KEY.fullmatch(key := text.strip()):
        raise ValueError("the engine's API key must be printable ASCII with no spaces")
    return key


def parse_engines(text: str) -> str:
    """Engines as `GrpcEngine` takes them. Raises ValueError."""
    targets = [target.removeprefix("grpc://") for target in words(text)]
    for target in targets or [""]:
        found = _TARGET.fullmatch(target)
        if not found or not 0 < int(found["port"]) < 65536:
            raise ValueError(f"{target!r} is neither HOST:PORT nor dns:///NAME:PORT")
    return ",".join(targets)
