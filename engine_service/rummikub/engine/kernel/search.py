# cython: language_level=3, annotation_typing=False, infer_types=True, cdivision=True
# cython: boundscheck=False, wraparound=False, initializedcheck=False
"""The exact search: which tiles can be melded together, leaving the least weight unplayed.

It walks the places 1 to 13, and 14 for a high 1. At each cell it takes a *step*: so many of the
tiles go in runs, so many in groups, and so many stay on the rack, whose weight is the *loss*. An
*option* is a step that a cell could take, with what it costs and the runs that it leaves open.

The places behind matter only by how many open runs of each colour have one tile, two, and three or
more (van Rijn, Takes and Vis, arXiv:1604.07553): on reaching R7, "R4 R5 R6" is as good as
"R2 R3 J R5 R6". So the *memo* remembers, for each such state, the least that is still to be lost.

A *pin* is a run that must stay whole. Where it starts it may swallow an unfinished run, as the pin
"R5 R6 R7" does "R3 R4", and where it ends it is a finished run like any other. A *gap* is the room
for a fourth tile in a group that must stay whole: "K7 B7 O7" has one, for R7 or a joker.

A run opens only on a number tile, and takes any leading jokers then: "J J R13" opens at R13. So no
meld is ever all jokers.

A *confined* joker may lie only in the runs or the groups of some cells. It becomes one more tile of
its cell, so such jokers can make a meld alone, and the answer is only a bound. In that search
`points` count the confined jokers: each scores one, and nothing else scores.

packing.py lays out `runs`, `step` and `grouped`. The C types are in search.pxd.
"""

from array import array
from collections.abc import Callable
from time import monotonic

from rummikub.engine.kernel.memory import LargeMemo, mapped_ints

try:
    import cython
except ImportError:
    from rummikub.engine.kernel import uncompiled as cython

if not cython.compiled:
    from rummikub.engine.kernel.packing import (
        ANY_ASIDE,
        ASIDE,
        ASIDE_MASK,
        ASIDE_STATE_BITS,
        BLACKS,
        BLUES,
        COLOR_BITS,
        COLOR_MASK,
        COUNT,
        COUNT_BITS,
        ENTRY_BYTES,
        ENTRY_WORDS,
        FINISHED,
        FINISHED_MASK,
        GROUP,
        HALF_KEY_BITS,
        HALF_KEY_MASK,
        HASH_FACTOR_A,
        HASH_FACTOR_B,
        HASH_FACTOR_C,
        HASH_FOLD_BITS,
        HASH_WEAK_BITS,
        IN_GROUPS,
        IN_RUNS,
        JOKER_FILLER,
        KEY_JOKERS,
        KEY_POINTS,
        LATE_RUNS,
        LEADING_JOKERS,
        LIST_HASH_WEAK_BITS,
        LIST_STATE_BITS,
        LOSS_BITS,
        LOSS_MASK,
        NEVER,
        NO_FILLER,
        OPEN_MASK,
        ORANGES,
        PAIRS,
        PIN_JOKERS,
        PROMISED,
        REDS,
        RUN,
        RUN_JOKERS,
        RUNS_BITS,
        RUNS_MASK,
        SINGLES,
        SPENT,
        STAND_INS,
        UNFINISHED_MASK,
        UNPLAYED,
    )
    from rummikub.engine.kernel.sizes import (
        ASIDE_SLOTS,
        BLACK,
        BLUE,
        BOUND_SLOTS,
        BOUNDS_PER_PLACE,
        CELL_SLOTS,
        COLORS,
        FIRST_CELL,
        FIRST_LATE_PLACE,
        FIRST_LATE_PLACE_FOUR_JOKERS,
        GAP_SLOTS,
        GAPS_PER_PLACE,
        HIGH_ONE,
        HIGHEST,
        LIST_SLOTS,
        LISTS_PER_CELL,
        LOWEST_LATE_PLACE,
        MOST_JOKERS,
        MOST_OPTIONS,
        ONE_PLACE,
        ONE_TO_HIGHEST,
        ORANGE,
        PLACE_SLOTS,
        RED,
        SHORTEST_MELD,
        TWO_PLACES,
    )

COMPILED: bool = cython.compiled

# The settings. Only the visits to a place that the memo could not answer are counted.
FIRST_VISITS = 250  # a search this short is not worth finding bounds for
QUICK_VISITS = 1000 if COMPILED else 100  # and this short keeps the GIL, which is slow to win back
GROWTH_VISITS = 20000  # between one growth of the memo and the next
ASIDE_VISITS = 32  # to one place with the same 1s set aside, and they are worth a bound
SMALL_MEMO = 1 << 11  # entries
MOST_KEPT = 8192  # options stay listed until `run` returns, and the rest are a stack
STAMPS = 1 << 22  # then they start again, so that one always fits in an entry of the memo

