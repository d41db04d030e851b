# cython: language_level=3, annotation_typing=False, boundscheck=False, wraparound=False
"""Straight between JSON values and protobuf bytes, by tables built from the descriptors.

Input is lenient as docs/api.md says. Output is canonical: defaults are written out, and a field
with presence is left out when unset. codec.pxd gives the C types.

Protobuf writes each field as a *tag* and a value. The tag's lowest three bits are the wire type,
and the rest are the field's number. Tags, numbers and sizes are *varints*: seven bits to a byte,
lowest first, with the top bit set on every byte but the last.
"""

from typing import Any, TypeAlias

import orjson
from google.protobuf.descriptor import FieldDescriptor

from rummikub.wire import gil, limits, notation, scalars, spellings
from rummikub.wire.errors import CallError, FieldError, describe

# The stubs give a descriptor one type in generated code, and another on a message.
Descriptor: TypeAlias = Any

INT, BOOL, ENUM, TILE, STRING, MESSAGE = range(6)
VARINT, FIXED64, SIZED, FIXED32 = 0, 1, 2, 5

_KINDS = {
    FieldDescriptor.TYPE_INT32: INT,
    FieldDescriptor.TYPE_BOOL: BOOL,
    FieldDescriptor.TYPE_ENUM: ENUM,
    FieldDescriptor.TYPE_STRING: STRING,
    FieldDescriptor.TYPE_MESSAGE: MESSAGE,
}
_SPELLINGS = spellings.COMMON
_COMMA = ord(",")
_LOW_32, _LOW_48 = (1 << 32) - 1, (1 << 48) - 1
# The JSON of a recurring message is kept if it has at most so many bytes, for so many messages.
_SHORT, _MOST_RENDERED = 64, 8192
_MAX_NESTING, _SHARE_EVERY = limits.MAX_NESTING, gil.SHARE_EVERY
_SMALL_NUMBERS = [b"%d," % number for number in range(128)]


class _Field:
    """How one field is written and rendered. Its `rivals` are the others of its oneof."""

    def __init__(self, field: Any, message: "_Table") -> None:
        self.name: str = field.json_name
        self.proto_name: str = field.name
        self.kind = _KINDS[field.type]
        self.repeated: bool = field.is_repeated
        oneof = field.containing_oneof
        self.rivals: list[str] = [f.json_name for f in oneof.fields if f != field] if oneof else []
        self.message = message
        self.numbers: dict[str, int] = {}
        self.texts = [b"false,", b"true,"] if self.kind == BOOL else _SMALL_NUMBERS
        if self.kind == ENUM:
            self.numbers = {value.name: value.number for value in field.enum_type.values}
            names = {number: name for name, number in self.numbers.items()}
            self.texts = [orjson.dumps(names.get(n, n)) + b"," for n in range(max(names) + 1)]
            if field.enum_type.name == "Tile":
                self.kind = TILE
        self.key = orjson.dumps(self.name) + (b":[" if self.repeated else b":")
        default = b'"",' if self.kind == STRING else self.texts[0]
        self.when_unset = b"" if field.has_presence else self.key + default
        self.sized = self.kind in (STRING, MESSAGE)
        self.tag: int = field.number << 3 | (SIZED if self.sized or self.repeated else VARINT)


class _Table:
    """The fields of one message, and the JSON already `rendered` for one that recurs."""

    def __init__(self, name: str) -> None:
        self.is_meld = name == "Meld"
        # The same few thousand of these make up nearly every answer.
        self.recurs = name in ("Meld", "Reading", "MeldChange", "PublicMeldChange")
        self.rendered: dict[bytes, bytes] = {}
        self.fields: list[_Field] = []
        self.by_name: dict[str, _Field] = {}


_NO_FIELDS = _Table("")
_TABLES: dict[Descriptor, _Table] = {}


def _table(descriptor: Descriptor) -> _Table:
    table = _TABLES.get(descriptor)
    if table is None:
        begun: dict[Descriptor, _Table] = {}
        table = _new_table(descriptor, begun)
        _TABLES.update(begun)  # only now, so that no other thread sees one half made
    return table


def _new_table(descriptor: Descriptor, begun: dict[Descriptor, _Table]) -> _Table:
    """A table is in `begun` before it has fields, since a Suggestion holds Suggestions."""
    table = begun[descriptor] = _Table(descriptor.name)
    for number in sorted(descriptor.fields_by_number):
        described = descriptor.fields_by_number[number]
        inner, message = described.message_type, _NO_FIELDS
        if inner is not None:
            message = _TABLES.get(inner) or begun.get(inner) or _new_table(inner, begun)
        field = _Field(described, message)
        table.fields.append(field)
        table.by_name[field.name] = table.by_name[field.proto_name] = field
    return table


