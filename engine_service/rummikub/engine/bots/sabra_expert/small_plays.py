"""The openings, the stalls and other small plays that give the other players least."""

from collections.abc import Container, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from rummikub.engine.bots.sabra_expert.outlook import Outlook
from rummikub.engine.rules.deadline import count_steps
from rummikub.engine.rules.plays.opening_worth import an_opening, playable, worth
from rummikub.engine.rules.values.meld_patterns import melds_from
from rummikub.engine.rules.values.melds import SHORTEST, Meld, table_bag
from rummikub.engine.rules.values.tiles import (
    JOKER,
    ONE,
    Bag,
    Tile,
    bag_of,
    count,
    holds,
    tiles_in,
    without_jokers,
)

_LONGEST_MELD = 2 * SHORTEST - 1  # a longer run is two melds
_MOST_MELDS = 24  # to pair up in search of an opening
_MOST_PLAYS = 6  # to weigh
_OPENING_SAMPLES, _STALL_SAMPLES = 32, 3
_SAMPLE_SIZE = 10  # about what one opponent holds, and will draw
_REFUSED_SAMPLES, _REFUSED_SIZE = 24, 5
# In tiles that an opponent gets to lay: what a tile on the table gives away later in the game,
# and what it is worth to have a point less on the rack.
_GIVEN_LATER, _POINT_SHED = 0.15, 0.01


class SmallPlay(NamedTuple):
    tiles: Bag
    tiles_given: float  # how many more tiles it lets an opponent lay, on average


def smallest_opening(outlook: Outlook) -> SmallPlay:
    """For a rack that can open. A joker is laid only if it has to be."""
    rack = playable(outlook.rules, outlook.rack)
    plays = _openings(outlook, without_jokers(rack)) or _openings(outlook, rack)
    plays = plays or [table_bag(an_opening(outlook.rules, rack))]
    return _least_harmful_first(outlook, plays, _racks(outlook, _OPENING_SAMPLES, _SAMPLE_SIZE))[0]


def stalls(outlook: Outlook) -> list[SmallPlay]:
    """Single tiles and short melds to lay only so as not to draw or pass, the best first."""
    rack = without_jokers(outlook.rack)
    plays = _singles(outlook, rack)
    plays += [meld.bag for meld in _melds(outlook, rack) if len(meld.tiles) == SHORTEST]
    biggest_rack = max(player.rack_size for player in outlook.opponents)
    racks = _racks(outlook, _STALL_SAMPLES, biggest_rack)
    return _least_harmful_first(outlook, plays[:_MOST_PLAYS], racks)


def safest_plays(outlook: Outlook) -> list[SmallPlay]:
    """Single tiles and short melds for a player who has to lay something, the best first.

    They are tried on racks that the table refuses, which is what the others are left with if they
    lay all that they can.
    """
    rack = without_jokers(outlook.rack)
    melds = [meld.bag for meld in _melds(outlook, rack)]
    plays = _singles(outlook, rack)[:_MOST_PLAYS] + melds[:_MOST_PLAYS]
    if not plays:
        return []
    racks = _racks(outlook, _REFUSED_SAMPLES, _REFUSED_SIZE, outlook.fitting)
    return _least_harmful_first(outlook, plays, racks)


def _singles(outlook: Outlook, rack: Bag) -> list[Bag]:
    """The tiles that can be laid alone, the dearest first."""
    singles = [ONE[tile] for tile in dict.fromkeys(tiles_in(rack))]
    fitting = [tile for tile in singles if outlook.all_meld(outlook.table + tile)]
    return sorted(fitting, key=outlook.points, reverse=True)


def _openings(outlook: Outlook, rack: Bag) -> list[Bag]:
    """Those of one or two melds that have the fewest tiles, or one tile more."""
    rules, melds = outlook.rules, _melds(outlook, rack)[:_MOST_MELDS]
    tables = [*((meld,) for meld in melds), *combinations_with_replacement(melds, 2)]
    sizes = {}
    for table in tables:
        count_steps()
        if worth(rules, table) >= rules.opening_points and holds(rack, tiles := table_bag(table)):
            sizes[tiles] = sum(len(meld.tiles) for meld in table)
    fewest_first = sorted(sizes, key=sizes.__getitem__)[:_MOST_PLAYS]
    return [tiles for tiles in fewest_first if sizes[tiles] <= sizes[fewest_first[0]] + 1]


def _melds(outlook: Outlook, rack: Bag) -> list[Meld]:
    """The short melds with at most one joker, the most valuable first."""
    jokers = range(min(count(rack, JOKER), 1) + 1)
    melds = [meld for each in jokers for meld in melds_from(outlook.rules, rack, each)]
    short = [meld for meld in melds if len(meld.tiles) <= _LONGEST_MELD]
    return sorted(short, key=lambda meld: -meld.readings[0].value)


def _racks(outlook: Outlook, samples: int, size: int, but: Container[Tile] = ()) -> list[Bag]:
    """So many racks of unseen tiles, less any that repeat."""
    orders = ([tile for tile in order if tile not in but] for order in outlook.shuffles(samples))
    return list(dict.fromkeys(bag_of(order[:size]) for order in orders))


def _least_harmful_first(
    outlook: Outlook, plays: Sequence[Bag], racks: Sequence[Bag]
) -> list[SmallPlay]:
    """Tries each play on each of the racks that an opponent might hold."""

    def laid_on(table: Bag) -> float:
        return sum([len(outlook.most(table, rack)) for rack in racks]) / len(racks)

    def harm(play: SmallPlay) -> float:
        later = _GIVEN_LATER * len(tiles_in(play.tiles))
        return play.tiles_given + later - _POINT_SHED * outlook.points(play.tiles)

    before = laid_on(outlook.table)
    return sorted([SmallPlay(t, laid_on(outlook.table + t) - before) for t in plays], key=harm)
