"""Messages into the engine's values. Everything is checked here, once."""

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from typing import Any, TypeVar

from google.protobuf.message import Message

from rummikub.engine.rules.errors import BadInput, Cause, check_limit, check_range, within
from rummikub.engine.rules.values import editions
from rummikub.engine.rules.values.editions import STANDARD, Rules
from rummikub.engine.rules.values.hand_types import HandType, Shape
from rummikub.engine.rules.values.melds import Kind, Meld, read_meld
from rummikub.engine.rules.values.moves import (
    Declare,
    Draw,
    Move,
    Pass,
    Play,
    Position,
    Resign,
    Table,
    Take,
    Timeout,
)
from rummikub.engine.rules.values.tiles import JOKER, Tile, tiles_in
from rummikub.engine.rules.variants.positions import check_position
from rummikub.engine.service.messages.unknown_fields import check_known
from rummikub.v1 import moves_pb2, rules_pb2, tiles_pb2

MOST_TILES = 256
MOST_MELDS = 128
_LARGEST_POOL = len(tiles_in(editions.LARGEST_BOX))
_LAST_SEAT = 7
_TILES = frozenset(range(1, JOKER + 1))
# Longer messages are not kept in the caches, so that no caller can fill the memory with them.
_SHORT = 256

_E = TypeVar("_E", bound=IntEnum)
_OPTION_ENUMS: dict[str, type[IntEnum]] = {
    "game": editions.GameType,
    "opening_turn": editions.OpeningTurn,
    "match_scoring": editions.MatchScoring,
    "blocked_scoring": editions.BlockedScoring,
    "joker_melds": editions.JokerMelds,
    "joker_reuse": editions.JokerReuse,
}


def require(message: Message, name: str, field: str) -> None:
    if not message.HasField(name):
        raise BadInput(Cause.MISSING_FIELD, field, "is required")


def read_enum(kind: type[_E], message: Message, name: str, field: str) -> _E | None:
    """None when unset. Over gRPC any number arrives, so it is checked."""
    return _member(kind, getattr(message, name), field) if message.HasField(name) else None


def _member(kind: type[_E], number: int, field: str) -> _E:
    try:
        return kind(number)
    except ValueError:
        detail = f"must be one of {', '.join(member.name for member in kind)}, not {number}"
        raise BadInput(Cause.INVALID_VALUE, field, detail) from None


def read_tile(number: int, field: str) -> Tile:
    if not 1 <= number <= JOKER:
        raise BadInput(Cause.UNKNOWN_TILE, field, f"{number} is not the number of a tile")
    return number


def read_tiles(numbers: Sequence[int], field: str) -> tuple[Tile, ...]:
    tiles = tuple(numbers[:])
    check_limit(field, len(tiles), MOST_TILES, "tiles")
    if not _TILES.issuperset(tiles):
        for index, tile in enumerate(tiles):
            read_tile(tile, f"{field}[{index}]")
    return tiles


def read_rules(message: rules_pb2.Rules, field: str = "rules") -> Rules:
    data = message.SerializeToString()
    if not data:
        return STANDARD
    try:
        return _known_rules(data) if len(data) < 16 * _SHORT else _rules(message)
    except BadInput as error:
        raise error.under(field) from None


@lru_cache(maxsize=256)
def _known_rules(data: bytes) -> Rules:
    return _rules(rules_pb2.Rules.FromString(data))


def _rules(message: rules_pb2.Rules) -> Rules:
    given: dict[str, Any] = {}
    for option, value in message.ListFields():
        if option.name in _OPTION_ENUMS:
            value = _member(_OPTION_ENUMS[option.name], value, option.json_name)
        given[option.name] = value
    if message.closed_hands:
        given["closed_hands"] = tuple(
            _hand_type(hand, index) for index, hand in enumerate(message.closed_hands)
        )
    return editions.resolve(given)


