"""What became of a table's melds, serialised for a hint, a repair or an event."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from rummikub.engine.game.events import Event
from rummikub.engine.rules.plays.meld_changes import MeldChange
from rummikub.engine.rules.plays.origins import Origin, Origins
from rummikub.engine.service.messages.pieces import head
from rummikub.engine.service.messages.writing import meld_messages, write_move
from rummikub.v1 import games_pb2, hints_pb2

# An event's `PublicMeldChange` has the same fields.
_MeldChange: Any = hints_pb2.MeldChange


def changes_bytes(number: int, changes: Iterable[MeldChange], origins: Iterable[Origins]) -> bytes:
    """The `changes` of an answer in which that field has this number."""
    pieces: list[bytes] = []
    for change, its_origins in zip(changes, origins, strict=True):
        body = _status_bytes(change) + b"".join(map(_origin_bytes, its_origins))
        pieces += head(number, len(body)), body
    return b"".join(pieces)


@cache
def _status_bytes(change: MeldChange) -> bytes:
    status, old_meld_index = change
    message: hints_pb2.MeldChange = _MeldChange(status=status, old_meld_index=old_meld_index)
    return message.SerializeToString()


@cache
def _origin_bytes(origin: Origin) -> bytes:
    message: hints_pb2.MeldChange = _MeldChange(origins=[origin._asdict()])
    return message.SerializeToString()


def write_event(event: Event, into: games_pb2.GameEvent) -> None:
    seen = event.last_move._asdict()
    move = seen.pop("move")
    into.CopyFrom(games_pb2.GameEvent(move_number=event.move_number, **seen))
    write_move(move, into.move)
    into.table.extend(meld_messages(event.table))
    into.MergeFromString(changes_bytes(into.CHANGES_FIELD_NUMBER, event.changes, event.origins))
