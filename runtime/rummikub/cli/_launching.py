"""Puts a server's processes together, and runs them until it is told to stop."""

import logging
from functools import partial

from rummikub.ops import logs, metrics, ports
from rummikub.ops.dispatch import Dispatcher
from rummikub.ops.searches import SearchPool
from rummikub.ops.settings import Settings
from rummikub.ops.supervisor import Supervisor


def launch(settings: Settings) -> None:
    """Imports only what the command serves, so that a gateway loads no engine."""
    logs.configure(settings.log_level)
    numbers = {"http": settings.port, "grpc": settings.grpc_port, "metrics": settings.metrics_port}
    claimed = {name: ports.claim(settings.host, n) for name, n in numbers.items() if n is not None}
    supervisor, dispatcher, kernel = Supervisor(settings.drain_seconds), None, None

    if "grpc" in claimed:
        from rummikub.engine.service import servicer
        from rummikub.engine.service.grpc_server import server as grpc_server

        pool = SearchPool(servicer.handle, settings.search_workers)
        dispatcher, kernel = Dispatcher(servicer.handle, pool), servicer.KERNEL
        supervisor.add("search", pool.serve, settings.search_workers)
        run = partial(grpc_server.serve, settings, claimed["grpc"], dispatcher, supervisor.draining)
        supervisor.add("engine", run, 1 if "http" in claimed else settings.workers, is_worker=True)

    collector = metrics.Collector(kernel, [name for name in ("http", "grpc") if name in claimed])
    if "http" in claimed:
        from rummikub.gateway import server as rest_server
        from rummikub.gateway.app import build_app
        from rummikub.gateway.engines import RemoteEngine, pooled

        engine = partial(pooled, dispatcher) if dispatcher else RemoteEngine(settings)
        app = build_app(settings, engine, collector)
        run = partial(rest_server.serve, app, settings, claimed["http"], supervisor.draining)
        supervisor.add("gateway", run, settings.workers, is_worker=True)

    if "metrics" in claimed:
        claimed["metrics"].holder.close()  # prometheus_client's server cannot share a port.
        supervisor.add("metrics", partial(metrics.serve, claimed["metrics"], collector), 1)
    supervisor.run(partial(_announce, settings, claimed, collector.info))


def _announce(settings: Settings, claimed: dict[str, ports.Port], info: dict[str, str]) -> None:
    secure = "s" if settings.tls_cert else ""
    urls = {
        name: f"http://{port}/metrics" if name == "metrics" else f"{name}{secure}://{port}"
        for name, port in claimed.items()
    }
    logs.announce(
        "ready", **urls, **info, workers=settings.workers, api_keys=len(settings.all_keys)
    )
    if info.get("kernel") == "interpreted":
        logs.event(logging.WARNING, "the kernel is not compiled, so searches will be slow")
    if url := urls.get("http"):
        logs.tell_terminal(f"The playground is at {url}/ and the reference at {url}/docs")
