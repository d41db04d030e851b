"""Messages to and from JSON values, keeping whatever a newer release has added to them.

JSON names a field and protobuf numbers it, so an unknown field of one cannot be translated to the
other. Each is kept as it is: unknown JSON in a protobuf field that the contract will never use,
and unknown protobuf under a JSON key that it will never use.
"""

import base64
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from typing import Any, TypeVar

from google.protobuf import wrappers_pb2
from google.protobuf.message import DecodeError, Message
from google.protobuf.unknown_fields import UnknownFieldSet

from rummikub._models.enums import ENUMS, ErrorCode
from rummikub._models.errors import invalid
from rummikub.wire import codec
from rummikub.wire.errors import CallError
from rummikub.wire.limits import MAX_NESTING
from rummikub.wire.spellings import JOKER_KIND, squashed

M = TypeVar("M", bound=Message)

_UNKNOWN_JSON_NUMBER = 2**29 - 1  # the highest that a field can have
UNKNOWN_JSON_TAG = b"\xfa\xff\xff\xff\x0f"  # that field's tag, as a field of bytes
_UNKNOWN_PROTOBUF_KEY = "@protobuf"
_SCALARS = frozenset({str, int, bool, float, type(None)})
_ENUM_NAME = re.compile(r"[A-Z][A-Z0-9_]*")


def plain(value: Any, depth: int = 0) -> Any:
    """A caller's value as the JSON value that the one parser reads."""
    if type(value) in _SCALARS:
        return value
    if isinstance(value, Enum):
        # The number of `TileType.JOKER` says nothing, and its tile would pass for an ordinary one.
        is_joker = not isinstance(value.value, str) and JOKER_KIND.fullmatch(
            squashed(value.name or "")
        )
        return "joker" if is_joker else plain(value.value, depth)
    if depth > MAX_NESTING:
        raise invalid(
            None, f"the value is nested over {MAX_NESTING} deep", ErrorCode.LIMIT_EXCEEDED
        )
    if isinstance(message := getattr(value, "_message", None), Message):
        return to_json(message)
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Mapping):
        return {str(key): plain(item, depth + 1) for key, item in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, bytes | bytearray):
        return [plain(item, depth + 1) for item in value]
    if hasattr(value, "__index__"):
        return value.__index__()
    # The parser refuses it by its field, unless it is one to skip, such as a tile's UUID.
    return value


def unknown_json(message: Message) -> dict[str, Any]:
    """The keys of this message's JSON that this release could not read."""
    kept: dict[str, Any] = {}
    unknown: Any = UnknownFieldSet(message)
    for field in unknown:
        if field.field_number == _UNKNOWN_JSON_NUMBER:
            try:
                kept.update(json.loads(field.data))
            except (ValueError, TypeError, RecursionError):
                raise invalid(None, "the bytes are damaged", ErrorCode.MALFORMED_REQUEST) from None
    return kept


def to_json(message: Message) -> dict[str, Any]:
    payload = message.SerializeToString()
    known = message.FromString(payload)
    known.DiscardUnknownFields()
    known_payload = known.SerializeToString()
    value: dict[str, Any] = codec.decode(message.DESCRIPTOR, known_payload)
    if len(known_payload) != len(payload):
        _restore(message, value)
    return value


def from_json(kind: type[M], value: object, *, strict: bool) -> M:
    """Raises CallError. Unless strict, unknown fields and enum values are kept and not refused."""
    try:
        return kind.FromString(codec.encode(kind.DESCRIPTOR, value))
    except CallError:
        if strict:
            raise
    message = kind.FromString(codec.encode(kind.DESCRIPTOR, _known(kind.DESCRIPTOR, value)))
    _keep_unknown(message, value)
    return message


def _field(descriptor: Any, key: str) -> Any:
    return next((f for f in descriptor.fields if key in (f.json_name, f.name)), None)


def _is_new(field: Any, value: object) -> bool:
    """Whether a key, or its enum value, is one that only a newer release knows."""
    if field is None:
        return True
    if field.enum_type is None or field.enum_type.full_name not in ENUMS:
        return False
    if isinstance(value, str):
        return bool(_ENUM_NAME.fullmatch(value)) and value not in field.enum_type.values_by_name
    return type(value) is int and len(field.enum_type.values) <= value < 2**31


def _known(descriptor: Any, value: Any) -> Any:
    """A JSON value without what is new in it."""
    if descriptor is None or not isinstance(value, dict):
        return value
    known = {}
    for key, item in value.items():
        field = _field(descriptor, key)
        if _is_new(field, item):
            continue
        if isinstance(item, list):
            known[key] = [_known(field.message_type, each) for each in item]
        else:
            known[key] = _known(field.message_type, item)
    return known


def _children(message: Message, value: dict[str, Any]) -> Iterator[tuple[Message, Any]]:
    """Each message directly inside this one, with its part of the JSON value."""
    for field, child in message.ListFields():
        if field.message_type is not None:
            item = value.get(field.json_name, value.get(field.name))
            yield from (
                zip(child, item or (), strict=False) if field.is_repeated else [(child, item)]
            )


def _keep_unknown(message: Message, value: Any) -> None:
    """Puts what is new in a JSON value into its message, at every depth."""
    if not isinstance(value, dict):
        return
    for child, item in _children(message, value):
        _keep_unknown(child, item)
    new = {k: item for k, item in value.items() if _is_new(_field(message.DESCRIPTOR, k), item)}
    for key, item in list(new.items()):
        if (field := _field(message.DESCRIPTOR, key)) and type(item) is int:
            setattr(message, field.name, new.pop(key))
    if _UNKNOWN_PROTOBUF_KEY in new:
        try:
            message.MergeFromString(base64.b64decode(new.pop(_UNKNOWN_PROTOBUF_KEY), validate=True))
        except (ValueError, TypeError, DecodeError):
            raise invalid(_UNKNOWN_PROTOBUF_KEY, "the value is damaged") from None
    if new:
        message.MergeFromString(_as_protobuf_field(new))


def _as_protobuf_field(new: dict[str, Any]) -> bytes:
    """New JSON as a serialised protobuf field."""
    try:
        text = json.dumps(new, sort_keys=True).encode()
    except TypeError as error:
        raise invalid(None, f"an unknown field cannot be kept: {error}") from None
    # A wrapper writes the size and the text, behind a tag of its own that takes one byte.
    return UNKNOWN_JSON_TAG + wrappers_pb2.BytesValue(value=text).SerializeToString()[1:]


def _restore(message: Message, value: dict[str, Any]) -> None:
    """Puts a message's unknown JSON and unknown fields into its JSON value, at every depth."""
    for child, item in _children(message, value):
        _restore(child, item)
    rest: Message = message.FromString(message.SerializeToString())
    for field, _ in rest.ListFields():
        rest.ClearField(field.name)
    unknown = rest.SerializeToString()
    if kept := unknown_json(rest):
        value.update(kept)
        unknown = unknown.replace(_as_protobuf_field(kept), b"")
    if unknown:
        value[_UNKNOWN_PROTOBUF_KEY] = base64.b64encode(unknown).decode()
