"""Racks, games and matches, through the service."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games.calls import call, refused

TOURNAMENT, INTERNATIONAL = {"preset": "tournament"}, {"preset": "international"}
PAIRS = "K1 K1 B4 B4 O6 O6 R8 R8 K10 K10 B12 B12 R13 R13"
OUT = {"rack": []}


def seats(*players):
    return [{"rack": player} if isinstance(player, str) else player for player in players]


def lines(score):
    return [(item["reason"], item["points"], " ".join(item["tiles"])) for item in score["items"]]


@pytest.mark.parametrize(
    ("rules", "opened", "items"),
    [
        ({}, False, [("RACK", 24, "K1 K11 K12"), ("JOKERS", 30, "J")]),
        (TOURNAMENT, None, [("RACK", 24, "K1 K11 K12"), ("JOKERS", 50, "J")]),
        (TOURNAMENT, False, [("NEVER_OPENED", 100, ""), ("COULD_HAVE_OPENED", 100, "")]),
        (TOURNAMENT | {"openingPoints": 37}, False, [("NEVER_OPENED", 100, "")]),
        (INTERNATIONAL, True, [("RACK", 30, "K1 K11 K12"), ("JOKERS", 30, "J")]),
        (INTERNATIONAL, False, [("NEVER_OPENED", 100, "")]),
    ],
)
def test_a_rack_is_itemised(rules, opened, items):
    score = call("ScoreHand", rules=rules, rack="K12 J K1 K11", opened=opened)
    assert (lines(score), score["penalty"]) == (items, sum(item[1] for item in items))


def test_only_international_has_closed_hands():
    assert call("ScoreHand", rules=INTERNATIONAL, rack=PAIRS)["closedHand"]["points"] == 1050
    assert "closedHand" not in call("ScoreHand", rack=PAIRS)


@pytest.mark.parametrize(
    ("rules", "players", "scores", "winners"),
    [
        ({}, ["K4 J", OUT, {"penalty": 6}], [-34, 40, -6], [1]),
        ({}, ["K4", "B9", "R6"], [7, -5, -2], [0]),
        ({"blockedScoring": "FULL_RACK"}, ["K4", "B9", "R6"], [15, -9, -6], [0]),
        ({}, ["K9", "B4", "R4", "O4"], [-5, 2, 2, 1], [1, 2, 3]),
        ({}, ["B4", "R4"], [0, 0], [0, 1]),
        ({}, [{"rack": "K1", "resigned": True}, "B9", "R6"], [-1, -3, 4], [2]),
        ({}, [{"penalty": 3, "resigned": True}, "J"], [-3, 3], [1]),
        ({"jokerPenalty": 0}, ["J", OUT, "K2"], [0, 2, -2], [1]),
        (TOURNAMENT, [{"rack": "K1", "opened": False}, "J K13"], [-37, 37], [1]),
        (TOURNAMENT, [{"penalty": 0, "opened": False}, "K2"], [2, -2], [0]),
        (INTERNATIONAL, ["K1", {"penalty": 9, "opened": False}], [-10, -100], []),
    ],
)
def test_games(rules, players, scores, winners):
    result = call("ScoreGame", rules=rules, players=seats(*players))
    assert (result["scores"], result["winners"]) == (scores, winners)


@pytest.mark.parametrize(
    ("win", "opened", "scores"),
    [
        ({"winType": "OPEN"}, True, [100, 37]),
        ({"winType": "OPEN"}, False, [200, -50]),
        ({"winType": "FOOT", "finalDiscard": "J"}, True, [400, 74]),
        ({"winType": "HAND", "closedHandTiles": PAIRS, "finalDiscard": "K2"}, False, [1050, -50]),
    ],
)
def test_international_wins(win, opened, scores):
    players = [OUT, {"rack": "K3 R12", "opened": opened, "heldTrumpTwin": True}]
    result = call("ScoreGame", rules=INTERNATIONAL | {"trumpTwinBonus": 50}, players=players, **win)
    assert (result["scores"], result["winType"]) == (scores, win["winType"])


@given(
    st.lists(st.tuples(st.integers(1, 12), st.booleans()), min_size=1, max_size=3),
    st.integers(0, 12),
    st.sampled_from(["DIFFERENCE", "FULL_RACK"]),
)
def test_scores_add_up_to_zero_and_items_to_their_score(others, own, blocked):
    players = [*({"penalty": p, "resigned": left} for p, left in others), {"penalty": own}]
    result = call("ScoreGame", rules={"blockedScoring": blocked}, players=players)
    assert sum(result["scores"]) == 0
    assert [sum(line[1] for line in lines(s)) for s in result["breakdown"]] == result["scores"]


def game(*players, **more):
    return {"players": seats(*players), **more}


def international(*players, **more):
    return game(*players, rules=INTERNATIONAL, **more)


UNOPENED = {"opened": False}
TWIN = {"rack": "K1", "heldTrumpTwin": True}
LEFT = {"rack": "K1", "resigned": True}


@pytest.mark.parametrize(
    ("asked", "code", "field"),
    [
        (game(OUT), "OUT_OF_RANGE", "players"),
        (game(*["K1"] * 5), "OUT_OF_RANGE", "players"),
        (game(OUT, "K1", {"penalty": 0}), "IMPOSSIBLE_GAME", "players[2]"),
        (game(LEFT, LEFT), "IMPOSSIBLE_GAME", "players"),
        (game("K1", {"resigned": True}), "INVALID_VALUE", "players[1].resigned"),
        (game(OUT, "K1 K1 K1"), "TOO_MANY_COPIES", "players[1].rack"),
        (game(OUT, {"rack": "K1", "penalty": 1}), "DUPLICATE_FIELD", "players[1].penalty"),
        (game(OUT, {"penalty": -1}), "OUT_OF_RANGE", "players[1].penalty"),
        (game(OUT, {"penalty": 10_001}), "OUT_OF_RANGE", "players[1].penalty"),
        (
            game(OUT, UNOPENED | {"penalty": 5}, rules=TOURNAMENT),
            "MISSING_FIELD",
            "players[1].couldOpen",
        ),
        (game(OUT, {"penalty": 5, "couldOpen": True}), "MISSING_FIELD", "players[1].opened"),
        (
            game(OUT, UNOPENED | {"rack": "K1", "couldOpen": True}),
            "INVALID_VALUE",
            "players[1].couldOpen",
        ),
        (game(OUT, TWIN), "WRONG_GAME", "players[1].heldTrumpTwin"),
        (game(OUT, "K1", winType="OPEN"), "WRONG_GAME", "winType"),
        (game(OUT, "K1", finalDiscard="J"), "WRONG_GAME", "finalDiscard"),
        (game(OUT, "K1", closedHandTiles=PAIRS), "WRONG_GAME", "closedHandTiles"),
        (international(OUT, "K1"), "MISSING_FIELD", "winType"),
        (international("K2", "K1", finalDiscard="J"), "INVALID_VALUE", "finalDiscard"),
        (international(UNOPENED, "K1", winType="OPEN"), "INVALID_VALUE", "players[0].opened"),
        (international(OUT, "K1", winType="HAND"), "MISSING_FIELD", "closedHandTiles"),
        (international(TWIN, TWIN), "IMPOSSIBLE_GAME", "players[1].heldTrumpTwin"),
        (international("K1", {"couldOpen": True}), "WRONG_GAME", "players[1].couldOpen"),
        *(
            (
                international(OUT, "K1", winType=win_type, closedHandTiles=tiles),
                "INVALID_VALUE",
                "closedHandTiles",
            )
            for win_type, tiles in [("FOOT", PAIRS), ("HAND", "K1"), ("HAND", PAIRS[:-1])]
        ),
    ],
)
def test_games_that_cannot_be_scored(asked, code, field):
    with refused(code, field):
        call("ScoreGame", **asked)


def test_a_match_is_settled_between_every_two_players():
    games = [{"scores": [9, -4, -5, 0]}, {"scores": [-9, 6, 3, 0]}]
    match = call("ScoreMatch", games=games, asGiven=True)
    assert (match["totals"], match["gamesWon"]) == ([0, 2, -2, 0], [1, 1, 0, 0])
    assert [(s["rank"], s["player"]) for s in match["standings"]] == [
        (1, 1),
        (2, 0),
        (2, 3),
        (4, 2),
    ]
    paid = [(p["payer"], p["payee"], p["points"]) for p in match["settlement"]]
    assert paid == [(0, 1, 2), (2, 0, 2), (2, 1, 4), (3, 1, 2), (2, 3, 2)]


def test_a_tournament_follows_players_between_tables():
    games = [
        {"playerIds": ["a", "b"], "scores": [1, -1]},
        {"playerIds": ["c", "b", "a"], "scores": [-4, 2, 2], "winners": [1, 2]},
        {"playerIds": ["b", "c"], "scores": [-90, 90]},
    ]
    match = call("ScoreMatch", rules=TOURNAMENT, games=games)
    table = [(s["playerId"], s["gamesWon"], s["gamesPlayed"]) for s in match["standings"]]
    assert table == [("a", 2, 2), ("c", 1, 2), ("b", 1, 3)]
    assert call("ScoreMatch", games=games)["winners"] == [2]


def test_a_game_without_a_winner_is_nobodys_win():
    games = [{"scores": [-3, -9], "ending": "NO_WINNER"}]
    assert call("ScoreMatch", rules=INTERNATIONAL, games=games)["gamesWon"] == [0, 0]


def test_the_largest_totals_fit():
    match = call("ScoreMatch", games=[{"scores": [1_000_000, -1_000_000]}] * 1000)
    assert match["settlement"] == [{"payer": 1, "payee": 0, "points": 2_000_000_000}]


def pairings(count):
    return [{"playerIds": [f"a{n}", f"b{n}"], "scores": [n + 1, -n - 1]} for n in range(count)]


def test_the_largest_tournament_is_settled():
    assert len(call("ScoreMatch", games=pairings(128))["settlement"]) == 256 * 255 // 2


SHEET = {"scores": [1, -1]}


@pytest.mark.parametrize(
    ("games", "code", "field"),
    [
        ([], "MISSING_FIELD", ""),
        ([SHEET] * 1001, "LIMIT_EXCEEDED", ""),
        (pairings(129), "LIMIT_EXCEEDED", ""),
        ([{}], "MISSING_FIELD", "[0].scores"),
        ([{"scores": [0] * 9}], "OUT_OF_RANGE", "[0].scores"),
        ([{"scores": [0, 1_000_001]}], "OUT_OF_RANGE", "[0].scores[1]"),
        ([SHEET, {"scores": [0, 0, 0]}], "INVALID_VALUE", "[1].scores"),
        ([SHEET | {"winners": [2]}], "OUT_OF_RANGE", "[0].winners[0]"),
        ([SHEET | {"winners": [0, 0]}], "INVALID_VALUE", "[0].winners[1]"),
        ([SHEET | {"winners": [0, 1], "ending": "OUT"}], "INVALID_VALUE", "[0].winners"),
        ([SHEET | {"ending": "NO_WINNER"}], "WRONG_GAME", "[0].ending"),
        ([SHEET | {"winType": "FOOT"}], "WRONG_GAME", "[0].winType"),
        ([SHEET | {"breakdown": [{}, {}]}], "INVALID_VALUE", "[0].breakdown"),
        ([SHEET, *pairings(1)], "INVALID_VALUE", "[1].playerIds"),
        ([SHEET | {"playerIds": ["a"]}], "INVALID_VALUE", "[0].playerIds"),
        ([SHEET | {"playerIds": ["a", "a"]}], "INVALID_VALUE", "[0].playerIds[1]"),
        ([SHEET | {"playerIds": ["", "a"]}], "INVALID_VALUE", "[0].playerIds[0]"),
        ([SHEET | {"playerIds": ["a", "b" * 65]}], "LIMIT_EXCEEDED", "[0].playerIds[1]"),
    ],
)
def test_matches_that_cannot_be_scored(games, code, field):
    with refused(code, f"games{field}"):
        call("ScoreMatch", games=games)
