"""The house rules for drawing and for the end of a game, and how a game stores any house rule."""

import pytest

from tests.games.calls import DRAW, PASS, RESIGN, TIMEOUT, after, call, codes, play, stacked
from tests.games.manual import the_manuals_program
from tests.rules.house_rules import HOUSE_RULES

AFTER_DRAW = {"playAfterDraw": True}
LAST_ROUND = {"emptyPool": "LAST_ROUND"}
DEFAULTS = {
    "ascendingRuns": False,
    "maxJokersPerMeld": 4,
    "openingJokers": "COUNT",
    "singleMeldOpening": False,
    "bothColors": False,
    "drawTiles": 1,
    "playAfterDraw": False,
    "emptyPool": "PLAY_ON",
    "gameScoring": "ZERO_SUM",
}


def three(rules, **how):
    return stacked(rules, "K1", "K2", "K3", **how)


def seats_until_the_end(game, move):
    seats = []
    while "result" not in game:
        seats.append(game["currentSeat"])
        game = after(game, move)
    assert game["result"]["ending"] == "BLOCKED"
    return seats


def refusal(game, move):
    return codes(call("ApplyMove", game=game, move=move))


@pytest.mark.parametrize(("pool_size", "drawn"), [(5, ["R1", "R2", "R3"]), (2, ["R1", "R2"])])
def test_a_draw_takes_several_tiles_as_far_as_the_pool_goes(pool_size, drawn):
    game = three({"drawTiles": 3}, next_draws="R1 R2 R3", pool_size=pool_size)
    answer = call("ApplyMove", game=game, move=DRAW)
    assert (answer["drawnTiles"], answer["game"]["currentSeat"]) == (drawn, 1)


def test_a_player_may_go_out_with_the_tile_just_drawn():
    game = after(stacked(AFTER_DRAW, "R10 R11", "K2", next_draws="R12"), DRAW)
    position = call("ViewGame", game=game, seat=0)["position"]
    assert position["drawn"] and not call("ViewGame", game=game, seat=1)["position"]["drawn"]
    hint = call("SuggestMove", rules=game["rules"], position=position)
    assert after(game, hint["move"])["result"]["winners"] == [0]


@pytest.mark.parametrize("move", [PASS, TIMEOUT, RESIGN])
def test_a_turn_that_has_drawn_ends_with_no_further_tile(move):
    drawn = after(three(AFTER_DRAW), DRAW)
    game = after(drawn, move)
    assert (game["currentSeat"], game["drawn"], game["idleTurns"]) == (1, False, 0)
    assert game["pool"] == drawn["pool"]


def test_a_pass_needs_a_draw_and_a_draw_comes_once():
    game = three(AFTER_DRAW, pool_size=1)
    assert refusal(game, PASS) == ["PASS_NOT_ALLOWED"]
    assert refusal(after(game, DRAW), DRAW) == ["ALREADY_DRAWN"]
    assert refusal(after(game, DRAW, PASS), DRAW) == ["POOL_EMPTY"]


def test_the_pass_after_a_draw_does_not_count_toward_a_block():
    game = after(three(AFTER_DRAW, pool_size=1), DRAW, PASS)
    assert seats_until_the_end(game, PASS) == [1, 2, 0]


@pytest.mark.parametrize(("left", "rack_size"), [("K1 K5", 1), ("K1 K5 K9", 6)])
def test_a_table_cleared_after_a_draw_costs_tiles_only_if_the_rack_is_empty(left, rack_size):
    game = stacked(AFTER_DRAW, "K1 K5", "K2", next_draws="K9")
    game["rules"]["timeoutClearsTable"] = True  # only a stored game can have both
    game = after(game, DRAW, {"timeout": {"table": [left]}})
    assert (len(game["players"][0]["rack"]), game["currentSeat"]) == (rack_size, 1)


def test_a_round_of_skipped_turns_blocks_a_game_that_has_a_pool():
    game = three({"timeoutTiles": 0})
    assert seats_until_the_end(game, TIMEOUT) == [0, 1, 2]
    assert seats_until_the_end(after(game, TIMEOUT, TIMEOUT, DRAW), TIMEOUT) == [0, 1, 2]
    assert refusal(after(game, TIMEOUT), PASS) == ["PASS_NOT_ALLOWED"]


