"""The metrics. Where PROMETHEUS_MULTIPROC_DIR is set, they are the totals of all processes."""

import contextlib
import os
import socket
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.metadata import version
from itertools import product
from operator import itemgetter

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector

from rummikub.ops.ports import Port
from rummikub.v1 import errors_pb2
from rummikub.wire.routes import ROUTES

OTHER = "other"  # the method of a request that is no RPC
_CODES = ("OK", "CANCELLED", *errors_pb2.Error.Code.keys()[1:])
_BUCKETS = (0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 2.5, 10.0)
_LABELS = ("transport", "method", "code")
_SCRAPE_TIMEOUT_SECONDS = 10

# Not the library's default registry, which belongs to any app that embeds ours.
_OURS = CollectorRegistry()
_REQUESTS = Counter("rummikub_requests", "Requests answered.", _LABELS, registry=_OURS)
_DURATIONS = Histogram(
    "rummikub_request_duration_seconds",
    "Time to answer.",
    _LABELS[:2],
    buckets=_BUCKETS,
    registry=_OURS,
)
IN_FLIGHT = Gauge(
    "rummikub_requests_in_flight",
    "Requests not yet answered.",
    _LABELS[:1],
    multiprocess_mode="livesum",
    registry=_OURS,
)
WORKER_STARTS = Counter("rummikub_worker_starts", "Workers started or replaced.", registry=_OURS)
DROPPED_LOGS = Counter("rummikub_dropped_logs", "Log lines that were dropped.", registry=_OURS)


def count(transport: str, method: str, code: str, seconds: float) -> None:
    requests, durations = _series(transport, method, code)
    requests.inc()
    durations.observe(seconds)


@cache
def _series(transport: str, method: str, code: str) -> tuple[Counter, Histogram]:
    return _REQUESTS.labels(transport, method, code), _DURATIONS.labels(transport, method)


class Collector:
    """What a scrape reports. `kernel` is None for a gateway, which has no engine of its own."""

    def __init__(self, kernel: str | None, transports: Sequence[str]) -> None:
        self.info = {"version": version("rummikub")} | ({"kernel": kernel} if kernel else {})
        self._transports = transports

    def collect(self) -> Iterator[Metric]:
        is_shared = "PROMETHEUS_MULTIPROC_DIR" in os.environ
        # Every count starts at 0, or Prometheus's rate() would miss the first error of each kind.
        counts = dict.fromkeys(product(self._transports, (*ROUTES, OTHER), _CODES), 0.0)
        for family in (MultiProcessCollector(None) if is_shared else _OURS).collect():
            if family.name == "rummikub_requests":
                totals = (each for each in family.samples if each.name.endswith("_total"))
                counts |= {itemgetter(*_LABELS)(each.labels): each.value for each in totals}
            elif family.name.startswith("rummikub_"):
                yield family
        requests = CounterMetricFamily("rummikub_requests", "Requests answered.", labels=_LABELS)
        for labels, value in counts.items():
            requests.add_metric(labels, value)
        info = GaugeMetricFamily("rummikub_info", "What is running.", labels=list(self.info))
        info.add_metric(list(self.info.values()), 1)
        yield from (requests, info)


def serve(port: Port, collector: Collector, on_started: Callable[[], None]) -> None:
    """The process of `--metrics-port`."""
    socket.setdefaulttimeout(_SCRAPE_TIMEOUT_SECONDS)
    registry = CollectorRegistry()
    registry.register(collector)
    # The server would print a traceback, which is not JSON, for each scraper that hangs up.
    with open(os.devnull, "w") as nowhere, contextlib.redirect_stderr(nowhere):
        _, thread = start_http_server(port.number, port.address, registry)
        on_started()
        thread.join()
