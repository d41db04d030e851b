"""Puts a server together from its flags, and runs it until it is told to stop."""

import logging
import os
from functools import partial
from importlib.metadata import version
from pathlib import Path

import click

from rummikub.cli._tls import checked_tls
from rummikub.ops import cores, logs, ports
from rummikub.ops import metrics_port as metrics_server
from rummikub.ops.dispatch import LocalEngine
from rummikub.ops.metrics import Metrics
from rummikub.ops.searches import SearchPool
from rummikub.ops.settings import IDLE_SECONDS, EngineAddress, Settings, engine_address
from rummikub.ops.supervisor import CannotStart, Supervisor


def launch(
    *,
    host: str,
    workers: int | None,
    api_keys: tuple[str, ...],
    api_keys_file: tuple[str, ...],
    tls_cert: Path | None,
    tls_key: Path | None,
    metrics_port: int | None,
    max_queue: int,
    drain_seconds: float,
    log_level: str,
    port: int | None = None,
    cors_origins: tuple[str, ...] = (),
    idle_seconds: int = IDLE_SECONDS,
    grpc_port: int | None = None,
    search_workers: int | None = None,
    engine: str | None = None,
    engine_api_key: str | None = None,
    engine_tls: bool = False,
    engine_ca: Path | None = None,
) -> None:
    """Serves REST if there is a `port`, and gRPC if there is a `grpc_port`."""
    # gRPC's core writes lines of its own that are not JSON.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    logs.configure(log_level)
    settings = Settings(
        workers=workers or cores.available(),
        max_queue=max_queue,
        idle_seconds=idle_seconds,
        log_level=log_level,
        api_keys=api_keys + api_keys_file,
        tls=checked_tls(tls_cert, tls_key, rest=port is not None, grpc=grpc_port is not None),
        cors_origins=cors_origins,
    )
    source: LocalEngine | EngineAddress
    numbers = {"http": port, "grpc": grpc_port, "metrics": metrics_port}
    try:
        claimed = {name: ports.claim(host, n) for name, n in numbers.items() if n is not None}
    except ports.CannotListen as error:
        raise click.ClickException(str(error)) from None
    supervisor, info = Supervisor(drain_seconds), {"version": version("rummikub")}
    if engine is None:
        source, info["kernel"] = _add_searches(supervisor, search_workers or cores.for_searches())
    else:
        try:
            source = engine_address(engine, engine_api_key, engine_tls, engine_ca)
        except ValueError as error:
            raise click.ClickException(str(error)) from None

    http_workers = settings.workers if "http" in claimed else 0
    # Beside REST, gRPC has one worker. Alone it has them all.
    grpc_workers = 0 if "grpc" not in claimed else 1 if http_workers else settings.workers
    metrics = Metrics(http_workers + grpc_workers, info)
    if http_workers:
        _add_gateway(supervisor, settings, claimed["http"], source, metrics)
    if isinstance(source, LocalEngine):
        _add_engines(supervisor, settings, claimed["grpc"], source, metrics, grpc_workers)
    if "metrics" in claimed:
        life = partial(metrics_server.serve, claimed["metrics"], metrics)
        supervisor.add("metrics", life, takes_calls=False)

    def is_ready() -> bool:
        started = metrics.starts() >= http_workers + grpc_workers
        return started and all(each.is_listening() for each in claimed.values())

    try:
        supervisor.run(is_ready, partial(_announce, settings, claimed, info))
    except CannotStart as error:
        raise click.ClickException(str(error)) from None


def _add_searches(supervisor: Supervisor, count: int) -> tuple[LocalEngine, str]:
    from rummikub.engine.service import servicer

    pool = SearchPool(servicer.handle, count)
    for _ in range(count):
        supervisor.add("search", pool.serve, takes_calls=False)
    return LocalEngine(servicer.handle, pool), servicer.KERNEL


def _add_engines(
    supervisor: Supervisor,
    settings: Settings,
    port: ports.Port,
    engine: LocalEngine,
    metrics: Metrics,
    count: int,
) -> None:
    from rummikub.engine.service.grpc_server import server

    life = partial(server.serve, settings, port, engine, metrics, supervisor.draining)
    for _ in range(count):
        supervisor.add("engine", life, takes_calls=True)


def _add_gateway(
    supervisor: Supervisor,
    settings: Settings,
    port: ports.Port,
    engine: LocalEngine | EngineAddress,
    metrics: Metrics,
) -> None:
    from rummikub.gateway.front import rsgi, server

    app = rsgi.Front(settings, port, engine, metrics, supervisor.draining)
    for _ in range(settings.workers):
        supervisor.add("gateway", partial(server.serve, settings, port, app), takes_calls=True)


def _announce(settings: Settings, claimed: dict[str, ports.Port], info: dict[str, str]) -> None:
    secure = "s" if settings.tls else ""
    urls = {
        name: f"http://{port}/metrics" if name == "metrics" else f"{name}{secure}://{port}"
        for name, port in claimed.items()
    }
    facts = {**urls, **info, "workers": settings.workers, "api_keys": len(settings.api_keys)}
    logs.announce("ready", **facts)
    if info.get("kernel") == "interpreted":
        logs.event(logging.WARNING, "the kernel is not compiled, so searches will be slow")
    if url := urls.get("http"):
        logs.tell_terminal(f"The playground is at {url}/ and the reference at {url}/docs")
