"""The deal: fair, repeatable, and exactly what the manual says."""

import re
from collections import Counter

import pytest

from rummikub.engine.game.chance import shuffled, stream
from rummikub.engine.game.dealing import Deal, deal_tiles
from rummikub.engine.rules.values.editions import PRESETS, STANDARD
from tests.games.calls import (
    DRAW,
    PASS,
    RESIGN,
    TIMEOUT,
    after,
    box,
    call,
    codes,
    refused,
    tiles_of,
)
from tests.games.manual import the_manuals_program

OWN_HANDS = [{"name": "é,1:", "shape": "RUNS", "maxTotal": 60, "numbers": [2, 3], "points": [7, 0]}]
EDITIONS = [
    *({"preset": name} for name in PRESETS),
    {"copies": 1, "jokers": 0, "rackSize": 3, "oneHigh": True},
    {"preset": "international", "copies": 4, "jokers": 4, "closedHands": OWN_HANDS},
]


@pytest.fixture(scope="module")
def manual():
    return the_manuals_program()


@pytest.mark.parametrize("rules", EDITIONS)
def test_the_manual_deals_the_same_game(manual, rules):
    for number in range(24):
        first = number % 2 if number % 4 == 0 or number % 5 == 0 else None
        seed = f"שלום 🎲 {number}"
        dealt = call(
            "DealGame", rules=rules, playerCount=2 + number % 3, seed=seed, firstSeat=first
        )
        game, racks = dealt["game"], [player["rack"] for player in dealt["game"]["players"]]
        laid = (game["currentSeat"], racks, game.get("trump"), game["pool"])
        assert manual.lay_out(dealt["deal"]) == laid
        assert manual.commitment(dealt["deal"]) == dealt["commitment"]
        assert tiles_of(game) == box(game["rules"])
        assert call("DealGame", **dealt["deal"]) == dealt
        assert call("ReplayGame", deal=dealt["deal"])["game"] == game


def test_the_manual_shuffles_a_timeout_the_same(manual):
    dealt = call("DealGame", rules={"timeoutClearsTable": True}, playerCount=2, seed="t")
    game = after(dealt["game"], DRAW)
    cleared = game["players"][game["currentSeat"]]["rack"][:9]
    answer = call("ApplyMove", game=game, move={"timeout": {"table": [cleared]}})
    pool = manual.pool_after_timeout(dealt["deal"], 1, game["pool"], cleared)
    assert (answer["drawnTiles"], answer["game"]["pool"]) == (pool[:6], pool[6:])


def test_every_order_is_as_likely():
    words = stream("test")
    orders = Counter(shuffled((1, 2, 3, 4), words) for _ in range(24_000))
    # Chi-squared with 23 degrees of freedom passes 49.7 one time in a thousand.
    assert len(orders) == 24
    assert sum((count - 1000) ** 2 / 1000 for count in orders.values()) < 49.7


def test_a_word_that_would_bias_the_shuffle_is_skipped(manual):
    words = [2**32 - 1, 2, 1]
    assert shuffled((1, 2, 3), iter(words)) == (1, 2, 3)
    assert manual.shuffle((1, 2, 3), iter(words)) == [1, 2, 3]


def test_every_seat_is_as_likely_to_start():
    starts = Counter(deal_tiles(Deal(STANDARD, 4, str(seed))).current_seat for seed in range(1000))
    # Chi-squared with 3 degrees of freedom passes 16.3 one time in a thousand.
    assert sum((starts[seat] - 250) ** 2 / 250 for seat in range(4)) < 16.3


def test_without_a_seed_each_deal_gets_its_own():
    one, other = (call("DealGame", playerCount=2) for _ in range(2))
    assert re.fullmatch("[0-9a-f]{32}", one["deal"]["seed"])
    assert one["game"]["pool"] != other["game"]["pool"]
    assert one["deal"]["seed"] not in str(one["game"])


def test_a_deal_may_leave_a_pool_of_one():
    rules = {"copies": 1, "jokers": 1, "rackSize": 13}
    assert len(call("DealGame", rules=rules, playerCount=4)["game"]["pool"]) == 1
    with refused("IMPOSSIBLE_GAME", "playerCount", "must leave a pool"):
        call("DealGame", rules=rules | {"preset": "american"}, playerCount=4)


@pytest.mark.parametrize(
    ("deal", "code", "field"),
    [
        ({"playerCount": None}, "MISSING_FIELD", "playerCount"),
        ({"playerCount": 1}, "OUT_OF_RANGE", "playerCount"),
        ({"playerCount": 5}, "OUT_OF_RANGE", "playerCount"),
        ({"firstSeat": 2}, "OUT_OF_RANGE", "firstSeat"),
        ({"firstSeat": -1}, "OUT_OF_RANGE", "firstSeat"),
        ({"seed": ""}, "INVALID_VALUE", "seed"),
        ({"seed": "é" * 129}, "LIMIT_EXCEEDED", "seed"),
        ({"rules": {"copies": 1, "rackSize": 27}}, "IMPOSSIBLE_GAME", "playerCount"),
        ({"rules": {"preset": "nope"}}, "UNKNOWN_PRESET", "rules.preset"),
    ],
)
def test_bad_deals(deal, code, field):
    deal = {"playerCount": 2, "seed": "s"} | deal
    with refused(code, field):
        call("DealGame", **deal)
    with refused(code, f"deal.{field}"):
        call("ReplayGame", deal=deal)


DEAL = {"rules": {"preset": "classic"}, "playerCount": 2, "seed": "s"}


@pytest.mark.parametrize("good", [0, 2])
def test_a_replay_stops_at_the_first_illegal_move(good):
    answer = call("ReplayGame", deal=DEAL, moves=[*[DRAW] * good, PASS, DRAW])
    assert (answer["legal"], answer["moveIndex"]) == (False, good)
    assert codes(answer) == ["PASS_NOT_ALLOWED"]
    assert answer["game"] == after(call("DealGame", **DEAL)["game"], *[DRAW] * good)


@pytest.mark.parametrize(
    ("request_", "code", "field"),
    [
        ({}, "MISSING_FIELD", "deal"),
        ({"deal": {"playerCount": 2}}, "MISSING_FIELD", "deal.seed"),
        ({"deal": {"playerCount": 2, "seed": ""}}, "INVALID_VALUE", "deal.seed"),
        ({"deal": DEAL, "moves": [DRAW, {}]}, "MISSING_FIELD", "moves[1]"),
        ({"deal": DEAL, "moves": [DRAW, {"declare": {}}]}, "WRONG_GAME", "moves[1].declare"),
        ({"deal": DEAL, "moves": [RESIGN, DRAW]}, "GAME_OVER", "moves[1]"),
        ({"deal": DEAL, "moves": [TIMEOUT] * 2001}, "LIMIT_EXCEEDED", "moves"),
    ],
)
def test_bad_replays(request_, code, field):
    with refused(code, field):
        call("ReplayGame", **request_)
