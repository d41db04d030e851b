"""The random editions and small positions on which hints are compared with brute force."""

from itertools import product

import pytest

from rummikub.engine.contract.enums import Goal, JokerMelds, JokerReuse, OpeningTurn
from rummikub.engine.rules.variants import judge, variant_of
from tests.hints import brute_force
from tests.rules.house_rules import OF_PLAYS, as_options, mixed
from tests.rules.notation import edition

SABRA_OPTIONS = list(product(JokerMelds, JokerReuse, OpeningTurn))
every_sabra = pytest.mark.parametrize(
    "options", SABRA_OPTIONS, ids=lambda options: "-".join(each.name for each in options)
)


def any_box(dice, preset="standard", **options):
    box = {
        "copies": dice.choice((1, 2, 2, 2, 3, 4)),
        "jokers": dice.choice((1, 2, 2, 2, 3, 4)),
        "one_high": dice.random() < 0.4,
        "ordered_runs": dice.random() < 0.2,
        "opening_points": dice.choice((0, 6, 12, 21, 30, 30, 50)),
        "joker_penalty": dice.choice((0, 5, 30, 30)),
    }
    return edition(preset, **box | options)


def under_sabra_options(dice, options, **box):
    names = ("joker_melds", "joker_reuse", "opening_turn")
    return any_box(dice, **box, **dict(zip(names, options, strict=True)))


def under_house_rules(dice, name):
    return any_box(dice, **as_options(mixed(dice, OF_PLAYS) if name == "mixed" else OF_PLAYS[name]))


def position_with(fewest_tiles, dice, rules):
    """The first random position whose rack is large enough for the check at hand."""
    positions = (brute_force.small_position(dice, rules) for _ in range(100))
    return next(position for position in positions if len(position.rack) >= fewest_tiles)


def before_or_after_drawing(dice, position):
    """For a game with discards: two of the rack's tiles lie face up, or the player has drawn."""
    rack = position.rack
    if len(rack) > 3 and dice.random() < 0.5:
        return position._replace(rack=rack[2:], top_discard=rack[0], trump=rack[1])
    return position._replace(drawn=True)


def weight_for(rules, goal):
    if goal == Goal.MOST_TILES:
        return lambda tile: 1
    return lambda tile: variant_of(rules).tile_penalty(rules, tile)


def checked(rules, position, suggestion):
    verdict = judge(rules, position, suggestion.move)
    assert verdict.legal, (rules, position, suggestion, verdict.violations)
    claimed = suggestion.played, suggestion.goes_out
    assert (verdict.played, verdict.goes_out) == claimed, (rules, position, suggestion)
    return suggestion
