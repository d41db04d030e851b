"""Runs and groups, and the ways in which one meld can be read."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import combinations
from operator import attrgetter
from typing import NamedTuple

from rummikub.engine.contract.enums import MeldKind
from rummikub.engine.rules.values.caches import CACHE_SIZE, BoundedCache
from rummikub.engine.rules.values.editions import MeldRules, Rules
from rummikub.engine.rules.values.tiles import (
    COLORS,
    HIGH_ONE,
    HIGHEST,
    JOKER,
    Bag,
    Tile,
    bag_of,
    color_of,
    notation,
    number_of,
    tile_of,
)

SHORTEST = 3
LONGEST_GROUP = len(COLORS)
# A meld that is laid in order has its one meaning under these, whatever the edition.
_AS_LAID = MeldRules(one_high=True, ordered_runs=True, ascending_runs=True, max_jokers=None)


@dataclass(frozen=True, eq=False, slots=True)
class Reading:
    """One meaning of a meld: the one tile that each joker stands for."""

    kind: MeldKind
    tiles: tuple[Tile, ...]  # as laid: a run ascending, a group by colour with its jokers last
    faces: tuple[Tile, ...]  # the same, each joker as the tile it stands for
    order: tuple[int, ...]  # where each was in the meld as written
    value: int
    joker_places: tuple[int, ...]
    face_bag: Bag
    # The meld in order and with its kind, so that it keeps this meaning when it is sent again. Only
    # a group's joker stays open: that of K6 R6 J may be B6 or O6.
    laid: "Meld" = field(init=False, repr=False)

    def stands_for(self, place: int) -> tuple[Tile, ...]:
        """What a joker may be once the meld is laid: in a group, any missing colour."""
        if self.kind == MeldKind.RUN:
            return (self.faces[place],)
        return missing_colors(self.tiles)


@dataclass(frozen=True, eq=False, slots=True)
class Meld:
    """Tiles as someone wrote them, and their readings under an edition. Made by `read_meld`."""

    tiles: tuple[Tile, ...]
    kind: MeldKind | None
    readings: tuple[Reading, ...]  # the most valuable first; none if it is invalid
    bag: Bag
    jokers: int
    tile_bits: int  # a bit for each different tile

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Meld) and (self.tiles, self.kind) == (other.tiles, other.kind)

    def __hash__(self) -> int:
        return hash(self.tiles)

    def __repr__(self) -> str:
        return notation(self.tiles)


def read_meld(rules: Rules, tiles: Iterable[Tile], kind: MeldKind | None = None) -> Meld:
    """Some tiles with all their readings under these rules, as the given kind or as either."""
    return _read(tuple(tiles), kind, rules.for_melds)


@lru_cache(maxsize=4)
def melds_under(rules: MeldRules) -> BoundedCache[tuple[tuple[Tile, ...], int], Meld]:
    """`read_meld` for many at once: look each up by its tiles and the number of its kind."""
    return BoundedCache(lambda meld: _read(meld[0], MeldKind(meld[1]), rules))


_bag: Callable[[Meld], Bag] = attrgetter("bag")
_value: Callable[[Reading], int] = attrgetter("value")


def table_bag(table: Iterable[Meld]) -> Bag:
    return sum(map(_bag, table))


def in_order(tiles: Iterable[Tile], kind: int) -> tuple[Tile, ...]:
    """A meld's tiles as they are laid: a group's by colour, and a run's as they come."""
    return tuple(sorted(tiles) if kind == MeldKind.GROUP else tiles)


def longest_run(one_high: bool) -> int:
    return HIGH_ONE if one_high else HIGHEST


@lru_cache(maxsize=CACHE_SIZE)
def _read(tiles: tuple[Tile, ...], kind: MeldKind | None, rules: MeldRules) -> Meld:
    tiles, bag, jokers, tile_bits, color, number = _contents(tiles)
    readings: list[Reading] = []
    if len(tiles) >= SHORTEST and jokers <= (rules.max_jokers or jokers):
        if kind != MeldKind.GROUP and color is not None:
            readings += _runs(tiles, color, rules)
        if kind != MeldKind.RUN and number is not None:
            readings += _groups(tiles)
    readings.sort(key=_value, reverse=True)
    meld = Meld(tiles, kind, tuple(readings), bag, jokers, tile_bits)
    for reading in readings:
        is_laid = rules == _AS_LAID and (reading.tiles, reading.kind) == (tiles, kind)
        laid = meld if is_laid else _read(reading.tiles, reading.kind, _AS_LAID)
        object.__setattr__(reading, "laid", laid)
    return meld


