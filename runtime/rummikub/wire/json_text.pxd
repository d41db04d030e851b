# The C types of json_text.py.
cimport cython

cdef Py_ssize_t MAX_NESTING

@cython.locals(keys=Py_ssize_t)
cdef Py_ssize_t _count_keys(object items, Py_ssize_t depth) except -1
