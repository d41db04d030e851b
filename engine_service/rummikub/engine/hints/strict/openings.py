"""The openings that a rack holds, for editions in which the kernel cannot find the best."""

from collections.abc import Callable, Iterator
from functools import cache

from rummikub.engine.rules.deadline import check_deadline
from rummikub.engine.rules.plays.opening_worth import can_be_needed, tiles_that_count, worth_at_most
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.meld_patterns import melds_from
from rummikub.engine.rules.values.melds import Meld
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import JOKER, Bag, count, holds


def openings(rules: Rules, rack: Bag, promising: Callable[[Table], bool]) -> Iterator[Table]:
    """Each set of melds that is just enough to open with.

    A further meld can as well be laid in the ordinary play that follows, where fewer rules bind it.
    Melds that are not `promising` together are not added to.
    """
    most_from = cache(lambda left: worth_at_most(rules, left))

    def grow(opening: Table, melds: list[Meld], left: Bag, short: int) -> Iterator[Table]:
        if short <= 0:
            yield opening
        elif most_from(left) >= short and promising(opening):
            for index, meld in enumerate(melds):
                check_deadline()
                if holds(left, meld.bag):
                    value = meld.readings[0].value
                    yield from grow((*opening, meld), melds[index:], left - meld.bag, short - value)

    if most_from(rack) < rules.opening_points:
        return iter(())
    melds = sorted(_melds(rules, rack), key=lambda meld: (meld.jokers, -meld.readings[0].value))
    return grow((), melds, rack, rules.opening_points)


def _melds(rules: Rules, rack: Bag) -> dict[Meld, None]:
    rack = tiles_that_count(rules, rack)
    each = (melds_from(rules, rack, jokers) for jokers in range(count(rack, JOKER) + 1))
    return {
        meld: None
        for melds in each
        for meld in melds
        if holds(rack, meld.bag) and can_be_needed(rules, meld)
    }
