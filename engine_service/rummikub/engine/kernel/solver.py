# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True
# cython: boundscheck=False, wraparound=False, initializedcheck=False
"""Puts tiles to the search, and turns its steps into melds. The C types are in solver.pxd."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from rummikub.engine.kernel.search import Search

JOKER = 53
RUN, GROUP = 1, 2
LOOSE, PINNED, STANDING = 0, 1, 2
MOST_MELDS = 256
_ONE_CELL, _SAME_NUMBER, _NEXT_IN_RUN = 1, 0xF, 0x101  # as bits by cell


class Laid(Protocol):
    """A valid meld, a run in ascending order."""

    @property
    def kind(self) -> int: ...
    @property
    def tiles(self) -> tuple[int, ...]: ...
    @property
    def faces(self) -> tuple[int, ...]:
        """The tiles again, and for a pinned group's joker the tile it must stand for, if any."""


class Solution(NamedTuple):
    score: int  # -1: nothing was found
    proved: bool  # that nothing scores more
    played: tuple[int, ...]  # the optional tiles that are melded, sorted
    standing: list[int]  # the melds left just as they were, counting through pinned, then wished
    melds: list[tuple[tuple[int, ...], int]]  # the tiles and kind of every other meld


_IDLE: list["Solver"] = []


def solve(
    required: int,
    optional: int,
    *,
    weights: Sequence[int] | None,
    one_high: bool,
    deadline: float,
    pinned: Sequence[Laid] = (),
    wished: Sequence[Laid] = (),
    points: int = 0,
    at_least: int = 0,
    lay_out: bool = True,
) -> Solution:
    """Melds every required tile, and the optional ones of the greatest weight, `at_least` or more.

    Tiles are 1 to 52 by colour and number, and 53 for the joker; `required` and `optional` count
    them in 12 bits each. `weights` goes by tile; without it a tile weighs what it is worth in its
    meld. The melds must be worth `points`. `pinned` melds lie beside those tiles and can only be
    added to. `wished` melds are made of required tiles, and are broken only where the play needs
    it. At the `deadline`, on the clock of `time.monotonic`, the best so far is returned.
    """
    try:
        solver = _IDLE.pop()
    except IndexError:
        solver = Solver()
    solution = solver.solve(
        required, optional, weights, one_high, pinned, wished, points, at_least, lay_out, deadline
    )
    _IDLE.append(solver)
    return solution


