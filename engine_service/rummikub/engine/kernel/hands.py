# cython: boundscheck=False, wraparound=False, cdivision=True, annotation_typing=False
"""Lays 14 tiles out as melds, to meet the first of several targets that they can.

It takes the lowest number tile left, the *anchor*, and tries each meld that could hold it. A meld
is first chosen as *faces*, the tiles that it shows, and then each face is covered by its own tile
or a joker: the faces "R4 R5 R6" may be laid as "R4 J R6".

A set of targets is the bits of one word, the first target lowest. So one walk over the layouts
serves them all, and a branch ends once it can meet none better than the best so far.

The C types are in hands.pxd.
"""

from collections.abc import Sequence
from typing import NamedTuple

try:
    import cython
except ImportError:
    from rummikub.engine.kernel import uncompiled as cython

if not cython.compiled:
    from rummikub.engine.kernel.packing import ALL_COLORS
    from rummikub.engine.kernel.sizes import (
        BLACK,
        BLUE,
        COLORS,
        HAND_SIZE,
        HIGH_ONE,
        HIGHEST,
        JOKER,
        MOST_HAND_MELDS,
        MOST_HAND_TOTAL,
        ORANGE,
        RED,
        RESERVED_JOKERS,
        SHORTEST_MELD,
        TILE_SLOTS,
    )

MOST_TARGETS = 62  # so that a signed 64-bit word holds the bit after the last


class HandTarget(NamedTuple):
    runs: bool  # whether it allows them
    groups: bool
    meld_count: int  # 0: any
    color_count: int  # 0: any
    numbers: Sequence[int]  # that the faces may have
    max_total: int  # of the faces' numbers


class Layout(NamedTuple):
    target: int  # the index of the one met
    melds: list[tuple[list[int], bool]]  # the tiles in order, and whether they are a run


def lay_out(tiles: Sequence[int], one_high: bool, targets: Sequence[HandTarget]) -> Layout | None:
    """A layout for the first target that the tiles can meet, if there is one.

    Tiles are 1 to 52 by colour and number, and 53 for a joker.
    """
    if (
        len(tiles) != HAND_SIZE
        or min(tiles) < 1
        or max(tiles) > JOKER
        or len(targets) > MOST_TARGETS
    ):
        raise ValueError(f"takes {HAND_SIZE} tiles and at most {MOST_TARGETS} targets")
    search = _Search(tiles, one_high, targets)
    search.next_meld(0, 0, 0, 0, search.wanted)
    return search.best


