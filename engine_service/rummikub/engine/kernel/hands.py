# cython: boundscheck=False, wraparound=False, cdivision=True, annotation_typing=False
"""Lays 14 tiles out as melds, to meet the first of several targets that they can.

The targets that a layout can still meet are the bits of one word, so one walk over the layouts
serves them all, and a branch ends once it can meet none better than the best so far.
hands.pxd gives the C types.
"""

from collections.abc import Sequence
from typing import NamedTuple

MOST_TARGETS = 62


class HandTarget(NamedTuple):
    runs: bool
    groups: bool
    meld_count: int  # 0: any
    color_count: int  # 0: any
    numbers: Sequence[int]
    max_total: int


class Layout(NamedTuple):
    target: int
    melds: list[tuple[list[int], bool]]  # the tiles in order, and whether they are a run


def lay_out(tiles: Sequence[int], one_high: bool, targets: Sequence[HandTarget]) -> Layout | None:
    """Tiles are 1 to 52 by colour and number, and 53 for a joker."""
    if len(tiles) != 14 or min(tiles) < 1 or max(tiles) > 53 or len(targets) > MOST_TARGETS:
        raise ValueError(f"takes 14 tiles and at most {MOST_TARGETS} targets")
    search = _Search(tiles, one_high, targets)
    search.next_meld(0, 0, 0, 0, search.wanted)
    return search.best


class _Search:
    def __init__(self, tiles: Sequence[int], one_high: bool, targets: Sequence[HandTarget]) -> None:
        self.left = [0] * 54
        for tile in tiles:
            self.left[tile] += 1
        self.last_place = 14 if one_high else 13
        self.spared = 0  # a tile set aside with two jokers, for the last meld
        self.faces = [0] * 14  # the layout so far, each joker as the tile it stands for
        self.laid = [0] * 14
        self.ends = [0] * 5  # where each meld ends, after a leading 0
        self.is_run = [0] * 4
        self.best: Layout | None = None
        self.set_targets(targets)

    def set_targets(self, targets: Sequence[HandTarget]) -> None:
        # Each of these is the set of targets that allow something.
        self.wanted = self.with_runs = self.with_groups = 0
        self.with_number = [0] * 14
        self.with_melds = [0] * 5
        self.with_colors = [0] * 5
        self.with_total = [0] * 183
        bit = 1
        for runs, groups, meld_count, color_count, numbers, max_total in targets:
            self.wanted |= bit
            self.with_runs |= bit if runs else 0
            self.with_groups |= bit if groups else 0
            for index in numbers:
                if 0 < index < 14:
                    self.with_number[index] |= bit
            for index in range(1, 5):
                self.with_melds[index] |= bit if meld_count in (0, index) else 0
                self.with_colors[index] |= bit if color_count in (0, index) else 0
            self.with_total[max(0, min(max_total, 182))] |= bit
            bit <<= 1
        for index in range(181, -1, -1):
            self.with_total[index] |= self.with_total[index + 1]

    def next_meld(self, at: int, melds: int, total: int, colors: int, alive: int) -> None:
        """Tries every meld that holds the lowest number tile left: the anchor."""
        alive &= self.wanted & self.with_total[total + 14 - at]
        if at == 14:
            self.finish(melds, alive & self.with_melds[melds] & self.with_colors[_bits(colors)])
            return
        anchor = 1
        while anchor < 53 and not self.left[anchor]:
            anchor += 1
        if alive and anchor == 53 and self.spared:
            anchor = self.spared
            self.spare(anchor, -1)
            self.next_meld(at, melds, total, colors, alive)
            self.spare(anchor, 1)
            return
        if not alive or anchor == 53:
            return
        self.left[anchor] -= 1
        number = (anchor - 1) % 13 + 1
        self.try_runs(anchor, number, at, melds, total, colors, alive & self.with_runs)
        if number == 1 and self.last_place == 14:
            self.try_runs(anchor, 14, at, melds, total, colors, alive & self.with_runs)
        self.try_groups(anchor, at, melds, total, colors, alive & self.with_groups)
        self.left[anchor] += 1

    def try_runs(
        self, anchor: int, place: int, at: int, melds: int, total: int, colors: int, alive: int
    ) -> None:
        color = (anchor - 1) // 13
        colors |= 1 << color
        for start in range(1, place + 1):
            lacking, worth, allowed, end = 0, total, alive, at
            for step in range(start, self.last_place + 1):
                number = (step - 1) % 13 + 1
                face = color * 13 + number
                lacking += step != place and not self.left[face]
                allowed &= self.with_number[number]
                if end == 14 or lacking > self.left[53] or not allowed & self.wanted:
                    break
                self.faces[end] = face
                end += 1
                worth += number
                if step >= place and end - at >= 3 and (end <= 11 or end == 14):
                    self.is_run[melds], self.ends[melds + 1] = 1, end
                    self.fill(at, at + place - start, melds + 1, worth, colors, allowed)

    def try_groups(
        self, anchor: int, at: int, melds: int, total: int, colors: int, alive: int
    ) -> None:
        number = (anchor - 1) % 13 + 1
        alive &= self.with_number[number]
        for skipped in range(5):  # the colour left out; 4 leaves out none
            end = at + 3 + (skipped == 4)
            if not alive or skipped == (anchor - 1) // 13 or not (end <= 11 or end == 14):
                continue
            index = anchor_at = at
            for color in range(4):
                if color != skipped:
                    self.faces[index] = color * 13 + number
                    if self.faces[index] == anchor:
                        anchor_at = index
                    index += 1
            self.is_run[melds], self.ends[melds + 1] = 0, end
            worth = total + number * (end - at)
            self.fill(at, anchor_at, melds + 1, worth, colors | 15 & ~(1 << skipped), alive)

    def fill(
        self, at: int, anchor_at: int, melds: int, total: int, colors: int, alive: int
    ) -> None:
        """Covers the rest of the latest meld's faces with their own tiles or with jokers."""
        if at == self.ends[melds]:
            self.next_meld(at, melds, total, colors, alive)
            return
        face = self.laid[at] = self.faces[at]
        if at == anchor_at:
            self.fill(at + 1, anchor_at, melds, total, colors, alive)
            return
        if self.left[face]:
            self.left[face] -= 1
            self.fill(at + 1, anchor_at, melds, total, colors, alive)
            self.left[face] += 1
        # A joker stands in for a tile that is there only if another meld would be all jokers
        # without that tile. Otherwise the two could change places, to the same effect.
        sparing = self.left[face] > 0
        if self.left[53] >= 1 + 2 * sparing:
            self.laid[at] = 53
            self.left[53] -= 1
            if sparing:
                self.spare(face, 1)
            self.fill(at + 1, anchor_at, melds, total, colors, alive)
            if sparing:
                self.spare(face, -1)
            self.left[53] += 1

    def spare(self, tile: int, change: int) -> None:
        """Sets a tile and two jokers aside, or with -1 takes them back."""
        self.spared += change * tile
        self.left[tile] -= change
        self.left[53] -= 2 * change

    def finish(self, melds: int, met: int) -> None:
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


def _bits(colors: int) -> int:
    return (colors & 1) + (colors >> 1 & 1) + (colors >> 2 & 1) + (colors >> 3)
