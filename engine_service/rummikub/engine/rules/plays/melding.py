"""The most that some tiles can meld by themselves."""

from rummikub.engine import kernel
from rummikub.engine.contract.enums import MeldKind
from rummikub.engine.rules import deadline
from rummikub.engine.rules.plays.solving import solve
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.melds import Meld, read_meld
from rummikub.engine.rules.values.tiles import JOKER, Bag

_WEIGHTLESS = (0,) * (JOKER + 1)


def meld_value(rules: Rules, tiles: Bag) -> int:
    return _proved(solve(rules, 0, tiles, weights=None, lay_out=False)).score


def best_melds(rules: Rules, tiles: Bag) -> tuple[Meld, ...]:
    """Melds worth `meld_value` together."""
    melds = _proved(solve(rules, 0, tiles, weights=None)).melds
    return tuple(read_meld(rules, meld, MeldKind(kind)) for meld, kind in melds)


def can_meld(rules: Rules, tiles: Bag, points: int) -> bool:
    """Whether `meld_value` comes to so many points, which is quicker to find."""
    solution = solve(rules, 0, tiles, weights=_WEIGHTLESS, points=points, lay_out=False)
    return _proved(solution).score >= 0


def _proved(solution: kernel.Solution) -> kernel.Solution:
    if not solution.proved:
        raise deadline.OutOfTime
    return solution
