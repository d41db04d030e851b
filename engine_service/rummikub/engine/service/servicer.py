"""The whole engine behind one function, which the gRPC server and embedders both call."""

import math
import time
from collections.abc import Callable
from typing import Any

from google.protobuf.message import DecodeError, Message

from rummikub.engine.kernel import COMPILED
from rummikub.engine.rules.deadline import (
    DEADLINE,
    LONG_SLICE,
    MOST_STEPS,
    SHORT_SLICE,
    WORK,
    Checkpoint,
    DeadlineExceeded,
    Interrupted,
    TooMuchWork,
    Work,
    count_steps,
)
from rummikub.engine.rules.errors import RequestError
from rummikub.engine.service.handlers import (
    games,
    hints,
    match_scores,
    matches,
    moves,
    presets,
    reviews,
    scores,
)
from rummikub.engine.service.handlers.work_limits import too_much_work
from rummikub.engine.service.messages.errors import error_message
from rummikub.engine.service.messages.request_types import request_type
from rummikub.engine.service.messages.unknown_fields import check_known
from rummikub.v1.errors_pb2 import Error
from rummikub.wire.errors import CallError
from rummikub.wire.routes import ROUTES, SEARCHES

KERNEL = "compiled" if COMPILED else "interpreted"

# A handler takes its RPC's request, and gives the answer as a message or already serialised.
HANDLERS: dict[str, Callable[[Any], Message | bytes]] = {
    "ValidateMeld": moves.validate_meld,
    "ValidateMove": moves.validate_move,
    "ValidateBatch": moves.validate_batch,
    "CompareMove": moves.compare_move,
    "ListPresets": presets.list_presets,
    "ScoreHand": scores.score_hand,
    "ScoreGame": scores.score_game,
    "ScoreMatch": match_scores.score_match,
    "StartMatch": matches.start_match,
    "AdvanceMatch": matches.advance_match,
    "ViewMatch": matches.view_match,
    "DealGame": games.deal_game,
    "ApplyMove": games.apply_move,
    "ViewGame": games.view_game,
    "ReplayGame": games.replay_game,
    "ReviewGame": reviews.review_game,
    "SuggestMove": hints.suggest_move,
    "RepairMove": hints.repair_move,
    "ArrangeMelds": hints.arrange_melds,
}
_CALLS = {method: (request_type(method), HANDLERS[method]) for method in ROUTES}


def handle(
    method: str,
    request: bytes,
    deadline: float | None = None,
    checkpoint: Checkpoint | None = None,
    slice_seconds: float = SHORT_SLICE,
) -> bytes | Error:
    """The serialised answer to a serialised request. `deadline` is on `time.monotonic`.

    `checkpoint` is called in this thread about every millisecond of work, with the moment at which
    the work in hand must give up. It may block. Whatever it raises ends the call, and is raised.
    A search waits for the GIL each time, so beside busy threads give a longer `slice_seconds`.
    """
    kind, handler = _CALLS[method]
    limit = math.inf if deadline is None else deadline
    steps = math.inf if method in SEARCHES else MOST_STEPS
    work = Work(steps, checkpoint, slice_seconds if checkpoint else LONG_SLICE)
    token, work_token = DEADLINE.set(limit), WORK.set(work)
    try:
        if limit <= time.monotonic():
            raise DeadlineExceeded
        message = kind.FromString(request)
        answer = handler(message)
        if checkpoint:
            count_steps()
        # Second, so that a game from a newer release is refused for its version.
        check_known(message, request)
        return answer if isinstance(answer, bytes) else answer.SerializeToString()
    except DecodeError:
        detail = f"the request is not a {kind.__name__} message"
        return CallError("MALFORMED_REQUEST", detail).to_message()
    except RequestError as error:
        return error_message(error)
    except (DeadlineExceeded, TooMuchWork) as stop:
        if isinstance(stop, DeadlineExceeded) and limit <= time.monotonic():
            return CallError("DEADLINE_EXCEEDED", "the deadline passed").to_message()
        return error_message(too_much_work())
    except Interrupted as interrupted:
        cause = interrupted.cause
    finally:
        DEADLINE.reset(token)
        WORK.reset(work_token)
    raise cause
