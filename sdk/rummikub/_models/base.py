"""What every model shares.

A model holds its message privately and converts a field when it is first read. So an answer costs
only what the caller looks at, a model goes into the next request without being converted back, and
fields that this release does not know stay where they are.
"""

import dataclasses
import json
from collections.abc import Callable, Mapping
from functools import cache, cached_property, lru_cache
from typing import Any, ClassVar, Self, TypeGuard, TypeVar, dataclass_transform

from google.protobuf.message import DecodeError, Message
from google.protobuf.message_factory import GetMessageClass

from rummikub._models import json_values
from rummikub._models.enums import ENUMS, ErrorCode
from rummikub._models.errors import RummikubError, error_from, invalid
from rummikub._models.tiles import TILES, Tiles, unwrapped
from rummikub.wire import codec, json_text
from rummikub.wire.errors import CallError

M = TypeVar("M", bound=Message)

MODELS: dict[str, type["Model"]] = {}

_LONGEST_KEPT_LIST = 1024  # bytes: more than any real table, and too few to fill the memory with


def build(kind: type[M], /, **fields: object) -> M:
    """A message from a caller's values: models go in as they are, the rest through the parser."""
    ready: dict[str, Any] = {}
    written = {}
    parts = _parts_of(kind.DESCRIPTOR)
    for name, value in fields.items():
        if value is None:
            continue
        if name in parts:
            part, is_repeated = parts[name]
            if not is_repeated:
                if _is(value, part):
                    ready[name] = value._message
                    continue
            elif isinstance(value, list | tuple) and all(_is(item, part) for item in value):
                ready[name] = [item._message for item in value]
                continue
        elif isinstance(value, Model):
            value = unwrapped(value)
        try:
            written[name] = json_values.plain(value)
        except RummikubError as error:
            field = kind.DESCRIPTOR.fields_by_name.get(name)
            error.field = error.field or (field.json_name if field else name)
            raise
    message = kind(**ready)
    if written:
        try:
            message.MergeFromString(codec.encode(kind.DESCRIPTOR, written))
        except CallError as error:
            raise error_from(error) from None
    return message


@cache
def _parts_of(descriptor: Any) -> dict[str, tuple[type[Message], bool]]:
    """The fields that hold messages: the class of each, and whether it is a list."""
    return {
        field.name: (GetMessageClass(field.message_type), field.is_repeated)
        for field in descriptor.fields
        if field.message_type is not None
    }


def _is(value: object, kind: type[Message]) -> TypeGuard["Model"]:
    return isinstance(value, Model) and type(value._message) is kind


def _reader(field: Any) -> Callable[[Any], object]:
    """The function that reads this field from a message, as the SDK's own types."""
    name, optional = field.name, field.has_presence
    convert: Callable[[Any], object] | None = None
    if field.message_type is not None:
        model = MODELS[field.message_type.full_name]
        if field.is_repeated and model._recurs:
            return _recurring_reader(name, model)
        convert = model._wrap
    elif field.enum_type is not None:
        if field.enum_type.full_name in ENUMS:
            return lambda message: _read_enum(message, field)
        if field.is_repeated:
            return lambda message: Tiles._of(getattr(message, name)[:])  # slicing is quicker
        convert = TILES.__getitem__

    if field.is_repeated:
        if convert is None:
            return lambda message: tuple(getattr(message, name))
        return lambda message: tuple(map(convert, getattr(message, name)))

    def read(message: Any) -> object:
        if optional and not message.HasField(name):
            return None
        value = getattr(message, name)
        return value if convert is None else convert(value)

    return read


def _recurring_reader(name: str, model: type["Model"]) -> Callable[[Any], object]:
    """Reads a list through a cache, whose models have mostly had their own fields read already."""
    known = _known(model._kind.DESCRIPTOR.full_name)
    serialised = model._kind.SerializeToString

    def read(message: Any) -> object:
        items = getattr(message, name)[:]
        keys = list(map(serialised, items))
        if len(b"".join(keys)) > _LONGEST_KEPT_LIST:
            return tuple(map(model._wrap, items))
        return tuple(map(known, keys))

    return read


@cache
def _known(name: str) -> Callable[[bytes], "Model"]:
    return lru_cache(maxsize=8192)(MODELS[name].from_bytes)


def _read_enum(message: Any, field: Any) -> object:
    kind = ENUMS[field.enum_type.full_name]
    number = getattr(message, field.name)
    if not number:
        if (new := json_values.unknown_json(message).get(field.json_name)) is not None:
            return kind._received(str(new))
        if field.has_presence:
            return None
    known = field.enum_type.values_by_number.get(number)
    return kind._received(known.name if known else str(number))


