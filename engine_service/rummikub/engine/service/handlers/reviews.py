"""The review of a recorded game: a replay, and then a search for each of its moves."""

from collections.abc import Iterator
from contextlib import contextmanager

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import ErrorCode
from rummikub.engine.hints.tasks import searching_for
from rummikub.engine.review.time_sharing import best_plays
from rummikub.engine.review.turns import Turn, turn_between
from rummikub.engine.rules.deadline import OutOfTime, seconds_left
from rummikub.engine.rules.errors import RequestError
from rummikub.engine.service.handlers.games import write_replay
from rummikub.engine.service.handlers.time_limits import time_limit
from rummikub.engine.service.messages.checked import read
from rummikub.engine.service.messages.suggestions import write_suggestion
from rummikub.engine.service.messages.writing import write_move
from rummikub.v1 import reviews_pb2 as pb

_TIME_LIMIT = fields.ReviewGameRequest.time_limit_ms
_LONGEST_SECONDS = _TIME_LIMIT.max / 1000
# Kept back from the searches: the answer to a long record takes a while to finish and to send.
_SENDING_SECONDS_A_TURN = 0.0001


def review_game(request: pb.ReviewGameRequest) -> pb.ReviewGameResponse:
    response, turns = pb.ReviewGameResponse(), list[Turn]()
    until_the_deadline = seconds_left()
    with time_limit(read(request, _TIME_LIMIT)):
        with _time_to_replay(until_the_deadline):
            write_replay(request, response, lambda *games: turns.append(turn_between(*games)))
        for turn in turns:
            written = response.turns.add(seat=turn.made.seat, played=turn.made.played)
            write_move(turn.made.move, written.move)
        with searching_for(seconds_left() - len(turns) * _SENDING_SECONDS_A_TURN):
            for index, best in best_plays(turns):
                turn, written = turns[index], response.turns[index]
                write_suggestion(turn.position, best, written.best)
                written.missed_win = turn.misses_a_win(best)
    response.unproved_turns.extend(
        index for index, written in enumerate(response.turns) if not written.best.optimal
    )
    return response


@contextmanager
def _time_to_replay(until_the_deadline: float) -> Iterator[None]:
    """A verdict cannot be cut short as a search can, so the replay gets the longest time limit."""
    try:
        with searching_for(min(_LONGEST_SECONDS, until_the_deadline)):
            yield
    except OutOfTime:
        if until_the_deadline < _LONGEST_SECONDS:
            raise
        detail = f"would take more than the limit of {_LONGEST_SECONDS:g} seconds to judge"
        raise RequestError(ErrorCode.TOO_MUCH_WORK, "moves", detail) from None
