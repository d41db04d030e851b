"""The house rules for melds, the opening and jokers: what each allows, and what it says if not."""

import pytest

from tests.games.calls import call, codes, play, refused
from tests.rules.house_rules import HOUSE_RULES

ASCENDING, ONE_JOKER = {"ascendingRuns": True}, {"maxJokersPerMeld": 1}
IGNORE, FORBID = {"openingJokers": "IGNORE"}, {"openingJokers": "FORBID"}
SINGLE = {"singleMeldOpening": True}
AND_TABLE, THEN_TABLE = {"openingTurn": "NEW_MELDS_AND_TABLE"}, {"openingTurn": "THEN_TABLE"}
ANY = {"jokerMelds": "ANY_REPLACEMENT"}
BOTH = {"jokerMelds": "KEEP_MEANING", "bothColors": True}
TWO_TILES = {"jokerReuse": "TWO_RACK_TILES"}
ALL_FROM_THE_RACK = "only final melds that are all from the rack count"


def verdict(rules, table, rack, after, opened):
    position = {"table": table.split(" | ") if table else [], "rack": rack, "opened": opened}
    rules = {"preset": "standard"} | rules
    return call("ValidateMove", rules=rules, position=position, move=play(*after.split(" | ")))


def said(answer):
    return [violation["message"] for violation in answer["violations"]]


@pytest.mark.parametrize(
    ("rules", "meld", "outcome"),
    [
        (ASCENDING, "J O4 O5", 12),
        (ASCENDING, "J J K2", 6),
        (ASCENDING, "O5 O4 J", "RUN_OUT_OF_ORDER"),
        (ASCENDING | {"orderedRuns": False}, "O4 O6 O5", "RUN_OUT_OF_ORDER"),
        (ASCENDING | {"preset": "american"}, "O1 O13 O12", "RUN_OUT_OF_ORDER"),
        (ASCENDING, "K12 K13 J", "RUN_PAST_END"),
        (ONE_JOKER, "K5 J J", "MELD_TOO_MANY_JOKERS"),
        (ONE_JOKER, "K5 J J K9", "RUN_HAS_GAP"),
        (ONE_JOKER | {"jokers": 3}, "J J J", "MELD_ONLY_JOKERS"),
        (ONE_JOKER | ASCENDING, "O9 J J O6", "RUN_OUT_OF_ORDER"),
        ({"maxJokersPerMeld": 4, "jokers": 4}, "R1 J J J J R6", 21),
    ],
)
def test_melds(rules, meld, outcome):
    answer = call("ValidateMeld", rules=rules, meld=meld)
    assert (codes(answer) or [answer["value"]]) == [outcome]


def test_too_many_jokers_are_counted_and_pointed_at():
    [violation] = call("ValidateMeld", rules=ONE_JOKER, meld="O6 J J O9")["violations"]
    assert violation == {
        "code": "MELD_TOO_MANY_JOKERS",
        "message": "O6 J J O9 has 2 jokers, and a meld may have 1",
        "tileIndexes": [1, 2],
        "tiles": ["J"],
        "required": 1,
        "actual": 2,
    }


