# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True
# cython: boundscheck=False, wraparound=False, initializedcheck=False
"""Puts tiles to the search, and turns its steps into melds.

The first search decides which tiles are played, but may lay them out in any way. So that a play
disturbs the table little, more searches then ask of each old meld whether the other tiles can do
without it, and failing that whether it can at least stay whole. A meld that the last answer already
makes needs no search: it is *lifted* out of the steps. The last steps are replayed as melds.

The C types are in solver.pxd.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, Protocol

from rummikub.engine.kernel.search import Search

try:
    import cython
except ImportError:
    from rummikub.engine.kernel import uncompiled as cython

if not cython.compiled:
    from rummikub.engine.kernel.packing import (
        ALL_CELLS,
        ALL_COLORS,
        COLOR_BITS,
        COLOR_MASK,
        COUNT,
        COUNT_BITS,
        EITHER_SIDE,
        GROUP,
        IN_GROUPS,
        IN_GROUPS_MASK,
        IN_RUNS,
        JOKER_FILLER,
        LATE_RUNS,
        LEADING_JOKERS,
        LOOSE,
        NO_FILLER,
        NO_GAP,
        NOT_A_GROUP,
        PIN_JOKERS,
        PINNED,
        RUN,
        RUN_JOKERS,
        RUN_STEP_MASK,
        STAND_INS,
        STANDING,
        UNPLAYED,
    )
    from rummikub.engine.kernel.sizes import (
        BAG_BYTES,
        BAG_COUNTER,
        BAG_COUNTER_BITS,
        BYTE_BITS,
        CELL_SLOTS,
        COLORS,
        FIRST_CELL,
        GAPS_PER_PLACE,
        HIGH_ONE,
        HIGHEST,
        JOKER,
        LONGEST_MELD,
        MELD_TILE_SLOTS,
        MOST_IN_CELL,
        MOST_JOKERS,
        MOST_MELDS,
        ONE_PLACE,
        ONE_TO_HIGHEST,
        PLACE_SLOTS,
        SHORTEST_MELD,
    )


class Laid(Hashable, Protocol):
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


class Confined(NamedTuple):
    score: int  # -1: nothing was found
    proved: bool  # that nothing scores more
    roles: list[tuple[int, int]]  # those of the confined jokers, and maybe of some others


_IDLE: list["Solver"] = []  # a solver is large, so each is reused, by one thread at a time
_MOST_IDLE = 4


def solve(
    required: int,
    optional: int,
    *,
    weights: Sequence[int] | None,
    one_high: bool,
    deadline: float,
    spent: Callable[[int], int] | None = None,
    repeatable: bool = False,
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

    `spent` is told of the effort made, now and then and at the end. It answers how much more to
    make before it is told again, and what it raises ends the search. A `repeatable` search makes
    the same effort whatever memory the other searches of the process hold.
    """
    solver = _take(spent, repeatable)
    solution = solver.solve(
        required, optional, weights, one_high, pinned, wished, points, at_least, lay_out, deadline
    )
    _put_away(solver)
    return solution


def confine_jokers(
    required: int,
    optional: int,
    *,
    jokers: int,
    roles: Iterable[tuple[int, int]],
    weights: Sequence[int],
    one_high: bool,
    deadline: float,
    spent: Callable[[int], int] | None = None,
    pinned: Sequence[Laid] = (),
    at_least: int = 0,
) -> Confined:
    """An upper bound on `solve`, if so many of the `jokers` must take one of the `roles`.

    A role is a RUN and the tile that a joker stands for in it, or a GROUP and its number.
    """
    solver = _take(spent, False)
    found = solver.confine_jokers(
        required, optional, jokers, roles, weights, one_high, pinned, at_least, deadline
    )
    _put_away(solver)
    return found


def _take(spent: Callable[[int], int] | None, repeatable: bool) -> "Solver":
    try:
        solver = _IDLE.pop()
    except IndexError:
        solver = Solver()
    solver.search.watch(spent, repeatable)
    return solver


def _put_away(solver: "Solver") -> None:
    solver.search.report()
    if len(_IDLE) < _MOST_IDLE:
        _IDLE.append(solver)


