"""What to lay short of going out. It is little, since a meld on the table helps everyone."""

from itertools import combinations

from rummikub.engine.bots.discard_expert.outlook import Outlook
from rummikub.engine.hints import kernel_plays
from rummikub.engine.hints.tasks import Task
from rummikub.engine.rules.plays.melding import best_melds
from rummikub.engine.rules.plays.opening_worth import worth
from rummikub.engine.rules.values.melds import table_bag
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import JOKER, ONE, count, tiles_in, without_jokers
from rummikub.engine.rules.variants import variant_of

# An *out* is an unseen tile that the table takes, and so brings someone nearer to going out.
_TILE_COST = 0.5  # in outs, of no longer being free to use a tile elsewhere
_POINTS_PER_OUT = 20  # that a meld must shed to be worth laying


def least_opening(outlook: Outlook, task: Task) -> Table:
    """The table after an opening, if there is one, of the fewest jokers, melds and outs."""

    def opens(melds: Table) -> bool:
        enough = worth(task.rules, melds) >= task.rules.opening_points
        return enough and table_bag(melds) != task.rack

    def cost(melds: Table) -> float:
        tiles = sum([len(meld.tiles) for meld in melds])
        return outlook.count_unseen(outlook.taken_by(melds)) + _TILE_COST * tiles

    for jokers in range(count(task.rack, JOKER) + 1):
        rack = without_jokers(task.rack) + jokers * ONE[JOKER]
        melds = kernel_plays.opening(task._replace(table=(), rack=rack)).table
        for size in range(1, len(melds) + 1):
            if openings := [some for some in combinations(melds, size) if opens(some)]:
                return task.table + min(openings, key=cost)
    return task.table


def safely_shed(outlook: Outlook, task: Task) -> Table:
    """The table after laying whatever sheds many points for each out that it adds."""
    rules, table, rack = task.rules, task.table, task.rack
    melds = best_melds(rules, without_jokers(rack))
    takes = outlook.taken_by(table)
    singles = [ONE[tile] for tile in tiles_in(rack - table_bag(melds)) if tile in takes]
    for tiles in [meld.bag for meld in melds] + singles:
        laid = tiles_in(tiles)
        found = kernel_plays.adding(task._replace(table=table, rack=tiles, at_least=len(laid)))
        if found.score and tiles != rack:
            now_takes = outlook.taken_by(found.table)
            given = outlook.count_unseen(now_takes) - outlook.count_unseen(takes)
            shed = sum([variant_of(rules).tile_penalty(rules, tile) for tile in laid])
            if shed >= _POINTS_PER_OUT * given:
                table, rack, takes = found.table, rack - tiles, now_takes
    return table
