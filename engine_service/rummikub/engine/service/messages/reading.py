"""Rules, melds, positions and moves, from their messages. Everything is checked here, once."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import ErrorCode
from rummikub.engine.contract.field import Field
from rummikub.engine.rules.deadline import count_steps
from rummikub.engine.rules.errors import RequestError, check_items, check_limit, within
from rummikub.engine.rules.values import editions
from rummikub.engine.rules.values.caches import CACHE_SIZE
from rummikub.engine.rules.values.editions import MeldRules, Resolve, Rules
from rummikub.engine.rules.values.hand_types import HandType
from rummikub.engine.rules.values.melds import Meld, read_meld
from rummikub.engine.rules.values.moves import (
    Declare,
    Draw,
    Move,
    Pass,
    Play,
    Position,
    Resign,
    Table,
    Timeout,
    without_empty_rows,
)
from rummikub.engine.rules.variants.positions import check_position
from rummikub.engine.rules.wording.languages import ENGLISH, Language, language_of
from rummikub.engine.service.messages.checked import (
    member,
    read,
    read_tile,
    read_tiles,
    read_unchecked,
)
from rummikub.engine.service.messages.request_types import RawMessage
from rummikub.engine.service.messages.unknown_fields import check_known
from rummikub.v1 import rules_pb2, tiles_pb2

# Longer messages are not cached, so that no caller can fill the memory with them.
_LONGEST_CACHED_MELD = 256
_LONGEST_CACHED_RULES = 4096


def read_rules(message: rules_pb2.Rules, resolve: Resolve = editions.resolve) -> Rules:
    data = message.SerializeToString()
    try:
        if len(data) < _LONGEST_CACHED_RULES:
            return _cached_rules(data, resolve)
        return resolve(options_given(message))
    except RequestError as error:
        raise error.under("rules") from None


@lru_cache(maxsize=256)
def _cached_rules(data: bytes, resolve: Resolve) -> Rules:
    return resolve(options_given(rules_pb2.Rules.FromString(data)))


def options_given(message: rules_pb2.Rules) -> dict[str, Any]:
    """What a message sets, as `editions.resolve` takes it."""
    given: dict[str, Any] = {}
    for option, value in message.ListFields():
        kind = editions.OPTIONS[option.name].enum
        given[option.name] = member(kind, value, option.json_name) if kind else value
    if hands := message.closed_hands:
        field = fields.Rules.closed_hands
        given["closed_hands"] = tuple(
            _hand_type(hand, index) for index, hand in enumerate(hands[: field.max_items])
        )
        check_items(field, len(hands), "hands")
    return given


def _hand_type(message: rules_pb2.ClosedHandType, index: int) -> HandType:
    """`editions.resolve` checks its numbers, once it knows that the game has closed hands."""
    row = fields.ClosedHandType
    with within(f"closedHands[{index}]"):
        return HandType(
            message.name,
            read(message, row.shape),
            tuple(message.points),
            read_unchecked(message, row.meld_count),
            read_unchecked(message, row.color_count),
            tuple(message.numbers),
            read_unchecked(message, row.max_total),
        )


def read_language(request: Any) -> Language:
    """The language of any request that has one."""
    if not (tag := request.language):
        return ENGLISH
    field = fields.ValidateMoveRequest.language
    check_limit(field.json_name, len(tag), field.max_length, "characters")
    return language_of(tag)


def check_seats(rules: Rules, path: str, seats: int) -> None:
    fewest = fields.Deal.player_count.min
    if not fewest <= seats <= rules.max_players:
        allowed = f"{fewest} to {rules.max_players} players (rules.maxPlayers)"
        raise RequestError(ErrorCode.OUT_OF_RANGE, path, f"must be {allowed}, not {seats:,}")


def read_one_meld(rules: Rules, message: tiles_pb2.Meld) -> Meld:
    return read_meld(rules, read_tiles(message, fields.Meld.tiles), read(message, fields.Meld.kind))


def read_table(rules: Rules, melds: Sequence[bytes], field: Field[Any]) -> Table:
    """The melds arrive as bytes: see `request_types`."""
    check_items(field, len(melds), "melds")
    keys = melds[:]
    cache = _meld_cache(rules.for_melds)
    try:
        table = tuple(map(cache.__getitem__, keys))
    except KeyError:
        table = _filling_the_cache(rules, keys, field)
    if len(b"".join(keys)) > field.max_tiles:  # each tile takes a byte at least
        tiles = sum(len(meld.tiles) for meld in table)
        check_limit(field.json_name, tiles, field.max_tiles, "tiles")
    return table


def _filling_the_cache(rules: Rules, keys: Sequence[bytes], field: Field[Any]) -> Table:
    cache, table = _meld_cache(rules.for_melds), []
    if len(cache) > CACHE_SIZE:
        cache.clear()
    for index, key in enumerate(keys):
        if (meld := cache.get(key)) is None:
            meld = _uncached_meld(rules, key, f"{field.json_name}[{index}]")
            if len(key) < _LONGEST_CACHED_MELD:
                cache[key] = meld
        table.append(meld)
    return tuple(table)


@lru_cache(maxsize=6)
def _meld_cache(rules: MeldRules) -> dict[bytes, Meld]:
    """Melds by their serialised form. Only `_filling_the_cache` adds to it."""
    return {}


def _uncached_meld(rules: Rules, data: bytes, path: str) -> Meld:
    count_steps()
    message = tiles_pb2.Meld.FromString(data)
    with within(path):
        check_known(message, data)
        return read_one_meld(rules, message)


def read_position(rules: Rules, message: RawMessage, *, checked: bool = True) -> Position:
    """Unless `checked`, it may be one that cannot arise under these rules."""
    # Not `within`, since `try` is free, here and in the other parts of every verdict.
    try:
        opened = read(message, fields.Position.opened)
        pool_size = read(message, fields.Position.pool_size)
        position = Position(
            read_table(rules, message.table, fields.Position.table),
            read_tiles(message, fields.Position.rack),
            opened,
            pool_size,
            message.drawn,
            read_tile(message, fields.Position.top_discard),
            read_tile(message, fields.Position.trump),
        )
    except RequestError as error:
        raise error.under("position") from None
    if checked:
        check_position(rules, position)
    return position


def read_move(rules: Rules, message: RawMessage, path: str) -> Move:
    action = message.WhichOneof("action")
    if action is None:
        detail = "is required, with one of play, draw, pass, timeout, declare and resign"
        raise RequestError(ErrorCode.MISSING_FIELD, path, detail)
    try:
        return _action(rules, action, getattr(message, action))
    except RequestError as error:
        raise error.under(f"{path}.{getattr(fields.Move, action).json_name}") from None


def _action(rules: Rules, action: str, body: RawMessage) -> Move:
    match action:
        case "play":
            return Play(
                read_table(rules, body.table, fields.Move.Play.table),
                read(body, fields.Move.Play.take),
                read_tile(body, fields.Move.Play.discard),
            )
        case "draw":
            return Draw()
        case "pass_turn":
            return Pass()
        case "timeout":
            return read_timeout(rules, body)
        case "declare":
            return Declare(
                read(body, fields.Move.Declare.take), read_tile(body, fields.Move.Declare.discard)
            )
        case "resign":
            return Resign(read(body, fields.Move.Resign.seat))
    raise NotImplementedError(action)


def read_timeout(rules: Rules, message: RawMessage) -> Timeout:
    table = read_table(rules, message.table, fields.Move.Timeout.table)
    return Timeout(table if without_empty_rows(table) else ())
