"""The schemas of /openapi.strict.json: one plain type for each message, in both directions.

A generated client checks what it reads against its schemas, and outlives the release that it was
made from. So they hold no bound, no default, and no list of keys or values that may grow.
"""

from google.protobuf.descriptor import Descriptor, EnumDescriptor, FieldDescriptor

from rummikub.gateway.openapi.constraints import Schema, description, range_in_words
from rummikub.gateway.openapi.examples import EXAMPLES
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
from rummikub.wire import codec
from rummikub.wire.comments import comment
from rummikub.wire.constraints import is_always_written
from rummikub.wire.routes import Route


class StrictSchemas(Schemas):
    def request(self, message: Descriptor) -> Schema:
        return self.answer(message)

    def example(self, route: Route) -> Schema:
        return codec.decode(route.request, codec.encode(route.request, EXAMPLES[route.name]))

    def messages(self) -> dict[str, Schema]:
        return {name_of(message): _message(message) for message in IN_ANSWERS | IN_REQUESTS}


def _message(message: Descriptor) -> Schema:
    is_there = is_required if message in IN_REQUESTS else is_always_written
    properties = {field: _field(field) for field in message.fields}
    schema = object_schema(message, properties, filter(is_there, message.fields))
    # Java's client throws at an unknown key unless this is said outright. Said of a message with no
    # fields, it makes a map that starts empty, and every move would have a `draw` and a `pass`.
    if message in IN_ANSWERS and message.fields:
        schema["additionalProperties"] = True
    return schema


def _field(field: FieldDescriptor) -> Schema:
    about = description(field, is_sent=field.containing_type in IN_REQUESTS)
    value, sentences = value_schema(field), [about, range_in_words(field)]
    if field.enum_type and _may_grow(field.enum_type):
        value = {"type": "string"}
        sentences.append(f"A value of `{name_of(field.enum_type)}`, or a later release's.")
    return {"description": " ".join(filter(None, sentences)), **field_schema(field, value)}


def _may_grow(enum: EnumDescriptor) -> bool:
    """Any option may gain a value. Of the other enums, the protos say which may."""
    is_option = enum.full_name.startswith("rummikub.v1.Rules.")
    return is_option or "Later releases may add" in comment(enum.full_name)
