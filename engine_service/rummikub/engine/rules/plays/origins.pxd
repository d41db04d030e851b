# The C types of origins.py.
cimport cython

cdef int _TRACED


@cython.final
@cython.freelist(64)
cdef class _Row:
    cdef object index, meld, origins
    cdef bytearray tiles
    cdef long long untraced
    cdef bint has_repeats

    @cython.locals(index=Py_ssize_t, at=Py_ssize_t)
    cdef void take_from(self, _Row old)

    cdef inline void take_if_equal(self, Py_ssize_t index, _Row old, Py_ssize_t at)

    @cython.locals(tile=int, bit=cython.longlong)
    cdef void cross_off(self, Py_ssize_t index)


@cython.locals(
    final=_Row, source=_Row, finals=list, olds=dict, origins=list, unplayed=list, stands=bytearray,
    index=Py_ssize_t, new=Py_ssize_t, tile=int, shared=cython.longlong
)
cpdef list trace(tuple before, tuple after, object changes, object rack, object taken)
