"""`alternatives`, `keep` and `use` agree with trying every table on the validator."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from rummikub.engine.bots.choices import choose_within
from rummikub.engine.contract.enums import Goal, Level, Take
from rummikub.engine.game.views import View
from rummikub.engine.hints.alternatives import alternatives
from rummikub.engine.hints.demands import Demands
from rummikub.engine.rules.values.moves import Declare, Draw, Play
from rummikub.engine.rules.values.tiles import bag_of, remove
from rummikub.engine.rules.variants import judge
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

OTHER_LEVELS = [level for level in Level if level != Level.BEST]


def has(tiles, some):
    return Counter(tiles) >= Counter(some)


def keep_and_use(dice, rack):
    """Each a few tiles of the rack or none, and together never all of it."""
    tiles = dice.sample(rack, len(rack) - 1)
    kept, used = dice.choice((0, 0, 1, 1, 2)), dice.choice((0, 1, 1, 2))
    return tiles[:kept], tiles[kept : kept + used]


def check_sabra(dice, rules):
    position, goal = position_with(3, dice, rules), dice.choice(list(Goal))
    weight = weight_for(rules, goal)
    every = [p for p, _ in brute_force.legal_plays(rules, position, position.rack, None, len)]

    def score(played):
        return sum(map(weight, played))

    for keep, use in (((), ()), keep_and_use(dice, position.rack)):
        case = rules, position, goal, keep, use
        demands, free = Demands(bag_of(keep), bag_of(use)), remove(position.rack, keep)
        plays = {tuple(sorted(p)) for p in every if has(free, p) and has(p, use)}
        for level in (Level.BEST, dice.choice(OTHER_LEVELS)):
            hint = choose_within(View(rules, position), goal, level, demands)
            checked(rules, position, hint)
            assert hint.played in plays if hint.played else not (use and plays), case
            if level == Level.BEST:
                assert (bool(hint.played), hint.optimal) == (bool(plays), True), case
                assert score(hint.played) == max(map(score, plays), default=0), case
            wanted = dice.choice((1, 3, 50, 50))
            others, proved = alternatives(rules, position, goal, demands, hint, wanted)
            listed = [checked(rules, position, other).played for other in others]
            expected = sorted(map(score, plays - {hint.played}), reverse=True)[:wanted]
            assert list(map(score, listed)) == expected, case
            assert len(set(listed) & plays - {hint.played}) == len(listed), case
            assert proved and all(other.optimal for other in others), case


def every_turn(rules, position):
    """The tiles played, the move and the verdict of each legal turn, but for how it is laid out."""
    takes = {Take.DISCARD: position.top_discard, Take.TRUMP: position.trump}
    hands = {take: (*position.rack, tile) for take, tile in takes.items()}
    for take, hand in ({None: position.rack} if position.drawn else hands).items():
        for played, play in brute_force.legal_plays(rules, position, hand, take, len):
            for discard in set(remove(hand, played)):
                move = replace(play, discard=discard)
                yield move, judge(rules, position, move)


def check_discards(dice, preset):
    rules = any_box(dice, preset, opening_turn=dice.choice(OPENINGS_OF_ALL_GAMES))
    position, goal = position_with(3, dice, rules), dice.choice(list(Goal))
    position, weight = before_or_after_drawing(dice, position), weight_for(rules, goal)
    keep, use = keep_and_use(dice, position.rack)
    case, demands = (rules, position, goal, keep, use), Demands(bag_of(keep), bag_of(use))
    keeping = [
        (move, verdict)
        for move, verdict in every_turn(rules, position)
        if verdict.legal and has(verdict.position.rack, keep)
    ]
    turns = [(move, verdict) for move, verdict in keeping if has(verdict.played, use)]

    def score(move, verdict):
        shed = (move.discard,) if goal == Goal.MOST_POINTS else ()
        return sum(map(weight, verdict.played + shed))

    for level in Level:
        hint = checked(rules, position, choose_within(View(rules, position), goal, level, demands))
        verdict = judge(rules, position, hint.move)
        assert has(verdict.position.rack, keep), case
        assert has(hint.played, use) if turns else not hint.played, case
        if level != Level.BEST or isinstance(hint.move, Declare):
            continue
        assert hint.optimal, case
        assert hint.goes_out == any(verdict.goes_out for _, verdict in turns), case
        if not turns:
            assert isinstance(hint.move, Play if position.drawn else Draw), case
        elif not hint.goes_out and (position.drawn or use):
            assert score(hint.move, verdict) == max(score(*turn) for turn in turns), case


@every_sabra
def test_sabra(options, this_round):
    for seed in this_round.seeds(5, 15):
        dice = random.Random(f"{options} {seed}")
        check_sabra(dice, under_sabra_options(dice, options))


@pytest.mark.parametrize("name", [*OF_PLAYS, "mixed"])
def test_house_rules(name, this_round):
    sizes = (40, 120) if name == "mixed" else (4, 12)
    for seed in this_round.seeds(*sizes):
        dice = random.Random(f"{name} {seed}")
        check_sabra(dice, under_house_rules(dice, name))


@pytest.mark.parametrize("preset", ["american", "international"])
def test_discard_games(preset, this_round):
    for seed in this_round.seeds(100, 300):
        check_discards(random.Random(f"{preset} {seed}"), preset)
