"""What melds are *worth* toward an opening, under `openingJokers` and `singleMeldOpening`."""

from collections.abc import Iterable
from itertools import accumulate

from rummikub.engine.contract.enums import OpeningJokers, ViolationCode
from rummikub.engine.rules.deadline import MOST_STEPS
from rummikub.engine.rules.plays.melding import best_melds_within, can_meld, meld_value
from rummikub.engine.rules.values.editions import Rules, options_chosen
from rummikub.engine.rules.values.meld_patterns import best_meld
from rummikub.engine.rules.values.melds import Meld
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import Bag, Tile, bag_of, without_jokers
from rummikub.engine.rules.values.violations import Violation

_STEPS_FOR_THE_BEST = MOST_STEPS // 15  # so that nearly all are left for the verdict


def playable(rules: Rules, rack: Bag) -> Bag:
    """The tiles that may leave a rack in the turn of its opening."""
    return without_jokers(rack) if rules.opening_jokers == OpeningJokers.FORBID else rack


def tiles_that_count(rules: Rules, tiles: Bag) -> Bag:
    """The tiles of which melds that count can be made."""
    return tiles if rules.opening_jokers == OpeningJokers.COUNT else without_jokers(tiles)


def every_meld_adds(rules: Rules) -> bool:
    """Whether an opening is worth the plain sum of the melds that may be laid."""
    return not rules.single_meld_opening and rules.opening_jokers != OpeningJokers.IGNORE


def worth(rules: Rules, melds: Iterable[Meld]) -> int:
    """What some valid melds are worth as an opening."""
    values = [meld.readings[0].value for meld in melds if _counts(rules, meld)]
    return max(values, default=0) if rules.single_meld_opening else sum(values)


def can_be_needed(rules: Rules, meld: Meld) -> bool:
    """Whether a meld can be one that an opening needs. The values of such melds add up."""
    enough = not rules.single_meld_opening or meld.readings[0].value >= rules.opening_points
    return enough and _counts(rules, meld)


def _counts(rules: Rules, meld: Meld) -> bool:
    return not meld.jokers or rules.opening_jokers == OpeningJokers.COUNT


def best_worth(rules: Rules, tiles: Bag) -> int:
    """The most that some tiles are found to be worth as an opening, however they are melded.

    It reaches `openingPoints` if any melds do.
    """
    return worth(rules, _best_melds(rules, tiles))


def worth_at_most(rules: Rules, tiles: Bag) -> int:
    """No less than `best_worth`, and quick enough for a search to prune by."""
    rules = rules.without_joker_limit
    if rules.single_meld_opening:
        return best_worth(rules, tiles)
    return meld_value(rules, tiles_that_count(rules, tiles))


def may_reach(rules: Rules, tiles: Bag, points: int) -> bool:
    """Whether `worth_at_most` comes to so many points, which is quicker to find."""
    if rules.single_meld_opening:
        return worth_at_most(rules, tiles) >= points
    return can_meld(rules.without_joker_limit, tiles_that_count(rules, tiles), max(0, points))


def _best_melds(rules: Rules, tiles: Bag) -> Table:
    """Melds that are worth `best_worth`."""
    tiles = tiles_that_count(rules, tiles)
    if rules.single_meld_opening:
        return tuple(filter(None, [best_meld(rules, tiles)]))
    return best_melds_within(_STEPS_FOR_THE_BEST, rules, tiles, rules.opening_points)


def can_open(rules: Rules, rack: Iterable[Tile]) -> bool:
    """Whether a rack holds an opening, which is at least one meld even if it needs no points."""
    tiles, points = bag_of(rack), rules.opening_points
    if not points:
        return can_meld(rules, playable(rules, tiles), 1)
    return can_meld(rules, tiles_that_count(rules, tiles), points) and (
        not rules.single_meld_opening or best_worth(rules, tiles) >= points
    )


def an_opening(rules: Rules, tiles: Bag) -> Table:
    """Just enough melds to open with, from tiles that can."""
    best_first = sorted(_best_melds(rules, tiles), key=lambda meld: -meld.readings[0].value)
    totals = accumulate(meld.readings[0].value for meld in best_first)
    return tuple(best_first[: 1 + sum(total < rules.opening_points for total in totals)])


def too_low(rules: Rules, value: int, played: Bag, *options: str) -> Violation:
    """`options` name any other rules that may have kept its value down."""
    if tiles_that_count(rules, played) != played:
        options += ("opening_jokers",)
    return Violation(
        ViolationCode.OPENING_TOO_LOW,
        required=rules.opening_points,
        actual=value,
        options=options_chosen(rules, "single_meld_opening", *options),
    )
