"""On small tile sets the solver agrees with trying every table on the validator."""

import random
from dataclasses import replace

import pytest

from rummikub.engine.bots.levels import choose_move
from rummikub.engine.contract.enums import (
    Goal,
    Level,
    MeldStatus,
    Take,
)
from rummikub.engine.game.views import View
from rummikub.engine.hints.arrangements import arrange
from rummikub.engine.hints.repairs import repair
from rummikub.engine.hints.suggestions import suggest
from rummikub.engine.rules.plays.melding import best_melds, meld_value
from rummikub.engine.rules.plays.opening_worth import can_open
from rummikub.engine.rules.values.melds import read_meld, table_bag
from rummikub.engine.rules.values.moves import Draw, Play, Position
from rummikub.engine.rules.values.tiles import bag_of, holds, remove, tiles_in
from rummikub.engine.rules.variants import judge, variant_of
from tests.hints import brute_force
from tests.hints.small_cases import (
    any_box,
    before_or_after_drawing,
    checked,
    every_sabra,
    position_with,
    under_house_rules,
    under_sabra_options,
    weight_for,
)
from tests.rules.house_rules import OF_PLAYS
from tests.rules.random_plays import OPENINGS_OF_ALL_GAMES


def assert_nothing_broken_needlessly(rules, position, suggestion):
    move = suggestion.move
    standing = {old for status, old in suggestion.changes if status == MeldStatus.UNTOUCHED}
    tiles = [tile for meld in move.table for tile in meld.tiles]
    tables = brute_force.layouts(rules, tiles)
    for index in set(range(len(position.table))) - standing:
        kept = tuple(position.table[old].readings[0].laid for old in {index, *standing})
        for rest in tables(bag_of(tiles) - table_bag(kept)):
            gentler = Play(kept + rest, move.take, move.discard)
            if judge(rules, position, gentler).legal:
                # A meld whose joker changed places with another only seems to stand.
                seeming = [old for old in (index, *standing) if position.table[old].jokers]
                others = tuple(m for old, m in enumerate(position.table) if old not in seeming)
                alone = replace(gentler, table=(*(m for m in kept if not m.jokers), *rest))
                verdict = judge(rules, position._replace(table=others), alone)
                assert not verdict.legal, (rules, position, move, gentler)


def check_sabra(dice, rules, **shape):
    position, goal = brute_force.small_position(dice, rules, **shape), dice.choice(list(Goal))
    weight = weight_for(rules, goal)
    best = checked(rules, position, suggest(rules, position, goal))
    expected = brute_force.most(rules, position, weight)
    assert (sum(map(weight, best.played)), best.optimal) == (expected, True), (rules, position)
    if best.played:
        assert_nothing_broken_needlessly(rules, position, best)
    view = View(rules, position)
    medium, easy = (
        sum(map(weight, checked(rules, position, choose_move(view, goal, level)).played))
        for level in (Level.MEDIUM, Level.EASY)
    )
    assert easy <= medium <= expected


def check_discards(dice, preset):
    rules = any_box(dice, preset, opening_turn=dice.choice(OPENINGS_OF_ALL_GAMES))
    position, goal = position_with(2, dice, rules), dice.choice(list(Goal))
    position, weight = before_or_after_drawing(dice, position), weight_for(rules, goal)
    best = checked(rules, position, suggest(rules, position, goal))
    assert (best.goes_out, best.optimal) == (brute_force.can_win(rules, position), True), (
        rules,
        position,
    )
    if not best.goes_out:
        take = None if position.drawn else Take.DISCARD
        hand = position.rack if position.drawn else (*position.rack, position.top_discard)
        expected = brute_force.most(rules, position, weight, hand, take)
        if best.move == Draw():
            # As good without it: the rack, and a drawn tile that is thrown away again.
            drawn = position._replace(drawn=True, rack=hand, top_discard=None)
            assert expected <= brute_force.most(rules, drawn, weight)
            assert not position.drawn
        elif goal == Goal.MOST_TILES:
            assert len(best.played) == expected, (rules, position, best)
        elif position.drawn:
            fall = sum(map(weight, (*best.played, best.move.discard)))
            assert fall == brute_force.greatest_fall(rules, position, weight), (rules, position)
    for level in (Level.MEDIUM, Level.EASY):
        checked(rules, position, choose_move(View(rules, position), goal, level))


