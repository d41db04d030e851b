"""A review that has too little time."""

import time

import pytest

from rummikub import Client, Move
from rummikub.engine.review import turns
from rummikub.engine.rules import deadline
from rummikub.engine.rules.deadline import search_timeout
from rummikub.engine.service.handlers import work_limits
from rummikub.engine.service.servicer import handle
from rummikub.v1.errors_pb2 import Error
from rummikub.v1.reviews_pb2 import ReviewGameResponse
from rummikub.wire import codec
from rummikub.wire.routes import ROUTES, SEARCHES
from testkit import records
from testkit.records import LONGEST, hoarding
from tests.games.calls import DRAW, call, refused
from tests.games.records import SMALL, careless_game
from tests.review.checks import checked_turns

EDITIONS = [
    {"preset": "sabra-1978"},
    {"preset": "american", "rackSize": 7, "openingPoints": 0},
    {"preset": "international"},
    SMALL | {"copies": 1, "playAfterDraw": True},
    SMALL | {"copies": 1, "timeoutClearsTable": True},
]
DRAWS = {"deal": {"playerCount": 2, "seed": "draws"}, "moves": [DRAW] * 12}
suggest = turns.suggest


def out_of_time(rules, position):
    """A search that uses up its share, and proves nothing."""
    time.sleep(max(0, deadline.seconds_left()))
    return suggest(rules, position)._replace(optimal=False)


def test_it_waits_in_the_searches_queue():
    assert "ReviewGame" in SEARCHES


@pytest.mark.parametrize("rules", EDITIONS, ids=str)
def test_with_no_time_every_best_is_legal_and_no_worse_than_the_move(rules, monkeypatch):
    record = careless_game(rules, seed=2)
    unsearched = call("ReviewGame", **record, timeLimitMs=1)
    assert unsearched["unprovedTurns"]
    checked_turns(record, unsearched)

    def cut_short(rules, position):
        with search_timeout(-1):
            return suggest(rules, position)

    monkeypatch.setattr(turns, "suggest", cut_short)
    checked_turns(record, call("ReviewGame", **record, timeLimitMs=10_000))


def test_hard_turns_leave_the_others_their_time(monkeypatch):
    def hard_at_first(rules, position):
        return (out_of_time if len(position.rack) == 14 else suggest)(rules, position)

    monkeypatch.setattr(turns, "suggest", hard_at_first)
    assert call("ReviewGame", **DRAWS, timeLimitMs=1000)["unprovedTurns"] == [0, 1]


def test_a_turn_that_was_cut_short_gets_the_time_that_the_others_left(monkeypatch):
    shares = []

    def needs_two_seconds(rules, position):
        if position.pool_size < 78:  # every turn but the first
            return suggest(rules, position)
        shares.append(deadline.seconds_left())
        return (out_of_time if shares[-1] < 2 else suggest)(rules, position)

    monkeypatch.setattr(turns, "suggest", needs_two_seconds)
    assert call("ReviewGame", **DRAWS, timeLimitMs=6000)["unprovedTurns"] == []
    assert len(shares) == 2


def test_a_search_that_gives_up_early_is_not_tried_again(monkeypatch):
    asked = []

    def gives_up(rules, position):
        asked.append(position)
        return suggest(rules, position)._replace(optimal=False)

    monkeypatch.setattr(turns, "suggest", gives_up)
    assert len(call("ReviewGame", **DRAWS, timeLimitMs=10_000)["unprovedTurns"]) == len(asked) == 12


def test_the_callers_deadline_shortens_the_limit(monkeypatch):
    ends = []

    def noting_its_end(rules, position):
        ends.append(deadline.DEADLINE.get())
        return out_of_time(rules, position)

    monkeypatch.setattr(turns, "suggest", noting_its_end)
    request = codec.encode(ROUTES["ReviewGame"].request, DRAWS | {"timeLimitMs": 10_000})
    answer = handle("ReviewGame", request, due := time.monotonic() + 0.5)
    assert len(ReviewGameResponse.FromString(answer).unproved_turns) == 12
    assert max(ends) < due


def test_a_replay_that_cannot_finish_is_an_error_that_says_why(monkeypatch):
    request = records.record(200).SerializeToString()
    assert handle("ReviewGame", request, time.monotonic() + 0.001).code == Error.DEADLINE_EXCEEDED
    monkeypatch.setattr(work_limits, "_STEPS_BEFORE_A_SEARCH", -1)
    with refused("TOO_MUCH_WORK", "moves", "work to judge"):
        call("ReviewGame", **DRAWS)


@pytest.mark.ci
def test_every_transport_carries_the_longest_record(server):
    deal, moves = hoarding(LONGEST)
    for url in (server.url, server.grpc_url):
        with Client(url, timeout=60) as client:
            review = client.review_game(deal, moves, time_limit_ms=1500)
        assert [turn.move for turn in review.turns] == moves
        # A plain Move would be one of a kind that the client could not read.
        assert all(type(turn.best.move) is not Move for turn in review.turns)
