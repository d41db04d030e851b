# The C types of origins.py.
cimport cython


@cython.final
cdef class _Row:
    cdef list tiles, origins, places
    cdef object untraced

    @cython.locals(index=Py_ssize_t, at=Py_ssize_t, by_place=bint)
    cdef take_from(self, _Row old)

    cdef cross_off(self, Py_ssize_t index)


@cython.locals(final=_Row, source=_Row, finals=dict, olds=dict, index=Py_ssize_t)
cpdef list trace(tuple before, tuple after, object changes, object rack, object taken)
