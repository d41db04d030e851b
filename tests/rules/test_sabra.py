import pytest

from rummikub.engine.contract.enums import JokerMelds, JokerReuse, OpeningTurn
from rummikub.engine.rules.values.moves import Draw, Pass, Timeout
from rummikub.engine.rules.variants import judge
from rummikub.engine.rules.wording.messages import message
from tests.rules.notation import codes, edition, melds, play, position, tiles

STANDARD = edition()


def test_a_play_returns_the_position_after_it_with_the_rack_in_its_order():
    verdict = play(STANDARD, "O5 O6 O7 O8", "R2 B5 K9 K5 B1", "O8 O7 O6, O5 K5 B5")
    assert verdict.played == tiles("K5 B5")
    assert verdict.position.rack == tiles("R2 K9 B1")
    assert verdict.position.table == melds(STANDARD, "RUN: O6 O7 O8, GROUP: K5 B5 O5")
    assert not verdict.goes_out


def test_every_fault_comes_at_once_and_points_at_its_tiles():
    verdict = play(STANDARD, "O5 O6 O7 O8, K1 B1 R1", "B9", "K1 B1 R1, O5 O6 O7, B9 B10")
    assert [
        (v.code.name, v.meld_index, v.old_meld_index, v.tile_indexes) for v in verdict.violations
    ] == [
        ("MELD_TOO_SHORT", 2, None, (0, 1)),
        ("TABLE_TILE_REMOVED", None, 0, (3,)),
        ("TILE_NOT_IN_RACK", 2, None, (1,)),
    ]


def test_of_identical_tiles_the_one_in_the_changed_meld_is_blamed():
    verdict = play(STANDARD, "O5 O6 O7", "K7 B7", "K7 O7 B7, O5 O6 O7")
    [violation] = verdict.violations
    assert (violation.meld_index, violation.tile_indexes) == (0, (1,))


@pytest.mark.parametrize(
    ("preset", "table", "rack", "after", "opened", "expected"),
    [
        # An unfinished meld says nothing yet about the opening, or about the joker in it.
        ("standard", "", "B11 B12 K2", "B11 B12", False, ["MELD_TOO_SHORT"]),
        ("sabra-1978", "", "B11 B12 K2", "B11 B12", False, ["MELD_TOO_SHORT"]),
        ("pressman", "O5 O6 J", "K2", "O5 O6 J K2", True, ["MELD_MIXED"]),
        ("pressman", "O5 O6 O7 J", "O8", "O5 O6 O7 O8", True, ["TABLE_TILE_REMOVED"]),
        ("standard", "O5 O6 O7", "B10 B11 B12", "B10 B11 B12", False, ["TABLE_TILE_REMOVED"]),
        ("standard", "O5 O6 O7", "K2", "O5 O6 O7", False, ["NOTHING_PLAYED"]),
        # These tiles would open, had they left the table alone.
        ("standard", "B7 B8 B9", "B10 B11 B12", "B7 B8 B9 B10 B11 B12", False, [
            "TABLE_USED_BEFORE_OPENING"
        ]),
        # A fault in another meld is still reported.
        ("dutch-sabra", "O5 O6 O7 J", "K2 B2 R9", "O5 O6 O7, K2 B2 J, R9", True, [
            "MELD_TOO_SHORT", "JOKER_NOT_REPLACED"
        ]),
    ],
)  # fmt: skip
def test_a_fault_that_only_follows_from_another_is_left_out(
    preset, table, rack, after, opened, expected
):
    assert codes(play(edition(preset), table, rack, after, opened)) == expected


def test_a_low_opening_says_how_far_it_got():
    verdict = play(STANDARD, "", "K9 B9 O9 R1", "K9 B9 O9", opened=False)
    [violation] = verdict.violations
    assert message(violation) == "the opening is worth 27 of the 30 needed"
    assert (violation.required, violation.actual, verdict.opening_value) == (30, 27, 27)


def test_an_opening_need_not_be_visible_afterwards():
    rules = edition(opening_turn=OpeningTurn.THEN_TABLE)
    table, after = "K7 K8 K9, B7 B8 B9, O7 O8 O9", "K7 K8 K9 K10, B7 B8 B9 B10, O7 O8 O9 O10"
    verdict = play(rules, table, "K10 B10 O10", after, opened=False)
    assert (verdict.legal, verdict.opening_value) == (True, 30)


def test_of_two_possible_openings_the_better_one_counts():
    rules = edition(opening_turn=OpeningTurn.THEN_TABLE)
    table, after = "K7 K8 K9, B7 B8 B9", "K7 K8 K9 K10, B7 B8 B9 B10, O10 O11 O12"
    verdict = play(rules, table, "K10 B10 O10 O11 O12", after, opened=False)
    assert (verdict.legal, verdict.opening_value) == (True, 33)


def test_a_tile_cannot_both_open_and_replace_a_joker():
    table, rack = "K8 K9 J, B7 B8 B9, O7 O8 O9", "K10 B10 O10 R1 R2"
    after = "K8 K9 K10, B7 B8 B9 B10, O7 O8 O9 O10, R1 R2 J"
    assert play(edition("dutch-sabra"), table, rack, after).legal
    verdict = play(edition("dutch-sabra"), table, rack, after, opened=False)
    assert verdict.opening_value == 30
    assert message(verdict.violations[0]).startswith("no opening leaves this play legal")


