"""What the two documents' JSON Schemas share: the names, the enums, and the frame of a message."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from google.protobuf.descriptor import Descriptor, EnumDescriptor, FieldDescriptor

from rummikub.gateway.openapi.constraints import Schema, description
from rummikub.gateway.openapi.notation import ref
from rummikub.v1 import errors_pb2
from rummikub.wire.comments import comment
from rummikub.wire.constraints import constraints_of
from rummikub.wire.errors import STATUS_OF_CODE
from rummikub.wire.routes import ROUTES, Route, messages_within

IN_REQUESTS = messages_within(
    route.request for route in ROUTES.values() if route.http_method == "POST"
)
IN_ANSWERS = messages_within(
    [errors_pb2.Error.DESCRIPTOR, *(route.response for route in ROUTES.values())]
)

_SCALARS: dict[int, Schema] = {
    FieldDescriptor.TYPE_BOOL: {"type": "boolean"},
    FieldDescriptor.TYPE_INT32: {"type": "integer", "format": "int32"},
    FieldDescriptor.TYPE_STRING: {"type": "string"},
}

_RENAMED = {
    "Error": "Problem",  # a generated `Error` would shadow JavaScript's and Java's own
    "PublicMeldChange.Status": "MeldChangeStatus",  # one enum, which the protos declare twice
    "Rules.GameType": "GameType",
    "Verdict.WinType": "WinType",
}


class Schemas(ABC):
    """One way to describe the messages."""

    @abstractmethod
    def request(self, message: Descriptor) -> Schema:
        """A reference to the message as it is sent."""

    def answer(self, message: Descriptor) -> Schema:
        return ref(name_of(message))

    @abstractmethod
    def example(self, route: Route) -> Schema:
        """A request that works, and fits these schemas."""

    @abstractmethod
    def messages(self) -> dict[str, Schema]:
        """The schemas of the messages, by name."""

    def components(self) -> dict[str, Schema]:
        fields = (field for message in IN_ANSWERS | IN_REQUESTS for field in message.fields)
        enums = sorted({field.enum_type for field in fields if field.enum_type}, key=_local)
        schemas = self.messages() | {name_of(enum): _enum_schema(enum) for enum in enums}
        return dict(sorted(schemas.items()))


def is_required(field: FieldDescriptor) -> bool:
    """Whether every request must give it."""
    return constraints_of(field).required


def object_schema(
    message: Descriptor,
    properties: dict[FieldDescriptor, Schema],
    required: Iterable[FieldDescriptor],
) -> Schema:
    is_sent = message in IN_REQUESTS
    schema: Schema = {
        "description": comment(message.full_name),
        "type": "object",
        "properties": {
            field.json_name: {"description": description(field, is_sent=is_sent), **value}
            for field, value in properties.items()
        },
    }
    if names := [field.json_name for field in required]:
        schema["required"] = names
    # Counting properties keeps a oneof one class in generated clients, where `oneOf` makes many.
    alternatives = sum(len(oneof.fields) for oneof in message.oneofs if len(oneof.fields) > 1)
    if alternatives and alternatives + len(names) == len(properties):
        schema["minProperties"] = schema["maxProperties"] = len(names) + 1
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


def value_schema(field: FieldDescriptor) -> Schema:
    """The schema of a field's one value, or of each item of its list, as an answer writes it."""
    definition = field.message_type or field.enum_type
    return ref(name_of(definition)) if definition else _SCALARS[field.type]


def field_schema(field: FieldDescriptor, value: Schema) -> Schema:
    return {"type": "array", "items": value} if field.is_repeated else value


def _local(definition: Descriptor | EnumDescriptor) -> str:
    return definition.full_name.removeprefix("rummikub.v1.")


def name_of(definition: Descriptor | EnumDescriptor) -> str:
    """A message's or an enum's name among the components, and so in generated clients."""
    local = _local(definition)
    if local in _RENAMED:
        return _RENAMED[local]
    outer, _, inner = local.partition(".")
    # Rules.JokerReuse and SuggestMoveRequest.Goal are clear alone; Meld.Kind is not.
    if inner and (outer == "Rules" or outer.endswith("Request")):
        return inner
    return _RENAMED.get(outer, outer) + inner
