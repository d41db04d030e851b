"""What an operator chose. docs/operations.md explains each flag."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Tls:
    certificate: Path
    key: Path


@dataclass(frozen=True)
class RemoteEngine:
    target: str
    api_key: str | None = field(repr=False)
    tls: bool
    authority: Path | None


@dataclass(frozen=True)
class Settings:
    workers: int
    max_queue: int
    log_level: str
    api_keys: tuple[str, ...] = field(repr=False)
    tls: Tls | None
    cors_origins: tuple[str, ...] = ()
