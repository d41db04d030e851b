"""A match refuses scores that no game can give. As given, it adds them up and warns."""

import pytest

from tests.games.calls import call, refused

AMERICAN, INTERNATIONAL = {"preset": "american"}, {"preset": "international"}
PENALTIES, TWIN = {"gameScoring": "PENALTIES"}, INTERNATIONAL | {"trumpTwinBonus": 50}


def warnings(rules, *scores):
    return as_given(rules, [{"scores": each} for each in scores])["warnings"]


def as_given(rules, games):
    """The match as given. Otherwise the first game that it warns of must be refused."""
    match = call("ScoreMatch", rules=rules, games=games, asGiven=True)
    if not match["warnings"]:
        assert call("ScoreMatch", rules=rules, games=games) == match
        return match
    first = match["warnings"][0]
    cure = f"{first['message']}. To add up any numbers as they are, set asGiven"
    with refused("IMPOSSIBLE_SCORES", f"games[{first['gameIndex']}].scores", cure):
        call("ScoreMatch", rules=rules, games=games)
    return match


@pytest.mark.parametrize(
    ("rules", "scores", "instead"),
    [
        ({}, [0, 12, 33], [45, -12, -33]),
        ({}, [4, 12, 33], [37, -8, -29]),
        (AMERICAN, [7, 0], [-7, 7]),
        (PENALTIES, [0, 12, 33], [0, -12, -33]),
        (INTERNATIONAL, [0, 12, 100], []),
        (TWIN, [0, 12, 33], []),
    ],
)
def test_points_left_are_told_what_to_send(rules, scores, instead):
    match = as_given(rules, [{"scores": scores}])
    [warning] = match["warnings"]
    assert (warning["code"], warning["gameIndex"]) == ("SCORES_LOOK_LIKE_PENALTIES", 0)
    assert warning["suggestedScores"] == instead
    assert f"send {instead or 'the result'} instead, which /v1/games/score" in warning["message"]
    assert (match["totals"], match["winners"]) == (scores, [scores.index(max(scores))])


@pytest.mark.parametrize(
    ("rules", "scores", "advice"),
    [
        ({}, [45, -12, -30], "should gain"),
        ({}, [45, 0, 0], "should gain"),
        ({}, [0, -12, -33], "PENALTIES"),
        (AMERICAN, [0, -12, -33], "should gain"),
    ],
)
def test_scores_that_do_not_add_up(rules, scores, advice):
    [warning] = warnings(rules, [1, 0, -1], scores)
    assert advice in warning["message"]
    facts = [warning[key] for key in ("code", "gameIndex", "players", "scoreSum")]
    assert facts == ["SCORES_NOT_ZERO_SUM", 1, [0, 1, 2], sum(scores)]


def test_a_gain_where_nobody_gains_names_the_player_and_not_the_seat():
    games = [
        {"playerIds": ["a", "b"], "scores": [0, -5]},
        {"playerIds": ["c", "a"], "scores": [5, -5]},
    ]
    [warning] = as_given(PENALTIES, games)["warnings"]
    assert (warning["code"], warning["players"]) == ("SCORE_ABOVE_ZERO", [2])


def test_gains_that_no_tie_can_give():
    [warning] = warnings({}, [-9, 5, 4], [4, -10, 6])
    assert [warning[key] for key in ("code", "gameIndex", "players")] == [
        "UNEQUAL_GAINS",
        1,
        [0, 2],
    ]


@pytest.mark.parametrize(
    ("rules", "scores"),
    [
        ({}, [0, 0]),
        ({}, [1, 0, -1]),
        (INTERNATIONAL, [100, -7]),
        (INTERNATIONAL, [-3, -9]),
        (TWIN, [100, 43]),
    ],
)
def test_scores_that_the_rules_can_give(rules, scores):
    assert warnings(rules, scores) == []


@pytest.mark.parametrize(
    "other", ["zoë li", "Zoë Li. ", "ZoëLi", "Zoe\u0308\xa0Li", "Zoë Li\u200b"]
)
def test_ids_that_read_as_one_name(other):
    games = [{"playerIds": [name, "Zoe Li"], "scores": [1, -1]} for name in ("Zoë Li", other)]
    match = call("ScoreMatch", games=games)
    [warning] = match["warnings"]
    assert (warning["code"], warning["players"]) == ("SIMILAR_PLAYER_IDS", [0, 2])
    assert "gameIndex" not in warning and repr(other) in warning["message"]
    assert match["totals"] == [1, -2, 1]
