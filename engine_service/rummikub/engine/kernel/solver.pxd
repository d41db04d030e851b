# The C types of solver.py.
cimport cython

from rummikub.engine.kernel.packing cimport *
from rummikub.engine.kernel.search cimport Search
from rummikub.engine.kernel.sizes cimport *

ctypedef long long cells_t  # a set, with a bit for each cell


@cython.final
cdef class Solver:
    cdef readonly Search search
    cdef int meld_count
    cdef bint lifted
    cdef int status[MOST_MELDS]
    cdef int size[MOST_MELDS]
    cdef int first_cell[MOST_MELDS]
    cdef int gap[MOST_MELDS]
    cdef int tiles[MELD_TILE_SLOTS]

    @cython.locals(total=int, meld=int)
    cpdef solve(
        self, required, optional, weights, bint one_high, pinned, wished, int points, int at_least,
        bint lay_out, double deadline
    )

    @cython.locals(total=int)
    cpdef confine_jokers(
        self, required, optional, int jokers, roles, weights, bint one_high, pinned, int at_least,
        double deadline
    )

    @cython.locals(kind=int, tile=int, cell=int, color=int)
    cdef void _open(self, roles)

    @cython.locals(cell=int, step=int, grouped=bint, roles=list)
    cdef list _roles_taken(self)
    cdef int _set_problem(self, required, optional, weights, bint one_high, pinned) except? -1

    @cython.locals(tile=int, total=int)
    cdef int _set_tiles(self, bytes required, bytes optional, weights) except? -1

    @cython.locals(tiles=tuple, tile=int, index=int)
    cdef void _add_meld(self, laid, int status)
    cdef void _set_pins(self) noexcept
    cdef inline int _last_cell(self, int meld) noexcept
    cdef list _settle(self)
    cdef inline bint _all_meld(self) except -1

    @cython.locals(near=cells_t, tile=int, meld=int, all_there=bint, far=list)
    cdef void _leave_far_melds(self, tuple played)

    @cython.locals(cells=cells_t)
    cdef cells_t _cells_of(self, int meld) noexcept

    @cython.locals(has_joker=bint)
    cdef void _leave_standing(self)
    cdef bint _try(self, int meld, int status) except -1
    cdef bint _lift(self, int meld) noexcept

    @cython.locals(singles=int, pairs=int, open_runs=int, in_runs=int, cell=int, place=int)
    cdef bint _runs_can_spare(self, int meld) noexcept

    @cython.locals(grouped=int, color=int)
    cdef bint _groups_can_spare(self, int meld) noexcept

    @cython.locals(grouped=int, color=int, in_groups=int)
    cdef int _grouped_at(self, int place) noexcept
    cdef inline bint _take_out(self, int meld) noexcept
    cdef inline void _put_back(self, int meld) noexcept
    cdef bint _change_counts(self, int meld, int change) noexcept
    cdef list _tiles_of(self, int meld)

    @cython.locals(colors=int, places=int, cell=int, color=int, place=int, meld=int, melds=list)
    cdef list _melds(self)

    @cython.locals(run=list, open_runs=list, going_on=list, starting=list, index=int, meld=int)
    cdef list _runs(self, int color)

    @cython.locals(groups=list, group=list, is_pinned_group=bint)
    cdef list _groups(self, int place)


@cython.locals(solver=Solver)
cdef Solver _take(spent, bint repeatable)
cdef _put_away(Solver solver)
cdef int _cell_of(int tile) noexcept
cdef int _tile_at(int cell) noexcept
cdef int _number_at(int place) noexcept
cdef int _color_bit(int tile) noexcept
cdef cells_t _cells_from(int cell, cells_t pattern) noexcept
cdef cells_t _cells_near(int cell) noexcept

@cython.locals(bit=cython.uint, byte=cython.uint)
cdef int _count(bytes bag, int tile) noexcept