@pytest.mark.parametrize(
    ("rules", "table", "rack", "after", "value", "messages"),
    [
        (IGNORE, "", "K11 B11 O11 R1 R2 J", "K11 B11 O11 | R1 R2 J", 33, []),
        (
            IGNORE,
            "",
            "K11 B11 O11 J",
            "K11 B11 O11 J",
            0,
            ["the opening is worth 0 of the 30 needed: a meld with a joker counts for nothing"],
        ),
        (IGNORE | THEN_TABLE, "", "K11 B11 O11 J", "K11 B11 O11 J", 33, []),
        (
            FORBID,
            "B1 B2 J",
            "K11 B11 O11 R1 R2 J",
            "B1 B2 J | K11 B11 O11 | R1 R2 J",
            33,
            ["a joker may not be played in the turn of the opening: put it back on the rack"],
        ),
        (FORBID | THEN_TABLE, "B1 B2 B3 J", "K11 B11 O11", "B1 B2 B3 | K11 B11 O11 J", 33, []),
        (
            SINGLE,
            "",
            "K9 B9 O9 R1 R2 R3",
            "K9 B9 O9 | R1 R2 R3",
            27,
            ["the opening is worth 27 of the 30 needed: only its best meld counts"],
        ),
        (SINGLE | THEN_TABLE, "", "R3 R4 R5 R6 R7 R8", "R3 R4 R5 | R6 R7 R8", 33, []),
        (AND_TABLE, "B1 B2 B3", "K11 B11 O11 B4", "B1 B2 B3 B4 | K11 B11 O11", 33, []),
        (
            AND_TABLE,
            "B8 B9 B10",
            "B11 B12 B13",
            "B8 B9 B10 B11 B12 B13",
            0,
            [f"the opening is worth 0 of the 30 needed: {ALL_FROM_THE_RACK}"],
        ),
        (AND_TABLE, "", "K1 K2 K3", "K1 K2 K3", 6, ["the opening is worth 6 of the 30 needed"]),
        # The new meld is the twin of an old one, which is broken up.
        (
            AND_TABLE,
            "K11 B11 O11 | K8 K9 K10 | B8 B9 B10 | O8 O9 O10",
            "K11 B11 O11",
            "K11 B11 O11 | K8 K9 K10 K11 | B8 B9 B10 B11 | O8 O9 O10 O11",
            33,
            [],
        ),
        # One R7 was played, so only one of the two melds with an R7 is all from the rack.
        (
            AND_TABLE,
            "R4 R5 R6 R7",
            "R7 R8 R9 K7 B7",
            "R4 R5 R6 | R7 R8 R9 | K7 B7 R7",
            24,
            ["the opening is worth 24 of the 30 needed"],
        ),
        (
            THEN_TABLE | ANY,
            "B1 B2 B3 | K9 K10 K11 J",
            "K12 B12 O12",
            "B1 B2 B3 J | K9 K10 K11 | K12 B12 O12",
            36,
            [],
        ),
        (
            AND_TABLE | ANY,
            "B1 B2 B3 | K9 K10 K11 J",
            "K12 B12 O12",
            "B1 B2 B3 J | K9 K10 K11 | K12 B12 O12",
            36,
            [
                "no opening leaves this play legal: after K12 B12 O12, the joker of K9 K10 K11 J "
                "stands for K12: to free it, that tile must come from the rack or the table, and "
                "replace no other joker"
            ],
        ),
        (
            THEN_TABLE | ONE_JOKER | {"openingPoints": 33},
            "B1 B2 B3 | K1 K2 K3 | R10 R11 R12",
            "R13 J J",
            "B1 B2 B3 J | K1 K2 K3 J | R10 R11 R12 R13",
            0,
            ["the opening is worth 0 of the 33 needed"],
        ),
    ],
)
def test_openings(rules, table, rack, after, value, messages):
    answer = verdict(rules, table, rack, after, opened=False)
    assert (answer["openingValue"], said(answer)) == (value, messages)


def test_the_forbidden_joker_is_pointed_at():
    answer = verdict(FORBID, "B1 B2 J", "K11 B11 O11 J", "B1 B2 J | K11 J B11 O11", opened=False)
    pointers = [(v["code"], v.get("meldIndex"), v["tileIndexes"]) for v in answer["violations"]]
    assert pointers == [("JOKER_IN_OPENING", 1, [1])]
    needs_it = verdict(FORBID, "", "K11 B11 J", "K11 B11 J", opened=False)
    assert codes(needs_it) == ["JOKER_IN_OPENING", "OPENING_TOO_LOW"]


