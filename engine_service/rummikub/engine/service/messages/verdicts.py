"""A verdict, serialised by joining cached pieces.

It is the commonest answer, and joining measured over ten times faster than building a message.
"""

from functools import lru_cache
from operator import itemgetter
from typing import Any

from rummikub.engine.rules.values.caches import BoundedCache
from rummikub.engine.rules.values.melds import Reading
from rummikub.engine.rules.values.moves import Position, Verdict
from rummikub.engine.rules.wording.languages import Language
from rummikub.engine.service.messages import writing
from rummikub.engine.service.messages.pieces import as_field
from rummikub.v1 import tiles_pb2, turns_pb2

# The engine's tiles and enums have the contract's numbers, but not the stubs' types.
_Verdict: Any = turns_pb2.Verdict
_PLAYED, _POSITION = _Verdict.PLAYED_FIELD_NUMBER, _Verdict.POSITION_FIELD_NUMBER
_RACK = turns_pb2.Position.RACK_FIELD_NUMBER
_as_reading, _in_table = itemgetter(0), itemgetter(1)


def serialised(verdict: Verdict, language: Language) -> bytes:
    violations, readings, played, after, opening_value, goes_out, draws, win_type, hand = verdict
    cached = list(map(_BYTES_CACHE.__getitem__, readings))
    pieces = [
        _plain_fields(after is not None, opening_value, goes_out, draws, win_type),
        *map(_as_reading, cached),
        as_field(_PLAYED, bytes(played)),  # every tile is one byte
    ]
    if after is not None:
        # A move that sent a table leaves the melds that were read from it.
        melds = cached or [_BYTES_CACHE[meld.readings[0]] for meld in after.table]
        position = list(map(_in_table, melds))
        position += as_field(_RACK, bytes(after.rack)), _beside_the_tiles(*after[2:])
        pieces.append(as_field(_POSITION, b"".join(position)))
    if violations or hand:
        rest = _Verdict()
        writing.write_violations(violations, language, rest)
        if hand:
            writing.write_closed_hand(hand, rest.closed_hand)
        pieces.append(rest.SerializeToString())
    return b"".join(pieces)


@lru_cache(maxsize=1024)
def _plain_fields(*values: Any) -> bytes:
    names = ("legal", "opening_value", "goes_out", "draw_count", "win_type")
    message: turns_pb2.Verdict = _Verdict(**dict(zip(names, values, strict=True)))
    return message.SerializeToString()


@lru_cache(maxsize=1024)
def _beside_the_tiles(*values: Any) -> bytes:
    """The bytes of a position's fields other than its table and its rack."""
    message = turns_pb2.Position()
    writing.write_position(Position((), (), *values), message)
    return message.SerializeToString()


def _reading_bytes(reading: Reading | None) -> tuple[bytes, bytes]:
    """A meld's bytes among a verdict's `readings`, and in its position's `table` if it is valid."""
    message = writing.reading_message(reading) if reading else tiles_pb2.Reading()
    table = (reading.laid,) if reading else ()
    return turns_pb2.Verdict(readings=[message]).SerializeToString(), writing.table_bytes(table)


_BYTES_CACHE = BoundedCache(_reading_bytes)