@pytest.mark.parametrize("emptying", [DRAW, TIMEOUT])
def test_the_last_round_ends_though_tiles_are_played(emptying):
    game = stacked(LAST_ROUND, "K1", "R10 R11 R12 K2", "K3", pool_size=1)
    game = after(game, emptying, play("R10 R11 R12"))
    assert call("ViewGame", game=game)["finalSeat"] == 0
    assert seats_until_the_end(game, PASS) == [2, 0]


def test_the_final_turn_may_still_go_out():
    game = stacked(LAST_ROUND, "R10 R11", "K2", next_draws="R12", pool_size=1)
    assert after(game, DRAW, PASS, play("R10 R11 R12"))["result"]["ending"] == "OUT"


@pytest.mark.parametrize(
    ("leaver", "seats"), [(0, [2, 3]), (3, [2, 0]), (2, [3, 0]), (1, [2, 3, 0])]
)
def test_a_resignation_neither_lengthens_nor_shortens_the_last_round(leaver, seats):
    game = stacked(LAST_ROUND, "K1", "R10 R11 R12 K2", "K3", "K4", pool_size=1)
    game = after(game, DRAW, play("R10 R11 R12"), {"resign": {"seat": leaver}})
    assert seats_until_the_end(game, PASS) == seats


def test_the_last_round_begins_after_the_turn_of_the_draw():
    game = stacked(LAST_ROUND | AFTER_DRAW, "R10 R11 R12", "K2", "K3", pool_size=1)
    assert seats_until_the_end(after(game, DRAW, play("R10 R11 R12")), PASS) == [1, 2, 0]
    assert seats_until_the_end(after(game, DRAW, RESIGN), PASS) == [1, 2]


def test_a_game_stops_with_the_turn_that_empties_the_pool():
    assert seats_until_the_end(three({"emptyPool": "STOP"}, pool_size=2), DRAW) == [0, 1]
    rules = {"emptyPool": "STOP"} | AFTER_DRAW
    game = after(stacked(rules, "R10 R11", "K2", next_draws="R12", pool_size=1), DRAW)
    assert seats_until_the_end(game, PASS) == [0]
    assert after(game, play("R10 R11 R12"))["result"]["ending"] == "OUT"


@pytest.mark.parametrize(
    ("players", "scores", "winners"),
    [
        ([{"rack": "R9 J"}, {"opened": False}, {"penalty": 7}], [-39, 0, -7], [1]),
        ([{"rack": "R9"}, {"rack": "K4"}, {"rack": "B4"}], [-9, -4, -4], [1, 2]),
        ([{"rack": "R1", "resigned": True}, {"rack": "K4"}], [-1, -4], [1]),
        ([{"rack": "R1", "opened": False}, {"rack": "K4"}], [-100, -4], [1]),
    ],
)
def test_under_penalties_nobody_gains(players, scores, winners):
    rules = {"gameScoring": "PENALTIES", "unopenedPenalty": 100}
    result = call("ScoreGame", rules=rules, players=players)
    assert (result["scores"], result["winners"]) == (scores, winners)
    assert call("ScoreMatch", rules=rules, games=[result])["totals"] == scores


def deal(rules):
    return call("DealGame", rules={"preset": "standard"} | rules, playerCount=2, seed="s")


def test_a_house_rule_at_its_default_leaves_no_trace():
    assert deal(DEFAULTS) == deal({})
    assert deal({})["game"]["formatVersion"] == 1
    assert deal({})["game"]["rules"].keys().isdisjoint(DEFAULTS)


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_a_game_holds_and_commits_to_the_house_rule_that_it_uses(name):
    rules, plain = HOUSE_RULES[name], deal({})
    dealt = deal(rules)
    assert dealt["game"]["formatVersion"] == 2
    assert dealt["game"]["rules"] == dealt["deal"]["rules"] == plain["game"]["rules"] | rules
    assert plain["commitment"] != dealt["commitment"]
    assert dealt["commitment"] == the_manuals_program().commitment(dealt["deal"])
