"""The order in which one search process works on its jobs, on a clock that the jobs wind."""

import math
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from rummikub.ops import time_slices

JOBS, SLICES, SLICE_SECONDS = 4, 200, 0.01


@pytest.fixture
def slices_done_when_one_ends(monkeypatch):
    """Runs equal jobs of one RPC. Gives how far the others had got when the first one ended."""
    clock = threading.local()
    wound = SimpleNamespace(monotonic=time.monotonic, thread_time=lambda: clock.seconds)
    monkeypatch.setattr(time_slices, "time", wound)
    slices, all_in, order = time_slices.TimeSlices(), threading.Barrier(JOBS, timeout=60), []

    def work(method, job):
        with slices.job(lambda: False, method) as checkpoint:
            clock.seconds = time.thread_time()
            all_in.wait()
            for _ in range(SLICES):
                checkpoint(math.inf)
                order.append(job)
                clock.seconds += SLICE_SECONDS

    def run(method):
        with ThreadPoolExecutor(JOBS) as threads:
            list(threads.map(work, [method] * JOBS, range(JOBS)))
        first_end = min(len(order) - order[::-1].index(job) for job in range(JOBS))
        return sorted(order[:first_end].count(job) for job in range(JOBS))[:-1]

    return run


def test_slow_batches_are_finished_one_by_one(slices_done_when_one_ends):
    assert max(slices_done_when_one_ends("ValidateBatch")) < SLICES / 4


def test_searches_share_the_process_to_the_end(slices_done_when_one_ends):
    assert min(slices_done_when_one_ends("SuggestMove")) > SLICES / 2
