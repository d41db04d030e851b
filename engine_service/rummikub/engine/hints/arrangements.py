"""Melds from a bag of tiles, with as few left over as possible."""

import math
from typing import NamedTuple

from rummikub.engine import kernel
from rummikub.engine.hints.tasks import read_melds
from rummikub.engine.rules.plays.solving import ONE_EACH, solve
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.melds import table_bag
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import JOKER, Bag, Tile, bag_of, tiles_in


class Arrangement(NamedTuple):
    melds: Table
    leftover: tuple[Tile, ...]
    optimal: bool


def arrange(rules: Rules, tiles: Bag) -> Arrangement:
    solution = solve(rules, 0, tiles, weights=ONE_EACH)
    melds = tuple(read_melds(rules, solution.melds))
    if not solution.proved:
        melds = max(melds, in_layers(rules, tiles), key=lambda m: len(tiles_in(table_bag(m))))
    return Arrangement(melds, tiles_in(tiles - table_bag(melds)), solution.proved)


def in_layers(rules: Rules, tiles: Bag) -> Table:
    """Melds for when time has run out, from one copy of each tile at a time and no joker.

    Such a search is instant. R4 R4 R5 R5 R6 R6 J gives R4 R5 R6, and then R4 R5 R6 again.
    """
    layer = bag_of(set(tiles_in(tiles)) - {JOKER})
    solution = kernel.solve(0, layer, weights=ONE_EACH, one_high=rules.one_high, deadline=math.inf)
    if not solution.played:
        return ()
    return (*read_melds(rules, solution.melds), *in_layers(rules, tiles - bag_of(solution.played)))
