"""The expert of American and International: telling positions, and whole games."""

import random
from collections import Counter

import pytest

from rummikub.engine.bots.levels import choose_move
from rummikub.engine.contract.enums import (
    Goal,
    HandShape,
    Level,
    MoveReason,
    OpeningTurn,
    Take,
)
from rummikub.engine.game.dealing import Deal, deal_tiles
from rummikub.engine.game.turns import apply
from rummikub.engine.game.views import PlayerView, View, view_of
from rummikub.engine.rules.deadline import search_timeout
from rummikub.engine.rules.values.editions import PRESETS, resolve
from rummikub.engine.rules.values.hand_types import HandType
from rummikub.engine.rules.values.melds import read_meld
from rummikub.engine.rules.values.moves import Declare, Draw, Position
from rummikub.engine.rules.values.tiles import NAMES, notation
from rummikub.engine.rules.variants import judge
from tests.games.calls import call

AMERICAN, INTERNATIONAL = PRESETS["american"], PRESETS["international"]
ONLY_PAIRS = (HandType("pairs", HandShape.PAIRS, (900,)),)
TWO_MELDS = "K10 K11 K12 B9 O9 R9 K1 B1 R4 R5 O6 O7 B13 O3 B5"


def tiles(text):
    return tuple(NAMES.index(name) for name in text.split())


def seen(rack, table=(), rules=AMERICAN, *, opened=True, top="", trump="", **more):
    """A view for two players. Without a `top` discard, the player has drawn."""
    position = Position(
        tuple(read_meld(rules, tiles(meld)) for meld in table),
        tiles(rack),
        opened,
        more.get("pool", 40),
        not top,
        *(tiles(top) or [None]),
        *(tiles(trump) or [None]),
    )
    other = PlayerView(more.get("other_holds", 11), True, tiles(f"{more.get('gone', '')} {top}"))
    return View(rules, position, 0, (PlayerView(len(position.rack), opened), other))


def expert(view):
    suggestion = choose_move(view, Goal.MOST_TILES, Level.EXPERT)
    verdict = judge(view.rules, view.position, suggestion.move)
    assert verdict.legal, verdict.violations
    assert suggestion.played == verdict.played
    assert suggestion.optimal == suggestion.goes_out == verdict.goes_out
    assert suggestion.goes_out == (suggestion.reason == MoveReason.GOES_OUT)
    return suggestion


def laid(view):
    suggestion = expert(view)
    return notation(suggestion.played), suggestion.reason


def thrown(view):
    return NAMES[expert(view).move.discard]


def test_it_goes_out_by_the_trump():
    suggestion = expert(seen("R4 R5 K9", top="B1", trump="R6"))
    assert (suggestion.move.take, suggestion.reason) == (Take.TRUMP, MoveReason.GOES_OUT)


@pytest.mark.parametrize(
    "hand",
    [
        "K1 K2 K3 B5 B6 B7 O9 O10 O11 O12 K13 B13 O13 J",
        "K1 K1 B3 B3 O5 O5 R7 R7 K9 K9 B11 B11 O13 J",
        "K1 B2 O3 R4 K5 B6 O7 R8 K9 B10 O11 J K13 B1",
    ],
)
def test_it_declares_a_closed_hand_of_any_shape(hand):
    suggestion = expert(seen(f"{hand} R2", rules=INTERNATIONAL, opened=False))
    assert isinstance(suggestion.move, Declare)


def test_it_keeps_the_pair_that_can_still_be_completed():
    rack = "R4 R5 K9 K10"
    assert thrown(seen(rack, gone="R3 R3 R6 R6")) in ("R4", "R5")
    assert thrown(seen(rack, gone="K8 K8 K11 K11")) in ("K9", "K10")


def test_it_keeps_what_goes_with_the_trump():
    assert thrown(seen("R4 R7 K9 K12", trump="R5")) in ("K9", "K12")
    assert thrown(seen("R4 R7 K9 K12", trump="K10")) in ("R4", "R7")


def test_it_does_not_hand_the_next_player_the_game():
    rack, table = "R7 R7 K9 K10", ["K7 B7 O7"]
    assert thrown(seen(rack, table)) == "R7"
    assert thrown(seen(rack, table, other_holds=1)) != "R7"


def test_it_takes_a_discard_that_helps_and_draws_for_one_that_does_not():
    rack = "R4 R5 K9 K10 B1 O13"
    taking, drawing = expert(seen(rack, top="R6")), expert(seen(rack, top="O7"))
    assert (taking.move.take, taking.reason) == (Take.DISCARD, MoveReason.TAKES_DISCARD)
    assert (drawing.move, drawing.reason) == (Draw(), MoveReason.DRAWS_FROM_POOL)


def test_it_leaves_a_discard_that_only_repeats_a_tile():
    assert expert(seen("R4 R5 R6 K9 K10 B1", top="R6")).move == Draw()


def test_in_american_it_opens_with_the_meld_that_takes_fewest_tiles():
    assert laid(seen(TWO_MELDS, opened=False)) == ("B9 O9 R9", MoveReason.OPENS)


