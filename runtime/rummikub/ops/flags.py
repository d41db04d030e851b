"""The servers' flags, each with its `RUMMIKUB_` variable."""

import math
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from rummikub.ops import cores
from rummikub.ops.origins import as_browsers_send
from rummikub.ops.settings import AppSettings, parse_engine_key, parse_engines, parse_keys, words

# click reads an empty variable as unset, which for these would leave the server open.
_SECRETS = ("--api-keys", "--api-keys-file", "--tls-cert")


def _flag(
    name: str,
    help: str,
    parse: Callable[[Any], object] = lambda value: value,
    absent: object = None,
    **settings: Any,
) -> click.Option:
    """`parse` checks a value that was given, and `absent` stands for one that was not."""
    variable = "RUMMIKUB_" + name.removeprefix("--").replace("-", "_").upper()

    def callback(context: click.Context, flag: click.Parameter, value: object) -> object:
        if value is None and name in _SECRETS and variable in os.environ:
            raise click.UsageError(f"{variable} is set but empty; give it a value or unset it.")
        try:
            return absent if value is None else parse(value)
        except (ValueError, OSError) as error:
            raise click.BadParameter(str(error)) from None

    settings |= {"envvar": variable, "show_envvar": True, "show_default": True}
    return click.Option([name], help=help, callback=callback, **settings)


class _Port(click.IntRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if param and str(value).startswith(("tcp://", "udp://", "sctp://")):
            service = str(param.envvar).removesuffix("_PORT").lower().replace("_", "-")
            raise click.BadParameter(
                f"{value!r} is not a port number. Kubernetes sets {param.envvar} so when the "
                f"namespace has a Service named {service}. Give the pod "
                f"`enableServiceLinks: false`, or set {param.envvar} yourself."
            )
        return super().convert(value, param, ctx)


def _not_nan(seconds: float) -> float:
    if math.isnan(seconds):  # which passes any range
        raise ValueError("nan is not a number of seconds")
    return seconds


def _origins(text: str) -> tuple[str, ...]:
    return tuple(map(as_browsers_send, words(text)))


_PORT = _Port(0, 65535)
_COUNT = click.IntRange(1, 256)
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_LEVEL = click.Choice(["debug", "info", "warning", "error"], case_sensitive=False)

_CORS = _flag("--cors-origins", "Origins whose pages may call, with commas.", _origins, ())
_KEYS_AND_LOGS = [
    _flag("--api-keys", "Keys, with commas, one of which callers must send.", parse_keys, ()),
    _flag("--api-keys-file", "A file of such keys, one a line.", parse_keys, (), type=_FILE),
    _flag("--log-level", "At info, every request has a line.", type=_LEVEL, default="info"),
]
ENGINES = [
    _flag("--engine", "HOST:PORT, several with commas, or dns:///NAME:PORT.", parse_engines),
    _flag("--engine-api-key", "The key to send to the engines.", parse_engine_key),
    _flag("--engine-tls", "Reach the engines over TLS.", is_flag=True),
    _flag("--engine-ca", "PEM authorities to trust for that; implies it.", type=_FILE),
]
REST = [
    _flag("--port", "The REST port; 0 for any free one.", type=_PORT, default=8080),
    _CORS,
    _flag(
        "--idle-seconds",
        "How long a REST connection may stay open with no request.",
        type=click.IntRange(1, 3600),
        default=620,  # Google's load balancers reuse an idle connection for up to 600 seconds.
    ),
]
GRPC = [
    _flag("--grpc-port", "The gRPC port; 0 for any free one.", type=_PORT, default=50051),
    _flag(
        "--search-workers",
        "Processes for long calls: by default, the cores less one.",
        type=_COUNT,
        default=cores.for_searches,
    ),
]
SERVER = [
    _flag("--host", "The address to listen on; :: for all.", default="127.0.0.1"),
    _flag(
        "--workers",
        "Processes that take calls: by default, one a core.",
        type=_COUNT,
        default=cores.available,
    ),
    *_KEYS_AND_LOGS,
    _flag("--tls-cert", "A PEM certificate chain, to serve TLS.", type=_FILE),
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
        _not_nan,
        type=click.FloatRange(0, 3600),
        default=1.0,
    ),
]


def app_settings(arguments: list[str]) -> AppSettings:
    """The Flask app's settings, from these flags or else their variables. Raises ValueError."""
    command = click.Command(None, params=[*ENGINES, _CORS, *_KEYS_AND_LOGS])
    try:
        return AppSettings(**command.make_context(None, arguments.copy()).params)
    except click.ClickException as error:
        raise ValueError(error.format_message()) from None
