"""Hints, repairs and arrangements as a caller sees them."""

import pytest

from rummikub import Client, Declare, Draw, Meld, Pass, Play, Position, Rules, Take

client = Client()


def hint(table, rack, rules=None, opened=True, goal=None, level=None, **more):
    position = Position(table=table, rack=rack, opened=opened, **more)
    suggestion = client.suggest_move(position, rules=rules, goal=goal, level=level)
    assert client.validate_move(position, suggestion.move, rules=rules).legal
    return suggestion


def played(*arguments, **more):
    return str(hint(*arguments, **more).played)


def story(answer):
    pairs = zip(answer.changes, answer.move.table, strict=True)
    return [(change.status, change.old_meld_index, str(meld.tiles)) for change, meld in pairs]


def test_a_joker_alone_is_a_play():
    suggestion = hint(["R4 R5 R6"], "J")
    assert (suggestion.played, suggestion.goes_out, suggestion.optimal) == (("J",), True, True)


def test_an_opening_of_exactly_the_points_needed():
    assert played([], "K10 B10 R10 O2", opened=False) == "K10 B10 R10"
    assert hint([], "K10 B10 R10 O2", Rules(opening_points=31), opened=False).move == Draw()


def test_with_nothing_to_play_it_draws_or_passes():
    assert hint(["R4 R5 R6"], "B9").move == Draw()
    assert hint(["R4 R5 R6"], "B9", pool_size=0).move == Pass()


def test_the_goals_differ():
    rack = "K1 K2 K4 K5 B13 O13 J"
    assert played([], rack, goal="most_tiles") == "K1 K2 K4 K5 J"
    assert played([], rack, goal="most_points") == "B13 O13 J"


def test_only_some_editions_let_an_opening_go_on_to_the_table():
    position = (["R4 R5 R6"], "K11 B11 O11 R7 B2")
    assert played(*position, "standard", opened=False) == "K11 B11 O11"
    assert played(*position, "sabra-1978", opened=False) == "K11 B11 O11 R7"


def test_each_edition_frees_a_joker_in_its_own_way():
    position = (["R4 R5 J", "K9 B9 O9 R9"], "K2 K3 R3")
    assert played(*position, "standard") == "K2 K3 R3"
    assert played(*position, "dutch-sabra") == "R3"


def test_it_says_what_became_of_each_meld_and_keeps_them_in_place():
    suggestion = hint(["K1 B1 O1", "R4 R5 R6 R7", "K9 K10 K11"], "K7 B7 K12 O3")
    assert story(suggestion) == [
        ("UNTOUCHED", 0, "K1 B1 O1"),
        ("CHANGED", 1, "R4 R5 R6"),
        ("CHANGED", 2, "K9 K10 K11 K12"),
        ("NEW", None, "K7 B7 R7"),
    ]


def test_melds_that_could_be_read_either_way_round_are_left_alone():
    groups = ["K4 B4 O4", "K5 B5 O5", "K6 B6 O6"]
    suggestion = hint([*groups, "R9 R10 R11"], "R12 K1")
    assert [change.status for change in suggestion.changes] == ["UNTOUCHED"] * 3 + ["CHANGED"]


def test_each_level_rearranges_more_than_the_last():
    table = ["R1 R2 R3", "K5 K6 K7 K8", "B9 B10 B11 B12", "O6 O7 O8 O9"]
    rack = "R4 B5 O5 K9 R13 R9"
    counts = [len(hint(table, rack, level=level).played) for level in ("easy", "medium", "best")]
    assert counts[0] < counts[1] < counts[2]
    assert not hint(table, rack, level="easy").optimal


def test_it_takes_the_discard_only_to_use_it():
    assert hint([], "R4 R5 K9 O1", "american", top_discard="B12").move == Draw()
    move = hint([], "R4 R5 K9 O1", "american", top_discard="R6").move
    assert (move.take, move.table) == (Take.DISCARD, (Meld("R4 R5 R6", "RUN"),))


def test_it_takes_the_trump_only_to_win():
    assert hint([], "R4 R5 K9 O1", "american", trump="R6").move == Draw()
    win = hint([], "R4 R5 K9", "american", trump="R6")
    assert (win.move.take, win.move.discard, win.goes_out) == (Take.TRUMP, "K9", True)


def test_it_declares_a_closed_hand():
    rack = "K2 K2 K9 K9 B4 B4 B12 B12 O7 O7 R1 R1 R10 O13"
    win = hint([], rack, "international", opened=False, trump="R10")
    assert (win.move, win.goes_out) == (Declare(take="TRUMP", discard="O13"), True)


def test_a_repair_keeps_what_it_can_and_lays_nothing_else():
    position = Position(table=["R4 R5 R6"], rack="R7 R9 K2 B2 O2 R3", opened=True)
    repair = client.repair_move(position, ["R4 R5 R6 R7 R9", "K2 B2 O2"])
    assert (str(repair.played), str(repair.returned)) == ("K2 B2 O2 R7", "R9")
    assert [violation.code for violation in repair.violations] == ["RUN_HAS_GAP"]
    assert repair.optimal and client.validate_move(position, repair.move).legal


def test_a_legal_play_needs_no_repair_and_a_hopeless_one_is_a_draw():
    position = Position(table=["R4 R5 R6"], rack="R7 K2", opened=True)
    assert client.repair_move(position, ["R7 R6 R5 R4"]).move == Play([Meld("R7 R6 R5 R4", "RUN")])
    repair = client.repair_move(position, ["R4 R5 R6 K2"])
    assert (repair.move, repair.returned) == (Draw(), ("K2",))


@pytest.mark.parametrize(
    ("tiles", "rules", "leftover"),
    [
        ("R4 R5 R6 R7 K7 B7", None, ""),
        ("R4 R5 R6 K6 B6", None, 2),
        ("J J", None, "J J"),
        ("R12 R13 R1", None, "R1 R12 R13"),
        ("R12 R13 R1", Rules(one_high=True), ""),
        ("", None, ""),
    ],
)
def test_arrange(tiles, rules, leftover):
    arranged = client.arrange_melds(tiles, rules=rules)
    left = len(arranged.leftover) if isinstance(leftover, int) else str(arranged.leftover)
    assert (left, arranged.complete, arranged.optimal) == (leftover, not leftover, True)
    assert all(client.validate_meld(meld, rules=rules).valid for meld in arranged.melds)
    laid = [tile for meld in arranged.melds for tile in meld.tiles]
    assert sorted([*laid, *arranged.leftover]) == sorted(tiles.split())


def test_compare_names_the_editions_that_allow_a_play():
    position = Position(table=["R4 R5 J", "B7 B8 B9"], rack="R6 K2", opened=True)
    assert client.compare_move(position, ["R4 R5 R6", "B7 B8 B9 J"]).legal_in == ("standard", "xp")
