"""What became of a table's melds, serialised for a hint, a repair or an event.

Most melds stand as they stood, so the bytes of each change are kept ready and joined.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from rummikub.engine.game.events import Event
from rummikub.engine.rules.plays.meld_changes import MeldChange
from rummikub.engine.rules.plays.origins import Origins
from rummikub.engine.service.messages.writing import meld_messages, write_move
from rummikub.v1 import games_pb2


def write_changes(changes: Iterable[MeldChange], origins: Iterable[Origins], answer: Any) -> None:
    """Into the `changes` of any answer that has them."""
    kind: Any = type(answer)
    pairs = zip(changes, origins, strict=True)
    answer.MergeFromString(b"".join([_change_bytes(kind, *pair) for pair in pairs]))


@lru_cache(maxsize=8192)
def _change_bytes(answer: Any, change: MeldChange, origins: Origins) -> bytes:
    status, old_meld_index = change
    message = answer()
    message.changes.add(
        status=status, old_meld_index=old_meld_index, origins=[each._asdict() for each in origins]
    )
    serialised: bytes = message.SerializeToString()
    return serialised


def write_event(event: Event, into: games_pb2.GameEvent) -> None:
    seen = event.last_move._asdict()
    move = seen.pop("move")
    into.CopyFrom(games_pb2.GameEvent(move_number=event.move_number, **seen))
    write_move(move, into.move)
    into.table.extend(meld_messages(event.table))
    write_changes(event.changes, event.origins, into)
