"""What each seat may be told of a match. All that the seats share is serialised once."""

from collections.abc import Iterable, Sequence
from typing import Any

from google.protobuf.message import DecodeError

from rummikub.engine.game.commitments import commitment
from rummikub.engine.match.state import Match
from rummikub.engine.match.steps import MadeMove
from rummikub.engine.match.turn_names import turn_name
from rummikub.engine.rules.deadline import count_steps
from rummikub.engine.rules.values.moves import Move
from rummikub.engine.service.messages.changes import write_event
from rummikub.engine.service.messages.deals import write_deal
from rummikub.engine.service.messages.pieces import as_field
from rummikub.engine.service.messages.standings import write_standings
from rummikub.engine.service.messages.stored_matches import damaged
from rummikub.engine.service.messages.views import write_view
from rummikub.engine.service.messages.writing import move_bytes
from rummikub.v1 import matches_pb2 as pb


def log_of(moves: Iterable[Move]) -> bytes:
    """A serialised `GameRecord` with only these moves. Two logs joined are one."""
    return b"".join([as_field(pb.GameRecord.MOVES_FIELD_NUMBER, move_bytes(m)) for m in moves])


def shared_bytes(match: Match, log: bytes, moves: Sequence[MadeMove] = ()) -> bytes:
    """An update with only the fields that are the same for every seat."""
    update = pb.MatchUpdate(
        turn=turn_name(match),
        commitment=commitment(match.deal),
        over=match.is_over,
        game_number=match.game_number,
        game_count=match.game_count,
    )
    for made in moves:
        count_steps()
        write_event(made.event, update.events.add())
    write_standings(match.standings(), update.score)
    if match.game.result:
        try:
            update.record.MergeFromString(log)
        except DecodeError:
            raise damaged() from None
        update.record.DiscardUnknownFields()
        write_deal(match.deal, update.record.deal)
    return update.SerializeToString()


def own_bytes(match: Match, seat: int | None, moves: Sequence[MadeMove] = ()) -> bytes:
    """An update with only the fields that are one seat's own."""
    drawn: Any = [tile for event, tiles in moves if event.last_move.seat == seat for tile in tiles]
    update = pb.MatchUpdate(drawn_tiles=drawn)
    write_view(match.game, seat, update.view)
    return update.SerializeToString()