def encode(descriptor: Descriptor, json_value: object) -> bytes:
    """The serialised message. Raises CallError, naming the field, for a value that is not one."""
    table = _table(descriptor)
    if not isinstance(json_value, dict) and not table.is_meld:
        detail = f"the request must be a JSON object, not {describe(json_value)}"
        raise CallError("MALFORMED_REQUEST", detail)
    out = bytearray()
    _write_message(out, table, json_value)
    return bytes(out)


def _write_message(out: bytearray, table: _Table, value: Any) -> None:
    if isinstance(value, dict):
        members = value if type(value) is dict else dict(value)
    elif table.is_meld:
        if not isinstance(value, (list, str, tuple)):
            reason = f'must be a meld, such as "R4 R5 R6", not {describe(value)}'
            raise FieldError("INVALID_VALUE", reason)
        try:
            _write_repeated(out, table.fields[0], value)
        except FieldError as error:
            raise error.under("tiles") from None
        return
    else:
        reason = f"must be an object, not {describe(value)}"
        if isinstance(value, str) and "preset" in table.by_name:
            reason += f'; did you mean {{"preset": {describe(value)}}}?'
        raise FieldError("INVALID_VALUE", reason)
    for key, item in members.items():
        field = table.by_name.get(key)
        if field is None:
            if table.is_meld and key == "id":  # an app's own, as on a tile
                continue
            raise scalars.unknown_field(key, _names(table))
        if key != field.name and field.name in members:
            raise FieldError("DUPLICATE_FIELD", f"is given twice, once as {key}", field.name)
        if item is None:
            continue
        if field.rivals:
            _check_alone(field, table, members)
        try:
            if field.repeated:
                _write_repeated(out, field, item)
            else:
                _write_varint(out, field.tag)
                _write_value(out, field, item)
        except FieldError as error:
            raise error.under(field.name) from None


def _names(table: _Table) -> list[str]:
    return [field.name for field in table.fields]


def _check_alone(field: _Field, table: _Table, members: dict[Any, Any]) -> None:
    for key, item in members.items():
        other = table.by_name.get(key)
        if other is not None and item is not None and other.name in field.rivals:
            raise FieldError("DUPLICATE_FIELD", f"has both {field.name} and {other.name}; give one")


def _write_repeated(out: bytearray, field: _Field, items: Any) -> None:
    if field.kind == TILE:
        _write_varint(out, field.tag)
        _write_tiles(out, items)
        return
    if not isinstance(items, (list, tuple)):
        raise FieldError("INVALID_VALUE", f"must be an array, not {describe(items)}")
    start = index = 0
    if not field.sized:
        _write_varint(out, field.tag)
        start = _begin(out)
    try:
        for item in items:
            if field.sized:
                _write_varint(out, field.tag)
            _write_value(out, field, item)
            index += 1
            if index % _SHARE_EVERY == 0:
                gil.share()
    except FieldError as error:
        raise error.under(f"[{index}]") from None
    if not field.sized:
        _end(out, start)


def _write_tiles(out: bytearray, items: Any) -> None:
    """Writes packed tiles: by look-up if all have their usual spelling, or else by parsing."""
    start = _begin(out)
    if type(items) is list:
        for item in items:
            tile = _SPELLINGS.get(item) if type(item) is str else None
            if tile is None:
                break
            out.append(tile)
        else:
            _end(out, start)
            return
        del out[start:]
    out.extend(notation.parse_tiles(items))
    _end(out, start)


def _write_value(out: bytearray, field: _Field, value: Any) -> None:
    kind = field.kind
    if kind == MESSAGE:
        start = _begin(out)
        _write_message(out, field.message, value)
        _end(out, start)
    elif kind == BOOL:
        out.append(scalars.boolean(value))
    elif kind == INT:
        _write_varint(out, scalars.integer(value) & 0xFFFF_FFFF_FFFF_FFFF)
    elif kind == ENUM:
        _write_varint(out, scalars.enum(value, field.numbers))
    elif kind == TILE:
        out.append(notation.parse_tile(value))
    else:
        text = scalars.text(value)
        _write_varint(out, len(text))
        out.extend(text)


def _write_varint(out: bytearray, number: int) -> None:
    while number > 0x7F:
        out.append(number & 0x7F | 0x80)
        number >>= 7
    out.append(number)


def _begin(out: bytearray) -> int:
    """Leaves one byte for the size of what follows, which is nearly always enough."""
    out.append(0)
    return len(out)


def _end(out: bytearray, start: int) -> None:
    """Writes the size of all that follows `_begin`, making more room for it if need be."""
    size = len(out) - start
    if size <= 0x7F:
        out[start - 1] = size
    else:
        prefix = bytearray()
        _write_varint(prefix, size)
        out[start - 1 : start] = prefix


def decode(descriptor: Descriptor, payload: bytes) -> dict[str, Any]:
    """The canonical JSON value."""
    value: dict[str, Any] = orjson.loads(render(descriptor, payload))
    return value