def test_in_international_it_stays_closed_unless_melds_are_no_closed_hand():
    view = seen(TWO_MELDS, rules=INTERNATIONAL, opened=False)
    assert laid(view) == ("", MoveReason.WAITS_TO_OPEN)
    rules = resolve({"preset": "international", "closed_hands": ONLY_PAIRS})
    assert laid(view._replace(rules=rules)) == ("K10 K11 K12 B9 O9 R9", MoveReason.OPENS)


def test_it_holds_a_meld_until_the_game_nears_its_end():
    rack = "K12 B12 O12 R12 R4 R5 K1 B8"
    assert laid(seen(rack)) == ("", MoveReason.HOLDS_BACK)
    assert laid(seen(rack, other_holds=2)) == ("K12 B12 O12 R12", MoveReason.OPPONENT_NEARLY_OUT)
    assert laid(seen(rack, pool=1)) == ("K12 B12 O12 R12", MoveReason.POOL_NEARLY_EMPTY)


def test_it_holds_a_meld_that_would_let_the_other_player_out():
    assert laid(seen("B4 B5 B6 R9 R10 K1 O13", other_holds=1)) == ("", MoveReason.HOLDS_BACK)


def test_it_says_when_it_has_nothing_to_lay():
    assert laid(seen("R4 R5 K1 B8")) == ("", MoveReason.NOTHING_TO_PLAY)


def test_it_keeps_a_joker():
    assert thrown(seen("J K1 B5 O9 R13")) != "J"


def test_it_moves_when_its_time_is_up():
    view = seen(TWO_MELDS, ["R7 R8 R9"])
    with search_timeout(-1):
        suggestion = choose_move(view, Goal.MOST_TILES, Level.EXPERT)
    assert judge(view.rules, view.position, suggestion.move).legal
    assert (suggestion.reason, suggestion.optimal) == (MoveReason.MAKES_PROGRESS, False)


def test_it_needs_only_a_position():
    position = {"rack": "R4 R5 K9 K10 B1 O13", "opened": True, "topDiscard": "R6"}
    answer = call("SuggestMove", rules={"preset": "american"}, position=position, level="EXPERT")
    assert answer["reason"] == "TAKES_DISCARD"


def test_it_bears_a_view_with_more_tiles_than_the_box():
    view = seen("R4 R5 K9 K10", gone="R3 R6 J " * 30, other_holds=0, pool=500)
    assert thrown(view) in ("R4", "R5")


def test_it_bears_the_largest_and_densest_rack():
    rules = resolve({"preset": "american", "copies": 4, "jokers": 4, "rack_size": 30})
    pairs = "K1 K2 B1 B2 K4 K5 B4 B5 O3 R3 O6 R6 O7 " * 2
    assert thrown(seen(f"{pairs} J J J J R13", rules=rules, opened=False)) != "J"


def random_deal(seed):
    rng = random.Random(seed)
    options = {
        "preset": ("american", "international")[seed % 2],
        "copies": rng.randint(1, 4),
        "jokers": rng.randint(0, 4),
        "max_players": 8,
        "opening_points": rng.choice([0, 21, 50, 60]),
        "opening_turn": rng.choice([OpeningTurn.NEW_MELDS_ONLY, OpeningTurn.THEN_TABLE]),
        "one_high": rng.random() < 0.5,
        "ascending_runs": rng.random() < 0.5,
        "joker_penalty": rng.choice([0, 30, 1000]),
    }
    if options["preset"] == "american":
        options["rack_size"] = rng.choice([1, 2, 3, 7, 14, 24 if options["copies"] == 1 else 30])
    elif rng.random() < 0.3:
        options["closed_hands"] = ONLY_PAIRS
    rules = resolve(options)
    room = (52 * rules.copies + rules.jokers - 3) // rules.rack_size
    return Deal(rules, rng.randint(2, min(room, 5)), str(seed))


def play_out(seed):
    """Experts in every seat, each checked against `BEST` and against its own shuffled rack."""
    game, rng = deal_tiles(random_deal(seed)), random.Random(seed)
    while not game.result:
        view = view_of(game, game.current_seat)
        position, suggestion = view.position, expert(view)
        assert suggestion.goes_out == choose_move(view, Goal.MOST_TILES, Level.BEST).goes_out
        shuffled = position._replace(rack=tuple(rng.sample(position.rack, len(position.rack))))
        assert expert(view._replace(position=shuffled)) == suggestion
        if suggestion.reason == MoveReason.TAKES_DISCARD:
            assert suggestion.move.discard != position.top_discard
        game = apply(game, suggestion.move).game
    assert game.idle_turns < 20, "they passed discards around until the game was stopped"


def test_games_between_experts_under_any_options(this_round):
    for seed in this_round.seeds(10, 90):
        play_out(seed)


@pytest.mark.parametrize("rules", [AMERICAN, INTERNATIONAL], ids=["american", "international"])
def test_it_beats_medium(rules):
    winners = Counter()
    for seed in range(20):
        for levels in ((Level.EXPERT, Level.MEDIUM), (Level.MEDIUM, Level.EXPERT)):
            game = deal_tiles(Deal(rules, 2, str(seed)))
            while not game.result:
                seat = game.current_seat
                move = choose_move(view_of(game, seat), Goal.MOST_TILES, levels[seat]).move
                game = apply(game, move).game
            winners.update(levels[seat] for seat in game.result.winners)
    assert winners[Level.EXPERT] > 1.5 * winners[Level.MEDIUM]
