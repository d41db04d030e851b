"""The classes that requests are parsed into.

The same few thousand melds make up nearly every table, so looking one up by its bytes is several
times quicker than reading it. So a message with a `table` anywhere inside is parsed into a copy of
its class, in which each meld is left as bytes. On the wire the two are the same. Every other
message, even within such a copy, has the contract's own class.
"""

from functools import cache
from typing import Any, TypeAlias

from google.protobuf import descriptor_pool
from google.protobuf.descriptor_pb2 import FileDescriptorProto
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from rummikub.wire.routes import ROUTES

# A message of one of the copies. Their classes are made at run time, so no stub describes them.
RawMessage: TypeAlias = Any


def request_type(method: str) -> type[Message]:
    return parsed_as(ROUTES[method].request)


def parsed_as(descriptor: Any) -> type[Message]:
    return GetMessageClass(_with_raw_tables(descriptor))


def _has_a_table(descriptor: Any) -> bool:
    inner = [field.message_type for field in descriptor.fields if field.message_type]
    return "table" in descriptor.fields_by_name or any(map(_has_a_table, inner))


@cache
def _with_raw_tables(descriptor: Any) -> Any:
    """The descriptor of the copy, in a file and a package of its own, or else the same one."""
    if not _has_a_table(descriptor):
        return descriptor
    package = f"raw_{descriptor.full_name.replace('.', '_')}"
    file = FileDescriptorProto(name=f"{package}.proto", package=package, syntax="proto3")
    copy, imports = file.message_type.add(), set()
    descriptor.CopyToProto(copy)
    del copy.nested_type[:], copy.enum_type[:]
    for field in copy.field:
        original = descriptor.fields_by_name[field.name]
        if field.name == "table":
            field.type = field.TYPE_BYTES
            field.ClearField("type_name")
        elif field.type_name:
            kind = original.enum_type or _with_raw_tables(original.message_type)
            field.type_name = f".{kind.full_name}"
            imports.add(kind.file.name)
    file.dependency.extend(sorted(imports))
    added = descriptor_pool.Default().AddSerializedFile(file.SerializeToString())
    return added.message_types_by_name[descriptor.name]
