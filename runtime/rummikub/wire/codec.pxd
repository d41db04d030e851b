# The C types of codec.py.
cimport cython

ctypedef unsigned long long bits_t

cdef int INT, BOOL, ENUM, TILE, STRING, MESSAGE
cdef bits_t VARINT, FIXED64, SIZED, FIXED32, _LOW_32, _LOW_48
cdef unsigned char _COMMA
cdef Py_ssize_t _SHORT, _MOST_RENDERED, _MAX_NESTING, _SHARE_EVERY
cdef dict _SPELLINGS, _TABLES

@cython.final
cdef class _Table:
    cdef bint is_meld, recurs
    cdef list fields
    cdef dict by_name, rendered

@cython.final
cdef class _Field:
    cdef readonly str name, proto_name
    cdef readonly bits_t tag
    cdef int kind
    cdef bint repeated, sized
    cdef list rivals, texts
    cdef dict numbers
    cdef _Table message
    cdef bytes key, when_unset

cdef _Table _table(object descriptor)

@cython.locals(table=_Table, message=_Table, field=_Field)
cdef _Table _new_table(object descriptor, dict begun)

@cython.locals(members=dict, field=_Field)
cdef _write_message(bytearray out, _Table table, object value)

@cython.locals(other=_Field)
cdef _check_alone(_Field field, _Table table, dict members)

cdef list _names(_Table table)

@cython.locals(start=Py_ssize_t, index=Py_ssize_t)
cdef _write_repeated(bytearray out, _Field field, object items)

@cython.locals(start=Py_ssize_t)
cdef _write_tiles(bytearray out, object items)

@cython.locals(start=Py_ssize_t, kind=int)
cdef _write_value(bytearray out, _Field field, object value)

cdef _write_varint(bytearray out, bits_t number)
cdef Py_ssize_t _begin(bytearray out) except -1

@cython.locals(size=Py_ssize_t)
cdef _end(bytearray out, Py_ssize_t start)

@cython.final
cdef class _Renderer:
    cdef bytes data
    cdef bytearray out
    cdef Py_ssize_t size, at, room, written, depth

    cdef bytes text(self, _Table table)

    @cython.locals(field=_Field, start=Py_ssize_t)
    cdef int message(self, _Table table, Py_ssize_t end) except -1

    @cython.locals(key=bytes, text=bytes, start=Py_ssize_t)
    cdef int recall(self, _Table table, Py_ssize_t end) except -1

    @cython.locals(tag=bits_t, last=Py_ssize_t)
    cdef int single(self, _Field field, Py_ssize_t end) except -1

    @cython.locals(tag=bits_t, stop=Py_ssize_t, count=Py_ssize_t)
    cdef int repeated(self, _Field field, Py_ssize_t end) except -1

    @cython.locals(tag=bits_t)
    cdef inline bits_t find(self, _Field field, Py_ssize_t end) except? 0xFFFFFFFFFFFFFFFF

    @cython.locals(
        bits=bits_t, number=cython.longlong, start=Py_ssize_t, stop=Py_ssize_t, text=bytes
    )
    cdef int value(self, _Field field, Py_ssize_t end) except -1

    cdef inline int close(self, bytes bracket) except -1

    @cython.locals(at=Py_ssize_t, size=Py_ssize_t, index=Py_ssize_t)
    cdef inline int write(self, bytes text) except -1

    cdef int grow(self, Py_ssize_t room) except -1

    @cython.locals(number=bits_t, byte=bits_t, shift=int)
    cdef inline bits_t varint(self) except? 0xFFFFFFFFFFFFFFFF

    @cython.locals(size=cython.longlong)
    cdef inline Py_ssize_t extent(self, Py_ssize_t end) except -1

    cdef inline int skip(self, bits_t wire_type, Py_ssize_t end) except -1
