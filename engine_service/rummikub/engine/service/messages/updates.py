"""What each seat may be told of a match. All that the seats share is serialised once."""

from collections.abc import Iterable, Iterator, Sequence

from google.protobuf.message import DecodeError

from rummikub.engine.game.commitments import commitment
from rummikub.engine.match.state import Match
from rummikub.engine.match.steps import MadeMove
from rummikub.engine.match.turn_names import turn_name
from rummikub.engine.rules.deadline import count_steps
from rummikub.engine.rules.values.moves import Move
from rummikub.engine.service.messages.changes import event_bytes
from rummikub.engine.service.messages.deals import write_deal
from rummikub.engine.service.messages.pieces import as_field
from rummikub.engine.service.messages.standings import write_standings
from rummikub.engine.service.messages.stored_matches import damaged
from rummikub.engine.service.messages.views import views_bytes
from rummikub.engine.service.messages.writing import move_bytes
from rummikub.v1 import matches_pb2 as pb


def log_of(moves: Iterable[Move]) -> bytes:
    """A serialised `GameRecord` with only these moves. Two logs joined are one."""
    return b"".join([as_field(pb.GameRecord.MOVES_FIELD_NUMBER, move_bytes(m)) for m in moves])


def updates_bytes(
    match: Match, log: bytes, seats: Sequence[int | None], moves: Sequence[MadeMove] = ()
) -> Iterator[bytes]:
    """Each seat's update, after a call that made these moves."""
    shared = [_progress(match, log).SerializeToString()]
    for made in moves:
        count_steps()
        shared.append(as_field(pb.MatchUpdate.EVENTS_FIELD_NUMBER, event_bytes(made.event)))
    for seat, view in zip(seats, views_bytes(match.game, seats), strict=True):
        drawn = [tile for event, tiles in moves if event.last_move.seat == seat for tile in tiles]
        own = (
            as_field(pb.MatchUpdate.VIEW_FIELD_NUMBER, view),
            as_field(pb.MatchUpdate.DRAWN_TILES_FIELD_NUMBER, bytes(drawn)),  # a byte a tile
        )
        yield b"".join([*shared, *own])


def _progress(match: Match, log: bytes) -> pb.MatchUpdate:
    """An update with only how the match stands."""
    update = pb.MatchUpdate(
        turn=turn_name(match),
        commitment=commitment(match.deal),
        over=match.is_over,
        game_number=match.game_number,
        game_count=match.game_count,
    )
    write_standings(match.standings(), update.score)
    if match.game.result:
        try:
            update.record.MergeFromString(log)
        except DecodeError:
            raise damaged() from None
        update.record.DiscardUnknownFields()
        write_deal(match.deal, update.record.deal)
    return update
