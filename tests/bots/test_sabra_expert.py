"""Sabra's expert: legal moves, true reasons, and wins."""

import random
from functools import partial

import pytest

from rummikub.engine.bots.levels import choose_move
from rummikub.engine.contract.enums import EmptyPool, Goal, Level, MoveReason, OpeningJokers
from rummikub.engine.game.views import View
from rummikub.engine.hints.suggestions import suggest
from rummikub.engine.rules.deadline import search_timeout
from rummikub.engine.rules.values.moves import Draw, Position
from rummikub.engine.rules.values.tiles import JOKER, notation, tiles_in
from testkit.deals import play_deal
from tests.bots.sabra import STANDARD, check_reason, legal_hint, mixed_table, seen, turns_of
from tests.rules.house_rules import HOUSE_RULES, as_options
from tests.rules.notation import edition

JUNK = "K1 B3 O7 R11 K5"

expert = partial(legal_hint, Level.EXPERT)
expert_turns = partial(turns_of, Level.EXPERT)


def check_game(rules, seed, names):
    for view, hint in expert_turns(rules, seed, names):
        check_reason(view, hint)


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_a_game_under_each_house_rule(name):
    rules = edition(**as_options(HOUSE_RULES[name]))
    check_game(rules, name, ["EXPERT", "hoarder", "BEST"])


def test_games_under_mixed_rules(this_round):
    for seed in this_round.seeds(4, 56):
        rules, names = mixed_table(Level.EXPERT, seed, rack_sizes=(3, 7, 12))
        check_game(rules, str(seed), names)


def test_the_same_view_gets_the_same_move_however_the_rack_is_ordered():
    reasons = set()
    for view, hint in expert_turns(STANDARD, "again", ["EXPERT"] * 3):
        backward = view.position._replace(rack=view.position.rack[::-1])
        assert expert(view) == expert(view._replace(position=backward)) == hint
        reasons.add(hint.reason)
    assert {MoveReason.OPENS, MoveReason.POOL_NEARLY_EMPTY} <= reasons


def test_it_holds_what_best_would_lay():
    hint = expert(seen("R4 R5 R6", f"R7 K9 B9 O9 {JUNK}", 9))
    assert (hint.move, hint.reason, hint.optimal) == (Draw(), MoveReason.HOLDS_BACK, False)


def test_it_waits_to_open_and_then_opens_with_the_fewest_tiles_and_no_joker():
    melds = "K12 B12 O12 R1 R2 R3 J"
    assert expert(seen("", f"{melds} {JUNK}", 9, opened=False)).reason == MoveReason.WAITS_TO_OPEN
    hint = expert(seen("", f"{melds} K7", 9, opened=False))
    assert (notation(hint.played), hint.reason) == ("K12 B12 O12", MoveReason.OPENS)


def test_it_opens_with_the_meld_that_nobody_can_add_to():
    hint = expert(seen("", "K13 B13 O13 R13 R13 R12 R11 B9 B10 B11 K2", 9, opened=False))
    assert notation(hint.played) == "K13 B13 O13"


def test_where_an_opening_takes_no_turn_it_waits_until_it_can_go_out():
    rules, rack = edition("dutch-sabra"), "K12 B12 O12 R7"
    waiting = expert(seen("R4 R5 R6", f"{rack} K2", 9, rules=rules, opened=False))
    assert waiting.reason == MoveReason.WAITS_TO_OPEN
    assert expert(seen("R4 R5 R6", rack, 9, rules=rules, opened=False)).goes_out


def test_it_opens_early_where_never_opening_is_dear():
    rules = edition(unopened_penalty=500)
    view = seen("R4 R5 R6", f"K12 B12 O12 {JUNK}", 5, rules=rules, opened=False)
    assert expert(view).reason == MoveReason.OPENS
    assert expert(view._replace(rules=STANDARD)).reason == MoveReason.WAITS_TO_OPEN


def test_it_unloads_a_dear_joker_only_when_someone_is_nearly_out():
    rules = edition(joker_penalty=1000)
    table = "R1 R2 R3 R4 R5 R6 R7 R8, B1 B2 B3 B4 B5 B6 B7 B8, O1 O2 O3 O4 O5 O6 O7 O8"
    rack = "J K13 K13 B12 B12 O11 O11 K10 K10 K7 K7 K4 K4"
    hint = expert(seen(table, rack, 1, 1, 1, rules=rules))
    assert (JOKER in hint.played, hint.reason) == (True, MoveReason.OPPONENT_NEARLY_OUT)
    assert expert(seen(table, rack, 8, 8, 8, rules=rules)).reason == MoveReason.HOLDS_BACK


@pytest.mark.parametrize(
    ("ending", "last_turn"),
    [(EmptyPool.STOP, {"pool_size": 2}), (EmptyPool.LAST_ROUND, {"pool_size": 0, "final_seat": 1})],
)
def test_it_unloads_on_what_may_be_its_last_turn(ending, last_turn):
    rules = edition(empty_pool=ending)
    hint = expert(seen("R4 R5 R6", f"R7 K9 B9 O9 {JUNK}", 30, rules=rules, **last_turn))
    assert (notation(hint.played), hint.reason) == ("K9 B9 O9 R7", MoveReason.POOL_NEARLY_EMPTY)


def test_it_stalls_so_that_a_hoarder_finds_the_pool_empty():
    pools = {
        view.position.pool_size: hint.reason == MoveReason.STALLS
        for seed in range(6)
        for view, hint in expert_turns(STANDARD, str(seed), ["EXPERT", "hoarder"])
        if not hint.goes_out
    }
    assert (pools[1], pools[2]) == (False, True)


@pytest.mark.parametrize("opponent", ["BEST", "hoarder", "stubborn"])
def test_it_wins_most_games_against_each_opponent(opponent):
    tallies = [play_deal("standard", "EXPERT", [opponent], str(n)) for n in range(10)]
    assert sum(tally.wins for tally in tallies) / len(tallies) >= 0.8


@pytest.mark.parametrize("pool_size", [None, 0, 3, 200])
@pytest.mark.parametrize("racks", [(), (1,), (212, 212)])
def test_a_view_that_fits_no_deal_still_gets_a_move(racks, pool_size):
    view = seen("R4 R5 R6", f"R7 K9 B9 O9 {JUNK}", *racks, pool_size=pool_size)
    assert expert(view if racks else view._replace(players=())).reason


def test_with_no_time_to_find_a_play_it_does_not_say_that_there_is_none():
    rules = edition(
        "xp", opening_points=0, max_jokers_per_meld=1, opening_jokers=OpeningJokers.IGNORE
    )
    view = seen("", "B9 J B13 O13", 9, rules=rules, opened=False)
    assert suggest(rules, view.position).played
    with search_timeout(0):
        assert choose_move(view, Goal.MOST_TILES, Level.EXPERT).reason is None


@pytest.mark.parametrize("opened", [False, True])
def test_with_no_time_it_still_holds_goes_out_and_unloads(opened):
    largest = edition(copies=4, jokers=4)
    rack = tuple(random.Random(0).sample(tiles_in(largest.box), 120))
    with search_timeout(0):
        hints = [
            choose_move(view, Goal.MOST_TILES, Level.EXPERT)
            for view in (
                seen("R4 R5 R6", f"K12 B12 O12 {JUNK}", 9, opened=opened),
                seen("R4 R5 R6", "K12 B12 O12", 9, opened=opened),
                View(largest, Position((), rack, opened, pool_size=0)),
            )
        ]
    assert (hints[0].move, hints[1].goes_out) == (Draw(), True)
    assert len(hints[2].played) > 80