class Solver:
    def __init__(self) -> None:
        self.search = Search()
        self.meld_count = 0
        self.status = [0] * 256
        self.size = [0] * 256
        self.first_cell = [0] * 256
        self.gap = [0] * 256  # the colours that a group lacks; -1 for a run
        self.tiles = [0] * 3584  # 14 to a meld

    def solve(
        self,
        required: int,
        optional: int,
        weights: Sequence[int] | None,
        one_high: bool,
        pinned: Sequence[Laid],
        wished: Sequence[Laid],
        points: int,
        at_least: int,
        lay_out: bool,
        deadline: float,
    ) -> Solution:
        search = self.search
        low, high = required.to_bytes(81, "little"), optional.to_bytes(81, "little")
        search.top = 14 if one_high else 13
        search.points, search.deadline = points, deadline
        search.spare_jokers = _count(high, JOKER)
        search.jokers = _count(low, JOKER) + search.spare_jokers
        search.joker_weight = 13 if weights is None else weights[JOKER]
        total = search.spare_jokers * search.joker_weight
        for tile in range(1, JOKER):
            cell = _cell_of(tile)
            extra = _count(high, tile)
            search.low[cell] = _count(low, tile)
            search.high[cell] = search.low[cell] + extra
            if extra:
                search.weight[cell] = cell >> 2 if weights is None else weights[tile]
                total += extra * search.weight[cell]
            if search.high[cell] + search.jokers > 8 or search.jokers > 4:
                raise ValueError("more than four copies of a tile, or four jokers")
        for place in range(1, 15):
            search.joker_loss[place] = 12 - (place - 1) % 13 if weights is None else 0
        self.meld_count = 0
        for laid in pinned:
            self._add_meld(laid, PINNED)
        self._set_pins()

        if not search.run(total - at_least + 1):
            return Solution(-1, not search.stopped, (), [], [])
        score, proved = total - search.best, not search.stopped
        played = tuple(self._settle())
        if not lay_out:
            return Solution(score, proved, played, [], [])
        for laid in wished:
            self._add_meld(laid, LOOSE)
        self._leave_far_melds(played)
        self._leave_standing()
        standing = [meld for meld in range(self.meld_count) if self.status[meld] == STANDING]
        return Solution(score, proved, played, standing, self._melds())

    def _add_meld(self, laid: Laid, status: int) -> None:
        meld, tiles = self.meld_count, laid.tiles
        if meld == MOST_MELDS or len(tiles) > 14:
            raise ValueError("more melds than any box makes")
        self.meld_count += 1
        self.status[meld], self.size[meld] = status, len(tiles)
        cell, lacking, before = 0, 15, 0
        for index in range(self.size[meld]):
            tile = tiles[index]
            self.tiles[14 * meld + index] = tile
            if tile != JOKER:
                lacking &= ~(1 << (_cell_of(tile) & 3))
                if not cell:
                    cell, before = _cell_of(tile), index
        if status == PINNED:
            for tile in laid.faces:
                if tile != JOKER:
                    lacking &= ~(1 << (_cell_of(tile) & 3))
        if laid.kind == RUN:
            if cell < 8 and before:
                cell += 52  # a 1 after jokers is high
            self.first_cell[meld], self.gap[meld] = cell - 4 * before, -1
        else:
            self.first_cell[meld], self.gap[meld] = cell, lacking if self.size[meld] == 3 else 0

    def _set_pins(self) -> None:
        search = self.search
        for cell in range(68):
            search.pins_starting[cell] = search.pins_ending[cell] = 0
        for place in range(17):
            search.gap_count[place] = 0
        for meld in range(self.meld_count):
            if self.status[meld] != PINNED:
                continue
            cell = self.first_cell[meld]
            if self.gap[meld] < 0:
                search.pins_starting[cell] += 1
                search.pins_ending[cell + 4 * self.size[meld] - 4] += 1
            elif self.gap[meld]:
                place = cell >> 2
                search.gap_colors[8 * place + search.gap_count[place]] = self.gap[meld]
                search.gap_count[place] += 1

    def _settle(self) -> list[int]:
        """Makes the tiles that the search played the only ones, and all required."""
        search = self.search
        played = []
        for tile in range(1, JOKER):
            cell = _cell_of(tile)
            search.high[cell] -= search.best_steps[cell] >> 24
            for _ in range(search.high[cell] - search.low[cell]):
                played.append(tile)
            search.low[cell] = search.high[cell]
        for _ in range(search.spare_jokers - search.best_jokers_left):
            played.append(JOKER)
        search.jokers -= search.best_jokers_left
        search.spare_jokers = 0
        return played

    def _leave_far_melds(self, played: tuple[int, ...]) -> None:
        """One search for all the old melds that lie nowhere near a tile played. Few are needed."""
        near = 0
        for tile in played:
            if tile != JOKER:
                cell = _cell_of(tile)
                near |= _SAME_NUMBER << (cell & ~3) | _NEXT_IN_RUN << cell - 4
        far, apart = [], True
        for meld in range(self.meld_count):
            if self.status[meld] == LOOSE:
                apart = self._take_out(meld, 1) and apart
                if not self._cells_of(meld) & near:
                    far.append(meld)
                    self.status[meld] = STANDING
        for meld in range(self.meld_count):
            if self.status[meld] == LOOSE:
                self._take_out(meld, -1)
        # Melds that want the same tiles are tried one by one, in the order given.
        if not (apart and len(far) > 1 and self.search.run(1)):
            for meld in far:
                self.status[meld] = LOOSE
                self._take_out(meld, -1)

    def _cells_of(self, meld: int) -> int:
        """A bit for each; every bit if it has a joker, which any play may need."""
        cells = 0
        for index in range(14 * meld, 14 * meld + self.size[meld]):
            cells |= -1 if self.tiles[index] == JOKER else _ONE_CELL << _cell_of(self.tiles[index])
        return cells

    def _leave_standing(self) -> None:
        """Sets aside each old meld that the rest can do without, then keeps others whole."""
        for with_jokers in range(1, -1, -1):  # those first: jokers make every search wider
            for meld in range(self.meld_count):
                jokers = 0
                for index in range(14 * meld, 14 * meld + self.size[meld]):
                    jokers |= self.tiles[index] == JOKER
                if jokers == with_jokers and self.status[meld] != STANDING:
                    self._try(meld, STANDING)
        for meld in range(self.meld_count):
            if self.status[meld] == LOOSE and self.gap[meld]:
                self._try(meld, PINNED)
        self._set_pins()

    def _try(self, meld: int, status: int) -> bool:
        was = self.status[meld]
        self.status[meld] = status
        if was != LOOSE or self._take_out(meld, 1):
            self._set_pins()
            if self.search.run(1):
                return True
        self.status[meld] = was
        if was == LOOSE:
            self._take_out(meld, -1)
        return False

    def _take_out(self, meld: int, times: int) -> bool:
        """Takes a meld's tiles from the search, and says whether it had them all."""
        search = self.search
        there = True
        for index in range(14 * meld, 14 * meld + self.size[meld]):
            if self.tiles[index] == JOKER:
                search.jokers -= times
            else:
                cell = _cell_of(self.tiles[index])
                search.low[cell] -= times
                search.high[cell] -= times
                there = there and search.low[cell] >= 0
        return there and search.jokers >= 0

    def _tiles_of(self, meld: int) -> list[int]:
        return [self.tiles[index] for index in range(14 * meld, 14 * meld + self.size[meld])]

    def _melds(self) -> list[tuple[tuple[int, ...], int]]:
        """Most colours have no run to lay, and most places no group, once the rest stand."""
        search = self.search
        colors = places = 0
        for cell in range(4, 4 * search.top + 4):
            if search.best_steps[cell] & 0xFFF0FF or search.pins_starting[cell]:
                colors |= 1 << (cell & 3)
            if search.best_steps[cell] & 0xF00 or search.gap_count[cell >> 2]:
                places |= 1 << (cell >> 2)
        for meld in range(self.meld_count):
            if self.status[meld] == PINNED and not self.gap[meld]:
                places |= 1 << (self.first_cell[meld] >> 2)
        melds = []
        for color in range(4):
            if colors >> color & 1:
                melds += self._runs(color)
        for place in range(1, 14):
            if places >> place & 1:
                melds += self._groups(place)
        return melds

    def _runs(self, color: int) -> list[tuple[tuple[int, ...], int]]:
        """Replays a colour's steps, giving tiles to runs as `search.continued` does."""
        search = self.search
        done: list[list[int]] = []
        open_runs: list[list[int]] = []
        held: list[tuple[int, list[int]]] = []  # pins, each with the cell where it ends
        for place in range(1, search.top + 1):
            cell = 4 * place + color
            step = search.best_steps[cell]
            if not (step & 0xFFF0FF or open_runs or held or search.pins_starting[cell]):
                continue
            starting: list[list[int]] = []
            for meld in range(self.meld_count if search.pins_starting[cell] else 0):
                is_run = self.gap[meld] < 0
                if self.status[meld] == PINNED and is_run and self.first_cell[meld] == cell:
                    starting.append(self._tiles_of(meld))
                    held.append((cell + 4 * self.size[meld] - 4, starting[len(starting) - 1]))
            before_pins = step >> 20 & 15
            while before_pins:
                starting.pop()[:0] = [JOKER] * min(before_pins, place - 1)
                before_pins -= min(before_pins, place - 1)

            if len(open_runs) > 1:
                singles = [run for run in open_runs if len(run) == 1]
                open_runs = (
                    [run for run in open_runs if len(run) == 2]
                    + singles[len(starting) :]
                    + [run for run in open_runs if len(run) > 2]
                    + singles[: len(starting)]
                )
            going_on = []
            for index in range(max(step & 15, len(open_runs))):
                run = open_runs[index] if index < len(open_runs) else []
                if index < step & 15:
                    run.append(JOKER if index < step >> 4 & 15 else _tile_at(cell))
                    going_on.append(run)
                elif len(run) < 3:
                    starting.pop()[:0] = run
                else:
                    done.append(run)
            led = step >> 12 & 15
            for index in range(led):
                leading = ((step >> 16 & 15) + index) // led
                going_on.append([JOKER] * leading + [_tile_at(cell)])
            if search.pins_ending[cell]:
                going_on += [run for end, run in held if end == cell]
                held = [pin for pin in held if pin[0] != cell]
            open_runs = going_on
        return [(tuple(run), RUN) for run in done + open_runs]

    def _groups(self, place: int) -> list[tuple[tuple[int, ...], int]]:
        search = self.search
        grouped, jokers, tiles = 0, search.best_group_jokers[place], 0
        for color in range(4):
            grouped |= (search.best_steps[4 * place + color] >> 8 & 15) << 4 * color
        search.groups_fit(place, 0, grouped, jokers)
        whole = []
        gap = 8 * place
        for meld in range(self.meld_count):
            is_group = self.gap[meld] >= 0
            if self.status[meld] == PINNED and is_group and self.first_cell[meld] >> 2 == place:
                group = self._tiles_of(meld)
                if self.gap[meld]:
                    filler = search.gap_filler[gap]
                    gap += 1
                    if filler == 4:
                        group.append(JOKER)
                        jokers -= 1
                    elif filler >= 0:
                        group.append(_tile_at(4 * place + filler))
                        grouped -= 1 << 4 * filler
                whole.append((tuple(sorted(group)), GROUP))
        if not grouped:
            return whole
        for color in range(4):
            tiles += grouped >> 4 * color & 15
        count = min(tiles, (tiles + jokers) // 3)
        groups: list[list[int]] = [[] for _ in range(count)]
        dealt = 0  # in turn, so that no group gets a colour twice
        for color in range(5):
            for _ in range(grouped >> 4 * color & 15 if color < 4 else jokers):
                groups[dealt % count].append(_tile_at(4 * place + color) if color < 4 else JOKER)
                dealt += 1
        return whole + [(tuple(group), GROUP) for group in groups]


def _cell_of(tile: int) -> int:
    return 4 * ((tile - 1) % 13 + 1) + (tile - 1) // 13


def _tile_at(cell: int) -> int:
    return 13 * (cell & 3) + ((cell >> 2) - 1) % 13 + 1


def _count(bag: bytes, tile: int) -> int:
    low, high = bag[3 * tile // 2], bag[3 * tile // 2 + 1]
    return (low | high << 8) >> 4 * (tile & 1) & 0xFFF
