# The C types of search.py.
cimport cython

from rummikub.engine.kernel.packing cimport *
from rummikub.engine.kernel.sizes cimport *

cdef int FIRST_VISITS, QUICK_VISITS, GROWTH_VISITS, ASIDE_VISITS
cdef int FIRST_SLICE, CELL_EFFORT, VISIT_EFFORT, RUN_EFFORT
cdef int SMALL_MEMO, MOST_KEPT, STAMPS


@cython.final
cdef class Search:
    cdef int last_place, jokers, spare_jokers, joker_weight, points, confined
    cdef double deadline
    cdef object spent, raised
    cdef bint repeatable
    cdef int effort, slice_effort
    cdef int best_loss, best_jokers_left
    cdef bint found, stopped, rationed, bounding
    cdef int limit, certain_loss, visits_left, starting_jokers, bounded_from
    cdef int free_jokers, joker_points
    cdef int kept_end, options_end, stamp, memo_mask
    cdef long long[::1] memo
    cdef object small_memo, large_memo

    cdef int required[CELL_SLOTS]
    cdef int available[CELL_SLOTS]
    cdef int weight[CELL_SLOTS]
    cdef int pins_starting[CELL_SLOTS]
    cdef int pins_ending[CELL_SLOTS]
    cdef int gap_count[PLACE_SLOTS]
    cdef int gap_colors[GAP_SLOTS]
    cdef int open_to[CELL_SLOTS]
    cdef int joker_loss[PLACE_SLOTS]

    cdef int best_steps[CELL_SLOTS]
    cdef int best_group_jokers[PLACE_SLOTS]
    cdef int gap_filler[GAP_SLOTS]

    cdef int supply[CELL_SLOTS]
    cdef int first_late_place[COLORS]
    cdef int points_ahead[PLACE_SLOTS]
    cdef bint empty[PLACE_SLOTS]
    cdef int bound[BOUND_SLOTS]
    cdef int bound_up_to[BOUND_SLOTS]
    cdef long long aside_label[ASIDE_SLOTS]
    cdef int aside_visits[ASIDE_SLOTS]
    cdef int aside_bound[ASIDE_SLOTS]

    cdef int runs[CELL_SLOTS]
    cdef int steps[CELL_SLOTS]
    cdef int group_jokers[PLACE_SLOTS]
    cdef int options_from[CELL_SLOTS]
    cdef int options_to[CELL_SLOTS]

    cdef int[::1] option_step, option_runs, option_loss, option_points, option_jokers
    cdef long long kept_label[LIST_SLOTS]
    cdef int kept_from[LIST_SLOTS]
    cdef int kept_to[LIST_SLOTS]

    cpdef watch(self, spent, bint repeatable)
    cdef bint run(self, int limit) except -1
    cdef _run_long(self)
    cdef void _prepare(self) noexcept nogil
    cdef inline int _last_cut(self, int color, int highest) noexcept nogil
    cdef void _bound_and_deepen(self) noexcept nogil
    cdef void _deepen(self, int place) noexcept nogil
    cdef void _clear_memo(self)
    cdef void _use_memo(self, memo)
    cpdef report(self)
    cdef void _next_slice(self) noexcept with gil
    cdef void _grow_memo(self) noexcept with gil

    @cython.locals(key=cython.longlong, tag=cython.longlong, hashed=cython.longlong)
    cdef int _visit(self, int place, int jokers, int points, int loss) noexcept nogil

    @cython.locals(state=cython.longlong, label=cython.longlong, slot=int)
    cdef int _bound_by_high_ones(self, int place, int jokers) noexcept nogil
    cdef int _least_loss_from(self, int place, int jokers) noexcept nogil
    cdef inline bint _pass_over(self, int place, int jokers) noexcept nogil
    cdef int _finish(self, int jokers, int points, int loss) noexcept nogil

    @cython.locals(state=cython.longlong, label=cython.longlong, slot=int, start=int, end=int)
    cdef inline bint _find_options(self, int cell, int jokers) noexcept nogil

    @cython.locals(no_high_one=bint, may_lead=bint)
    cdef int _list_options(self, int cell, int jokers, int end) noexcept nogil
    cdef int _list_leads(
        self, int cell, int tiles, int most_grouped, int jokers, int step, int loss, int end
    ) noexcept nogil
    cdef inline int _most_groups(self, int cell, int jokers) noexcept nogil
    cdef inline int _list_settled(self, int cell, int most_grouped, int end) noexcept nogil
    cdef int _list_splits(
        self, int cell, int tiles, int most_grouped, int jokers, int step, int loss, int end
    ) noexcept nogil
    cdef int _combine(
        self, int cell, int jokers, int unpromised, int grouped, int points, int loss
    ) noexcept nogil
    cdef inline bint _may_group(self, int cell, int grouped, int jokers) noexcept nogil
    cdef bint groups_fit(self, int place, int gap, int grouped, int jokers) noexcept nogil


cdef int continued(int runs, int tiles, int pins) noexcept nogil
cdef int _unfinished(int runs) noexcept nogil
cdef int _useful_runs(int runs, int supply) noexcept nogil

@cython.locals(mixed=cython.longlong)
cdef long long _memo_hash(long long key, long long tag) noexcept nogil
cdef int _bound_slot(int place, int jokers) noexcept nogil
cdef int _first_cell(int place) noexcept nogil
cdef int _place_of(int cell) noexcept nogil
cdef int _color_of(int cell) noexcept nogil
cdef int _divided_up(int dividend, int divisor) noexcept nogil
