"""What an operator chose. docs/operations.md explains each flag."""

import re
import ssl
from dataclasses import dataclass, field
from pathlib import Path

# Longer than the 60 seconds for which load balancers commonly keep an idle connection.
IDLE_SECONDS = 65
KEY = re.compile(r"[!-~]+")
_TARGET = re.compile(r"(dns:(//[^/\s]*/)?)?(\[[0-9a-fA-F:.]+\]|[\w.-]+):(?P<port>[0-9]{1,5})")


@dataclass(frozen=True)
class Tls:
    certificate: Path
    key: Path


@dataclass(frozen=True)
class EngineAddress:
    """Where a gateway finds its engines. `authority` is the PEM file of a CA to trust."""

    target: str
    api_key: str | None = field(repr=False)
    tls: bool
    authority: Path | None


@dataclass(frozen=True)
class Settings:
    workers: int
    max_queue: int
    idle_seconds: int
    log_level: str
    api_keys: tuple[str, ...] = field(repr=False)
    tls: Tls | None
    cors_origins: tuple[str, ...] = ()


def words(text: str) -> tuple[str, ...]:
    """The items of a list that is split by commas or spaces."""
    return tuple(text.replace(",", " ").split())


def checked_targets(text: str) -> str:
    """Engines as `GrpcEngine` takes them. Raises ValueError."""
    targets = [target.removeprefix("grpc://") for target in words(text)]
    for target in targets or [""]:
        found = _TARGET.fullmatch(target)
        if not found or not 0 < int(found["port"]) < 65536:
            raise ValueError(f"{target!r} is neither HOST:PORT nor dns:///NAME:PORT")
    return ",".join(targets)


def engine_address(
    targets: str, api_key: str | None, tls: bool, authority: Path | None
) -> EngineAddress:
    """An `authority` implies TLS. Raises ValueError, which never repeats the key."""
    if api_key is not None and not KEY.fullmatch(api_key := api_key.strip()):
        raise ValueError("the engine's API key must be printable ASCII with no spaces")
    if authority is not None:
        try:
            ssl.create_default_context(cafile=authority)
        except OSError:
            raise ValueError(f"{authority} holds no PEM certificate") from None
    return EngineAddress(checked_targets(targets), api_key, tls or authority is not None, authority)