def _hand_type(message: rules_pb2.ClosedHandType, index: int) -> HandType:
    with within(f"closedHands[{index}]"):
        require(message, "shape", "shape")
        return HandType(
            message.name,
            _member(Shape, message.shape, "shape"),
            tuple(message.points),
            message.meld_count if message.HasField("meld_count") else None,
            message.color_count if message.HasField("color_count") else None,
            tuple(message.numbers),
            message.max_total if message.HasField("max_total") else None,
        )


def read_one_meld(rules: Rules, message: tiles_pb2.Meld, field: str) -> Meld:
    tiles = read_tiles(message.tiles, f"{field}.tiles")
    return read_meld(rules, tiles, read_enum(Kind, message, "kind", f"{field}.kind"))


# Melds by their serialised form, for each way of reading runs.
_known_melds: dict[tuple[bool, bool], dict[bytes, Meld]] = {
    (one_high, ordered): {} for one_high in (False, True) for ordered in (False, True)
}
_MOST_KNOWN_MELDS = 8192


def read_table(rules: Rules, melds: Sequence[Any], field: str) -> Table:
    """The melds arrive as bytes: see `request_types`."""
    keys = melds[:]
    check_limit(field, len(keys), MOST_MELDS, "melds")
    known = _known_melds[rules.one_high, rules.ordered_runs]
    try:
        table = tuple(map(known.__getitem__, keys))
    except KeyError:
        if len(known) > _MOST_KNOWN_MELDS:
            known.clear()
        table = tuple(
            known.get(key) or _unknown_meld(rules, key, f"{field}[{index}]")
            for index, key in enumerate(keys)
        )
        known.update(item for item in zip(keys, table, strict=True) if len(item[0]) < _SHORT)
    if len(b"".join(keys)) > MOST_TILES:  # each tile takes a byte at least
        check_limit(field, sum(len(meld.tiles) for meld in table), MOST_TILES, "tiles")
    return table


def _unknown_meld(rules: Rules, data: bytes, field: str) -> Meld:
    message = tiles_pb2.Meld.FromString(data)
    with within(field):
        check_known(message, data)
    return read_one_meld(rules, message, field)


def optional_tile(message: Message, name: str, field: str) -> Tile | None:
    return read_tile(getattr(message, name), field) if message.HasField(name) else None


def read_position(rules: Rules, request: Any) -> Position:
    """The checked `position` of a request."""
    require(request, "position", "position")
    message: moves_pb2.Position = request.position
    require(message, "opened", "position.opened")
    pool_size = None
    if message.HasField("pool_size"):
        pool_size = check_range("position.poolSize", message.pool_size, 0, _LARGEST_POOL)
    position = Position(
        read_table(rules, message.table, "position.table"),
        read_tiles(message.rack, "position.rack"),
        message.opened,
        pool_size,
        message.drawn,
        optional_tile(message, "top_discard", "position.topDiscard"),
        optional_tile(message, "trump", "position.trump"),
    )
    check_position(rules, position)
    return position


def read_move(rules: Rules, message: moves_pb2.Move, field: str) -> Move:
    try:
        return _move(rules, message)
    except BadInput as error:
        raise error.under(field) from None


def _move(rules: Rules, message: moves_pb2.Move) -> Move:
    match message.WhichOneof("action"):
        case "play":
            play = message.play
            return Play(
                read_table(rules, play.table, "play.table"),
                read_enum(Take, play, "take", "play.take"),
                optional_tile(play, "discard", "play.discard"),
            )
        case "draw":
            return Draw()
        case "pass_turn":
            return Pass()
        case "timeout":
            return Timeout(read_table(rules, message.timeout.table, "timeout.table"))
        case "declare":
            return Declare(
                read_enum(Take, message.declare, "take", "declare.take"),
                optional_tile(message.declare, "discard", "declare.discard"),
            )
        case "resign" if message.resign.HasField("seat"):
            return Resign(check_range("resign.seat", message.resign.seat, 0, _LAST_SEAT))
        case "resign":
            return Resign()
    detail = "is required, with one of play, draw, pass, timeout, declare and resign"
    raise BadInput(Cause.MISSING_FIELD, "", detail)