def check_repair(dice, rules):
    position = position_with(3, dice, rules)._replace(drawn=variant_of(rules).discards)
    tried = dice.sample(position.rack, dice.randint(1, len(position.rack)))
    table = [list(meld.tiles) for meld in position.table] + [[]]
    for tile in tried:
        dice.choice(table).append(tile)
    move = Play(tuple(read_meld(rules, tiles) for tiles in table if tiles))
    mended, returned = repair(rules, position, move, judge(rules, position, move))
    checked(rules, position, mended)
    plays = brute_force.legal_plays(rules, position, position.rack, None, len)
    expected = next((len(some) for some, _ in plays if holds(bag_of(tried), bag_of(some))), 0)
    assert (len(mended.played), mended.optimal) == (expected, True), (rules, position, move)
    assert returned == tuple(sorted(remove(tried, mended.played)))


def check_meld_value(dice, rules):
    position = brute_force.small_position(dice, rules, melds=1, rack=7)
    tiles = [*position.rack, *(tile for meld in position.table for tile in meld.tiles)]
    tables = brute_force.layouts(rules, tiles)
    every = [table for some in brute_force.subsets(tiles) for table in tables(bag_of(some))]
    expected = max(sum(meld.readings[0].value for meld in table) for table in every)
    melds = best_melds(rules, bag_of(tiles))
    assert meld_value(rules, bag_of(tiles)) == expected
    assert sum(meld.readings[0].value for meld in melds) == expected
    assert holds(bag_of(tiles), table_bag(melds))
    unopened = Position((), tuple(tiles), False)
    assert can_open(rules, tiles) == any(judge(rules, unopened, Play(t)).legal for t in every)
    arranged = arrange(rules, bag_of(tiles))
    most = max(len(tiles_in(table_bag(table))) for table in every)
    assert (len(tiles) - len(arranged.leftover), arranged.optimal) == (most, True)
    assert all(read_meld(rules, meld.tiles, meld.kind).readings for meld in arranged.melds)


@every_sabra
def test_sabra(options, this_round):
    for seed in this_round.seeds(30, 720):
        dice = random.Random(f"{options} {seed}")
        check_sabra(dice, under_sabra_options(dice, options))


@every_sabra
def test_two_jokers_in_one_meld(options, this_round):
    """The other rounds seldom meet a play that must free both."""
    for seed in this_round.seeds(15, 150):
        dice = random.Random(f"{options} {seed}")
        rules = under_sabra_options(dice, options, jokers=2)
        check_sabra(dice, rules, melds=1, rack=7, jokers_a_meld=[2])


@pytest.mark.parametrize("check", [check_sabra, check_repair, check_meld_value])
@pytest.mark.parametrize("name", [*OF_PLAYS, "mixed"])
def test_house_rules(name, check, this_round):
    sizes = (100, 2400) if name == "mixed" else (8, 192)
    for seed in this_round.seeds(*sizes):
        dice = random.Random(f"{name} {seed}")
        check(dice, under_house_rules(dice, name))


@pytest.mark.parametrize("preset", ["american", "international"])
def test_discard_games(preset, this_round):
    for seed in this_round.seeds(150, 3600):
        check_discards(random.Random(f"{preset} {seed}"), preset)


@pytest.mark.parametrize("preset", ["standard", "sabra-1978", "pressman", "american"])
def test_repair(preset, this_round):
    for seed in this_round.seeds(40, 960):
        dice = random.Random(f"{preset} {seed}")
        check_repair(dice, any_box(dice, preset))


def test_meld_value(this_round):
    for seed in this_round.seeds(150, 3600):
        dice = random.Random(seed)
        check_meld_value(dice, any_box(dice))
