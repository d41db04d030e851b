"""`rummikub serve`, `engine` and `gateway`."""

import os
import sys
import tempfile
from typing import Any

import click

from rummikub.ops import flags
from rummikub.ops.settings import Settings

_SHARED_MEMORY = "/dev/shm"  # which a container with a read-only root can still write


@click.command(params=[*flags.REST, *flags.GRPC, *flags.SERVER])
def serve(**chosen: Any) -> None:
    """Serve REST, the playground and gRPC."""
    _run(chosen)


@click.command(params=[*flags.GRPC, *flags.SERVER])
def engine(**chosen: Any) -> None:
    """Serve gRPC alone."""
    _run(chosen)


@click.command(params=[*flags.ENGINES, *flags.REST, *flags.SERVER])
def gateway(**chosen: Any) -> None:
    """Serve REST and the playground, in front of engines that run elsewhere."""
    if chosen["engine"] is None:
        raise click.UsageError("Say where the engines are, with --engine.")
    _run(chosen)


def _run(chosen: dict[str, Any]) -> None:
    if sys.platform == "win32":
        raise click.ClickException("the servers need Linux or macOS; use WSL or the container")
    try:
        settings = Settings(**chosen)
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    in_memory = _SHARED_MEMORY if os.access(_SHARED_MEMORY, os.W_OK) else None
    parent = os.environ.get("PROMETHEUS_MULTIPROC_DIR") or in_memory
    try:
        with tempfile.TemporaryDirectory(prefix="rummikub-metrics-", dir=parent) as folder:
            # Both libraries read these as they are imported. The processes share their metrics
            # through the folder, and gRPC's own log lines would not be JSON.
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
            os.environ.setdefault("GRPC_VERBOSITY", "NONE")
            from rummikub.cli._launching import launch

            launch(settings)
    except OSError as error:
        raise click.ClickException(f"the server cannot run: {error}") from None
