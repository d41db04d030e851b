"""`Game`, the format that backends store, to and from its message.

Every later release must open what any release wrote.
"""

import re
from functools import lru_cache
from typing import Any

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import ErrorCode
from rummikub.engine.game.checks import check_game
from rummikub.engine.game.formats import FIRST_OPTIONS, NEWEST_FORMAT, format_version
from rummikub.engine.game.state import Game, LastMove, Player
from rummikub.engine.rules.errors import RequestError, check_number, within
from rummikub.engine.rules.values.editions import Rules, resolve_stored
from rummikub.engine.service.messages.checked import read, read_tile, read_tiles, read_unchecked
from rummikub.engine.service.messages.reading import check_seats, read_move, read_rules, read_table
from rummikub.engine.service.messages.request_types import RawMessage
from rummikub.engine.service.messages.results import read_result, write_result
from rummikub.engine.service.messages.writing import meld_messages, write_move, write_stored_rules
from rummikub.v1 import games_pb2 as pb
from rummikub.v1 import rules_pb2

_KEY = re.compile("[0-9a-f]{64}")


def read_game(message: RawMessage) -> Game:
    """A stored game, checked to be one that a deal and moves could have made."""
    with within("game"):
        version = _version(message)
        rules = _stored_rules(message.rules)
        if version < format_version(rules):
            detail = f"is {version}, and the game's rules need {format_version(rules)}"
            raise RequestError(ErrorCode.IMPOSSIBLE_GAME, "formatVersion", detail)
        check_seats(rules, "players", len(message.players))
        current_seat = read_unchecked(message, fields.Game.current_seat)
        key = message.shuffle_key
        if (key or rules.timeout_clears_table) and not _KEY.fullmatch(key):
            raise RequestError(
                ErrorCode.IMPOSSIBLE_GAME, "shuffleKey", "must be the 64 hex digits dealt"
            )
        with within("result"):
            result = read_result(rules, message.result) if message.HasField("result") else None
        game = Game(
            rules,
            tuple(_player(p, f"players[{seat}]") for seat, p in enumerate(message.players)),
            read_tiles(message, fields.Game.pool),
            current_seat,
            key,
            read_table(rules, message.table, fields.Game.table),
            read_tile(message, fields.Game.trump),
            message.drawn,
            read_unchecked(message, fields.Game.discard_seat),
            message.idle_turns,
            message.move_number,
            read_last_move(rules, message.last_move) if message.HasField("last_move") else None,
            result,
            read_unchecked(message, fields.Game.final_seat),
        )
        check_game(game)
    return game


def _version(message: RawMessage) -> int:
    version = read_unchecked(message, fields.Game.format_version)
    if version > NEWEST_FORMAT:
        detail = f"is {version}, from a newer release; this one reads up to {NEWEST_FORMAT}"
        raise RequestError(ErrorCode.UNSUPPORTED_FORMAT_VERSION, "formatVersion", detail)
    return check_number(fields.Game.format_version, version)


def _stored_rules(message: rules_pb2.Rules) -> Rules:
    """Takes nothing from the preset, which may have changed since the deal."""
    rules = read_rules(message, resolve_stored)
    return _as_stored(rules, *[field.name for field, _ in message.ListFields()])


@lru_cache(maxsize=256)
def _as_stored(rules: Rules, *names: str) -> Rules:
    stored = {"preset", *names}  # the preset is only a label here
    for option in FIRST_OPTIONS:
        if option.name not in stored and rules.game in option.games:
            detail = "is required: a stored game has every option filled in"
            raise RequestError(ErrorCode.MISSING_FIELD, f"rules.{option.json_name}", detail)
    return Rules(**{option: getattr(rules, option) for option in stored})


def _player(message: pb.Player, path: str) -> Player:
    with within(path):
        return Player(
            read_tiles(message, fields.Player.rack),
            message.opened,
            read_tiles(message, fields.Player.discards),
            message.resigned,
            message.held_trump_twin,
        )


def read_last_move(rules: Rules, message: RawMessage) -> LastMove:
    with within("lastMove"):
        return LastMove(
            read_unchecked(message, fields.LastMove.seat),
            read_move(rules, message.move, "move"),
            read_tiles(message, fields.LastMove.played),
            read(message, fields.LastMove.draw_count),
            read_tile(message, fields.LastMove.taken),
            read_tile(message, fields.LastMove.discarded),
        )


def write_game(game: Game, into: pb.Game) -> None:
    tiles: dict[str, Any] = {"pool": game.pool, "trump": game.trump}
    into.MergeFrom(
        pb.Game(
            format_version=format_version(game.rules),
            current_seat=game.current_seat,
            move_number=game.move_number,
            drawn=game.drawn,
            discard_seat=game.discard_seat,
            idle_turns=game.idle_turns,
            shuffle_key=game.shuffle_key,
            **tiles,
        )
    )
    for player in game.players:
        into.players.add(**player._asdict())
    into.table.extend(meld_messages(game.table))
    write_public(game, into)


def write_public(game: Game, into: pb.Game | pb.View) -> None:
    """The parts that a game and every view of it share."""
    write_stored_rules(game.rules, into.rules)
    if game.final_seat is not None:
        into.final_seat = game.final_seat
    if game.last_move:
        last_move = game.last_move._asdict()
        move = last_move.pop("move")
        into.last_move.CopyFrom(pb.LastMove(**last_move))
        write_move(move, into.last_move.move)
    if game.result:
        write_result(game.rules, game.result, into.result)