class Solver:
    """A search, and the old melds of its problem. A `meld` is an index: pinned, then wished."""

    def __init__(self) -> None:
        self.search = Search()
        self.meld_count = 0
        self.lifted = False  # a meld was lifted out of the best steps since a search found them
        if not cython.compiled:
            self.status = [0] * MOST_MELDS  # LOOSE, PINNED or STANDING
            self.size = [0] * MOST_MELDS
            self.first_cell = [0] * MOST_MELDS  # where a run starts; any cell of a group's place
            self.gap = [0] * MOST_MELDS  # the colours that a group lacks, NO_GAP or NOT_A_GROUP
            self.tiles = [0] * MELD_TILE_SLOTS  # with room for LONGEST_MELD in each meld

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
        search.points, search.confined, search.deadline = points, 0, deadline
        total = self._set_problem(required, optional, weights, one_high, pinned)
        if not search.run(total - at_least + 1):
            return Solution(-1, not search.stopped, (), [], [])
        score, proved = total - search.best_loss, not search.stopped
        played = tuple(self._settle())
        if not lay_out:
            return Solution(score, proved, played, [], [])
        for laid in wished:
            self._add_meld(laid, LOOSE)
        self._leave_far_melds(played)
        self._leave_standing()
        standing = [meld for meld in range(self.meld_count) if self.status[meld] == STANDING]
        return Solution(score, proved, played, standing, self._melds())

    def confine_jokers(
        self,
        required: int,
        optional: int,
        jokers: int,
        roles: Iterable[tuple[int, int]],
        weights: Sequence[int],
        one_high: bool,
        pinned: Sequence[Laid],
        at_least: int,
        deadline: float,
    ) -> Confined:
        search = self.search
        search.points, search.confined, search.deadline = jokers, jokers, deadline
        total = self._set_problem(required, optional, weights, one_high, pinned)
        self._open(roles)
        if not search.run(total - at_least + 1):
            return Confined(-1, not search.stopped, [])
        return Confined(total - search.best_loss, not search.stopped, self._roles_taken())

    def _open(self, roles: Iterable[tuple[int, int]]) -> None:
        search = self.search
        for cell in range(CELL_SLOTS):
            search.open_to[cell] = 0
        for kind, tile in roles:
            cell = _cell_of(tile)  # a group's number is its black tile
            for color in range(COLORS if kind == GROUP else 1):
                search.open_to[cell + color] |= kind
            if kind == RUN and cell // COLORS == 1:
                search.open_to[cell + ONE_TO_HIGHEST + ONE_PLACE] = RUN

    def _roles_taken(self) -> list[tuple[int, int]]:
        """Where the best steps put confined jokers. If a cell has both kinds, it may be either."""
        search = self.search
        roles = []
        for cell in range(FIRST_CELL, COLORS * (search.last_place + 1)):
            step = search.best_steps[cell]
            if step >> STAND_INS & COUNT:
                grouped = step & IN_GROUPS_MASK and search.open_to[cell] & GROUP
                roles.append((GROUP, cell // COLORS) if grouped else (RUN, _tile_at(cell)))
        return roles

    def _set_problem(
        self,
        required: int,
        optional: int,
        weights: Sequence[int] | None,
        one_high: bool,
        pinned: Sequence[Laid],
    ) -> int:
        """Gives the search its tiles and pins. Returns the weight of all the optional tiles."""
        self.search.last_place = HIGH_ONE if one_high else HIGHEST
        total = self._set_tiles(
            required.to_bytes(BAG_BYTES, "little"), optional.to_bytes(BAG_BYTES, "little"), weights
        )
        self.meld_count = 0
        for laid in pinned:
            self._add_meld(laid, PINNED)
        self._set_pins()
        return total

    def _set_tiles(self, required: bytes, optional: bytes, weights: Sequence[int] | None) -> int:
        """Gives the search its tiles and their weights. Returns the weight of all optional ones."""
        search = self.search
        search.spare_jokers = _count(optional, JOKER)
        search.jokers = _count(required, JOKER) + search.spare_jokers
        search.joker_weight = HIGHEST if weights is None else weights[JOKER]
        total = search.spare_jokers * search.joker_weight
        for tile in range(1, JOKER):
            cell = _cell_of(tile)
            spare = _count(optional, tile)
            search.required[cell] = _count(required, tile)
            search.available[cell] = search.required[cell] + spare
            if spare:
                search.weight[cell] = cell // COLORS if weights is None else weights[tile]
                total += spare * search.weight[cell]
            if search.available[cell] + search.jokers > MOST_IN_CELL or search.jokers > MOST_JOKERS:
                raise ValueError("more than four copies of a tile, or four jokers")
        for place in range(1, HIGH_ONE + 1):
            # Without weights a joker weighs 13, so in "R4 R5 J", where it is worth 6, it loses 7.
            search.joker_loss[place] = HIGHEST - _number_at(place) if weights is None else 0
        return total

    def _add_meld(self, laid: Laid, status: int) -> None:
        """Notes an old meld's tiles, where it lies, and its gap."""
        meld, tiles = self.meld_count, laid.tiles
        if meld == MOST_MELDS or len(tiles) > LONGEST_MELD:
            raise ValueError("more melds than any box makes")
        self.meld_count += 1
        self.status[meld], self.size[meld] = status, len(tiles)
        cell = leading_jokers = 0  # the cell of its first number tile, and the jokers before that
        lacking = ALL_COLORS
        for index in range(self.size[meld]):
            tile = tiles[index]
            self.tiles[LONGEST_MELD * meld + index] = tile
            if tile != JOKER:
                lacking &= ~_color_bit(tile)
                if not cell:
                    cell, leading_jokers = _cell_of(tile), index
        if status == PINNED:
            for tile in laid.faces:
                if tile != JOKER:
                    lacking &= ~_color_bit(tile)
        if laid.kind == RUN:
            if leading_jokers and cell // COLORS == 1:
                cell += ONE_TO_HIGHEST + ONE_PLACE  # the 1 of "J J R1" is high
            self.first_cell[meld] = cell - ONE_PLACE * leading_jokers
            self.gap[meld] = NOT_A_GROUP
        else:
            self.first_cell[meld] = cell
            self.gap[meld] = lacking if self.size[meld] == SHORTEST_MELD else NO_GAP

    def _set_pins(self) -> None:
        """Tells the search of the melds now pinned: the runs as pins, the groups by their gaps."""
        search = self.search
        for cell in range(CELL_SLOTS):
            search.pins_starting[cell] = search.pins_ending[cell] = 0
        for place in range(PLACE_SLOTS):
            search.gap_count[place] = 0
        for meld in range(self.meld_count):
            if self.status[meld] != PINNED:
                continue
            cell = self.first_cell[meld]
            if self.gap[meld] == NOT_A_GROUP:
                search.pins_starting[cell] += 1
                search.pins_ending[self._last_cell(meld)] += 1
            elif self.gap[meld] != NO_GAP:
                place = cell // COLORS
                search.gap_colors[GAPS_PER_PLACE * place + search.gap_count[place]] = self.gap[meld]
                search.gap_count[place] += 1

    def _last_cell(self, meld: int) -> int:
        """Where a run ends."""
        return self.first_cell[meld] + ONE_PLACE * (self.size[meld] - 1)

    def _settle(self) -> list[int]:
        """Makes the tiles that the search melded its only ones, and all required.

        Returns those of them that were optional.
        """
        search = self.search
        played = []
        for tile in range(1, JOKER):
            cell = _cell_of(tile)
            search.available[cell] -= search.best_steps[cell] >> UNPLAYED
            for _ in range(search.available[cell] - search.required[cell]):
                played.append(tile)
            search.required[cell] = search.available[cell]
        for _ in range(search.spare_jokers - search.best_jokers_left):
            played.append(JOKER)
        search.jokers -= search.best_jokers_left
        search.spare_jokers = 0
        return played

    def _all_meld(self) -> bool:
        """Whether the search's tiles, once settled, can be melded: whether it can lose nothing."""
        return self.search.run(1)

    def _leave_far_melds(self, played: tuple[int, ...]) -> None:
        """Lets all the wished melds far from the tiles played stand, if one search says they can.

        They mostly can, which saves a search for each. Near R5 are R4, R6, and every 5.
        """
        near = 0
        for tile in played:
            if tile != JOKER:
                near |= _cells_near(_cell_of(tile))
        far, all_there = [], True
        for meld in range(self.meld_count):
            if self.status[meld] == LOOSE:
                all_there = self._take_out(meld) and all_there
                if not self._cells_of(meld) & near:
                    far.append(meld)
                    self.status[meld] = STANDING
        for meld in range(self.meld_count):
            if self.status[meld] == LOOSE:
                self._put_back(meld)
        # Melds that want the same tiles are left to be tried one by one, in the order given.
        if not (all_there and len(far) > 1 and self._all_meld()):
            for meld in far:
                self.status[meld] = LOOSE
                self._put_back(meld)

    def _cells_of(self, meld: int) -> int:
        """The set of a meld's cells; of all cells if it has a joker, which any play may need."""
        cells = 0
        start = LONGEST_MELD * meld
        for index in range(start, start + self.size[meld]):
            tile = self.tiles[index]
            cells |= ALL_CELLS if tile == JOKER else _cells_from(_cell_of(tile), 1)
        return cells

    def _leave_standing(self) -> None:
        """Lets each old meld stand that the rest can do without, then pins what others it can.

        When R7 is played on "R4 R5 R6", that meld cannot stand, but it can be pinned.
        """
        self.lifted = False
        for with_jokers in range(1, -1, -1):  # those first: jokers make every search wider
            for meld in range(self.meld_count):
                has_joker = 0
                start = LONGEST_MELD * meld
                for index in range(start, start + self.size[meld]):
                    has_joker |= self.tiles[index] == JOKER
                if has_joker == with_jokers and self.status[meld] != STANDING:
                    self._try(meld, STANDING)
        for meld in range(self.meld_count):
            # A full group takes no more tiles, so one that cannot stand cannot be pinned either.
            if self.status[meld] == LOOSE and self.gap[meld] != NO_GAP:
                self._try(meld, PINNED)
        self._set_pins()
        if self.lifted:
            self._all_meld()  # they do; this is so that the layout does not depend on the lifting

    def _try(self, meld: int, status: int) -> bool:
        """Gives a meld a new status if all the other tiles can still be melded."""
        was = self.status[meld]
        self.status[meld] = status
        if was != LOOSE or self._take_out(meld):
            self._set_pins()
            if was == LOOSE and status == STANDING and self._lift(meld):
                self.lifted = True
                return True
            if self._all_meld():
                self.lifted = False
                return True
        self.status[meld] = was
        if was == LOOSE:
            self._put_back(meld)
        return False

    def _lift(self, meld: int) -> bool:
        """Takes a meld without jokers out of the best steps, if the other tiles still meld."""
        search = self.search
        # Where points are wanted, only a search can tell whether the other tiles make them.
        if search.points or self._cells_of(meld) == ALL_CELLS:
            return False
        if self.gap[meld] == NOT_A_GROUP:
            if not self._runs_can_spare(meld):
                return False
            for index in range(self.size[meld]):
                search.best_steps[self.first_cell[meld] + ONE_PLACE * index] -= 1 << IN_RUNS
            return True
        if not self._groups_can_spare(meld):
            return False
        start = LONGEST_MELD * meld
        for index in range(start, start + self.size[meld]):
            search.best_steps[_cell_of(self.tiles[index])] -= 1 << IN_GROUPS
        return True

    def _runs_can_spare(self, meld: int) -> bool:
        """Whether the tiles that the steps put in runs of its colour make runs without this one.

        Those of "R1 R2 R3 R4 R5 R6" can spare "R4 R5 R6", but not "R3 R4 R5". It says no to what is
        rare and harder to tell: a pin, a leading joker, or jokers enough to be a run alone.
        """
        search = self.search
        first, last = self.first_cell[meld], self._last_cell(meld)
        singles = pairs = open_runs = 0
        for place in range(1, search.last_place + 1):
            cell = COLORS * place + (first & COLOR_MASK)
            step = search.best_steps[cell]
            if search.pins_starting[cell] or step >> LATE_RUNS & COUNT:
                return False
            in_runs = (step >> IN_RUNS & COUNT) - (first <= cell <= last)
            if in_runs < max(singles + pairs, step >> RUN_JOKERS & COUNT):
                return False
            singles, pairs, open_runs = max(0, in_runs - open_runs), singles, in_runs
        return singles + pairs == 0 and search.jokers < SHORTEST_MELD

    def _groups_can_spare(self, meld: int) -> bool:
        """Whether the tiles that the steps put in groups of its number do so without this one."""
        place = self.first_cell[meld] // COLORS
        grouped = self._grouped_at(place)
        for color in range(COLORS):
            if not self.gap[meld] >> color & 1:
                if not grouped >> COUNT_BITS * color & COUNT:
                    return False
                grouped -= 1 << COUNT_BITS * color
        return self.search.groups_fit(place, 0, grouped, self.search.best_group_jokers[place])

    def _grouped_at(self, place: int) -> int:
        """The tiles that the best steps put in groups at a place, as a count for each colour."""
        grouped = 0
        for color in range(COLORS):
            in_groups = self.search.best_steps[COLORS * place + color] >> IN_GROUPS & COUNT
            grouped |= in_groups << COUNT_BITS * color
        return grouped

    def _take_out(self, meld: int) -> bool:
        """Takes a meld's tiles from the search, even into debt. Says whether it had them all."""
        return self._change_counts(meld, -1)

    def _put_back(self, meld: int) -> None:
        self._change_counts(meld, 1)

    def _change_counts(self, meld: int, change: int) -> bool:
        """Adds to the search's count of each of a meld's tiles. Says whether none is in debt."""
        search = self.search
        there = True
        start = LONGEST_MELD * meld
        for index in range(start, start + self.size[meld]):
            if self.tiles[index] == JOKER:
                search.jokers += change
            else:
                cell = _cell_of(self.tiles[index])
                search.required[cell] += change
                search.available[cell] += change
                there = there and search.required[cell] >= 0
        return there and search.jokers >= 0

    def _tiles_of(self, meld: int) -> list[int]:
        start = LONGEST_MELD * meld
        return [self.tiles[index] for index in range(start, start + self.size[meld])]

    def _melds(self) -> list[tuple[tuple[int, ...], int]]:
        """Every meld that does not stand, from the search's best steps."""
        search = self.search
        # Most colours have no run to lay and most places no group, so first find those that do.
        colors = places = 0
        for cell in range(FIRST_CELL, COLORS * (search.last_place + 1)):
            if search.best_steps[cell] & RUN_STEP_MASK or search.pins_starting[cell]:
                colors |= 1 << cell % COLORS
            if search.best_steps[cell] & IN_GROUPS_MASK or search.gap_count[cell // COLORS]:
                places |= 1 << cell // COLORS
        for meld in range(self.meld_count):
            if self.status[meld] == PINNED and self.gap[meld] == NO_GAP:
                places |= 1 << self.first_cell[meld] // COLORS
        melds = []
        for color in range(COLORS):
            if colors >> color & 1:
                melds += self._runs(color)
        for place in range(1, HIGHEST + 1):
            if places >> place & 1:
                melds += self._groups(place)
        return melds

    def _runs(self, color: int) -> list[tuple[tuple[int, ...], int]]:
        """Replays a colour's steps, giving tiles to runs as `search.continued` does."""
        search = self.search
        done: list[list[int]] = []
        open_runs: list[list[int]] = []
        pins: list[tuple[int, list[int]]] = []  # those under way, each with the cell where it ends
        for place in range(1, search.last_place + 1):
            cell = COLORS * place + color
            step = search.best_steps[cell]
            if not (step & RUN_STEP_MASK or open_runs or pins or search.pins_starting[cell]):
                continue
            starting: list[list[int]] = []  # the pins that start here, with nothing in front yet
            for meld in range(self.meld_count if search.pins_starting[cell] else 0):
                is_run = self.gap[meld] == NOT_A_GROUP
                if self.status[meld] == PINNED and is_run and self.first_cell[meld] == cell:
                    starting.append(self._tiles_of(meld))
                    pins.append((self._last_cell(meld), starting[len(starting) - 1]))
            pin_jokers = step >> PIN_JOKERS & COUNT
            while pin_jokers:
                starting.pop()[:0] = [JOKER] * min(pin_jokers, place - 1)
                pin_jokers -= min(pin_jokers, place - 1)

            if len(open_runs) > 1:  # into the order in which they get tiles
                singles = [run for run in open_runs if len(run) == 1]
                open_runs = (
                    [run for run in open_runs if len(run) == 2]
                    + singles[len(starting) :]
                    + [run for run in open_runs if len(run) >= SHORTEST_MELD]
                    + singles[: len(starting)]
                )
            in_runs, run_jokers = step >> IN_RUNS & COUNT, step >> RUN_JOKERS & COUNT
            going_on = []
            for index in range(max(in_runs, len(open_runs))):
                run = open_runs[index] if index < len(open_runs) else []
                if index < in_runs:
                    run.append(JOKER if index < run_jokers else _tile_at(cell))
                    going_on.append(run)
                elif len(run) < SHORTEST_MELD:
                    starting.pop()[:0] = run  # a pin swallows it
                else:
                    done.append(run)
            late_runs = step >> LATE_RUNS & COUNT
            for index in range(late_runs):
                leading = ((step >> LEADING_JOKERS & COUNT) + index) // late_runs  # an even share
                going_on.append([JOKER] * leading + [_tile_at(cell)])
            if search.pins_ending[cell]:
                going_on += [run for end, run in pins if end == cell]
                pins = [pin for pin in pins if pin[0] != cell]
            open_runs = going_on
        return [(tuple(run), RUN) for run in done + open_runs]

    def _groups(self, place: int) -> list[tuple[tuple[int, ...], int]]:
        """A place's pinned groups with their gaps filled, and new groups of the tiles left."""
        search = self.search
        first = COLORS * place
        grouped, jokers, tiles = self._grouped_at(place), search.best_group_jokers[place], 0
        search.groups_fit(place, 0, grouped, jokers)  # they do; this is to set `gap_filler`
        pinned = []
        slot = GAPS_PER_PLACE * place
        for meld in range(self.meld_count):
            is_pinned_group = self.status[meld] == PINNED and self.gap[meld] != NOT_A_GROUP
            if is_pinned_group and self.first_cell[meld] // COLORS == place:
                group = self._tiles_of(meld)
                if self.gap[meld] != NO_GAP:
                    filler = search.gap_filler[slot]
                    slot += 1
                    if filler == JOKER_FILLER:
                        group.append(JOKER)
                        jokers -= 1
                    elif filler != NO_FILLER:
                        group.append(_tile_at(first + filler))
                        grouped -= 1 << COUNT_BITS * filler
                pinned.append((tuple(sorted(group)), GROUP))
        if not grouped:
            return pinned
        for color in range(COLORS):
            tiles += grouped >> COUNT_BITS * color & COUNT
        count = min(tiles, (tiles + jokers) // SHORTEST_MELD)
        groups: list[list[int]] = [[] for _ in range(count)]
        # Dealt in turn, no group gets a colour twice: K7 K7 B7 O7 R7 J make "K7 B7 R7", "K7 O7 J".
        dealt = 0
        for color in range(COLORS):
            for _ in range(grouped >> COUNT_BITS * color & COUNT):
                groups[dealt % count].append(_tile_at(first + color))
                dealt += 1
        for _ in range(jokers):
            groups[dealt % count].append(JOKER)
            dealt += 1
        return pinned + [(tuple(group), GROUP) for group in groups]


def _cell_of(tile: int) -> int:
    """The cell of a number tile, a 1 being low."""
    return COLORS * ((tile - 1) % HIGHEST + 1) + (tile - 1) // HIGHEST


def _tile_at(cell: int) -> int:
    return HIGHEST * (cell & COLOR_MASK) + _number_at(cell >> COLOR_BITS)


def _number_at(place: int) -> int:
    return place if place < HIGH_ONE else 1


def _color_bit(tile: int) -> int:
    """The set of a number tile's one colour."""
    return 1 << (tile - 1) // HIGHEST


def _cells_from(cell: int, pattern: int) -> int:
    """A set of cells: a pattern of bits, moved so that its lowest is at `cell`."""
    return pattern << cell


def _cells_near(cell: int) -> int:
    """The set of the cells at the same place, and of those next to this one in a run."""
    return _cells_from(cell & ~COLOR_MASK, ALL_COLORS) | _cells_from(cell - ONE_PLACE, EITHER_SIDE)


def _count(bag: bytes, tile: int) -> int:
    """A tile's counter, which lies across two of a bag's bytes."""
    bit = BAG_COUNTER_BITS * tile
    byte = bit // BYTE_BITS
    return (bag[byte] | bag[byte + 1] << BYTE_BITS) >> bit % BYTE_BITS & BAG_COUNTER
