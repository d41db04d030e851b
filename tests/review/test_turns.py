"""What a review says of each kind of move, with time enough."""

import random

import pytest

from tests.games.calls import DRAW, PASS, RESIGN, TIMEOUT, call, codes, play, refused
from tests.games.records import SMALL, careless_game
from tests.review.checks import checked_turns
from tests.rules import house_rules

# Seat 0 holds O3 O4 O5 R10, and seat 1 could go out with K1 B1 O1 R1.
DEAL = {"playerCount": 3, "seed": "review 7", "firstSeat": 0, "rules": SMALL}
EDITIONS = [
    *({"preset": name} for name in ("standard", "sabra-1978", "american", "international")),
    SMALL | {"copies": 1, "timeoutClearsTable": True},
    SMALL | {"preset": "american", "rackSize": 7},
    *(SMALL | {"copies": 1} | rules for rules in house_rules.OF_TURNS.values()),
    *({"openingPoints": 10} | house_rules.mixed(random.Random(seed)) for seed in range(3)),
]


def turns_of(deal, *moves):
    record = {"deal": deal, "moves": list(moves)}
    review = call("ReviewGame", **record, timeLimitMs=10_000)
    assert review["legal"] and not review["unprovedTurns"]
    return [turn for _, turn in checked_turns(record, review)]


def two_players(seed, **rules):
    return {"playerCount": 2, "seed": seed, "firstSeat": 0, "rules": {"preset": "classic"} | rules}


@pytest.mark.parametrize("rules", EDITIONS, ids=str)
def test_each_best_is_the_hint_for_its_position(rules):
    record = careless_game(rules, seed=1, most_moves=40)
    review = call("ReviewGame", **record, timeLimitMs=10_000)
    assert review["turns"] and not review["unprovedTurns"]
    for game, turn in checked_turns(record, review):
        hint = call("SuggestMove", view=call("ViewGame", game=game, seat=turn["seat"]))
        if turn["seat"] != game["currentSeat"]:
            assert turn["best"]["move"] == turn["move"]
        elif hint["move"] == DRAW and turn["played"] and "play" in turn["move"]:
            assert turn["best"]["move"]["play"]["take"] == "DISCARD"
        else:
            assert turn["best"] == hint


@pytest.mark.parametrize(
    ("move", "missed"),
    [
        (play("K1 B1 O1 R1"), False),
        (play("K1 B1 O1"), True),
        (DRAW, True),
        (TIMEOUT, True),
        (RESIGN, True),
    ],
)
@pytest.mark.parametrize("players", [2, 3])
def test_every_move_but_going_out_misses_a_win(move, missed, players):
    first, second = turns_of(DEAL | {"playerCount": players}, DRAW, move)
    assert (first["best"]["played"], first["missedWin"]) == (["O3", "O4", "O5"], False)
    assert (second["seat"], second["best"]["goesOut"], second["missedWin"]) == (1, True, missed)


def test_resigning_out_of_turn_misses_nothing():
    leaving = {"resign": {"seat": 1}}
    resigned, drew = turns_of(DEAL, leaving, DRAW)
    assert (resigned["seat"], resigned["best"]["move"], resigned["missedWin"]) == (
        1,
        leaving,
        False,
    )
    assert (drew["seat"], drew["best"]["played"]) == (0, ["O3", "O4", "O5"])


def test_a_timeout_that_dumps_the_rack_is_no_win():
    deal = DEAL | {"rules": SMALL | {"timeoutClearsTable": True}}
    _, dumped = turns_of(deal, DRAW, {"timeout": {"table": ["K1 B1", "O1 R1"]}})
    assert len(dumped["played"]) == 4 and dumped["missedWin"]


def test_a_turn_of_two_moves_is_judged_before_and_after_its_draw():
    deal = two_players("79", rackSize=2, openingPoints=0, playAfterDraw=True)
    drew, passed = turns_of(deal, DRAW, PASS)
    assert (drew["seat"], drew["best"]["move"], drew["missedWin"]) == (0, DRAW, False)
    assert (passed["seat"], passed["missedWin"]) == (0, True)
    assert passed["best"]["played"] == ["B1", "O1", "R1"]


def test_a_draw_misses_the_win_that_the_trump_offered():
    deal = two_players("25", preset="american", rackSize=3, openingPoints=0)
    drew, won = turns_of(deal, DRAW, play("K10 R10 J", discard="R8"))
    assert drew["missedWin"] and drew["best"]["move"]["play"]["take"] == "TRUMP"
    assert won["best"]["goesOut"] and not won["missedWin"]


def test_a_play_with_the_discard_is_not_set_beside_a_draw():
    """The hint would draw and then lay, since the discard adds nothing."""
    deal = two_players("6", preset="international", openingPoints=0)
    deal |= {"firstSeat": 1}
    game = call("DealGame", **deal)["game"]
    game = call("ApplyMove", game=game, move=TIMEOUT)["game"]
    view = call("ViewGame", game=game, seat=0)
    assert call("SuggestMove", view=view)["move"] == DRAW
    taking = play("O11 O12 O13", take="DISCARD", discard=view["position"]["topDiscard"])
    _, took = turns_of(deal, TIMEOUT, taking)
    assert len(took["best"]["played"]) > len(took["played"]) == 3


def test_a_closed_hand_is_a_win_though_it_lays_nothing():
    deal = two_players("2712", preset="international", jokers=4, copies=1)
    (missed,) = turns_of(deal, TIMEOUT)
    assert missed["missedWin"] and "declare" in missed["best"]["move"]
    (declared,) = turns_of(deal, missed["best"]["move"])
    assert declared["best"]["goesOut"] and not declared["missedWin"]


@pytest.mark.parametrize("moves", [[], [DRAW, TIMEOUT], [DRAW, PASS, DRAW], [play("K1 K2")]])
def test_it_takes_a_replays_request_and_gives_all_of_its_answer(moves):
    request = {"deal": DEAL, "moves": moves, "events": True, "language": "de"}
    replay, review = call("ReplayGame", **request), call("ReviewGame", **request)
    turns = review.pop("turns")
    assert review == replay | {"unprovedTurns": []}
    assert len(turns) == replay.get("moveIndex", len(moves))
    assert bool(codes(review)) == (len(turns) < len(moves))


@pytest.mark.parametrize(
    ("request_", "code", "field"),
    [
        ({}, "MISSING_FIELD", "deal"),
        ({"deal": {"playerCount": 2}}, "MISSING_FIELD", "deal.seed"),
        ({"deal": DEAL, "moves": [DRAW, {}]}, "MISSING_FIELD", "moves[1]"),
        ({"deal": DEAL, "moves": [{"declare": {}}]}, "WRONG_GAME", "moves[0].declare"),
        ({"deal": DEAL, "moves": [RESIGN] * 3}, "GAME_OVER", "moves[2]"),
        ({"deal": DEAL, "moves": [DRAW] * 2001}, "LIMIT_EXCEEDED", "moves"),
        ({"deal": DEAL, "timeLimitMs": 0}, "OUT_OF_RANGE", "timeLimitMs"),
        ({"deal": DEAL, "timeLimitMs": 10_001}, "OUT_OF_RANGE", "timeLimitMs"),
    ],
)
def test_a_bad_request_names_its_field(request_, code, field):
    with refused(code, field):
        call("ReviewGame", **request_)
