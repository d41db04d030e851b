"""The most that some tiles can meld by themselves."""

from collections.abc import Iterable

from rummikub.engine import kernel
from rummikub.engine.contract.enums import MeldKind
from rummikub.engine.rules import deadline
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.melds import Meld, read_meld
from rummikub.engine.rules.values.tiles import JOKER, Tile, bag_of

_WEIGHTLESS = (0,) * (JOKER + 1)


def meld_value(rules: Rules, tiles: Iterable[Tile]) -> int:
    return _most_valuable(rules, tiles, lay_out=False).score


def best_melds(rules: Rules, tiles: Iterable[Tile]) -> tuple[Meld, ...]:
    """Melds worth `meld_value` together."""
    melds = _most_valuable(rules, tiles, lay_out=True).melds
    return tuple(read_meld(rules, meld, MeldKind(kind)) for meld, kind in melds)


def can_open(rules: Rules, tiles: Iterable[Tile]) -> bool:
    """Whether the tiles hold an opening, which is at least one meld even if it needs no points."""
    solution = kernel.solve(
        0,
        bag_of(tiles),
        weights=_WEIGHTLESS,
        one_high=rules.one_high,
        deadline=deadline.DEADLINE.get(),
        points=max(1, rules.opening_points),
        lay_out=False,
    )
    return _proved(solution).score >= 0


def _most_valuable(rules: Rules, tiles: Iterable[Tile], lay_out: bool) -> kernel.Solution:
    solution = kernel.solve(
        0,
        bag_of(tiles),
        weights=None,
        one_high=rules.one_high,
        deadline=deadline.DEADLINE.get(),
        lay_out=lay_out,
    )
    return _proved(solution)


def _proved(solution: kernel.Solution) -> kernel.Solution:
    if not solution.proved:
        raise deadline.OutOfTime
    return solution
