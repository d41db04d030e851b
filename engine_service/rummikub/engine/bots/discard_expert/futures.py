"""A fixed sample of the ways that a game might go on: how long it lasts, and which tiles turn up.

A set of futures is the bits of one integer, so `&` and `|` play them all at once. That is far
quicker than asking the kernel about each, and unlike adding up chances it counts no future twice.
"""

from functools import cache
from random import Random
from typing import TypeAlias

from rummikub.engine.rules.values.hand_types import HAND_SIZE
from rummikub.engine.rules.values.tiles import JOKER, Tile

Futures: TypeAlias = int
SAMPLE = 1024
EVERY: Futures = (1 << SAMPLE) - 1

# A set of futures for each number of tiles from 0 to 14, side by side in one integer, 0 lowest.
# Shifting it by SAMPLE adds a tile to every count.
ByCount: TypeAlias = int
_COUNTS = range(HAND_SIZE + 1)
ALWAYS: ByCount = (1 << SAMPLE * len(_COUNTS)) - 1

# How likely a tile is to turn up. This is the supply of one that has a single copy unseen.
Supply: TypeAlias = int
ONE_COPY: Supply = 4

_LONGEST = 0.28  # the share of the unseen tiles that comes a player's way in the longest future
_SKEW = 1.5  # toward short futures, since the game is a race
_LOTS = 251  # a prime, so that two tiles seldom share their luck


def turns_up(tile: Tile, supply: Supply, beside: Tile = 0) -> ByCount:
    """The futures that bring a tile, at every count.

    It has other luck for each tile that it is wanted `beside`, so one draw cannot serve two melds.
    """
    return _lot((beside * (JOKER + 1) + tile) % _LOTS, supply)


def at_some_count(by_count: ByCount) -> Futures:
    """The futures that are in the set for any count at all."""
    futures = 0
    while by_count:
        futures |= by_count & EVERY
        by_count >>= SAMPLE
    return futures


@cache  # lots and supplies are few, so it holds 10 MB or so at most
def _lot(lot: int, supply: Supply) -> ByCount:
    """The futures that bring a tile with this luck and this supply, repeated for every count."""
    roll = Random(lot).random
    futures = int("".join(["1" if roll() < chance else "0" for chance in _chances(supply)]), 2)
    return sum(futures << SAMPLE * count for count in _COUNTS)


@cache
def _chances(supply: Supply) -> list[float]:
    """For each future, the chance that it brings a tile of this supply."""
    shares = [_LONGEST * (future / SAMPLE) ** _SKEW for future in range(SAMPLE)]
    return [1 - (1 - share) ** (supply / ONE_COPY) for share in shares]


# The futures with a turn to spare, such as it takes to pick up the trump: mostly the longer.
# They are taken to be those that would bring a tile with 24 copies unseen.
SPARE_TURN: ByCount = turns_up(JOKER, 24 * ONE_COPY)
