# The C types of hands.py.
cimport cython

from rummikub.engine.kernel.packing cimport *
from rummikub.engine.kernel.sizes cimport *

ctypedef long long targets_t  # a set, with a bit for each target


@cython.final
cdef class _Search:
    cdef int unlaid[TILE_SLOTS]
    cdef int faces[HAND_SIZE]
    cdef int laid[HAND_SIZE]
    cdef int ends[MOST_HAND_MELDS + 1]
    cdef int is_run[MOST_HAND_MELDS]
    cdef int last_place, reserved
    cdef object best
    cdef targets_t wanted, with_runs, with_groups
    cdef targets_t with_number[HIGHEST + 1]
    cdef targets_t with_melds[MOST_HAND_MELDS + 1]
    cdef targets_t with_colors[COLORS + 1]
    cdef targets_t with_total[MOST_HAND_TOTAL + 1]

    @cython.locals(
        bit=targets_t, runs=bint, groups=bint, meld_count=int, color_count=int, max_total=int,
        number=int, count=int, total=int,
    )
    cdef void set_targets(self, object targets)

    @cython.locals(least_total=int, anchor=int, number=int)
    cdef void next_meld(self, int at, int melds, int total, int colors, targets_t possible)

    @cython.locals(
        color=int, start=int, place=int, lacking=int, new_total=int, allowed=targets_t, end=int,
        number=int, face=int, anchor_at=int,
    )
    cdef void try_runs(
        self, int anchor, int anchor_place, int at, int melds, int total, int colors,
        targets_t possible
    )

    @cython.locals(
        number=int, anchor_color=int, left_out=int, end=int, index=int, anchor_at=int, color=int,
        new_total=int, new_colors=int,
    )
    cdef void try_groups(
        self, int anchor, int at, int melds, int total, int colors, targets_t possible
    )

    @cython.locals(face=int, reserving=int)
    cdef void cover(
        self, int at, int anchor_at, int melds, int total, int colors, targets_t possible
    )

    cdef void reserve(self, int tile, int change) noexcept

    @cython.locals(target=int, bit=targets_t, index=int)
    cdef void finish(self, int melds, targets_t met)


cdef bint _may_end_at(int end) noexcept
cdef int _number_of(int tile) noexcept
cdef int _color_of(int tile) noexcept
cdef int _color_count(int colors) noexcept

@cython.locals(search=_Search)
cpdef object lay_out(object tiles, bint one_high, object targets)