class _Field:
    """A model's attribute: converted when first read, and then found in the instance's dict."""

    def __init__(self, field: Any) -> None:
        self.field = field
        self.name = field.name
        self.read: Callable[[Any], object] | None = None

    def __get__(self, model: "Model | None", owner: type) -> object:
        if model is None:
            return self
        if self.read is None:
            self.read = _reader(self.field)
        value = model.__dict__[self.name] = self.read(model._body())
        return value


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Model:
    """An immutable, hashable value that can be stored as JSON or as bytes."""

    _kind: ClassVar[type[Message]]
    _body_kind: ClassVar[type[Message]]
    _strict: ClassVar[bool]
    _recurs: ClassVar[bool] = False  # the same few thousand values make up nearly every list

    def __init_subclass__(
        cls,
        of: type[Message] | None = None,
        body: type[Message] | None = None,
        strict: bool = False,
    ) -> None:
        """`of` is the message; `body` the part of it that holds the fields, if not all of it."""
        if of is not None:
            cls._kind, cls._strict = of, strict
            MODELS[of.DESCRIPTOR.full_name] = cls
        if (body := body or of) is not None:
            cls._body_kind = body
            dataclasses.dataclass(cls, init=False, repr=False, eq=False, kw_only=True)
            for field in dataclasses.fields(cls):  # type: ignore[arg-type]
                setattr(cls, field.name, _Field(body.DESCRIPTOR.fields_by_name[field.name]))

    def __init__(self, **fields: object) -> None:
        self.__dict__["_message"] = self._around(build(self._body_kind, **fields))

    @classmethod
    def _wrap(cls, message: Message) -> Self:
        model = object.__new__(cls)
        model.__dict__["_message"] = message
        return model

    @classmethod
    def _unwritten(cls, write: Callable[[], Message], /, **known: object) -> Self:
        """A model with some fields `known`, whose message is written only if more is wanted."""
        model = object.__new__(cls)
        model.__dict__.update(known, _write=write)
        return model

    @cached_property
    def _message(self) -> Any:
        return self.__dict__["_write"]()

    @classmethod
    def _around(cls, body: Any) -> Any:
        """The whole message for a body. Only a move has more than its body."""
        return body

    def _body(self) -> Any:
        return self._message

    def replace(self, **changes: object) -> Self:
        """A copy with these fields changed, each given as the constructor takes it."""
        changed = build(self._body_kind, **changes)
        body = self._body_kind.FromString(self._body().SerializeToString())
        for name in changes.keys() & body.DESCRIPTOR.fields_by_name.keys():
            body.ClearField(name)
        body.MergeFrom(changed)
        return self._wrap(self._around(body))

    __replace__ = replace

    def to_dict(self) -> dict[str, Any]:
        """The JSON value that the REST API uses."""
        return json_values.to_json(self._message)

    def to_json(self) -> str:
        """The JSON text that the REST API uses."""
        return json.dumps(self.to_dict(), separators=(",", ":"))

    def to_bytes(self) -> bytes:
        """The serialised protobuf that the gRPC API uses."""
        payload: bytes = self._message.SerializeToString(deterministic=True)
        return payload

    @classmethod
    def from_dict(cls, value: Mapping[str, Any], *, strict: bool | None = None) -> Self:
        """Reads `to_dict`, or anything that the REST API takes.

        An unknown field is refused if `strict`, and otherwise kept. What people write, such as a
        position, a move or rules, is strict by default; what the service writes is not.
        """
        strict = cls._strict if strict is None else strict
        try:
            return cls._wrap(
                json_values.from_json(cls._kind, json_values.plain(value), strict=strict)
            )
        except CallError as error:
            raise error_from(error) from None

    @classmethod
    def from_json(cls, text: str | bytes, *, strict: bool | None = None) -> Self:
        """Reads `to_json`, as `from_dict` does."""
        if not isinstance(text, str | bytes | bytearray):
            raise invalid(None, f"from_json takes text or bytes, not {type(text).__name__}")
        body = text.encode(errors="surrogatepass") if isinstance(text, str) else bytes(text)
        try:
            value: Any = json_text.loads(body)
        except CallError as error:
            raise error_from(error) from None
        return cls.from_dict(value, strict=strict)

    @classmethod
    def from_bytes(cls, payload: bytes) -> Self:
        """Reads `to_bytes`."""
        try:
            return cls._wrap(cls._kind.FromString(payload))
        except (DecodeError, TypeError):
            detail = f"these are not the bytes of a {cls.__name__}"
            raise invalid(None, detail, ErrorCode.MALFORMED_REQUEST) from None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Model) or self._kind is not other._kind:
            return NotImplemented
        return self.to_bytes() == other.to_bytes()

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(self.to_bytes())

    def __reduce__(self) -> tuple[Any, ...]:
        return self.from_bytes, (self.to_bytes(),)

    def __setattr__(self, name: str, value: object) -> None:
        raise dataclasses.FrozenInstanceError(f"cannot assign to {name!r}: use replace()")

    def __delattr__(self, name: str) -> None:
        raise dataclasses.FrozenInstanceError(f"cannot delete {name!r}: use replace()")

    def __repr__(self) -> str:
        values = ((f.name, getattr(self, f.name)) for f in dataclasses.fields(self))  # type: ignore[arg-type]
        shown = (f"{name}={value!r}" for name, value in values if value not in (None, ()))
        return f"{type(self).__name__}({', '.join(shown)})"
