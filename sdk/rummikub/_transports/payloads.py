"""A request as an engine takes it, with the errors that a gateway would have made first."""

from google.protobuf.message import Message

from rummikub import _json
from rummikub.wire import codec
from rummikub.wire.errors import body_too_large
from rummikub.wire.limits import MAX_BODY_BYTES


def payload_of(request: Message) -> bytes:
    payload = request.SerializeToString()
    if len(payload) > MAX_BODY_BYTES:
        raise body_too_large()
    # No engine reads the JSON that a message carries, so the parser refuses it by its name.
    if _json.CARRIER_TAG in payload:
        codec.encode(request.DESCRIPTOR, _json.to_json(request))
    return payload
