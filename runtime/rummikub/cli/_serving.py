"""`rummikub serve`, `engine` and `gateway`: their flags. `_launching` starts the server."""

import math
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from rummikub.cli._flags import together
from rummikub.cli._origins import as_browsers_send
from rummikub.ops.settings import IDLE_SECONDS, KEY, checked_targets, words

F = TypeVar("F", bound=Callable[..., Any])


class _Port(click.IntRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if param and str(value).startswith(("tcp://", "udp://", "sctp://")):
            service = str(param.envvar).removesuffix("_PORT").lower().replace("_", "-")
            self.fail(
                f"{value!r} is not a port number. Kubernetes sets {param.envvar} so when the "
                f"namespace has a Service named {service}. Give the pod "
                f"`enableServiceLinks: false`, or set {param.envvar} yourself.",
                param,
                ctx,
            )
        return super().convert(value, param, ctx)


_PORT = _Port(0, 65535)
_COUNT = click.IntRange(1, 256)
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _flag(name: str, help: str, **settings: Any) -> Callable[[F], F]:
    variable = "RUMMIKUB_" + name.removeprefix("--").replace("-", "_").upper()
    return click.option(
        name, envvar=variable, show_envvar=True, show_default=True, help=help, **settings
    )


class _Guard(click.Option):
    """click reads an empty variable as unset, which here would leave the server open."""

    def resolve_envvar_value(self, ctx: click.Context) -> str | None:
        if os.environ.get(str(self.envvar)) == "":
            raise click.UsageError(f"{self.envvar} is set but empty; give it a value or unset it.")
        return super().resolve_envvar_value(ctx)


def _keys(context: click.Context, flag: click.Parameter, value: str | Path | None) -> Any:
    if value is None:
        return ()
    try:
        text = value.read_text("utf-8-sig", "replace") if isinstance(value, Path) else value
    except OSError as error:
        raise click.BadParameter(f"it cannot be read: {error.strerror}") from None
    keys = words(text)
    # An empty secret must not leave the server open, and no error may repeat a key.
    if not keys:
        raise click.BadParameter("there is no key in it")
    if not all(map(KEY.fullmatch, keys)):
        raise click.BadParameter("a key may hold only printable ASCII")
    return keys


def _key(context: click.Context, flag: click.Parameter, value: str | None) -> str | None:
    keys = _keys(context, flag, value)
    if len(keys) > 1:
        raise click.BadParameter("give one key")
    return str(keys[0]) if keys else None


def _seconds(context: click.Context, flag: click.Parameter, value: float) -> float:
    if math.isnan(value):  # which passes any range
        raise click.BadParameter("nan is not a number of seconds")
    return value


def _origins(context: click.Context, flag: click.Parameter, value: str | None) -> tuple[str, ...]:
    try:
        return tuple(map(as_browsers_send, words(value or "")))
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _targets(context: click.Context, flag: click.Parameter, value: str) -> str:
    try:
        return checked_targets(value)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


_host = _flag("--host", "The address to listen on; 0.0.0.0 for all.", default="127.0.0.1")
_http = together(
    _flag("--port", "The REST port; 0 for any free one.", type=_PORT, default=8080),
    _flag("--cors-origins", "Origins whose pages may call, with commas.", callback=_origins),
    _flag(
        "--idle-seconds",
        "How long a REST connection may stay open with no request.",
        type=click.IntRange(1, 3600),
        default=IDLE_SECONDS,
    ),
)
_grpc = together(
    _flag("--grpc-port", "The gRPC port; 0 for any free one.", type=_PORT, default=50051),
    _flag(
        "--search-workers", "Processes for long calls.  [default: the cores less one]", type=_COUNT
    ),
)
_operation = together(
    _flag("--workers", "Processes that take calls.  [default: one a core]", type=_COUNT),
    _flag(
        "--api-keys",
        "Keys, with commas, one of which callers must send.",
        callback=_keys,
        cls=_Guard,
    ),
    _flag(
        "--api-keys-file",
        "A file of such keys, one a line.",
        type=_FILE,
        callback=_keys,
        cls=_Guard,
    ),
    _flag("--tls-cert", "A PEM certificate chain, to serve TLS.", type=_FILE, cls=_Guard),
    _flag("--tls-key", "Its PEM private key.", type=_FILE),
    _flag("--metrics-port", "A port for /metrics alone, with no key or TLS.", type=_PORT),
    _flag(
        "--max-queue",
        "Calls that may wait in one worker before it sheds load.",
        type=click.IntRange(1, 1_000_000),
        default=512,
    ),
    _flag(
        "--drain-seconds",
        "How long to go on serving, unready, after SIGTERM.",
        type=click.FloatRange(0, 3600),
        default=1.0,
        callback=_seconds,
    ),
    _flag(
        "--log-level",
        "At info, every request has a line.",
        type=click.Choice(["debug", "info", "warning", "error"], case_sensitive=False),
        default="info",
    ),
)


def _launch(flags: dict[str, Any]) -> None:
    if sys.platform == "win32":
        raise click.ClickException("the servers need Linux or macOS; use WSL or the container")
    # Late, so that the other commands load neither Flask nor the gRPC server.
    from rummikub.cli import _launching

    try:
        _launching.launch(**flags)
    except OSError as error:
        raise click.ClickException(f"the server cannot run: {error}") from None


@click.command()
@together(_host, _http, _grpc, _operation)
def serve(**flags: Any) -> None:
    """Serve REST, the playground and gRPC."""
    _launch(flags)


@click.command()
@together(_host, _grpc, _operation)
def engine(**flags: Any) -> None:
    """Serve gRPC alone."""
    _launch(flags)


@click.command()
@together(
    _flag(
        "--engine",
        "HOST:PORT, several with commas, or dns:///NAME:PORT.",
        required=True,
        callback=_targets,
    ),
    _flag("--engine-api-key", "The key to send to the engines.", callback=_key),
    _flag("--engine-tls", "Reach the engines over TLS.", is_flag=True),
    _flag("--engine-ca", "PEM authorities to trust for that; implies it.", type=_FILE),
)
@together(_host, _http, _operation)
def gateway(**flags: Any) -> None:
    """Serve REST and the playground, in front of engines that run elsewhere."""
    _launch(flags)
