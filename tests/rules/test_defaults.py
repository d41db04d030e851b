"""What a request gets when it names no preset, and what only a stored game may still have."""

import pytest

from tests.games.calls import DRAW, after, call, codes, play, refused, stacked
from tests.games.manual import the_manuals_program

POSITION = {"table": ["R4 R5 J", "B7 B8 B9"], "rack": "R6 K2", "opened": True}
ONTO_AN_OLD_MELD = play("R4 R5 R6", "B7 B8 B9 J")
STANDARD = {"preset": "standard"}
SHEDDING = {"playAfterDraw": True, "timeoutClearsTable": True}


def verdict(rules):
    return call("ValidateMove", rules=rules, position=POSITION, move=ONTO_AN_OLD_MELD)


def test_classic_is_standard_with_one_change():
    classic, standard, *_ = (each["rules"] for each in call("ListPresets")["presets"])
    assert classic == standard | {"preset": "classic", "jokerReuse": "NEW_MELD"}


@pytest.mark.parametrize("rules", [None, {}, {"game": "SABRA"}, {"jokerPenalty": 25}])
def test_a_freed_joker_goes_into_a_new_meld_and_the_refusal_names_standard(rules):
    [violation] = verdict(rules)["violations"]
    assert violation["code"] == "JOKER_MISUSED" and "preset standard allows" in violation["message"]
    assert violation["options"]["preset"] == "classic"
    assert verdict((rules or {}) | STANDARD)["legal"]
    assert call("DealGame", rules=rules, playerCount=2)["deal"]["rules"]["preset"] == "classic"


@pytest.mark.parametrize("rules", [{"preset": "tournament"}, {"jokerReuse": "TWO_RACK_TILES"}])
def test_a_rule_that_was_chosen_points_nowhere_else(rules):
    [violation] = verdict(rules)["violations"]
    assert "standard" not in violation["message"] and "preset" not in violation["options"]


def test_hints_and_repairs_keep_the_rule():
    position = {"table": ["R4 J R6", "K1 K2 K4 J"], "rack": "R5 B13", "opened": True}
    for rules, count in ((None, 0), (STANDARD, 1)):
        asked = {"rules": rules, "position": position}
        repair = call("RepairMove", move=play("R4 R5 R6 J", "K1 K2 J K4"), **asked)
        assert len(call("SuggestMove", **asked)["played"]) == len(repair["played"]) == count


def test_a_new_game_names_its_preset_and_has_the_new_format():
    dealt = call("DealGame", playerCount=2, seed="s")
    assert (dealt["game"]["rules"]["preset"], dealt["game"]["formatVersion"]) == ("classic", 3)
    assert dealt["commitment"] == the_manuals_program().commitment(dealt["deal"])
    assert call("ReplayGame", deal=dealt["deal"])["game"] == dealt["game"]


@pytest.mark.parametrize("method", ["ReplayGame", "ReviewGame"])
@pytest.mark.parametrize("rules", [None, {"game": "SABRA"}, {"openingPoints": 25}])
def test_a_record_that_names_no_preset_is_standard(method, rules):
    deal = {"playerCount": 2, "seed": "s"}
    dealt = call("DealGame", rules=(rules or {}) | STANDARD, **deal)
    answer = call(method, deal=deal | {"rules": rules})
    assert (answer["game"], answer["commitment"]) == (dealt["game"], dealt["commitment"])
    assert answer["game"]["formatVersion"] == 1


def test_a_stored_game_that_names_no_preset_is_standard():
    game = stacked(STANDARD, "K1", "K2")
    unnamed = game | {"rules": game["rules"] | {"preset": None}}
    assert after(unnamed, DRAW) == after(game, DRAW)


@pytest.mark.parametrize(
    ("rules", "meld"), [({}, "K2 J J J"), ({"jokers": 0}, "K2 K3 J"), ({}, "K2 K2 K2")]
)
def test_a_meld_must_fit_the_box(rules, meld):
    with refused("TOO_MANY_COPIES", "meld", "the box holds"):
        call("ValidateMeld", rules=rules, meld=meld)


@pytest.mark.parametrize(
    ("method", "asked"),
    [
        ("DealGame", {"playerCount": 2}),
        ("SuggestMove", {"position": POSITION}),
        *(
            (method, {"position": POSITION, "move": ONTO_AN_OLD_MELD})
            for method in ("ValidateMove", "CompareMove", "RepairMove")
        ),
    ],
)
def test_no_new_play_may_shed_tiles_by_drawing_and_timing_out(method, asked):
    with refused("INVALID_VALUE", "rules.playAfterDraw", "timeoutClearsTable"):
        call(method, rules=SHEDDING, **asked)


def test_no_change_of_rules_leads_to_that_pair():
    asked = {"position": POSITION, "move": {"timeout": {"table": [*POSITION["table"], "K2"]}}}
    [change] = call("CompareMove", **asked)["wouldAllow"]
    assert change["option"] == "timeoutClearsTable"
    assert call("CompareMove", rules={"playAfterDraw": True}, **asked)["wouldAllow"] == []


def test_a_stored_game_with_that_pair_plays_on():
    game = call("ReplayGame", deal={"rules": SHEDDING, "playerCount": 2, "seed": "s"})["game"]
    view = call("ViewGame", game=game, seat=game["currentSeat"])
    move = call("SuggestMove", view=view)["move"]
    assert codes(call("ValidateMove", view=view, move=move)) == []
    assert after(game, move)["moveNumber"] == 1
    low = {"table": [], "rack": "K9 B9 O9", "opened": False}
    view |= {"position": low, "players": [{"rackSize": 3}] * 2}
    [change] = call("CompareMove", view=view, move=play("K9 B9 O9"))["wouldAllow"]
    assert (change["option"], change["value"]) == ("openingPoints", "27")
    assert call("ScoreHand", rules=game["rules"], rack="K2")["penalty"] == 2
