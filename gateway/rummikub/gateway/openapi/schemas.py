"""JSON Schemas of the messages.

A message has one schema as an answer, which is canonical, and one as a request, which is lenient.
Where it is both, the request's is named `...Input`, and accepts everything that the answer's does.
"""

from collections.abc import Iterable

from google.protobuf.descriptor import Descriptor, EnumDescriptor, FieldDescriptor

from rummikub.gateway.openapi.constraints import Schema, description, list_bounds, value_bounds
from rummikub.gateway.openapi.notation import lenient_schemas, ref
from rummikub.wire.comments import comment
from rummikub.wire.constraints import constraints_of
from rummikub.wire.errors import STATUS_OF_CODE
from rummikub.wire.routes import messages_within

_SCALARS: dict[int, Schema] = {
    FieldDescriptor.TYPE_BOOL: {"type": "boolean"},
    FieldDescriptor.TYPE_INT32: {"type": "integer", "format": "int32"},
    FieldDescriptor.TYPE_STRING: {"type": "string"},
}

# A generated `Error` would shadow JavaScript's and Java's own.
_RENAMED = {"Error": "Problem", "Rules.GameType": "GameType", "Verdict.WinType": "WinType"}


class Schemas:
    """The components of a document with these requests and answers."""

    def __init__(self, requests: Iterable[Descriptor], answers: Iterable[Descriptor]) -> None:
        self._requests = messages_within(requests)
        self._answers = messages_within(answers)

    def request(self, message: Descriptor) -> Schema:
        return ref(_name(message) + ("Input" if message in self._answers else ""))

    def answer(self, message: Descriptor) -> Schema:
        return ref(_name(message))

    def components(self) -> dict[str, Schema]:
        schemas = lenient_schemas()
        for message in self._answers:
            schemas[_name(message)] = self._answer_schema(message)
        for message in self._requests:
            # MeldInput is one of the lenient forms, of which the message itself is a branch.
            name = self.request(message)["$ref"].rpartition("/")[2]
            schemas["MeldObject" if name == "MeldInput" else name] = self._request_schema(message)
        for message in self._answers | self._requests:
            for field in message.fields:
                if field.enum_type:
                    schemas[_name(field.enum_type)] = _enum_schema(field.enum_type)
        return dict(sorted(schemas.items()))

    def _answer_schema(self, message: Descriptor) -> Schema:
        properties = {}
        for field in message.fields:
            value = self.answer(field.message_type) if field.message_type else _plain(field)
            properties[field] = {"type": "array", "items": value} if field.is_repeated else value
        required = [
            field
            for field in message.fields
            if not field.has_presence
            or constraints_of(field).required
            or constraints_of(field).always_set
        ]
        return _object(message, properties, required)

    def _request_schema(self, message: Descriptor) -> Schema:
        properties = {field: self._request_field(field) for field in message.fields}
        required = [field for field in message.fields if constraints_of(field).required]
        return _object(message, properties, required) | {"additionalProperties": False}

    def _request_field(self, field: FieldDescriptor) -> Schema:
        if field.enum_type and field.enum_type.name == "Tile":
            return ref("TilesInput" if field.is_repeated else "TileInput")
        value = self.request(field.message_type) if field.message_type else _plain(field)
        if field.is_repeated:
            return {"type": "array", **list_bounds(field), "items": value | value_bounds(field)}
        return value | value_bounds(field)


def _object(
    message: Descriptor, properties: dict[FieldDescriptor, Schema], required: list[FieldDescriptor]
) -> Schema:
    schema: Schema = {
        "description": comment(message.full_name),
        "type": "object",
        "properties": {
            field.json_name: {"description": description(field), **value}
            for field, value in properties.items()
        },
    }
    if required:
        schema["required"] = [field.json_name for field in required]
    # Counting properties keeps a oneof one class in generated clients, where `oneOf` makes many.
    alternatives = sum(len(oneof.fields) for oneof in message.oneofs if len(oneof.fields) > 1)
    if alternatives and alternatives + len(required) == len(properties):
        schema["minProperties"] = schema["maxProperties"] = len(required) + 1
    return schema


def _enum_schema(enum: EnumDescriptor) -> Schema:
    names = [value.name for value in enum.values if value.number != 0]
    meanings = [comment(f"{enum.full_name}.{name}") for name in names]
    if _local(enum) == "Error.Code":
        meanings = [f"{STATUS_OF_CODE[n]}: {why}" for n, why in zip(names, meanings, strict=True)]
    schema: Schema = {"description": comment(enum.full_name), "type": "string", "enum": names}
    if any(meanings):
        schema["x-enum-descriptions"] = meanings
    return schema


def _plain(field: FieldDescriptor) -> Schema:
    return ref(_name(field.enum_type)) if field.enum_type else _SCALARS[field.type]


def _local(definition: Descriptor | EnumDescriptor) -> str:
    return definition.full_name.removeprefix("rummikub.v1.")


def _name(definition: Descriptor | EnumDescriptor) -> str:
    local = _local(definition)
    if local in _RENAMED:
        return _RENAMED[local]
    outer, _, inner = local.partition(".")
    # Rules.JokerReuse and SuggestMoveRequest.Goal are clear alone; Meld.Kind is not.
    if inner and (outer == "Rules" or outer.endswith("Request")):
        return inner
    return _RENAMED.get(outer, outer) + inner
