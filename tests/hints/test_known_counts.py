"""How many different joker-free hands of the standard box meld completely."""

import math
from itertools import combinations, combinations_with_replacement

import pytest

from rummikub.engine import kernel
from rummikub.engine.rules.plays.solving import ONE_EACH
from rummikub.engine.rules.values.tiles import (
    NUMBER_TILES,
    ONE,
    bag_of,
    color_of,
    number_of,
    tile_of,
)

COPIES = 2
TRIOS = list(combinations(range(4), 3))


def melds_completely(bag):
    return (
        kernel.solve(
            bag, 0, weights=ONE_EACH, one_high=False, deadline=math.inf, lay_out=False
        ).score
        == 0
    )


def every_hand(size):
    hands = combinations_with_replacement(NUMBER_TILES, size)
    return (bag_of(hand) for hand in hands if max(map(hand.count, hand)) <= COPIES)


def plausible_hands(size):
    """Of 7 tiles there are 150 million, so it skips those with a tile that is in no trio."""
    order = sorted(NUMBER_TILES, key=lambda tile: (number_of(tile), color_of(tile)))
    lines = [
        [tile_of(color, number) for color in trio] for number in range(1, 14) for trio in TRIOS
    ]
    lines += [[t, t + 1, t + 2] for t in NUMBER_TILES if number_of(t) <= 11]
    lines_with = {tile: [set(line) for line in lines if tile in line] for tile in order}

    def grow(hand, first):
        held, to_come = set(hand), set(order[first:])
        for tile in held:
            gaps = (line - held for line in lines_with[tile])
            if not any(gap <= to_come and len(gap) <= size - len(hand) for gap in gaps):
                return
        if len(hand) == size:
            yield sum(ONE[tile] for tile in hand)
            return
        for index in range(first, len(order)):
            if hand.count(order[index]) < COPIES:
                yield from grow((*hand, order[index]), index)

    return grow((), 0)


@pytest.mark.parametrize(("size", "known"), [(3, 96), (4, 53)])
def test_every_small_hand(size, known):
    assert sum(map(melds_completely, every_hand(size))) == known


@pytest.mark.long
@pytest.mark.parametrize(("size", "known"), [(3, 96), (4, 53), (5, 36), (6, 4656), (7, 4980)])
def test_every_plausible_hand(size, known):
    assert sum(map(melds_completely, plausible_hands(size))) == known
