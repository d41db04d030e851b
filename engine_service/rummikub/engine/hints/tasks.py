"""What a search is asked, and what it finds."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from rummikub.engine.contract.enums import Goal
from rummikub.engine.rules.plays.solving import ONE_EACH
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.melds import Meld, Reading, melds_under
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import JOKER, Bag, Tile
from rummikub.engine.rules.variants import variant_of

Weights: TypeAlias = tuple[int, ...]  # by tile
_MORE_THAN_ANY_RACK = 256  # tiles


class Strategy(NamedTuple):
    """How a turn is searched. Hints use `best_laying.EXACT`, and each level of bot has its own."""

    lay: Callable[["Task"], "Found"]
    exact: bool  # `lay` weighs every legal play, so a search that finishes has the best
    plans: bool  # it takes a discard that lets it lay more, and keeps tiles that could meld


class Task(NamedTuple):
    """Lay the tiles of the greatest weight, if that comes to `at_least`."""

    rules: Rules
    table: Table
    rack: Bag
    opened: bool
    strategy: Strategy
    weights: Weights = ONE_EACH
    at_least: int = 1
    wishes: tuple[Reading, ...] = ()  # melds to make if the play allows, before those of the table
    beside: Table = ()  # other melds of the table, which must stand
    use: Bag = 0  # tiles of `rack` that the play must lay
    keep: Bag = 0  # the player's tiles beyond `rack` that must not be discarded either


class Found(NamedTuple):
    """What a search found: the weight and the tiles played, and the whole table afterwards."""

    score: int = 0  # 0: no play
    played: tuple[Tile, ...] = ()
    table: Table = ()
    proved: bool = True  # the search finished

    def or_better(self, other: "Found") -> "Found":
        """The one that scores more, or this one in a tie. It is proved only if both are."""
        best = other if other.score > self.score else self
        return best._replace(proved=self.proved and other.proved)


def weights_for(rules: Rules, goal: Goal) -> Weights:
    """What each tile counts for toward a goal."""
    if goal == Goal.MOST_TILES:
        return ONE_EACH
    penalty = variant_of(rules).tile_penalty
    points = [0, *(penalty(rules, tile) for tile in range(1, JOKER + 1))]
    if points[JOKER]:
        return tuple(points)
    # A joker that costs nothing is still worth playing, but never instead of one point.
    return (*(_MORE_THAN_ANY_RACK * point for point in points[:JOKER]), 1)


def read_melds(rules: Rules, melds: Iterable[tuple[tuple[Tile, ...], int]]) -> list[Meld]:
    """The kernel's melds as the rules'."""
    return list(map(melds_under(rules.for_melds).__getitem__, melds))
