"""A request as an engine takes it, with the errors that a gateway would have made first."""

from google.protobuf.message import Message

from rummikub._models import json_values
from rummikub.wire import codec
from rummikub.wire.errors import body_too_large
from rummikub.wire.limits import MAX_BODY_BYTES


def payload_of(request: Message) -> bytes:
    payload = request.SerializeToString()
    if len(payload) > MAX_BODY_BYTES:
        raise body_too_large()
    # An engine would silently skip a newer release's JSON, so the parser refuses it by its name.
    if json_values.UNKNOWN_JSON_TAG in payload:
        codec.encode(request.DESCRIPTOR, json_values.to_json(request))
    return payload
