"""What a search is asked, and what it finds."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import IntEnum
from time import monotonic
from typing import NamedTuple, TypeAlias

from rummikub.engine.rules.deadline import DEADLINE
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.melds import Kind, Meld, Reading, read_meld
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import JOKER, Bag, Tile
from rummikub.engine.rules.variants import variant_of

Weights: TypeAlias = tuple[int, ...]  # by tile
ONE_EACH: Weights = (1,) * (JOKER + 1)
KINDS = {kind.value: kind for kind in Kind}
_MORE_THAN_ANY_RACK = 256


class Goal(IntEnum):
    MOST_TILES = 1
    MOST_POINTS = 2


class Level(IntEnum):
    BEST = 1
    MEDIUM = 2
    EASY = 3


BEST = Level.BEST  # looking a member up costs as much as a step of the search


class Task(NamedTuple):
    """Lay the tiles of the greatest weight, if that comes to `at_least`."""

    rules: Rules
    table: Table
    rack: Bag
    opened: bool
    weights: Weights = ONE_EACH
    level: Level = Level.BEST
    at_least: int = 1
    wishes: tuple[Reading, ...] = ()  # melds to make if the play allows, before those of the table


class Found(NamedTuple):
    score: int = 0  # 0: no play
    played: tuple[Tile, ...] = ()
    table: Table = ()
    proved: bool = True

    def or_better(self, other: "Found") -> "Found":
        best = other if other.score > self.score else self
        return best._replace(proved=self.proved and other.proved)


def weights_for(rules: Rules, goal: Goal) -> Weights:
    if goal == Goal.MOST_TILES:
        return ONE_EACH
    penalty = variant_of(rules).tile_penalty
    points = [0, *(penalty(rules, tile) for tile in range(1, JOKER + 1))]
    if points[JOKER]:
        return tuple(points)
    # A joker that costs nothing is still worth playing.
    return (*(_MORE_THAN_ANY_RACK * point for point in points[:JOKER]), 1)


def weight_of(weights: Weights, tiles: Iterable[Tile]) -> int:
    return sum([weights[tile] for tile in tiles])


def read_melds(rules: Rules, melds: Iterable[tuple[tuple[Tile, ...], int]]) -> list[Meld]:
    """The kernel's melds as the rules'."""
    return [read_meld(rules, tiles, KINDS[kind]) for tiles, kind in melds]


@contextmanager
def searching_for(seconds: float) -> Iterator[None]:
    token = DEADLINE.set(monotonic() + seconds)
    try:
        yield
    finally:
        DEADLINE.reset(token)
