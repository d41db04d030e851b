"""The caller's checkpoint: when it is called, and what it may do."""

import itertools
import math
import time

import pytest

from rummikub.engine.kernel import memory
from rummikub.engine.rules.deadline import DeadlineExceeded
from rummikub.engine.service.servicer import handle
from rummikub.wire import codec
from rummikub.wire.routes import ROUTES
from testkit import records
from testkit.long_calls import LARGE_SEARCH, LONG_HINT, SHORT_HINT, SLOW_MOVE, WIDE_MATCH
from testkit.positions import sixty_tile_requests
from tests.rules.hard_moves import HARD

RACK = LONG_HINT["position"]["rack"][:75]
TEN_SECONDS = {"timeLimitMs": 10_000}
STRICT = {
    "rules": {"preset": "pressman", "jokers": 4},
    "position": {
        "table": ["R4 R5 J", "K7 B7 J", "O1 O2 O3 O4"],
        "rack": "R6 O7 K1 K2 K9 K10 B3 B12 B13 O5 R9 R11",
        "opened": True,
    },
}
SPOILT = STRICT | {"move": {"play": {"table": [STRICT["position"]["rack"]]}}}
AMERICAN = {
    "rules": {"preset": "american"},
    "position": {
        "rack": "R1 R2 R4 R5 K5 B5 O7 O8 K9 K10 B12 O12 R13 J B3",
        "opened": False,
        "drawn": True,
    },
}


def encoded(method, request):
    return method, codec.encode(ROUTES[method].request, request)


CALLS = {
    "a move": encoded("ValidateMove", HARD),
    "a batch": encoded("ValidateBatch", {"requests": sixty_tile_requests(200)}),
    "a comparison": encoded("CompareMove", SLOW_MOVE),
    "a hand": encoded("ScoreHand", {"rules": LONG_HINT["rules"], "rack": RACK}),
    "a match": encoded("ScoreMatch", WIDE_MATCH),
    "a replay": ("ReplayGame", records.record(100).SerializeToString()),
    "a review": ("ReviewGame", records.record(30).SerializeToString()),
    "a strict hint": encoded("SuggestMove", STRICT | TEN_SECONDS),
    "an expert": encoded("SuggestMove", AMERICAN | {"level": "EXPERT"}),
    "a repair": encoded("RepairMove", SPOILT | TEN_SECONDS),
}


def raising(error, after):
    calls = itertools.count()

    def checkpoint(until):
        if next(calls) == after:
            raise error

    return checkpoint


@pytest.mark.parametrize("name", CALLS)
@pytest.mark.parametrize("kind", [KeyboardInterrupt, StopIteration, DeadlineExceeded])
def test_what_it_raises_comes_out_and_spoils_nothing(name, kind):
    method, request = CALLS[name]
    answer, error = handle(method, request), kind()
    for after in (0, 1, 3):
        with pytest.raises(kind) as raised:
            handle(method, request, None, raising(error, after), 0)
        assert raised.value is error
    assert isinstance(answer, bytes) and handle(method, request) == answer


@pytest.mark.parametrize("after", [0, 5, 200])
def test_a_long_search_that_it_ends_gives_its_memory_back(after):
    with pytest.raises(SystemExit):
        handle("SuggestMove", LARGE_SEARCH, None, raising(SystemExit(), after))
    assert not memory._HELD


def test_it_is_told_when_the_work_in_hand_must_give_up():
    moments, started = [], time.monotonic()
    handle(*CALLS["a match"], None, moments.append)
    assert set(moments) == {math.inf}
    moments.clear()
    handle(*CALLS["a match"], started + 100, moments.append)
    assert set(moments) == {started + 100}
    moments.clear()
    hint = encoded("SuggestMove", LONG_HINT | {"timeLimitMs": 50})
    handle(*hint, started + 100, moments.append, 0)
    assert started < min(moments) < time.monotonic() + 0.05


def test_a_call_made_from_it_does_not_call_it():
    depth, answers, short = [], set(), encoded("SuggestMove", SHORT_HINT)

    def checkpoint(until):
        assert not depth
        depth.append(until)
        answers.add(handle(*short))
        depth.pop()

    assert handle(*CALLS["a strict hint"], None, checkpoint, 1e-5) == handle(
        *CALLS["a strict hint"]
    )
    assert answers == {handle(*short)}


@pytest.mark.parametrize("name", ["a review", "a strict hint", "an expert", "a repair"])
def test_a_search_held_past_its_limit_still_answers(name):
    method, request = CALLS[name]
    hurried = request + codec.encode(ROUTES[method].request, {"timeLimitMs": 5})
    for after in (0, 1, 2, 3, 5, 8, 13):
        calls = itertools.count(-after)

        def hold_once(until, calls=calls):
            if not next(calls):
                time.sleep(0.006)

        assert isinstance(handle(method, hurried, None, hold_once, 0), bytes)
