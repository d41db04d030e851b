"""Which calls a worker answers itself, on a clock that the calls wind."""

import math
from types import SimpleNamespace

import pytest

from rummikub.ops import dispatch

SLICE_MS = 0.25


class Worker:
    def __init__(self):
        self.now = 0.0
        self._dispatcher = dispatch.Dispatcher(self._handle, pool=None)

    def _handle(self, method, payload, deadline, checkpoint):
        for _ in range(round(float(payload) / SLICE_MS)):
            self.now += SLICE_MS / 1000
            checkpoint(math.inf)
        return b"answer"

    def answers(self, milliseconds, method="ValidateMove"):
        """Whether it does a call that takes so long, rather than pass it to a searcher."""
        try:
            reply = self._dispatcher.try_on_loop(method, str(milliseconds).encode(), None)
        except dispatch.LongCall:
            return False
        return reply == b"answer"

    def held_ms(self, milliseconds):
        """How long a call that is passed on holds up the others."""
        began = self.now
        assert not self.answers(milliseconds)
        return (self.now - began) * 1000


@pytest.fixture
def worker(monkeypatch):
    worker = Worker()
    clock = SimpleNamespace(monotonic=lambda: worker.now, thread_time=lambda: worker.now)
    monkeypatch.setattr(dispatch, "time", clock)
    return worker


def test_a_new_worker_answers_the_calls_that_its_cold_start_slows(worker):
    assert [worker.answers(ms) for ms in (15, 1, 8, 7, 1)] == [True] * 5


def test_a_slow_call_of_another_kind_does_not_use_that_up(worker):
    assert not worker.answers(1000, "ScoreMatch")
    assert worker.answers(15)


def test_calls_that_stay_slow_are_passed_on(worker):
    assert [worker.answers(12) for _ in range(5)] == [True, True, False, False, False]


def test_a_slow_call_holds_the_loop_longest_once_and_least_among_others(worker):
    first, among_others = worker.held_ms(1000), worker.held_ms(1000)
    worker.now += 1
    assert (first, among_others, worker.held_ms(1000)) == pytest.approx((25, 0.5, 5), abs=0.6)
    worker.now += 1
    assert worker.answers(4)
