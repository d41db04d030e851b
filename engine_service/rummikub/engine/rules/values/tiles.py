"""Tiles as small numbers, and bags of them."""

from collections.abc import Iterable
from typing import TypeAlias, TypeVar

T = TypeVar("T")

# 1 to 13 are black, then blue, orange and red; 53 is the joker. The protos number them alike.
Tile: TypeAlias = int
JOKER: Tile = 53
NUMBER_TILES = range(1, JOKER)
COLORS = range(4)
HIGHEST = 13
HIGH_ONE = 14  # the number that a 1 has in a run when it follows a 13


def tile_of(color: int, number: int) -> Tile:
    """The tile that has a number in a run, 1 to 14."""
    return color * HIGHEST + (number - 1) % HIGHEST + 1


def color_of(tile: Tile) -> int:
    return (tile - 1) // HIGHEST


def number_of(tile: Tile) -> int:
    return (tile - 1) % HIGHEST + 1


NAMES = ("", *(f"{'KBOR'[color_of(tile)]}{number_of(tile)}" for tile in NUMBER_TILES), "J")


def notation(tiles: Iterable[Tile]) -> str:
    return " ".join(NAMES[tile] for tile in tiles)


# A bag packs one counter for each tile into an integer, so `+` and `-` handle a whole table at
# once. Each counter's top bit is spare, to catch the borrow when subtracting.
Bag: TypeAlias = int
_WIDTH = 12
_COUNTER = (1 << _WIDTH) - 1
ONE: tuple[Bag, ...] = tuple(1 << _WIDTH * tile for tile in range(JOKER + 1))
_one = list(ONE).__getitem__
_SPARE = sum(ONE) << _WIDTH - 1


def bag_of(tiles: Iterable[Tile]) -> Bag:
    return sum(map(_one, tiles))


def count(bag: Bag, tile: Tile) -> int:
    return bag >> _WIDTH * tile & _COUNTER


def holds(bag: Bag, part: Bag) -> bool:
    """Whether a bag has every tile of `part`, in as many copies."""
    return (bag | _SPARE) - part & _SPARE == _SPARE


def without(bag: Bag, part: Bag) -> Bag:
    """What is left of a bag once as much of `part` as it holds is taken out."""
    difference = (bag | _SPARE) - part
    no_borrow = difference & _SPARE
    return difference & no_borrow - (no_borrow >> _WIDTH - 1)


def common(one: Bag, other: Bag) -> Bag:
    """The tiles that both bags have."""
    return one - without(one, other)


def without_jokers(bag: Bag) -> Bag:
    return bag - ONE[JOKER] * count(bag, JOKER)


def tiles_in(bag: Bag) -> tuple[Tile, ...]:
    """The tiles of a bag, by colour and number, jokers last."""
    tiles: list[Tile] = []
    while bag:
        tile = (bag.bit_length() - 1) // _WIDTH
        tiles.append(tile)
        bag -= ONE[tile]
    tiles.reverse()
    return tuple(tiles)


def remove(row: Iterable[T], some: Iterable[T]) -> tuple[T, ...]:
    """A row of tiles or melds less some of them, the rest keeping their order."""
    left = list(row)
    for each in some:
        left.remove(each)
    return tuple(left)