def render(descriptor: Descriptor, payload: bytes) -> bytes:
    """The canonical JSON text. A newer release's fields are skipped, its enum values numbers."""
    try:
        return _Renderer(payload).text(_table(descriptor))
    except ValueError:
        detail = f"the bytes are not a {descriptor.name} message"
        raise CallError("MALFORMED_REQUEST", detail) from None


class _Renderer:
    """Writes a comma after every value, and takes the last back at a closing bracket."""

    def __init__(self, data: bytes) -> None:
        self.data, self.size, self.at = data, len(data), 0
        self.out, self.room, self.written = bytearray(4096), 4096, 0
        self.depth = 0

    def text(self, table: _Table) -> bytes:
        self.message(table, self.size)
        return bytes(self.out[: self.written - 1])

    def message(self, table: _Table, end: int) -> None:
        start = self.at
        self.depth += 1
        if self.depth > _MAX_NESTING:  # compiled, this would recurse until the stack ran out
            raise ValueError
        self.write(b"{")
        # A pass for each field, since they may come in any order and the keys keep the protos'.
        for field in table.fields:
            self.at = start
            if field.repeated:
                self.repeated(field, end)
            else:
                self.single(field, end)
        self.at = end
        self.depth -= 1
        self.close(b"},")

    def recall(self, table: _Table, end: int) -> None:
        """As `message`, but from the JSON kept for the same bytes, if there is any."""
        key, start = self.data[self.at : end], self.written
        text = table.rendered.get(key)
        if text is not None:
            self.at = end
            self.write(text)
        else:
            self.message(table, end)
            if len(table.rendered) >= _MOST_RENDERED:
                table.rendered.clear()
            table.rendered[key] = bytes(self.out[start : self.written])

    def single(self, field: _Field, end: int) -> None:
        last = -1
        while tag := self.find(field, end):
            if tag != field.tag:
                raise ValueError
            last = self.at
            self.skip(tag & 7, end)
        if last >= 0:
            self.at = last
            self.write(field.key)
            self.value(field, end)
        else:
            self.write(field.when_unset)

    def repeated(self, field: _Field, end: int) -> None:
        self.write(field.key)
        count = 0
        while tag := self.find(field, end):
            count += 1
            if count == _SHARE_EVERY:
                gil.share()
                count = 0
            if tag & 7 == (SIZED if field.sized else VARINT):
                self.value(field, end)
            elif tag == field.tag:
                stop = self.extent(end)
                while self.at < stop:
                    self.value(field, stop)
            else:
                raise ValueError
        self.close(b"],")

    def find(self, field: _Field, end: int) -> int:
        """Goes on to the field's next value, and gives its tag; 0 if there is none."""
        while self.at < end:
            tag = self.varint()
            if tag >> 3 == field.tag >> 3:
                return tag
            self.skip(tag & 7, end)
        if self.at > end:
            raise ValueError
        return 0

    def value(self, field: _Field, end: int) -> None:
        if field.kind == MESSAGE:
            stop = self.extent(end)
            if field.message.recurs and stop - self.at <= _SHORT:
                self.recall(field.message, stop)
            else:
                self.message(field.message, stop)
        elif field.kind == STRING:
            stop = self.extent(end)
            start, self.at = self.at, stop
            self.write(orjson.dumps(self.data[start:stop].decode()))
            self.write(b",")
        else:
            bits = self.varint()
            number = bits != 0 if field.kind == BOOL else bits & _LOW_32
            if number < len(field.texts):
                text = field.texts[number]
            else:
                text = b"%d," % (number - (1 << 32) if number >> 31 else number)
            self.write(text)

    def close(self, bracket: bytes) -> None:
        if self.out[self.written - 1] == _COMMA:
            self.written -= 1
        self.write(bracket)

    def write(self, text: bytes) -> None:
        at, size = self.written, len(text)
        if at + size > self.room:
            self.grow(4 * (at + size))
        for index in range(size):
            self.out[at + index] = text[index]
        self.written = at + size

    def grow(self, room: int) -> None:
        self.out.extend(bytes(room - self.room))
        self.room = room

    def varint(self) -> int:
        number = shift = 0
        while shift < 64 and self.at < self.size:
            byte = self.data[self.at]
            self.at += 1
            number |= (byte & 0x7F) << shift
            if byte < 0x80:
                return number
            shift += 7
        raise ValueError

    def extent(self, end: int) -> int:
        """Where the sized value that starts here stops."""
        size = self.varint() & _LOW_48
        if self.at + size > end:
            raise ValueError
        return self.at + size

    def skip(self, wire_type: int, end: int) -> None:
        if wire_type == VARINT:
            self.varint()
        elif wire_type == SIZED:
            self.at = self.extent(end)
        elif wire_type in (FIXED64, FIXED32):
            self.at += 8 if wire_type == FIXED64 else 4
        else:
            raise ValueError
