"""The level HARD: the expert, less its long waits on a full rack."""

import pytest

from rummikub.engine.contract.enums import Level, MoveReason
from rummikub.engine.game.dealing import Deal, deal_tiles
from rummikub.engine.game.views import view_of
from rummikub.engine.rules.deadline import search_timeout
from rummikub.engine.rules.values.editions import PRESETS
from rummikub.engine.rules.values.moves import Draw
from rummikub.engine.rules.values.tiles import JOKER, notation
from testkit.deals import play_deal
from tests.bots.sabra import STANDARD, check_reason, legal_hint, mixed_table, seen, turns_of
from tests.rules.house_rules import HOUSE_RULES, as_options
from tests.rules.notation import edition

# Twelve tiles that meld with nothing in these tests.
JUNK = "K1 K1 B3 B3 O7 O7 K5 K5 O2 O2 B13 B13"


def hard(view):
    return legal_hint(Level.HARD, view)


def check_game(rules, seed, names):
    """Gives the number of turns in which a full rack made it lay."""
    laid = 0
    for view, hint in turns_of(Level.HARD, rules, seed, names):
        check_reason(view, hint)
        if len(view.position.rack) >= 16:
            assert hint.played or hint.reason == MoveReason.NOTHING_TO_PLAY
            laid += bool(hint.played)
    return laid


def test_it_never_draws_on_a_full_rack_that_could_lay_under_any_house_rule():
    for name, options in HOUSE_RULES.items():
        assert check_game(edition(**as_options(options)), name, ["HARD", "BEST"]), name


def test_games_under_mixed_rules(this_round):
    for seed in this_round.seeds(3, 150):
        rules, names = mixed_table(Level.HARD, seed, rack_sizes=(7, 12))
        check_game(rules, str(seed), names)


def test_it_draws_with_15_tiles_and_lays_with_16():
    rack = f"K9 B9 O9 {JUNK}"
    holding, laying = hard(seen("R4 R5 R6", rack, 9)), hard(seen("R4 R5 R6", f"{rack} R11", 9))
    assert (holding.move, holding.reason) == (Draw(), MoveReason.HOLDS_BACK)
    assert (notation(laying.played), laying.reason) == ("K9 B9 O9", MoveReason.MAKES_PROGRESS)


def test_it_lays_one_tile_where_best_would_lay_many():
    view = seen("K10 B10 O10", f"R10 R4 R5 R6 {JUNK}", 9)
    assert len(legal_hint(Level.BEST, view).played) == 4
    assert notation(hard(view).played) == "R10"


def test_it_opens_on_a_full_rack_with_as_little_as_it_can():
    hint = hard(seen("", f"K11 B11 O11 R4 R5 R6 {JUNK}", 9, opened=False))
    assert (notation(hint.played), hint.reason) == ("K11 B11 O11", MoveReason.OPENS)


def test_it_lays_a_joker_only_if_nothing_else_can_be_laid():
    assert notation(hard(seen("K10 B10 O10", f"J R10 R8 R12 {JUNK}", 9)).played) == "R10"
    assert JOKER in hard(seen("K10 B10 O10", f"J B7 R8 K12 {JUNK}", 9)).played


def test_it_finds_a_play_that_takes_two_tiles_and_a_meld_of_the_table():
    hint = hard(seen("R8 R9 R10 R11", f"K11 O11 K8 B6 {JUNK}", 9))
    assert notation(hint.played) == "K11 O11"


@pytest.mark.parametrize("opened", [False, True])
def test_with_no_time_it_still_lays(opened):
    view = seen("R4 R5 R6", f"K11 B11 O11 R9 {JUNK}", 9, opened=opened)
    with search_timeout(0):
        assert hard(view).played


def test_the_same_view_gets_the_same_move_however_the_rack_is_ordered():
    for view, hint in turns_of(Level.HARD, STANDARD, "again", ["HARD", "BEST"]):
        backward = view.position._replace(rack=view.position.rack[::-1])
        assert hard(view._replace(position=backward)) == hint


@pytest.mark.parametrize("preset", ["american", "international"])
def test_outside_sabra_it_is_the_expert(preset):
    game = deal_tiles(Deal(PRESETS[preset], 2, "same"))
    view = view_of(game, game.current_seat)
    assert hard(view) == legal_hint(Level.EXPERT, view)


def test_it_wins_most_games_against_best():
    tallies = [play_deal("standard", "HARD", ["BEST"], str(n)) for n in range(10)]
    assert sum(tally.wins for tally in tallies) / len(tallies) >= 0.8
