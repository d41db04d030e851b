"""The review of a recorded game: a replay, and then a search for each of its moves."""

from rummikub.engine.contract import fields
from rummikub.engine.hints.suggestions import Suggestion
from rummikub.engine.review.time_sharing import best_plays
from rummikub.engine.review.turns import Turn, turn_between
from rummikub.engine.rules.deadline import count_steps, search_timeout, seconds_left
from rummikub.engine.service.handlers.games import replay_pieces
from rummikub.engine.service.handlers.time_limits import time_limit
from rummikub.engine.service.handlers.work_limits import judging_for_a_search
from rummikub.engine.service.messages.checked import read
from rummikub.engine.service.messages.request_types import RawMessage
from rummikub.engine.service.messages.suggestions import write_suggestion
from rummikub.engine.service.messages.writing import write_move
from rummikub.v1 import reviews_pb2 as pb

# Kept back from the searches: the answer to a long record takes a while to finish and to send.
_SENDING_SECONDS_A_TURN = 0.0001


def review_game(request: RawMessage) -> bytes:
    turns, until_the_deadline = list[Turn](), seconds_left()
    with time_limit(read(request, fields.ReviewGameRequest.time_limit_ms)):
        with search_timeout(until_the_deadline), judging_for_a_search("moves"):
            replayed = replay_pieces(request, lambda *games: turns.append(turn_between(*games)))
        reviewed, unproved = [b""] * len(turns), []
        with search_timeout(seconds_left() - len(turns) * _SENDING_SECONDS_A_TURN):
            for index, best in best_plays(turns):
                count_steps()
                reviewed[index] = _turn_piece(turns[index], best)
                if not best.optimal:
                    unproved.append(index)
    last = pb.ReviewGameResponse(unproved_turns=sorted(unproved)).SerializeToString()
    return b"".join([*replayed, *reviewed, last])


def _turn_piece(turn: Turn, best: Suggestion) -> bytes:
    piece = pb.ReviewGameResponse()
    written = piece.turns.add(seat=turn.made.seat, played=turn.made.played)
    write_move(turn.made.move, written.move)
    write_suggestion(turn.position, best, written.best)
    written.missed_win = turn.misses_a_win(best)
    return piece.SerializeToString()
