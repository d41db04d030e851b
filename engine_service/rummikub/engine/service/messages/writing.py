"""The engine's values into messages, which are filled in place."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import islice
from typing import Any

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import MeldKind, Take
from rummikub.engine.contract.field import Field
from rummikub.engine.game.formats import stored_options
from rummikub.engine.rules.deadline import count_steps
from rummikub.engine.rules.values.caches import CACHE_SIZE
from rummikub.engine.rules.values.editions import Rules, options_of
from rummikub.engine.rules.values.melds import Reading
from rummikub.engine.rules.values.moves import (
    ClosedHand,
    Declare,
    Draw,
    Move,
    Pass,
    Play,
    Position,
    Resign,
    Table,
    Timeout,
)
from rummikub.engine.rules.values.tiles import Tile
from rummikub.engine.rules.values.violations import Violation
from rummikub.engine.rules.wording import messages
from rummikub.engine.rules.wording.languages import Language
from rummikub.engine.service.messages.pieces import as_field
from rummikub.v1 import rules_pb2, tiles_pb2, turns_pb2

# The engine's tiles and enums have the contract's numbers, but not the stubs' types.
_Meld: Any = tiles_pb2.Meld
_Move: Any = turns_pb2.Move
_DRAW = as_field(_Move.DRAW_FIELD_NUMBER, b"")
_PASS = as_field(_Move.PASS_TURN_FIELD_NUMBER, b"")


def write_rules(rules: Rules, into: rules_pb2.Rules) -> None:
    """Every option of the rules' game."""
    into.MergeFromString(_rules_bytes(rules, options_of))


def write_stored_rules(rules: Rules, into: rules_pb2.Rules) -> None:
    """The options that a game or a deal holds."""
    into.MergeFromString(_rules_bytes(rules, stored_options))


@lru_cache(maxsize=256)
def _rules_bytes(rules: Rules, chosen: Callable[[Rules], list[Field[Any]]]) -> bytes:
    options = {option.name: getattr(rules, option.name) for option in chosen(rules)}
    options["closed_hands"] = [hand._asdict() for hand in rules.closed_hands]
    return rules_pb2.Rules(**options).SerializeToString()


def meld_messages(melds: Table) -> list[tiles_pb2.Meld]:
    return [meld_message(meld.tiles, meld.kind) for meld in melds]


@lru_cache(maxsize=CACHE_SIZE)
def meld_message(tiles: tuple[Tile, ...], kind: MeldKind | None) -> tiles_pb2.Meld:
    message: tiles_pb2.Meld = _Meld(tiles=tiles, kind=kind)
    return message


def table_bytes(table: Table, number: int = 1) -> bytes:
    """A message with just this table, which is field 1 of a position, a play and a timeout.

    An answer has no empty rows.
    """
    return b"".join([_meld_bytes(number, meld.tiles, meld.kind) for meld in table if meld.tiles])


def write_position(position: Position, into: Any) -> None:
    into.MergeFromString(table_bytes(position.table))
    into.rack.extend(position.rack)
    into.opened, into.drawn = position.opened, position.drawn
    if position.pool_size is not None:
        into.pool_size = position.pool_size
    if position.top_discard:
        into.top_discard = position.top_discard
    if position.trump:
        into.trump = position.trump


def write_move(move: Move, into: turns_pb2.Move) -> None:
    into.MergeFromString(move_bytes(move))


def move_bytes(move: Move) -> bytes:
    match move:
        case Play():
            body = table_bytes(move.table) + _take_and_discard(_Move.Play, move.take, move.discard)
            return as_field(_Move.PLAY_FIELD_NUMBER, body)
        case Draw():
            return _DRAW
        case Pass():
            return _PASS
        case Timeout():
            return as_field(_Move.TIMEOUT_FIELD_NUMBER, table_bytes(move.table))
        case Declare():
            body = _take_and_discard(_Move.Declare, move.take, move.discard)
            return as_field(_Move.DECLARE_FIELD_NUMBER, body)
        case Resign():
            body = _Move.Resign(seat=move.seat).SerializeToString()
            return as_field(_Move.RESIGN_FIELD_NUMBER, body)


@cache
def _take_and_discard(kind: Any, take: Take | None, discard: Tile | None) -> bytes:
    serialised: bytes = kind(take=take, discard=discard).SerializeToString()
    return serialised


def write_violations(violations: Iterable[Violation], language: Language, answer: Any) -> None:
    """Into the `violations` of any answer that has them."""
    for fault in islice(violations, fields.Verdict.violations.max_items):
        count_steps()
        written = answer.violations.add(
            code=fault.code,
            message=messages.message(fault, language),
            meld_index=fault.meld_index,
            old_meld_index=fault.old_meld_index,
            tile_indexes=fault.tile_indexes,
            tiles=fault.tiles,
            required=fault.required,
            actual=fault.actual,
        )
        # Most have none of the rest, and protobuf takes its time over each argument, even None.
        for name, value in fault.options.items() if fault.options else ():
            setattr(written.options, name, value)
        if fault.cause:
            written.cause = fault.cause
        if fault.opening:
            melds, index = fault.opening
            written.opening.CopyFrom(
                turns_pb2.TriedOpening(melds=meld_messages(melds), meld_index=index)
            )


def write_closed_hand(hand: ClosedHand, into: tiles_pb2.ClosedHand) -> None:
    into.name, into.points = hand.name, hand.points
    into.melds.extend([meld_message(tiles, kind) for tiles, kind in hand.layout])


def reading_message(reading: Reading) -> tiles_pb2.Reading:
    jokers = sorted((reading.order[place], place) for place in reading.joker_places)
    typed: dict[str, Any] = {
        "kind": reading.kind,
        "jokers": [{"index": i, "stands_for": reading.stands_for(place)} for i, place in jokers],
    }
    return tiles_pb2.Reading(value=reading.value, order=reading.order, **typed)


@lru_cache(maxsize=CACHE_SIZE)
def _meld_bytes(number: int, tiles: tuple[Tile, ...], kind: MeldKind | None) -> bytes:
    return as_field(number, meld_message(tiles, kind).SerializeToString())
