"""Fields that this release does not know. Protobuf skips them, so a rule would go unheeded."""

from google.protobuf.message import Message
from google.protobuf.unknown_fields import UnknownFieldSet

from rummikub.engine.contract.enums import ErrorCode
from rummikub.engine.rules.deadline import count_steps
from rummikub.engine.rules.errors import RequestError, within


def check_known(message: Message, serialised: bytes) -> None:
    message.DiscardUnknownFields()
    if (size := message.ByteSize()) != len(serialised):
        count_steps()
        # A default value that was spelt out also makes it smaller, and needs no slow walk.
        whole = type(message).FromString(serialised)
        if whole.ByteSize() != size:
            _walk(whole)


def _walk(message: Message) -> None:
    count_steps()
    if unknown := UnknownFieldSet(message):
        number = unknown[0].field_number
        detail = f"{message.DESCRIPTOR.name} has no field number {number} of that type"
        raise RequestError(ErrorCode.UNKNOWN_FIELD, "", detail)
    for field, value in message.ListFields():
        if field.message_type is None:
            continue
        for index, item in enumerate(value) if field.is_repeated else [(None, value)]:
            with within(field.json_name if index is None else f"{field.json_name}[{index}]"):
                _walk(item)
