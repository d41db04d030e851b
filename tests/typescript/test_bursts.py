"""Many calls at once on one client, in Node."""

import pytest

from rummikub._transports.semaphores import CALLS_AT_ONCE

pytestmark = pytest.mark.ci


def test_every_call_of_a_burst_succeeds_at_its_first_attempt(node, server):
    found = node("bursts.penalties", server.url, 1500)
    assert found == {"penalties": [1 + n % 13 for n in range(1500)], "mostAtOnce": CALLS_AT_ONCE}


def test_searches_take_turns_and_keep_no_verdict_waiting(node, server):
    found = node("bursts.behindSearches", server.url)
    assert found == {
        "penalty": 30,
        "late": "DEADLINE_EXCEEDED",
        "sent": CALLS_AT_ONCE,
        "completeAfterwards": True,
    }


def test_many_calls_may_share_a_signal(node, server):
    assert node("bursts.sharedSignal", server.url) == {"warnings": [], "listeners": 0}
