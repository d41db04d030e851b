"""The schemas of /openapi.json, which say how loosely a request may be written.

A message has one schema as an answer, which is canonical, and one as a request, which is lenient.
Where it is both, the request's is named `...Input`, and accepts everything that the answer's does.
"""

from google.protobuf.descriptor import Descriptor, FieldDescriptor

from rummikub.gateway.openapi.constraints import Schema, list_bounds, value_bounds
from rummikub.gateway.openapi.examples import EXAMPLES
from rummikub.gateway.openapi.notation import lenient_schemas, ref
from rummikub.gateway.openapi.schemas import (
    IN_ANSWERS,
    IN_REQUESTS,
    Schemas,
    field_schema,
    is_required,
    name_of,
    object_schema,
    value_schema,
)
from rummikub.wire.constraints import is_always_written
from rummikub.wire.routes import Route


class LenientSchemas(Schemas):
    def request(self, message: Descriptor) -> Schema:
        return ref(_request_name(message))

    def example(self, route: Route) -> Schema:
        return EXAMPLES[route.name]

    def messages(self) -> dict[str, Schema]:
        schemas = lenient_schemas()
        for message in IN_ANSWERS:
            schemas[name_of(message)] = _answer_schema(message)
        for message in IN_REQUESTS:
            # MeldInput is one of the lenient forms, of which the message itself is a branch.
            name = _request_name(message)
            schemas["MeldObject" if name == "MeldInput" else name] = _request_schema(message)
        return schemas


def _request_name(message: Descriptor) -> str:
    return name_of(message) + ("Input" if message in IN_ANSWERS else "")


def _answer_schema(message: Descriptor) -> Schema:
    properties = {field: field_schema(field, value_schema(field)) for field in message.fields}
    return object_schema(message, properties, filter(is_always_written, message.fields))


def _request_schema(message: Descriptor) -> Schema:
    properties = {field: _request_field(field) for field in message.fields}
    schema = object_schema(message, properties, filter(is_required, message.fields))
    return schema | {"additionalProperties": False}


def _request_field(field: FieldDescriptor) -> Schema:
    if field.enum_type and field.enum_type.name == "Tile":
        return ref("TilesInput" if field.is_repeated else "TileInput")
    value = ref(_request_name(field.message_type)) if field.message_type else value_schema(field)
    if field.is_repeated:
        return {"type": "array", **list_bounds(field), "items": value | value_bounds(field)}
    return value | value_bounds(field)
