cimport cython

ctypedef long long targets_t


@cython.final
cdef class _Search:
    cdef int left[54]
    cdef int faces[14]
    cdef int laid[14]
    cdef int ends[5]
    cdef int is_run[4]
    cdef int last_place, spared
    cdef object best
    cdef targets_t wanted, with_runs, with_groups
    cdef targets_t with_number[14]
    cdef targets_t with_melds[5]
    cdef targets_t with_colors[5]
    cdef targets_t with_total[183]

    @cython.locals(
        bit=targets_t, runs=bint, groups=bint, meld_count=int, color_count=int, max_total=int,
        index=int,
    )
    cdef void set_targets(self, object targets)

    @cython.locals(anchor=int, number=int)
    cdef void next_meld(self, int at, int melds, int total, int colors, targets_t alive)

    @cython.locals(
        color=int, start=int, step=int, lacking=int, worth=int, allowed=targets_t, end=int,
        number=int, face=int,
    )
    cdef void try_runs(
        self, int anchor, int place, int at, int melds, int total, int colors, targets_t alive
    )

    @cython.locals(number=int, skipped=int, end=int, index=int, anchor_at=int, color=int, worth=int)
    cdef void try_groups(self, int anchor, int at, int melds, int total, int colors, targets_t alive)

    @cython.locals(face=int, sparing=int)
    cdef void fill(self, int at, int anchor_at, int melds, int total, int colors, targets_t alive)

    cdef void spare(self, int tile, int change) noexcept

    @cython.locals(target=int, bit=targets_t, index=int)
    cdef void finish(self, int melds, targets_t met)


cdef int _bits(int colors) noexcept

@cython.locals(search=_Search)
cpdef object lay_out(object tiles, bint one_high, object targets)
