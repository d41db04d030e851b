"""The engine's own results make the right match, with no rules sent."""

import random

import pytest

from tests.games.calls import call, refused

TOURNAMENT = {"preset": "tournament"}
INTERNATIONAL = {"preset": "international", "copies": 4, "jokers": 4}
EDITIONS = [
    {},
    TOURNAMENT,
    TOURNAMENT | {"gameScoring": "PENALTIES"},
    {"preset": "american", "matchScoring": "WINS_THEN_POINTS"},
    {"gameScoring": "PENALTIES", "jokerPenalty": 0},
    {"blockedScoring": "FULL_RACK", "jokerPenalty": 0},
    INTERNATIONAL,
    INTERNATIONAL | {"trumpTwinBonus": 50, "jokerPenalty": 0, "matchScoring": "WINS_THEN_POINTS"},
]
# Mostly low, so that ties are common.
RACKS = ["K2", "K2", "K3", "K9 B9", "J", "K10 B10 O10 R10 K11 B11 O11 R11 K12 B12"]


def random_result(dice, rules, seats):
    """A game that is won, blocked, or left by some players."""
    players = [{"rack": dice.choice(RACKS)} for _ in range(seats)]
    for player in dice.sample(players[1:], dice.choice([0, 0, 1, seats - 1])):
        player["resigned"] = True
    how, is_international = {}, rules.get("preset") == "international"
    for player in players[: dice.randint(0, 3)] if is_international else ():
        player["heldTrumpTwin"] = True
    if dice.random() < 0.5:
        players[0]["rack"] = []
        how = {"winType": "OPEN"} if is_international else {}
    dice.shuffle(players)
    return call("ScoreGame", rules=rules, players=players, **how)


@pytest.mark.parametrize("edition", EDITIONS, ids=str)
def test_they_pass_and_rank_as_under_their_rules(edition, this_round):
    rules, differs = edition | {"maxPlayers": 8}, 0
    for seed in this_round.seeds(40, 1000):
        dice = random.Random(seed)
        seats = dice.choice([2, 2, 3, 4, 6, 8])
        games = [random_result(dice, rules, seats) for _ in range(4)]
        match = call("ScoreMatch", games=games)
        assert match == call("ScoreMatch", rules=rules, games=games) and not match["warnings"]
        by_points = call("ScoreMatch", rules=rules | {"matchScoring": "POINTS"}, games=games)
        differs += by_points["winners"] != match["winners"]
        if "trumpTwinBonus" not in rules:
            bare = [{"scores": game["scores"]} for game in games]
            assert call("ScoreMatch", rules=rules, games=bare)["totals"] == match["totals"]
    assert bool(differs) == ("matchScoring" in games[0])


def result(rules, *penalties):
    return call("ScoreGame", rules=rules, players=[{"penalty": each} for each in penalties])


def test_rules_that_are_sent_decide():
    games = [result(TOURNAMENT, 0, 5), result(TOURNAMENT, 0, 5), result(TOURNAMENT, 40, 0)]
    assert call("ScoreMatch", games=games)["winners"] == [0]
    assert call("ScoreMatch", rules={}, games=games)["winners"] == [0]
    assert call("ScoreMatch", rules={"preset": "classic"}, games=games)["winners"] == [1]
    with refused("IMPOSSIBLE_SCORES", "games[0].scores", "have a gain"):
        call("ScoreMatch", rules={"gameScoring": "PENALTIES"}, games=games)


def test_one_result_speaks_for_those_that_say_nothing():
    games = [{"scores": [5, -5]}, result(TOURNAMENT, 0, 5), {"scores": [-40, 40]}]
    assert call("ScoreMatch", games=games)["winners"] == [0]
    games[2]["matchScoring"] = "POINTS"
    with refused("INVALID_VALUE", "games[2].matchScoring", "send the rules"):
        call("ScoreMatch", games=games)


def test_a_breakdown_does_not_excuse_impossible_scores():
    breakdown = [{"items": [{"reason": "RACK", "points": points}]} for points in (0, 12)]
    with refused("IMPOSSIBLE_SCORES", "games[0].scores"):
        call("ScoreMatch", games=[{"scores": [0, 12], "breakdown": breakdown}])
