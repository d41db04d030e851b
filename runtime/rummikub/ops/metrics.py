"""Counters in memory that all of a server's processes share, so that any one reports them all.

Each process writes a row of its own, with no lock and no file. One that dies leaves its row to its
replacement, so no counter ever falls. prometheus_client's own way to share counters needs a
writable folder, which the container does not have.
"""

import fcntl
import mmap
import os
import tempfile
import weakref
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate, product
from struct import calcsize

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)

from rummikub.v1 import errors_pb2
from rummikub.wire.routes import ROUTES

MEDIA_TYPE = CONTENT_TYPE_PLAIN_0_0_4
OTHER = "other"
TRANSPORTS = ("http", "grpc")
METHODS = (*ROUTES, OTHER)
CODES = ("OK", "CANCELLED", *errors_pb2.Error.Code.keys()[1:])
BUCKETS = (0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 2.5, 10.0)

# A row is these counters, then a series for each transport and method: codes, buckets, seconds.
STARTS, DROPPED_LOGS, IN_FLIGHT = 0, 1, {"http": 2, "grpc": 3}
_FIRST_SERIES = 2 + len(IN_FLIGHT)
_CODES = {code: i for i, code in enumerate(CODES)}
_INTERNAL, _FIRST_BUCKET = _CODES["INTERNAL"], len(CODES)
_SECONDS = len(CODES) + len(BUCKETS) + 1
_SERIES_WIDTH = _SECONDS + 1
_SERIES = {
    key: _FIRST_SERIES + i * _SERIES_WIDTH for i, key in enumerate(product(TRANSPORTS, METHODS))
}
_WIDTH = _FIRST_SERIES + len(_SERIES) * _SERIES_WIDTH


class Row:
    """One process's counters. Only one thread at a time may write them."""

    def __init__(self, counters: "memoryview[float]") -> None:
        self.counters = counters

    def begin(self, transport: str) -> None:
        self.counters[IN_FLIGHT[transport]] += 1

    def end(self, transport: str, method: str, code: str, seconds: float) -> None:
        counters, series = self.counters, _SERIES[transport, method]
        counters[IN_FLIGHT[transport]] -= 1
        counters[series + _CODES.get(code, _INTERNAL)] += 1
        counters[series + _FIRST_BUCKET + bisect_left(BUCKETS, seconds)] += 1
        counters[series + _SECONDS] += seconds


class Metrics:
    """Make it before forking the `processes` that will each `claim` a row."""

    def __init__(self, processes: int, info: dict[str, str]) -> None:
        # A replacement may start a moment before the process that it replaces has gone.
        count = 2 * processes
        counters = memoryview(mmap.mmap(-1, calcsize("d") * _WIDTH * count)).cast("d")
        self._rows = [counters[i * _WIDTH : (i + 1) * _WIDTH] for i in range(count)]
        self._info = info
        if hasattr(os, "memfd_create"):
            self._locks = os.memfd_create("rows")
        else:
            self._locks, name = tempfile.mkstemp()
            os.unlink(name)
        weakref.finalize(self, os.close, self._locks)

    def claim(self) -> Row:
        """A row for this process. The system unlocks it however the process ends."""
        for index, counters in enumerate(self._rows):
            try:
                fcntl.lockf(self._locks, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, index)
            except OSError:
                continue
            counters[STARTS] += 1
            for counter in IN_FLIGHT.values():
                counters[counter] = 0
            return Row(counters)
        raise RuntimeError("more workers are running than were planned")

    def starts(self) -> int:
        return int(sum(row[STARTS] for row in self._rows))

    def render(self) -> bytes:
        return generate_latest(self)

    def collect(self) -> Iterator[Metric]:
        """The sums over all the rows, as prometheus_client asks a collector for them."""
        used = [row.tolist() for row in self._rows if row[STARTS]] or [[0] * _WIDTH]
        total = [sum(column) for column in zip(*used, strict=True)]
        requests = CounterMetricFamily(
            "rummikub_requests", "Requests answered.", labels=["transport", "method", "code"]
        )
        durations = HistogramMetricFamily(
            "rummikub_request_duration_seconds", "Time to answer.", labels=["transport", "method"]
        )
        for labels, start in _SERIES.items():
            series = total[start : start + _SERIES_WIDTH]
            for code, count in zip(CODES, series, strict=False):
                if count:
                    requests.add_metric([*labels, code], count)
            if any(series):
                counts = accumulate(series[len(CODES) : _SECONDS])
                buckets = list(zip([*map(str, BUCKETS), "+Inf"], counts, strict=True))
                durations.add_metric(labels, buckets, series[_SECONDS])
        in_flight = GaugeMetricFamily(
            "rummikub_requests_in_flight", "Requests not yet answered.", labels=["transport"]
        )
        for transport, counter in IN_FLIGHT.items():
            in_flight.add_metric([transport], total[counter])
        info = GaugeMetricFamily("rummikub_info", "What is running.", labels=list(self._info))
        info.add_metric(list(self._info.values()), 1)
        yield from (requests, durations, in_flight, info)
        yield CounterMetricFamily(
            "rummikub_worker_starts", "Workers started, replacements included.", total[STARTS]
        )
        yield CounterMetricFamily(
            "rummikub_dropped_logs", "Log lines that nobody read in time.", total[DROPPED_LOGS]
        )