class _Contents(NamedTuple):
    """What some tiles are under any rules."""

    tiles: tuple[Tile, ...]
    bag: Bag
    jokers: int
    tile_bits: int
    color: int | None  # if every number tile has it
    number: int | None  # likewise


# A meld is read as it was sent, and again as it is laid. The two share this, and their readings.
@lru_cache(maxsize=CACHE_SIZE)
def _contents(tiles: tuple[Tile, ...]) -> _Contents:
    different = set(tiles)
    tile_bits = sum([1 << tile for tile in different])
    different.discard(JOKER)
    colors, numbers = set(map(color_of, different)), set(map(number_of, different))
    color = colors.pop() if len(colors) == 1 else None
    number = numbers.pop() if len(numbers) == 1 else None
    return _Contents(tiles, bag_of(tiles), tiles.count(JOKER), tile_bits, color, number)


def _runs(tiles: tuple[Tile, ...], color: int, rules: MeldRules) -> list[Reading]:
    """The order written fixes the jokers if it can: J O4 O5 is 3 4 5, and O5 O4 J is 5 4 3.

    A run that neither ascends nor descends, such as O4 J O5, is read in every way that fits.
    """
    size, end = len(tiles), longest_run(rules.one_high)
    if size > end:
        return []
    for step in (1,) if rules.ascending_runs else (1, -1):
        if faces := _faces_ascending(tiles[::step], color, end):
            return [_reading(MeldKind.RUN, tiles, faces, tuple(range(size)[::step]))]
    if rules.ordered_runs:
        return []
    numbered = set(tiles) - {JOKER}
    return [
        _reading(MeldKind.RUN, tiles, faces, order)
        for faces in _stretches(color, size, end)
        if numbered.issubset(faces)
        for order in _arrangements(tiles, faces)
    ]


def _faces_ascending(tiles: tuple[Tile, ...], color: int, end: int) -> tuple[Tile, ...]:
    """What the tiles show if they ascend as written, and else nothing."""
    lowest = min(tiles)
    index = tiles.index(lowest)
    number = HIGH_ONE if index and number_of(lowest) == 1 else number_of(lowest)
    stretches = _stretches(color, len(tiles), end)
    if not 0 < number - index <= len(stretches):
        return ()
    faces = stretches[number - index - 1]
    for tile, face in zip(tiles, faces, strict=True):
        if tile != face and tile != JOKER:
            return ()
    return faces


@cache
def _stretches(color: int, size: int, end: int) -> list[tuple[Tile, ...]]:
    """The faces of every run of one colour and size, the lowest first."""
    return [
        tuple(tile_of(color, number) for number in range(start, start + size))
        for start in range(1, end - size + 2)
    ]


def _arrangements(tiles: tuple[Tile, ...], faces: tuple[Tile, ...]) -> Iterator[tuple[int, ...]]:
    """Each way to lay the tiles on these faces, as indexes into the tiles."""
    # From both ends, because a lone 1 may lie at either end of the longest run.
    lone_one = faces[0] == faces[-1] and tiles.count(faces[0]) == 1
    for step in (1, -1) if lone_one else (1,):
        unplaced: list[Tile | None] = list(tiles)
        order = []
        for face in faces[::step]:
            tile = face if face in unplaced else JOKER
            if tile not in unplaced:
                return
            order.append(unplaced.index(tile))
            unplaced[order[-1]] = None
        yield tuple(order[::step])


def _groups(tiles: tuple[Tile, ...]) -> list[Reading]:
    numbered = [tile for tile in tiles if tile != JOKER]
    if len(set(numbered)) < len(numbered):
        return []
    order = tuple(sorted(range(len(tiles)), key=tiles.__getitem__))
    return [
        _reading(MeldKind.GROUP, tiles, (*sorted(numbered), *stand_ins), order)
        for stand_ins in combinations(missing_colors(tiles), len(tiles) - len(numbered))
    ]


def missing_colors(group: tuple[Tile, ...]) -> tuple[Tile, ...]:
    number = number_of(min(group))
    return tuple(tile for color in COLORS if (tile := tile_of(color, number)) not in group)


@lru_cache(maxsize=CACHE_SIZE)
def _reading(
    kind: MeldKind, tiles: tuple[Tile, ...], faces: tuple[Tile, ...], order: tuple[int, ...]
) -> Reading:
    laid = tuple([tiles[index] for index in order])
    joker_places = tuple([place for place, tile in enumerate(laid) if tile == JOKER])
    value = sum(map(number_of, faces))
    return Reading(kind, laid, faces, order, value, joker_places, bag_of(faces))
