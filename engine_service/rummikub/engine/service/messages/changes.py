"""What became of a table's melds, serialised for a hint, a repair or an event."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from rummikub.engine.game.events import Event
from rummikub.engine.rules.plays.meld_changes import MeldChange
from rummikub.engine.rules.plays.origins import Origin, Origins
from rummikub.engine.service.messages.pieces import as_field, head
from rummikub.engine.service.messages.writing import move_bytes, table_bytes
from rummikub.v1 import hints_pb2
from rummikub.v1.games_pb2 import GameEvent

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


def event_bytes(event: Event) -> bytes:
    seen = event.last_move._asdict()
    move = seen.pop("move")
    pieces = (
        GameEvent(move_number=event.move_number, **seen).SerializeToString(),
        as_field(GameEvent.MOVE_FIELD_NUMBER, move_bytes(move)),
        table_bytes(event.table, GameEvent.TABLE_FIELD_NUMBER),
        changes_bytes(GameEvent.CHANGES_FIELD_NUMBER, event.changes, event.origins),
    )
    return b"".join(pieces)