def test_an_untouched_meld_keeps_its_kind_though_it_is_sent_without():
    verdict = play(STANDARD, "GROUP: O4 J J, K1 K2 K3", "K4", "O4 J J, K1 K2 K3 K4")
    assert verdict.position.table[0] == melds(STANDARD, "GROUP: O4 J J")[0]


@pytest.mark.parametrize(
    ("joker_melds", "after", "expected"),
    [
        (JokerMelds.FREE, "O5 O6 O7, K2 B2 J", []),
        (JokerMelds.KEEP_MEANING, "O5 O6 O7, K2 B2 J", ["JOKER_NOT_REPLACED"]),
        (JokerMelds.KEEP_MEANING, "O6 O7 J, K5 B5 O5", []),
        (JokerMelds.ADD_ONLY, "O6 O7 J, K5 B5 O5", ["JOKER_MELD_BROKEN"]),
        (JokerMelds.ADD_ONLY, "O6 O7 O8, K5 B5 O5, K2 B2 J", []),
    ],
)
def test_freeing_a_joker(joker_melds, after, expected):
    verdict = play(edition(joker_melds=joker_melds), "O5 O6 O7 J", "K2 B2 K5 B5 O8", after)
    assert codes(verdict) == expected


@pytest.mark.parametrize(
    ("home", "allowed_by"),
    [
        ("R1 R2 R3 R4 J", "ANYWHERE"),
        ("R1 R2 R3, R4 J R6", "ANYWHERE NEW_MELD"),
        ("R1 R2 R3 R4 J R6 R7", "ANYWHERE TWO_RACK_TILES RACK_TILES_FIRST"),
        ("R1 R2 R3, R4 R5 R6, R7 J R9", "ANYWHERE NEW_MELD TWO_RACK_TILES RACK_TILES_FIRST"),
        ("R1 R2 R3 R4 R5 R6 R7 J R9", "ANYWHERE TWO_RACK_TILES RACK_TILES_FIRST"),
    ],
)
def test_reusing_a_joker(home, allowed_by):
    for reuse in JokerReuse:
        rules = edition(joker_reuse=reuse)
        verdict = play(rules, "O5 O6 J, R1 R2 R3 R4", "O7 R5 R6 R7 R9", f"O5 O6 O7, {home}")
        assert codes(verdict) == ([] if reuse.name in allowed_by.split() else ["JOKER_MISUSED"])


def test_joker_faults_name_the_joker():
    table, after = "K1 K2 K3, O9 J R9 B9", "K1 K2 K3 K4 J, B9 O9 R9"
    not_replaced, misused = play(edition("dutch-sabra"), table, "K4", after).violations
    assert message(not_replaced) == (
        "the joker of O9 J R9 B9 stands for K9: to free it, play that tile from the rack"
    )
    assert (not_replaced.old_meld_index, not_replaced.tile_indexes) == (1, (1,))
    assert not_replaced.tiles == tiles("K9")
    assert message(misused) == "the freed joker in K1 K2 K3 K4 J must go into a new meld"
    assert (misused.meld_index, misused.tile_indexes) == (0, (4,))


@pytest.mark.parametrize(
    ("move", "pool", "expected", "draws", "left"),
    [
        (Draw(), None, [], 1, None),
        (Draw(), 4, [], 1, 3),
        (Draw(), 0, ["POOL_EMPTY"], 0, None),
        (Pass(), 0, [], 0, 0),
        (Pass(), None, ["PASS_NOT_ALLOWED"], 0, None),
        (Timeout(), 9, [], 3, 6),
        (Timeout(), 2, [], 2, 0),
    ],
)
def test_moves_that_lay_nothing(move, pool, expected, draws, left):
    verdict = judge(STANDARD, position(STANDARD, "O5 O6 O7", "K2", pool_size=pool), move)
    assert (codes(verdict), verdict.draw_count) == (expected, draws)
    assert (verdict.position and verdict.position.pool_size) == left


def test_a_timeout_may_clear_a_table_that_nobody_can_put_back():
    rules = edition(timeout_clears_table=True)
    before = position(rules, "O5 O6 O7 O8", "K8 B1 R3", opened=False, pool_size=1)
    mess = Timeout(melds(rules, "O5 O6 O7, O8 K8"))
    verdict = judge(rules, before, mess)
    assert verdict.position == position(rules, "RUN: O5 O6 O7", "B1 R3", False, pool_size=0)
    assert (verdict.played, verdict.draw_count) == (tiles("K8"), 3)
    assert codes(judge(STANDARD, before, mess)) == ["TIMEOUT_NOT_ALLOWED"]
    for tidy in ("O5 O6 O7 O8", "O5 O6 O7 O8,"):  # an empty meld is no mess
        assert codes(judge(rules, before, Timeout(melds(rules, tidy)))) == ["TIMEOUT_NOT_ALLOWED"]
