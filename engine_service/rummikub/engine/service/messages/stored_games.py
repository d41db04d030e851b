"""`Game`, the format that backends store, to and from its message.

Every later release must open what any release wrote.
"""

import re
from typing import Any

from rummikub.engine.game.checks import check_game
from rummikub.engine.game.dealing import FIRST_OPTIONS
from rummikub.engine.game.state import Game, LastMove, Player
from rummikub.engine.rules.errors import BadInput, Cause, check_range, within
from rummikub.engine.rules.values.editions import Rules, option_field, options_of
from rummikub.engine.service.handlers.scores import check_seats
from rummikub.engine.service.messages.reading import (
    optional_tile,
    read_move,
    read_rules,
    read_table,
    read_tiles,
    require,
)
from rummikub.engine.service.messages.results import read_result, write_result
from rummikub.engine.service.messages.writing import write_melds, write_move, write_rules
from rummikub.v1 import games_pb2 as pb
from rummikub.v1 import rules_pb2

FORMAT_VERSION = 1
_KEY = re.compile("[0-9a-f]{64}")
_MOST_DRAWN = 20


def read_game(message: pb.Game) -> Game:
    with within("game"):
        _check_version(message)
        rules = _stored_rules(message.rules)
        check_seats(rules, "players", len(message.players))
        require(message, "current_seat", "currentSeat")
        key = message.shuffle_key
        if (key or rules.timeout_clears_table) and not _KEY.fullmatch(key):
            raise BadInput(Cause.IMPOSSIBLE_GAME, "shuffleKey", "must be the 64 hex digits dealt")
        with within("result"):
            result = read_result(rules, message.result) if message.HasField("result") else None
        game = Game(
            rules,
            tuple(_player(p, f"players[{seat}]") for seat, p in enumerate(message.players)),
            read_tiles(message.pool, "pool"),
            message.current_seat,
            key,
            read_table(rules, message.table, "table"),
            optional_tile(message, "trump", "trump"),
            message.drawn,
            message.discard_seat if message.HasField("discard_seat") else None,
            message.idle_turns,
            message.move_number,
            _last_move(rules, message.last_move) if message.HasField("last_move") else None,
            result,
        )
        check_game(game)
    return game


def _check_version(message: pb.Game) -> None:
    require(message, "format_version", "formatVersion")
    if message.format_version > FORMAT_VERSION:
        detail = (
            f"is {message.format_version}, from a newer release; "
            f"this one reads up to {FORMAT_VERSION}"
        )
        raise BadInput(Cause.UNSUPPORTED_FORMAT_VERSION, "formatVersion", detail)
    check_range("formatVersion", message.format_version, 1, FORMAT_VERSION)


def _stored_rules(message: rules_pb2.Rules) -> Rules:
    """Takes nothing from the preset, which may have changed since the deal."""
    rules = read_rules(message)
    stored = {"preset", *(field.name for field, _ in message.ListFields())}  # only a label here
    required = {*FIRST_OPTIONS, "closed_hands"}
    for option in options_of(rules.game):
        if option in required and option not in stored:
            detail = "is required: a stored game has every option filled in"
            raise BadInput(Cause.MISSING_FIELD, f"rules.{option_field(option)}", detail)
    return Rules(**{option: getattr(rules, option) for option in stored})


def _player(message: pb.Player, field: str) -> Player:
    return Player(
        read_tiles(message.rack, f"{field}.rack"),
        message.opened,
        read_tiles(message.discards, f"{field}.discards"),
        message.resigned,
        message.held_trump_twin,
    )


def _last_move(rules: Rules, message: pb.LastMove) -> LastMove:
    with within("lastMove"):
        require(message, "seat", "seat")
        return LastMove(
            message.seat,
            read_move(rules, message.move, "move"),
            read_tiles(message.played, "played"),
            check_range("drawCount", message.draw_count, 0, _MOST_DRAWN),
            optional_tile(message, "taken", "taken"),
            optional_tile(message, "discarded", "discarded"),
        )


def write_game(game: Game, into: pb.Game) -> None:
    fields: dict[str, Any] = {"pool": game.pool, "trump": game.trump}
    into.MergeFrom(
        pb.Game(
            format_version=FORMAT_VERSION,
            current_seat=game.current_seat,
            move_number=game.move_number,
            drawn=game.drawn,
            discard_seat=game.discard_seat,
            idle_turns=game.idle_turns,
            shuffle_key=game.shuffle_key,
            **fields,
        )
    )
    for player in game.players:
        into.players.add(**player._asdict())
    write_melds(game.table, into.table)
    write_public(game, into)


def write_public(game: Game, into: pb.Game | pb.View) -> None:
    """The parts that a game and every view of it share."""
    write_rules(game.rules, into.rules)
    if game.last_move:
        fields = game.last_move._asdict()
        move = fields.pop("move")
        into.last_move.CopyFrom(pb.LastMove(**fields))
        write_move(move, into.last_move.move)
    if game.result:
        write_result(game.result, into.result)
