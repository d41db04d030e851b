"""The classes that requests are parsed into: the contract's, but each meld of a table is bytes.

On the wire that is the same. The same few thousand melds make up nearly every table, so looking
one up by its bytes is several times quicker than reading it.
"""

from functools import cache
from typing import Any

from google.protobuf.descriptor import FileDescriptor
from google.protobuf.descriptor_pb2 import DescriptorProto, FileDescriptorProto
from google.protobuf.descriptor_pool import DescriptorPool
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from rummikub.wire.routes import ROUTES

_POOL = DescriptorPool()


def request_type(method: str) -> type[Message]:
    return parsed_as(ROUTES[method].request)


def parsed_as(descriptor: Any) -> type[Message]:
    _add(descriptor.file)
    return GetMessageClass(_POOL.FindMessageTypeByName(descriptor.full_name))


@cache
def _add(file: FileDescriptor) -> None:
    for dependency in file.dependencies:
        _add(dependency)
    copy = FileDescriptorProto.FromString(file.serialized_pb)
    for message in copy.message_type:
        _leave_tables_unread(message)
    _POOL.Add(copy)


def _leave_tables_unread(message: DescriptorProto) -> None:
    for field in message.field:
        if field.name == "table":
            field.type = field.TYPE_BYTES
            field.ClearField("type_name")
    for nested in message.nested_type:
        _leave_tables_unread(nested)