# *Effort* follows the time taken, but is the same on every machine. Looking at an option is 1.
CELL_EFFORT, VISIT_EFFORT, RUN_EFFORT = 6, 20, 2000
FIRST_SLICE = 128_000 if COMPILED else 1000  # the effort before the first look at the clock


class Search:
    """The workspace of one search at a time. Set the problem, `run`, and read the best steps."""

    def __init__(self) -> None:
        # The problem.
        self.last_place = HIGHEST
        self.jokers = 0
        self.spare_jokers = 0  # those of them that may stay on the rack
        self.joker_weight = 0
        self.points = 0  # the least that the melds must be worth
        self.confined = 0  # how many of the jokers may lie only where `open_to` says
        self.deadline = 0.0
        self.watch(None, False)

        # The answer.
        self.best_loss = self.best_jokers_left = 0
        self.found = self.stopped = False

        # The search under way.
        self.limit = 0  # only a loss below this is of interest
        self.certain_loss = 0  # nothing loses less, so a play that loses this ends the search
        self.visits_left = 0
        self.large_memo = LargeMemo()
        self.raised: BaseException | None = None  # by `spent`, and kept until `run` can raise it
        self.rationed = False  # it stops when no visits are left, and not at the deadline
        self.bounding = False  # it is finding a bound, so what it finds is no play
        self.starting_jokers = 0  # at the place that it set out from
        self.free_jokers = 0  # those that are not confined
        self.joker_points = 0  # the most that one can score
        self.bounded_from = 0  # the lowest place whose bounds are known
        self.kept_end = self.options_end = 0  # where the kept options end, and where all do
        self.stamp = 0  # marks what this `run` stores, so that nothing need be cleared for the next
        self._clear_memo()

        # The options. Few searches list many, so the room for them is mapped.
        self.option_step = mapped_ints(MOST_OPTIONS)
        self.option_runs = mapped_ints(MOST_OPTIONS)  # open after the step
        self.option_loss = mapped_ints(MOST_OPTIONS)
        self.option_points = mapped_ints(MOST_OPTIONS)
        self.option_jokers = mapped_ints(MOST_OPTIONS)  # SPENT and PROMISED

        if not cython.compiled:
            # The problem.
            self.required = [0] * CELL_SLOTS  # tiles that must be melded
            self.available = [0] * CELL_SLOTS  # those, and the tiles that may be
            self.weight = [0] * CELL_SLOTS  # lost for each tile that is not
            self.pins_starting = [0] * CELL_SLOTS
            self.pins_ending = [0] * CELL_SLOTS
            self.gap_count = [0] * PLACE_SLOTS
            self.gap_colors = [0] * GAP_SLOTS  # the set of colours that fit
            self.open_to = [0] * CELL_SLOTS  # RUN and GROUP, if a confined joker may be in one here
            self.joker_loss = [0] * PLACE_SLOTS  # for playing one there, where it may be worth less

            # The answer.
            self.best_steps = [0] * CELL_SLOTS
            self.best_group_jokers = [0] * PLACE_SLOTS
            self.gap_filler = [0] * GAP_SLOTS  # as `groups_fit` last filled them

            # What follows from the problem.
            self.supply = [0] * CELL_SLOTS  # how many runs can go on into a cell with no joker
            self.first_late_place = [0] * COLORS  # the lowest worth opening a run behind jokers at
            self.points_ahead = [0] * PLACE_SLOTS  # of all the number tiles from there on
            self.empty = [False] * PLACE_SLOTS  # of tiles, gaps, and the starts and ends of pins
            self.bound = [0] * BOUND_SLOTS  # the least loss from a place on, by jokers left
            self.bound_up_to = [0] * BOUND_SLOTS  # the same, with at most that many jokers
            self.aside_label = [0] * ASIDE_SLOTS  # a place, the jokers left and the 1s set aside
            self.aside_visits = [0] * ASIDE_SLOTS
            self.aside_bound = [0] * ASIDE_SLOTS

            # The play being tried.
            self.runs = [0] * CELL_SLOTS  # open on reaching the cell
            self.steps = [0] * CELL_SLOTS
            self.group_jokers = [0] * PLACE_SLOTS
            self.options_from = [0] * CELL_SLOTS
            self.options_to = [0] * CELL_SLOTS  # and not including it

            # The lists of options that are kept.
            self.kept_label = [0] * LIST_SLOTS
            self.kept_from = [0] * LIST_SLOTS
            self.kept_to = [0] * LIST_SLOTS

    def watch(self, spent: Callable[[int], int] | None, repeatable: bool) -> None:
        """Both are as `solver.solve` takes them."""
        self.spent, self.repeatable = spent, repeatable
        self.effort, self.slice_effort = 0, FIRST_SLICE

    def run(self, limit: int) -> bool:
        """Whether a play loses less than `limit`. The least loss is left in `best_loss`.

        Most searches are short, so it tries three times, each with more ado: plainly, then with
        bounds, and then without the GIL until the deadline. It sets `stopped` if time runs out.
        """
        self.best_loss, self.found, self.stopped, self.rationed = limit, False, False, True
        self._prepare()
        self.effort += RUN_EFFORT
        self.stamp += 1
        if self.stamp == STAMPS:
            self._clear_memo()
            self.stamp = 1
            for slot in range(LIST_SLOTS):
                self.kept_label[slot] = 0
            for slot in range(ASIDE_SLOTS):
                self.aside_label[slot] = 0
        self.kept_end = self.options_end = 0
        self.certain_loss, self.visits_left = 0, FIRST_VISITS
        self._deepen(1)
        if self.stopped and self.raised is None:
            self.stopped, self.visits_left = False, QUICK_VISITS
            self._bound_and_deepen()
        if self.stopped and self.raised is None and monotonic() < self.deadline:
            self._run_long()
        if self.raised is not None:
            raised, self.raised = self.raised, None
            raise raised
        return self.found

    def _run_long(self) -> None:
        try:
            self.large_memo.start(memoryview(self.small_memo), not self.repeatable)
            self._use_memo(self.large_memo.words())
            with cython.nogil:
                # First any play at all, to have one if time runs out.
                self.stopped = False
                self.limit, self.certain_loss, self.visits_left = self.best_loss, 0, QUICK_VISITS
                self._visit(1, self.jokers, self.points, 0)
                self.stopped, self.rationed = self.raised is not None, False
                self._bound_and_deepen()
        finally:
            self._use_memo(self.small_memo)
            self.large_memo.give_back()

    def report(self) -> None:
        """Tells `spent` of the effort since it was last told."""
        effort, self.effort = self.effort, 0
        if self.spent is not None:
            allowed = self.spent(effort)
            self.slice_effort = allowed if COMPILED else FIRST_SLICE

    def _prepare(self) -> None:
        """Works out what follows from the problem, and forgets the bounds of the last one."""
        late = FIRST_LATE_PLACE if self.jokers < MOST_JOKERS else FIRST_LATE_PLACE_FOUR_JOKERS
        for color in range(COLORS):
            self.first_late_place[color] = self._last_cut(color, late)
            ones = self.available[FIRST_CELL + color] if self.last_place == HIGH_ONE else 0
            self.available[COLORS * HIGH_ONE + color] = ones
            self.runs[FIRST_CELL + color] = 0
        for cell in range(FIRST_CELL, _first_cell(HIGH_ONE + 1)):
            self.supply[cell] = self.available[cell] + self.pins_starting[cell]
        for index in range(BOUND_SLOTS):
            self.bound[index] = self.bound_up_to[index] = 0
        self.starting_jokers, self.bounded_from = self.jokers, self.last_place + 1
        self.free_jokers = self.jokers - self.confined
        self.joker_points = 1 if self.confined else HIGHEST
        ahead = 0
        for place in range(HIGH_ONE, 0, -1):
            used, number = self.gap_count[place], place if place < HIGH_ONE else 1
            for cell in range(COLORS * place, COLORS * place + COLORS):
                if self.confined:
                    used |= self.open_to[cell]
                else:
                    ahead += self.available[cell] * number
                used |= self.supply[cell] | self.pins_ending[cell]
            self.points_ahead[place], self.empty[place] = ahead, place < HIGH_ONE and not used

    def _last_cut(self, color: int, highest: int) -> int:
        """The highest place, up to `highest`, after which any run of a colour can be cut in two.

        A pin is never cut, so with "R9 R10 R11" pinned it is 8 at most.
        """
        last, pins = LOWEST_LATE_PLACE, 0
        for place in range(1, highest + 1):
            cell = _first_cell(place) + color
            pins += self.pins_starting[cell] - self.pins_ending[cell]
            if not pins:
                last = max(last, place)
        return last

    def _bound_and_deepen(self) -> None:
        """Solves the last place alone, then the last two, and so on down to the whole problem.

        Each stretch starts with more finished runs open than it could use, which is the best that
        the places before could leave it. So its loss is a lower bound, which makes the next quick.
        """
        jokers, points, best_loss, found = self.jokers, self.points, self.best_loss, self.found
        self.bounding = True
        best_runs = COUNT << FINISHED | (ANY_ASIDE << ASIDE if self.last_place == HIGH_ONE else 0)
        while self.bounded_from > 2 and not self.stopped:
            place = self.bounded_from - 1
            least = NEVER
            for jokers_left in range(jokers + 1):
                for cell in range(_first_cell(place), _first_cell(place + 1)):
                    self.runs[cell] = best_runs
                self.starting_jokers, self.best_loss = jokers_left, best_loss
                self.points = max(0, jokers_left - self.free_jokers)
                self._deepen(place)
                if self.stopped:
                    break
                least = min(least, self.best_loss)
                slot = _bound_slot(place, jokers_left)
                self.bound[slot], self.bound_up_to[slot] = self.best_loss, least
            else:
                self.bounded_from = place
        self.starting_jokers, self.points = jokers, points
        self.best_loss, self.found, self.bounding = best_loss, found, False
        if not self.stopped:
            self._deepen(1)

    def _deepen(self, place: int) -> None:
        """Searches from a place, first allowing only the loss that is certain, and then any.

        The tight limit prunes the most, and is often met.
        """
        self.certain_loss = self.bound_up_to[_bound_slot(place + 1, self.starting_jokers)]
        self.limit = self.certain_loss + 1
        while self.certain_loss < self.best_loss and not self.stopped:
            at_least = self._visit(place, self.starting_jokers, self.points, 0)
            self.certain_loss = max(self.certain_loss, at_least)
            self.limit = self.best_loss

    def _clear_memo(self) -> None:
        self.small_memo = array("q", bytes(ENTRY_BYTES * SMALL_MEMO))
        self._use_memo(self.small_memo)

    def _use_memo(self, memo: "array[int] | memoryview[int]") -> None:
        self.memo = memo
        self.memo_mask = len(memo) // ENTRY_WORDS - 1

    def _next_slice(self) -> None:
        """Reports the effort, and stops at the deadline or if that raises anything."""
        try:
            self.report()
        except BaseException as raised:
            self.raised, self.stopped = raised, True
        if not self.rationed and monotonic() >= self.deadline:
            self.stopped = True

    def _grow_memo(self) -> None:
        """Allows more visits, and a larger memo for them."""
        self.visits_left = GROWTH_VISITS
        try:
            if not self.stopped:
                self.large_memo.grow(self.report)
                self._use_memo(self.large_memo.words())
        except BaseException as raised:
            self.raised, self.stopped = raised, True

    def _visit(self, place: int, jokers: int, points: int, loss: int) -> int:
        """Searches on from a place, and returns a lower bound on the loss from there.

        `jokers` are still to be played, `points` are still wanted, and `loss` is lost already.
        """
        while self.empty[place] and self._pass_over(place, jokers):
            place += 1
        if place > self.last_place:
            return self._finish(jokers, points, loss)
        if points > self.points_ahead[place] + self.joker_points * jokers:
            return NEVER
        bound = self.bound[BOUNDS_PER_PLACE * place + jokers]
        if loss + bound >= self.limit:
            return bound
        if self.last_place == HIGH_ONE and 1 < place < HIGHEST:
            bound = self._bound_by_high_ones(place, jokers)
            if loss + bound >= self.limit:
                return bound

        cell = COLORS * place
        key = place | jokers << KEY_JOKERS | points << KEY_POINTS
        tag = self.stamp
        for color in range(COLORS):
            runs = _useful_runs(self.runs[cell + color], self.supply[cell + color] + jokers)
            if color < RED:
                key = key << RUNS_BITS | runs
            else:
                tag = tag << RUNS_BITS | runs
        hashed = _memo_hash(key, tag)
        slot = ENTRY_WORDS * (hashed & self.memo_mask)
        if self.memo[slot] == key and self.memo[slot + 1] >> LOSS_BITS == tag:
            known = self.memo[slot + 1] & LOSS_MASK
            if loss + known >= self.limit:
                return known

        self.effort += VISIT_EFFORT
        self.visits_left -= 1
        if self.visits_left <= 0:
            if self.rationed:
                self.stopped = True
            else:
                self._grow_memo()
        end = self.options_end
        least = 0
        for color in range(COLORS):
            if not self._find_options(cell + color, jokers):
                least = NEVER
                break
        if least == 0:
            least = self._combine(cell, jokers, jokers, 0, points, loss)
        self.options_end = max(end, self.kept_end)  # drops the lists made here, unless kept
        if not self.stopped:
            slot = ENTRY_WORDS * (hashed & self.memo_mask)  # the memo may have grown
            self.memo[slot] = key
            self.memo[slot + 1] = tag << LOSS_BITS | least
        return least

    def _bound_by_high_ones(self, place: int, jokers: int) -> int:
        """A lower bound on the loss from a place on, given the 1s that were set aside.

        They are chosen first and played last, so a wrong choice would fail only after every way to
        lay the places between. Where the search keeps coming back with the same 1s, it solves the
        rest once from the best of runs, as `_bound_and_deepen` does for any 1s.
        """
        first = _first_cell(place)
        state = _bound_slot(place, jokers)
        for cell in range(first, first + COLORS):
            state = state << COUNT_BITS | self.runs[cell] >> ASIDE
        if state & COUNT == ANY_ASIDE:
            return 0
        slot = state * HASH_FACTOR_A >> LIST_HASH_WEAK_BITS & ASIDE_SLOTS - 1
        label = self.stamp  # in two statements, so that C widens it before the shift
        label = label << ASIDE_STATE_BITS | state
        if self.aside_label[slot] != label:
            self.aside_label[slot], self.aside_visits[slot], self.aside_bound[slot] = label, 0, 0
        self.aside_visits[slot] += 1
        if self.aside_visits[slot] == ASIDE_VISITS:
            bound = self._least_loss_from(place, jokers)
            self.aside_label[slot], self.aside_bound[slot] = label, bound
            # A search that was cut short learnt nothing, and is tried again.
            self.aside_visits[slot] = 0 if self.stopped else ASIDE_VISITS
        return self.aside_bound[slot]

    def _least_loss_from(self, place: int, jokers: int) -> int:
        """Searches on from the best of runs, and leaves the search under way as it was."""
        first = _first_cell(place)
        black, blue = self.runs[first + BLACK], self.runs[first + BLUE]
        orange, red = self.runs[first + ORANGE], self.runs[first + RED]
        limit, certain_loss, best_loss = self.limit, self.certain_loss, self.best_loss
        starting_jokers, points, bounding = self.starting_jokers, self.points, self.bounding
        for cell in range(first, first + COLORS):
            self.runs[cell] = self.runs[cell] & ASIDE_MASK | FINISHED_MASK
        self.starting_jokers, self.points = jokers, max(0, jokers - self.free_jokers)
        self.bounding = True
        self._deepen(place)
        least = 0 if self.stopped else self.best_loss
        self.runs[first + BLACK], self.runs[first + BLUE] = black, blue
        self.runs[first + ORANGE], self.runs[first + RED] = orange, red
        self.limit, self.certain_loss, self.best_loss = limit, certain_loss, best_loss
        self.starting_jokers, self.points, self.bounding = starting_jokers, points, bounding
        return least

    def _pass_over(self, place: int, jokers: int) -> bool:
        """Ends the runs at an empty place, unless one needs a tile or could take a joker."""
        first = COLORS * place
        runs = self.runs[first + BLACK] | self.runs[first + BLUE]
        runs |= self.runs[first + ORANGE] | self.runs[first + RED]
        if runs & (OPEN_MASK if jokers else UNFINISHED_MASK):
            return False
        for cell in range(first, first + COLORS):
            self.steps[cell], self.runs[cell + ONE_PLACE] = 0, self.runs[cell] & ASIDE_MASK
        self.group_jokers[place] = 0
        return True

    def _finish(self, jokers: int, points: int, loss: int) -> int:
        """Past the last place: keeps the play if it is the best yet. Returns its jokers' loss."""
        if points > 0 or jokers > self.spare_jokers:
            return NEVER
        lost = jokers * self.joker_weight
        if loss + lost < self.limit:
            self.best_loss = self.limit = loss + lost
            if self.bounding:
                return lost
            self.found = True
            self.best_jokers_left = jokers
            for cell in range(FIRST_CELL, _first_cell(self.last_place + 1)):
                self.best_steps[cell] = self.steps[cell]
            for place in range(1, self.last_place + 1):
                self.best_group_jokers[place] = self.group_jokers[place]
        return lost

    def _find_options(self, cell: int, jokers: int) -> bool:
        """Sets a cell's `options_from` and `options_to`, and says whether it has any options.

        They depend only on the jokers left and the runs of the cell's own colour, so the many
        states of a place share a few lists, which are kept while there is room.
        """
        state = jokers << RUNS_BITS | self.runs[cell]
        slot = LISTS_PER_CELL * cell
        slot += state * HASH_FACTOR_A >> LIST_HASH_WEAK_BITS & LISTS_PER_CELL - 1
        label = self.stamp  # in two statements, so that C widens it before the shift
        label = label << LIST_STATE_BITS | state
        if self.kept_label[slot] == label:
            start, end = self.kept_from[slot], self.kept_to[slot]
        else:
            start = self.options_end
            end = self.options_end = self._list_options(cell, jokers, start)
            if start == self.kept_end and end <= MOST_KEPT:
                self.kept_label[slot], self.kept_end = label, end
                self.kept_from[slot], self.kept_to[slot] = start, end
        self.options_from[cell], self.options_to[cell] = start, end
        return start < end

    def _list_options(self, cell: int, jokers: int, end: int) -> int:
        """Lists all that a cell can do, from `end` on, and returns where the list ends.

        It chooses the tiles left unplayed and the confined jokers that join the others, and leaves
        the rest of each step to `_list_leads` and `_list_splits`.
        """
        place = _place_of(cell)
        required, available = self.required[cell], self.available[cell]
        most_grouped = 0
        most_stand_ins = jokers if self.confined and self.open_to[cell] else 0
        if place == HIGH_ONE:
            if self.runs[cell] >> ASIDE != ANY_ASIDE:
                required = available = self.runs[cell] >> ASIDE
        elif available or most_stand_ins:
            most_grouped = self._most_groups(cell, jokers) + self.gap_count[place]
        no_high_one = self.last_place < HIGH_ONE or 1 < place < HIGH_ONE  # to set aside or to play
        if required == available and not jokers and no_high_one:
            return self._list_settled(cell, min(available, most_grouped), end)
        may_lead = jokers > 0 and place >= self.first_late_place[_color_of(cell)]
        for unplayed in range(available - required + 1):
            loss = unplayed * self.weight[cell]
            for stand_ins in range(most_stand_ins + 1):
                tiles, left = available - unplayed + stand_ins, jokers - stand_ins
                step = unplayed << UNPLAYED | stand_ins << STAND_INS
                end = self._list_splits(cell, tiles, most_grouped, left, step, loss, end)
                if may_lead:
                    end = self._list_leads(cell, tiles, most_grouped, left, step, loss, end)
        return end

    def _list_leads(
        self, cell: int, tiles: int, most_grouped: int, jokers: int, step: int, loss: int, end: int
    ) -> int:
        """As `_list_splits`, for each way to put jokers in front of the runs that start here."""
        place, most = _place_of(cell), min(jokers, self.free_jokers)
        for pin_jokers in range(most + 1 if self.pins_starting[cell] else 1):
            led = step | pin_jokers << PIN_JOKERS
            if pin_jokers:
                end = self._list_splits(cell, tiles, most_grouped, jokers, led, loss, end)
            for leading in range(1, most - pin_jokers + 1):
                for late_runs in range(1, min(leading, tiles) + 1):
                    if leading <= late_runs * (place - 1):  # "J J R3" fits, "J J R2" does not
                        late = led | leading << LEADING_JOKERS | late_runs << LATE_RUNS
                        end = self._list_splits(
                            cell, tiles - late_runs, most_grouped, jokers, late, loss, end
                        )
        return end

    def _most_groups(self, cell: int, jokers: int) -> int:
        """How many new groups a cell's tiles could be in. Each needs two more, not of one colour.

        R7 can be in two beside K7 K7 B7 O7, but in only one beside K7 K7 K7 B7.
        """
        # Flipping bits of a cell's colour gives the other three cells of its place.
        second, third = self.available[cell ^ 1], self.available[cell ^ 2]
        fourth = self.available[cell ^ 3]
        others = second + third + fourth + jokers
        return min(others >> 1, others - max(second, third, fourth))

    def _list_settled(self, cell: int, most_grouped: int, end: int) -> int:
        """As `_list_splits`, but quicker, where every tile must be played and no joker is left."""
        place = _place_of(cell)
        runs, pins, tiles = self.runs[cell], self.pins_starting[cell], self.available[cell]
        added = (self.pins_ending[cell] << FINISHED) + (runs & ASIDE_MASK)
        fewest_in_runs = _unfinished(runs) - pins
        # An unfinished run needs the next place. A single needs a pin there, or the place after.
        room = self.supply[cell + ONE_PLACE] if place < self.last_place else 0
        room_for_singles = self.pins_starting[cell + ONE_PLACE]
        if place + 1 < self.last_place:
            room_for_singles += self.supply[cell + TWO_PLACES]
        for in_groups in range(min(most_grouped, tiles - fewest_in_runs) + 1):
            after = continued(runs, tiles - in_groups, pins) + added
            if after >> SINGLES & COUNT <= room_for_singles and _unfinished(after) <= room:
                if end == MOST_OPTIONS:
                    self.stopped = True
                    return end
                self.option_runs[end] = after
                self.option_loss[end] = self.option_jokers[end] = 0
                self.option_points[end] = place * tiles
                self.option_step[end] = in_groups << IN_GROUPS | (tiles - in_groups) << IN_RUNS
                end += 1
        return end

    def _list_splits(
        self, cell: int, tiles: int, most_grouped: int, jokers: int, step: int, loss: int, end: int
    ) -> int:
        """Lists the ways to share a cell's `tiles` among runs, groups and the high 1.

        `step` and `loss` hold what is chosen already. Returns where the list ends.
        """
        place = _place_of(cell)
        number = place if place < HIGH_ONE else 1
        runs = self.runs[cell]
        late_runs, leading = step >> LATE_RUNS & COUNT, step >> LEADING_JOKERS & COUNT
        pin_jokers, stand_ins = step >> PIN_JOKERS & COUNT, step >> STAND_INS & COUNT
        pins = self.pins_starting[cell]  # that are free to swallow an unfinished run
        if pin_jokers:
            # The jokers go on as few pins as they fit on: "R3 R4 R5" has room for two.
            pins -= _divided_up(pin_jokers, place - 1)
            if pins < 0:
                return end
        points = number * (tiles + late_runs)
        added = self.pins_ending[cell] << FINISHED  # to the runs, however the tiles are shared
        if late_runs:
            # The jokers are dealt in turn: three for two R12s make "J J R12" and "J R12".
            for joker in range(leading):
                joker_place = place - 1 - joker // late_runs
                points += joker_place
                loss += self.joker_loss[joker_place]
            pairs = max(0, 2 * late_runs - leading)
            added += pairs << PAIRS | (late_runs - pairs) << FINISHED
        most_aside = 0
        if place == 1 and self.last_place == HIGH_ONE:
            # Each high 1 needs a 13, or a joker, to follow.
            thirteen = cell + ONE_TO_HIGHEST
            most_aside = min(tiles, self.available[thirteen] + self.pins_ending[thirteen] + jokers)
        elif place < HIGH_ONE:
            added += runs & ASIDE_MASK
        unfinished = _unfinished(runs)
        open_runs = unfinished + (runs >> FINISHED & COUNT)
        # Unfinished runs must go on. And R7 is never left unplayed while "R4 R5 R6" could take it.
        fewest_in_runs = (open_runs if step >> UNPLAYED else unfinished) - pins
        jokers -= leading + pin_jokers
        next_cell = cell + ONE_PLACE
        fewest_grouped = 0 if self.open_to[cell] & RUN else stand_ins
        if not self.open_to[cell] & GROUP:
            most_grouped = min(most_grouped, tiles + late_runs - stand_ins)
        for run_jokers in range(min(jokers, open_runs, self.free_jokers) + 1):
            for aside in range(most_aside + 1):
                most = min(most_grouped, tiles - aside)
                if run_jokers and self.jokers < SHORTEST_MELD and not stand_ins:
                    # "R4 J R6" and "K5 B5 R5" are no better than "R4 R5 R6" and "K5 B5 J". With
                    # three jokers, though, that exchange could leave a group of jokers alone.
                    most = 0
                for in_groups in range(fewest_grouped, most + 1):
                    in_runs = tiles - aside - in_groups + run_jokers
                    if in_runs < fewest_in_runs:
                        break
                    after = continued(runs, in_runs, pins) + added + (aside << ASIDE)
                    singles = after >> SINGLES & COUNT
                    need_one = singles + (after >> PAIRS & COUNT)
                    need_two = singles - self.pins_starting[next_cell]
                    if (need_one and place >= self.last_place) or (
                        need_two > 0 and place + 1 >= self.last_place
                    ):
                        continue
                    # Jokers must make up what the next two places lack.
                    promised = max(0, need_one - self.supply[next_cell])
                    promised += max(0, need_two - self.supply[cell + TWO_PLACES])
                    if run_jokers + promised > jokers:
                        continue
                    if end == MOST_OPTIONS:
                        self.stopped = True
                        return end
                    self.option_runs[end] = after
                    self.option_loss[end] = loss + run_jokers * self.joker_loss[place]
                    # A 1 set aside scores where it is played.
                    scored = points + number * run_jokers - aside
                    self.option_points[end] = stand_ins if self.confined else scored
                    self.option_step[end] = (
                        step
                        | in_groups << IN_GROUPS
                        | run_jokers << RUN_JOKERS
                        | in_runs << IN_RUNS
                    )
                    spent = run_jokers + leading + pin_jokers + stand_ins
                    self.option_jokers[end] = spent << SPENT | promised << PROMISED
                    end += 1
        return end

    def _combine(
        self, cell: int, jokers: int, unpromised: int, grouped: int, points: int, loss: int
    ) -> int:
        """Tries each option of a cell with those of the colours after it, and then the groups.

        The colours before it have put `grouped` in groups, and left `unpromised` of the `jokers`
        free. Returns a lower bound on the loss from this cell on, as `_visit` does.
        """
        place, color = cell >> COLOR_BITS, cell & COLOR_MASK
        next_bound = BOUNDS_PER_PLACE * (place + 1) + jokers
        least = NEVER
        self.effort += CELL_EFFORT + self.options_to[cell] - self.options_from[cell]
        if self.effort >= self.slice_effort and not self.stopped:
            self._next_slice()
        for option in range(self.options_from[cell], self.options_to[cell]):
            taken = self.option_jokers[option]
            spent = taken >> SPENT & COUNT
            free = unpromised - spent - (taken >> PROMISED)
            if free < 0:
                continue
            lost = self.option_loss[option]
            ahead = lost + self.bound_up_to[next_bound - spent]
            if loss + ahead >= self.limit:
                least = min(least, ahead)
                continue
            step = self.option_step[option]
            now_grouped = grouped | (step >> IN_GROUPS & COUNT) << COUNT_BITS * color
            if now_grouped and BLACK < color < RED and not self._may_group(cell, now_grouped, free):
                continue
            wanted = points - self.option_points[option]
            self.steps[cell] = step
            self.runs[cell + ONE_PLACE] = self.option_runs[option]
            if color < RED:
                ahead = self._combine(
                    cell + 1, jokers - spent, free, now_grouped, wanted, loss + lost
                )
                least = min(least, lost + ahead)
            else:
                for group_jokers in range(min(free, self.free_jokers) + 1):
                    if (now_grouped or group_jokers) and not self.groups_fit(
                        place, 0, now_grouped, group_jokers
                    ):
                        continue
                    ahead = lost + group_jokers * self.joker_loss[place]
                    if loss + ahead < self.limit:
                        self.group_jokers[place] = group_jokers
                        ahead += self._visit(
                            place + 1,
                            jokers - spent - group_jokers,
                            max(0, wanted if self.confined else wanted - group_jokers * place),
                            loss + ahead,
                        )
                    least = min(least, ahead)
            if self.stopped or self.best_loss <= self.certain_loss:
                return 0  # the options not tried might lose nothing
        return least

    def _may_group(self, cell: int, grouped: int, jokers: int) -> bool:
        """Whether the colours after a blue or orange cell have enough to finish the groups begun.

        K7 K7 B7 begin two groups, and so need three more from O7, R7 and the jokers.
        """
        black, blue = grouped >> BLACKS & COUNT, grouped >> BLUES & COUNT
        orange = grouped >> ORANGES
        groups = max(black, blue, orange)
        red_cell = cell | RED
        tiles = black + blue + orange + jokers + min(groups, self.available[red_cell])
        if cell & COLOR_MASK == BLUE:
            tiles += min(groups, self.available[cell + 1])
        return tiles >= SHORTEST_MELD * groups or self.gap_count[_place_of(cell)] > 0

    def groups_fit(self, place: int, gap: int, grouped: int, jokers: int) -> bool:
        """Whether some tiles of one number fill gaps and make groups, with none left over.

        It tries every filler for the place's gaps from `gap` on, and leaves those that fit in
        `gap_filler`. Beside the pinned "K7 B7 O7", one R7 fits, and two do not.
        """
        if gap < self.gap_count[place]:
            slot = GAPS_PER_PLACE * place + gap
            self.gap_filler[slot] = NO_FILLER
            if self.groups_fit(place, gap + 1, grouped, jokers):
                return True
            for color in range(COLORS):
                if self.gap_colors[slot] >> color & 1 and grouped >> COUNT_BITS * color & COUNT:
                    self.gap_filler[slot] = color
                    if self.groups_fit(place, gap + 1, grouped - (1 << COUNT_BITS * color), jokers):
                        return True
            self.gap_filler[slot] = JOKER_FILLER
            return jokers > 0 and self.groups_fit(place, gap + 1, grouped, jokers - 1)
        black, blue = grouped >> BLACKS & COUNT, grouped >> BLUES & COUNT
        orange, red = grouped >> ORANGES & COUNT, grouped >> REDS
        tiles = black + blue + orange + red
        # As many groups as can have three tiles, not all jokers. That must be enough to keep the
        # copies of a colour apart, and to hold everything at four to a group.
        groups = min(tiles, (tiles + jokers) // SHORTEST_MELD)
        return groups >= max(black, blue, orange, red) and COLORS * groups >= tiles + jokers


def continued(runs: int, tiles: int, pins: int) -> int:
    """The open runs once a cell has given them some tiles, each where it does the most good.

    Pairs come first, then the singles that no pin starting here could swallow, then finished runs,
    then the other singles. Tiles left over open new runs, and a run that gets none is open no more.
    With "R5 R6" and "R4 R5 R6" open, one R7 goes to the pair, and the other run ends.
    """
    singles = runs >> SINGLES & COUNT
    to_pairs = min(tiles, runs >> PAIRS & COUNT)
    tiles -= to_pairs
    to_singles = min(tiles, max(0, singles - pins))
    tiles -= to_singles
    to_finished = min(tiles, runs >> FINISHED & COUNT)
    tiles -= to_finished
    to_other_singles = min(tiles, singles - to_singles)
    return (
        (tiles - to_other_singles) << SINGLES
        | (to_singles + to_other_singles) << PAIRS
        | (to_pairs + to_finished) << FINISHED
    )


def _unfinished(runs: int) -> int:
    """How many of the runs have only one tile or two."""
    return (runs >> SINGLES & COUNT) + (runs >> PAIRS & COUNT)


def _useful_runs(runs: int, supply: int) -> int:
    """The runs without the finished ones that `supply` tiles are too few to lengthen.

    With one R7 left and no joker, two finished runs are no better than one: to the memo, the same.
    """
    finished = runs >> FINISHED & COUNT
    if finished:
        room = max(0, supply - _unfinished(runs))
        if finished > room:
            return runs & ~FINISHED_MASK | room << FINISHED
    return runs


def _memo_hash(key: int, tag: int) -> int:
    """Mixes a state so that its low bits can choose an entry. The stamp takes no part."""
    mixed = (key >> HALF_KEY_BITS) * HASH_FACTOR_A + (key & HALF_KEY_MASK) * HASH_FACTOR_B
    mixed += (tag & RUNS_MASK) * HASH_FACTOR_C
    return (mixed ^ mixed >> HASH_FOLD_BITS) >> HASH_WEAK_BITS


def _bound_slot(place: int, jokers: int) -> int:
    return BOUNDS_PER_PLACE * place + jokers


def _first_cell(place: int) -> int:
    return COLORS * place


def _place_of(cell: int) -> int:
    return cell >> COLOR_BITS


def _color_of(cell: int) -> int:
    return cell & COLOR_MASK


def _divided_up(dividend: int, divisor: int) -> int:
    """The quotient, rounded up."""
    return (dividend + divisor - 1) // divisor
