"""The most that some tiles can meld by themselves."""

from rummikub.engine import kernel
from rummikub.engine.contract.enums import MeldKind
from rummikub.engine.rules import deadline
from rummikub.engine.rules.plays.solving import solve
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.meld_patterns import best_meld
from rummikub.engine.rules.values.melds import read_meld, table_bag
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import JOKER, Bag, without_jokers

_WEIGHTLESS = (0,) * (JOKER + 1)


def meld_value(rules: Rules, tiles: Bag) -> int:
    return _proved(solve(rules, 0, tiles, weights=None, lay_out=False)).score


def best_melds(rules: Rules, tiles: Bag) -> Table:
    """Melds worth `meld_value` together."""
    return _melds(rules, solve(rules, 0, tiles, weights=None))


def best_melds_within(steps: int, rules: Rules, tiles: Bag, points: int) -> Table:
    """As `best_melds`, for a figure that must not cost a caller the rest of an answer.

    If that takes more than `steps`, they are merely good, and come to `points` if any melds can.
    """
    try:
        with deadline.step_limit(steps):
            return best_melds(rules, tiles)
    except deadline.TooMuchWork:
        melds = best_melds(rules, without_jokers(tiles))  # it is the jokers that take the time
    while meld := best_meld(rules, tiles - table_bag(melds)):
        melds += (meld,)
    if value_of(melds) >= points:
        return melds
    return _melds(rules, solve(rules, 0, tiles, weights=_WEIGHTLESS, points=points)) or melds


def value_of(melds: Table) -> int:
    return sum([meld.readings[0].value for meld in melds])


def can_meld(rules: Rules, tiles: Bag, points: int) -> bool:
    """Whether `meld_value` comes to so many points, which is quicker to find."""
    solution = solve(rules, 0, tiles, weights=_WEIGHTLESS, points=points, lay_out=False)
    return _proved(solution).score >= 0


def _melds(rules: Rules, solution: kernel.Solution) -> Table:
    return tuple(read_meld(rules, meld, MeldKind(kind)) for meld, kind in _proved(solution).melds)


def _proved(solution: kernel.Solution) -> kernel.Solution:
    if not solution.proved:
        raise deadline.DeadlineExceeded
    return solution