@pytest.mark.parametrize(
    ("rules", "table", "rack", "after", "messages"),
    [
        (ANY, "O1 O2 O3 J | K4 B4 O4", "R8 R9", "O1 O2 O3 | K4 B4 O4 | R8 R9 J", []),
        # The table's O4 is the replacement, which leaves the rack's to lie beside the joker.
        (ANY | TWO_TILES, "O1 O2 O3 J | K4 B4 O4", "O4 R4", "O1 O2 O3 | K4 B4 O4 | O4 R4 J", []),
        (
            ANY | TWO_TILES,
            "O1 O2 O3 J",
            "O4 R4",
            "O1 O2 O3 | O4 R4 J",
            [
                "the freed joker in O4 R4 J must lie with two tiles from the rack, "
                "played for it alone"
            ],
        ),
        (BOTH, "K2 R2 J", "B2 O2 R8 R9", "K2 R2 B2 O2 | R8 R9 J", []),
        (BOTH, "K2 R2 J", "B2 O2 O3", "K2 R2 B2 | O2 O3 J", []),
        (BOTH, "K2 R2 J", "B2 O3 O4", "K2 R2 B2 | J O3 O4", []),
        (
            BOTH,
            "K2 R2 J",
            "B2 R8 R9",
            "K2 R2 B2 | R8 R9 J",
            [
                "the joker of K2 R2 J stands for B2 or O2: "
                "to free it, play both of them from the rack"
            ],
        ),
        (
            BOTH,
            "K2 J J",
            "B2 R8 R9",
            "K2 B2 J | R8 R9 J",
            [
                "a joker of K2 J J stands for B2, O2 or R2: to free it, play that tile and the "
                "group's fourth colour from the rack"
            ],
        ),
    ],
)
def test_freeing_jokers(rules, table, rack, after, messages):
    assert said(verdict(rules, table, rack, after, opened=True)) == messages


@pytest.mark.parametrize(
    ("rules", "rack", "meld_value", "can_open"),
    [
        (ONE_JOKER, "K13 J J", 0, False),
        (ONE_JOKER, "K9 K10 J J", 30, True),
        (IGNORE, "K12 K13 J", 36, False),
        (IGNORE | {"openingPoints": 0}, "K12 K13 J", 36, True),
        (FORBID | {"openingPoints": 0}, "K12 K13 J", 36, False),
        (SINGLE, "K9 B9 O9 R1 R2 R3", 33, False),
        (SINGLE, "K9 B9 O9 J", 36, True),
    ],
)
def test_a_racks_score_follows_them(rules, rack, meld_value, can_open):
    score = call("ScoreHand", rules=rules | {"unopenedPenalty": 100}, rack=rack, opened=False)
    assert (score["meldValue"], score["canOpen"]) == (meld_value, can_open)
    assert score["penalty"] == (200 if can_open else 100)


@pytest.mark.parametrize(
    ("option", "value", "other", "its_value"),
    [
        ("bothColors", True, "jokerMelds", "FREE"),
        ("timeoutTiles", 0, "timeoutClearsTable", True),
        ("emptyPool", "LAST_ROUND", "timeoutClearsTable", True),
        ("emptyPool", "STOP", "timeoutClearsTable", True),
        ("gameScoring", "PENALTIES", "blockedScoring", "FULL_RACK"),
    ],
)
def test_a_senseless_pair_is_refused_by_both_names(option, value, other, its_value):
    with refused("INVALID_VALUE", f"rules.{option}", other):
        call("ScoreHand", rules={option: value, other: its_value})


@pytest.mark.parametrize("preset", ["american", "international"])
@pytest.mark.parametrize("name", [name for name in HOUSE_RULES if name != "ascendingRuns"])
def test_the_other_games_refuse_them(name, preset):
    option, value = next(iter(HOUSE_RULES[name].items()))
    with refused("WRONG_GAME", f"rules.{option}", "belongs to Sabra"):
        call("ScoreHand", rules={"preset": preset, option: value})