class _Search:
    """One walk over the layouts of a hand. Its methods hand on the layout so far as:

    at        how many tiles are laid, which is the index of the next
    melds     how many melds are chosen
    total     the sum of their faces' numbers
    colors    the set of their faces' colours
    possible  the set of targets that they do not rule out
    """

    def __init__(self, tiles: Sequence[int], one_high: bool, targets: Sequence[HandTarget]) -> None:
        self.last_place = HIGH_ONE if one_high else HIGHEST
        self.reserved = 0  # a tile set aside with two jokers, for the last meld
        self.best: Layout | None = None
        self.wanted = 0  # the set of targets better than the best so far
        self.with_runs = self.with_groups = 0  # each `with_` is the set of targets that allow it
        if not cython.compiled:
            self.with_number = [0] * (HIGHEST + 1)
            self.with_melds = [0] * (MOST_HAND_MELDS + 1)
            self.with_colors = [0] * (COLORS + 1)
            self.with_total = [0] * (MOST_HAND_TOTAL + 1)
            self.unlaid = [0] * TILE_SLOTS  # how many of each tile
            self.faces = [0] * HAND_SIZE
            self.laid = [0] * HAND_SIZE  # the tile on each face
            self.ends = [0] * (MOST_HAND_MELDS + 1)  # where each meld ends, after a leading 0
            self.is_run = [0] * MOST_HAND_MELDS
        for tile in tiles:
            self.unlaid[tile] += 1
        self.set_targets(targets)

    def set_targets(self, targets: Sequence[HandTarget]) -> None:
        """Gives each target a bit, in `wanted` and in the set for everything that it allows."""
        bit = 1
        for runs, groups, meld_count, color_count, numbers, max_total in targets:
            self.wanted |= bit
            self.with_runs |= bit if runs else 0
            self.with_groups |= bit if groups else 0
            for number in numbers:
                if 1 <= number <= HIGHEST:
                    self.with_number[number] |= bit
            for count in range(1, MOST_HAND_MELDS + 1):
                self.with_melds[count] |= bit if meld_count in (0, count) else 0
            for count in range(1, COLORS + 1):
                self.with_colors[count] |= bit if color_count in (0, count) else 0
            self.with_total[max(0, min(max_total, MOST_HAND_TOTAL))] |= bit
            bit <<= 1
        for total in range(MOST_HAND_TOTAL - 1, -1, -1):  # to allow a total is to allow any less
            self.with_total[total] |= self.with_total[total + 1]

    def next_meld(self, at: int, melds: int, total: int, colors: int, possible: int) -> None:
        """Tries every meld that holds the lowest number tile left: the anchor."""
        least_total = total + HAND_SIZE - at  # each tile to come adds at least 1
        possible &= self.wanted & self.with_total[least_total]
        if at == HAND_SIZE:
            possible &= self.with_melds[melds] & self.with_colors[_color_count(colors)]
            self.finish(melds, possible)
            return
        anchor = 1
        while anchor < JOKER and not self.unlaid[anchor]:
            anchor += 1
        if possible and anchor == JOKER and self.reserved:
            anchor = self.reserved
            self.reserve(anchor, -1)
            self.next_meld(at, melds, total, colors, possible)
            self.reserve(anchor, 1)
            return
        if not possible or anchor == JOKER:
            return
        self.unlaid[anchor] -= 1
        number = _number_of(anchor)
        self.try_runs(anchor, number, at, melds, total, colors, possible & self.with_runs)
        if number == 1 and self.last_place == HIGH_ONE:
            self.try_runs(anchor, HIGH_ONE, at, melds, total, colors, possible & self.with_runs)
        self.try_groups(anchor, at, melds, total, colors, possible & self.with_groups)
        self.unlaid[anchor] += 1

    def try_runs(
        self,
        anchor: int,
        anchor_place: int,
        at: int,
        melds: int,
        total: int,
        colors: int,
        possible: int,
    ) -> None:
        """Tries each run through the anchor that there are jokers enough to complete."""
        color = _color_of(anchor)
        colors |= 1 << color
        for start in range(1, anchor_place + 1):
            lacking, new_total, allowed, end = 0, total, possible, at
            for place in range(start, self.last_place + 1):
                number = place if place < HIGH_ONE else 1
                face = color * HIGHEST + number
                lacking += place != anchor_place and not self.unlaid[face]
                allowed &= self.with_number[number]
                if end == HAND_SIZE or lacking > self.unlaid[JOKER] or not allowed & self.wanted:
                    break
                self.faces[end] = face
                end += 1
                new_total += number
                if place >= anchor_place and end - at >= SHORTEST_MELD and _may_end_at(end):
                    self.is_run[melds], self.ends[melds + 1] = 1, end
                    anchor_at = at + anchor_place - start
                    self.cover(at, anchor_at, melds + 1, new_total, colors, allowed)

    def try_groups(
        self, anchor: int, at: int, melds: int, total: int, colors: int, possible: int
    ) -> None:
        """Tries the three groups of three that hold the anchor, and the group of four."""
        number, anchor_color = _number_of(anchor), _color_of(anchor)
        possible &= self.with_number[number]
        for left_out in range(COLORS + 1):  # each colour, and then none
            end = at + SHORTEST_MELD + (left_out == COLORS)
            if not possible or left_out == anchor_color or not _may_end_at(end):
                continue
            index = anchor_at = at
            for color in range(COLORS):
                if color != left_out:
                    self.faces[index] = color * HIGHEST + number
                    if self.faces[index] == anchor:
                        anchor_at = index
                    index += 1
            self.is_run[melds], self.ends[melds + 1] = 0, end
            new_total = total + number * (end - at)
            new_colors = colors | ALL_COLORS & ~(1 << left_out)
            self.cover(at, anchor_at, melds + 1, new_total, new_colors, possible)

    def cover(
        self, at: int, anchor_at: int, melds: int, total: int, colors: int, possible: int
    ) -> None:
        """Covers the rest of the latest meld's faces with their own tiles or with jokers."""
        if at == self.ends[melds]:
            self.next_meld(at, melds, total, colors, possible)
            return
        face = self.laid[at] = self.faces[at]
        if at == anchor_at:
            self.cover(at + 1, anchor_at, melds, total, colors, possible)
            return
        if self.unlaid[face]:
            self.unlaid[face] -= 1
            self.cover(at + 1, anchor_at, melds, total, colors, possible)
            self.unlaid[face] += 1
        # A joker stands in for a tile that is there only if another meld would be all jokers
        # without that tile: "R4 J R6" and "R5 J J", since "J J J" is no meld. Otherwise the two
        # could change places, to the same effect.
        reserving = self.unlaid[face] > 0
        if self.unlaid[JOKER] >= 1 + RESERVED_JOKERS * reserving:
            self.laid[at] = JOKER
            self.unlaid[JOKER] -= 1
            if reserving:
                self.reserve(face, 1)
            self.cover(at + 1, anchor_at, melds, total, colors, possible)
            if reserving:
                self.reserve(face, -1)
            self.unlaid[JOKER] += 1

    def reserve(self, tile: int, change: int) -> None:
        """Sets a tile and two jokers aside, or with -1 takes them back."""
        self.reserved += change * tile
        self.unlaid[tile] -= change
        self.unlaid[JOKER] -= RESERVED_JOKERS * change

    def finish(self, melds: int, met: int) -> None:
        """Keeps a whole layout for the first target it meets, and then wants only earlier ones."""
        if not met:
            return
        target, bit = 0, 1
        while not met & bit:
            target, bit = target + 1, bit << 1
        self.wanted = bit - 1
        laid = list(self.laid)
        self.best = Layout(target, [])
        for index in range(melds):
            tiles = laid[self.ends[index] : self.ends[index + 1]]
            self.best.melds.append((tiles, bool(self.is_run[index])))


def _may_end_at(end: int) -> bool:
    """Whether a meld that ends there leaves no tiles, or enough for another."""
    return end <= HAND_SIZE - SHORTEST_MELD or end == HAND_SIZE


def _number_of(tile: int) -> int:
    return (tile - 1) % HIGHEST + 1


def _color_of(tile: int) -> int:
    return (tile - 1) // HIGHEST


def _color_count(colors: int) -> int:
    return (colors >> BLACK & 1) + (colors >> BLUE & 1) + (colors >> ORANGE & 1) + (colors >> RED)
