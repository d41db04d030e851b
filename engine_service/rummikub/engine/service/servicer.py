"""The whole engine behind one function, which the gRPC server and embedders both call."""

import math
import re
import time
from collections.abc import Callable
from http import HTTPStatus
from typing import Any, NamedTuple

from google.protobuf.message import DecodeError, Message

from rummikub.engine.kernel import COMPILED
from rummikub.engine.rules.deadline import DEADLINE, OutOfTime
from rummikub.engine.rules.errors import BadInput
from rummikub.engine.service.handlers import games, hints, moves, scores
from rummikub.engine.service.messages.errors import refusal, refusal_of
from rummikub.engine.service.messages.request_types import request_type
from rummikub.engine.service.messages.unknown_fields import check_known
from rummikub.v1.errors_pb2 import Error
from rummikub.wire.routes import ROUTES, SEARCHES

KERNEL = "compiled" if COMPILED else "interpreted"
WORK_SECONDS = 2


class _Call(NamedTuple):
    request_type: type[Message]
    handler: Callable[[Any], Message | bytes]


def _calls() -> dict[str, _Call]:
    """Each RPC's handler is the function of its name in one of the topic modules."""
    handlers = vars(moves) | vars(scores) | vars(games) | vars(hints)
    return {
        name: _Call(request_type(name), handlers[re.sub(r"\B(?=[A-Z])", "_", name).lower()])
        for name in ROUTES
    }


_CALLS = _calls()


def handle(method: str, request: bytes, deadline: float | None = None) -> bytes | Error:
    """The serialised answer to a serialised request. `deadline` is on `time.monotonic`."""
    kind, handler = _CALLS[method]
    now = time.monotonic()
    own_limit = math.inf if method in SEARCHES else now + WORK_SECONDS
    limit = own_limit if deadline is None else min(deadline, own_limit)
    token = DEADLINE.set(limit)
    try:
        if limit <= now:
            raise OutOfTime
        message = kind.FromString(request)
        answer = handler(message)
        # Second, so that a game from a newer release is refused for its version.
        check_known(message, request)
        return answer if isinstance(answer, bytes) else answer.SerializeToString()
    except DecodeError:
        return refusal("MALFORMED_REQUEST", f"the request is not a {kind.__name__} message")
    except BadInput as error:
        return refusal_of(error)
    except OutOfTime:
        if limit < own_limit:
            return refusal("DEADLINE_EXCEEDED", "the deadline passed", HTTPStatus.GATEWAY_TIMEOUT)
        detail = f"the answer would take more than the limit of {WORK_SECONDS} seconds of work"
        return refusal("TOO_MUCH_WORK", detail)
    finally:
        DEADLINE.reset(token)
