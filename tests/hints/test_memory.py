"""The memory that searches hold, as docs/operations.md states it."""

import sys

import pytest

from rummikub.engine import kernel
from rummikub.engine.contract.enums import Goal
from rummikub.engine.hints.suggestions import suggest
from rummikub.engine.kernel import memory
from rummikub.engine.rules.values.moves import Position
from testkit.search_memory import in_a_new_process
from tests.hints.test_large_positions import LARGEST, huge_racks

MEGABYTE = 1 << 20


@pytest.mark.skipif(sys.platform != "linux" or not kernel.COMPILED, reason="reads /proc")
@pytest.mark.parametrize(("searches", "most"), [(1, 20), (8, 64 + 8 * 2)])
@pytest.mark.ci
def test_searches_keep_within_the_bound_and_give_it_back(searches, most):
    peak, left = in_a_new_process(searches)
    assert 2 < peak < most and left < 10


def test_memos_share_one_allowance_and_each_is_assured_of_some():
    memos, small = [memory.LargeMemo() for _ in range(64)], memoryview(bytes(1024))
    try:
        for memo in memos:
            memo.start(small, True)
            for _ in range(10):
                memo.grow(lambda: None)
        sizes = [memo.words().nbytes / MEGABYTE for memo in memos]
    finally:
        for memo in memos:
            memo.give_back()
    assert (sizes[0], sizes[-1]) == (16, 1) and sum(sizes) <= 64 + len(sizes)
    assert not memory._HELD


def test_a_smaller_memo_gives_the_same_hints(monkeypatch):
    def hints():
        positions = [Position((), rack, True) for rack in huge_racks(6)]
        return [suggest(LARGEST, position, Goal.MOST_POINTS) for position in positions]

    expected = hints()
    monkeypatch.setattr(memory, "SHARED_BYTES", 0)
    monkeypatch.setattr(memory, "ASSURED_BYTES", memory.FIRST_BYTES)
    assert hints() == expected
