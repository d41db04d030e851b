import pytest

from rummikub.engine.contract.enums import HandShape, Take, WinType
from rummikub.engine.rules.values.hand_types import HandType
from rummikub.engine.rules.values.moves import Declare, Draw, Timeout
from rummikub.engine.rules.variants import judge
from tests.rules.notation import codes, edition, play, position, tile, tiles

AMERICAN, INTERNATIONAL = edition("american"), edition("international")
ELEVEN = "K2 K3 K4 K5, B2 B3 B4, R6 R7 R8 R9"


def rack(*parts):
    return " ".join(parts).replace(",", "")


@pytest.mark.parametrize(
    ("table", "after", "expected"),
    [
        ("O5 O6 O7, O9 O10 O11", "O5 O6 O7 O8 O9 O10 O11", []),
        ("O6 O7 J", "O6 O7 O8, K2 B2 J", []),
        ("O6 O7 J", "J O6 O7 O8", []),
        ("O5 O6 O7 J", "O5 O6 O7, K2 B2 J", ["TABLE_REARRANGED"]),
        ("K8 B8 R8 O8", "K8 B8 R8, O8 K8 B8", ["TABLE_REARRANGED"]),
        ("O5 O6 O7", "O5 O6 O7 K2", ["MELD_MIXED"]),
    ],
)
def test_melds_stay_whole(table, after, expected):
    verdict = play(AMERICAN, table, "O8 K8 B8 K2 B2 R1", after, discard="R1", drawn=True)
    assert codes(verdict) == expected


def test_a_turn_leaves_its_discard_on_top():
    verdict = play(
        AMERICAN, "", "K2 R1", "", take=Take.DISCARD, discard="K2", top_discard=tile("B9")
    )
    assert verdict.position == position(AMERICAN, "", "R1 B9", top_discard=tile("K2"))


@pytest.mark.parametrize(
    ("take", "discard", "state", "expected"),
    [
        (None, "R1", {}, ["DRAW_REQUIRED"]),
        (None, "", {}, ["DRAW_REQUIRED", "DISCARD_REQUIRED"]),
        (None, "R9", {"drawn": True}, ["TILE_NOT_IN_RACK"]),
        (Take.DISCARD, "R1", {}, ["DISCARD_NOT_AVAILABLE"]),
        (Take.TRUMP, "R1", {}, ["TRUMP_NOT_AVAILABLE"]),
        (Take.TRUMP, "B9", {"trump": tile("B9")}, ["TRUMP_NOT_AVAILABLE"]),
        (Take.DISCARD, "B9", {"top_discard": tile("B9"), "drawn": True}, ["ALREADY_DRAWN"]),
    ],
)
def test_a_turn_takes_one_tile_and_discards_one(take, discard, state, expected):
    assert codes(play(AMERICAN, "", "K2 R1", "", take=take, discard=discard, **state)) == expected


def test_drawing_does_not_end_the_turn_and_a_timeout_does():
    start = position(AMERICAN, "", "K2 R1", pool_size=5)
    drawn = judge(AMERICAN, start, Draw()).position
    assert (drawn.drawn, drawn.pool_size) == (True, 4)
    assert codes(judge(AMERICAN, drawn, Draw())) == ["ALREADY_DRAWN"]
    late = judge(AMERICAN, drawn, Timeout())
    assert (late.position.rack, late.position.top_discard) == (tiles("K2"), tile("R1"))
    assert (late.draw_count, judge(AMERICAN, start, Timeout()).draw_count) == (0, 1)


@pytest.mark.parametrize(
    ("table", "last_three", "after", "win"),
    [
        ("O5 O6 O7", "K9 B9 O9", "O5 O6 O7, K9 B9 O9", WinType.HAND),
        ("O5 O6 O7", "O8 O9 O10", "O5 O6 O7 O8 O9 O10", WinType.FOOT),
        ("O5 O6 J", "O7 K9 B9", "O5 O6 O7, K9 B9 J", WinType.FOOT),
        ("O5 O6 O7, O8 O9 O10", "K9 B9 O9", "O5 O6 O7 O8 O9 O10, K9 B9 O9", WinType.HAND),
    ],
)
def test_going_out_without_having_opened(table, last_three, after, win):
    held = rack(ELEVEN, last_three, "R13")
    verdict = play(INTERNATIONAL, table, held, f"{after}, {ELEVEN}", False, None, "R13", drawn=True)
    assert (verdict.goes_out, verdict.win_type) == (True, win)
    assert (verdict.closed_hand is not None) == (win == WinType.HAND)


def test_the_trump_is_for_a_closed_hand_only():
    state = {"opened": False, "take": Take.TRUMP, "discard": "R13", "trump": tile("O10")}
    held = rack(ELEVEN, "O8 O9 R13")
    hand = play(INTERNATIONAL, "O5 O6 O7", held, f"O5 O6 O7, O8 O9 O10, {ELEVEN}", **state)
    foot = play(INTERNATIONAL, "O5 O6 O7", held, f"O5 O6 O7 O8 O9 O10, {ELEVEN}", **state)
    assert (hand.win_type, hand.position.trump) == (WinType.HAND, None)
    assert codes(foot) == ["TRUMP_NOT_AVAILABLE"]


def test_new_melds_that_fit_no_type_do_not_win_unless_they_can_have_added_to_the_table():
    rules = edition("international", closed_hands=(HandType("pairs", HandShape.PAIRS, (900,)),))
    held, state = rack(ELEVEN, "K9 B9 O9 R13"), {"opened": False, "discard": "R13", "drawn": True}
    after = f"K9 B9 O9, {ELEVEN}"
    assert codes(play(rules, "O5 O6 O7", held, f"O5 O6 O7, {after}", **state)) == [
        "NOT_A_CLOSED_HAND"
    ]
    assert play(rules, "K2 K3 K4", held, f"K2 K3 K4, {after}", **state).win_type == WinType.FOOT


@pytest.mark.parametrize(
    ("opened", "discard", "expected"),
    [
        (False, "R13", []),
        (False, "K9", ["NOT_A_CLOSED_HAND"]),
        (False, "", ["DISCARD_REQUIRED"]),
        (True, "R13", ["NOT_A_CLOSED_HAND"]),
    ],
)
def test_declaring(opened, discard, expected):
    before = position(INTERNATIONAL, "", rack(ELEVEN, "K9 B9 O9 R13"), opened, drawn=True)
    verdict = judge(INTERNATIONAL, before, Declare(discard=tile(discard)))
    assert (codes(verdict), verdict.goes_out) == (expected, not expected)
