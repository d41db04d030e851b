# The C types of meld_changes.py.
cimport cython


@cython.locals(
    old=Py_ssize_t, new=Py_ssize_t, first=Py_ssize_t,
    unclaimed=cython.longlong[:], matches=list, likeness=list,
    was=cython.longlong, now=cython.longlong, shared=cython.longlong
)
cdef tuple _match_melds(tuple before, tuple after)

@cython.locals(count=int)
cdef int _count_bits(long long bits) noexcept

cdef bint _same(object old, object new) except -1
