"""Times calls beside a baseline, so that a change in the machine's speed cancels out."""

import statistics
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
Statistic = Callable[[Sequence[float]], float]

BASELINE_EVERY_SECONDS = 0.05
_ROWS = [[f"{'KBOR'[(n + i) % 4]}{n * i % 13 + 1}" for i in range(6)] for n in range(200)]


def baseline() -> object:
    """Plain Python that sorts and counts names. Every floor depends on it, so leave it as it is."""
    counts: Counter[tuple[str, int]] = Counter()
    for row in _ROWS:
        counts.update(sorted((name[0], int(name[1:])) for name in row))
    return counts


def p99(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[98]


def tail(values: Sequence[float]) -> float:
    """The mean of the slowest hundredth, which varies less than the very slowest."""
    return statistics.fmean(sorted(values)[-max(1, len(values) // 100) :])


@dataclass
class Stopwatch:
    """Processor time, so that the slowest of many calls is not one that was descheduled."""

    seconds: list[float] = field(default_factory=list)
    in_baselines: list[float] = field(default_factory=list)
    _baseline = _baseline_due = 0.0

    def time(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if time.monotonic() >= self._baseline_due:
            self._baseline = statistics.median(_timed(baseline)[0] for _ in range(3))
            self._baseline_due = time.monotonic() + BASELINE_EVERY_SECONDS
        seconds, result = _timed(work, *args, **kwargs)
        self.seconds.append(seconds)
        self.in_baselines.append(seconds / self._baseline)
        return result

    def speed(self, statistic: Statistic) -> float:
        """How many times as fast as the baseline the median call is, say."""
        return 1 / statistic(self.in_baselines)

    def __str__(self) -> str:
        median, slow, slowest = (1e3 * of(self.seconds) for of in (statistics.median, p99, max))
        return f"median {median:.3f} ms, p99 {slow:.2f} ms, slowest {slowest:.1f} ms"


def _timed(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> tuple[float, T]:
    start = time.process_time()
    result = work(*args, **kwargs)
    return time.process_time() - start, result
