"""Bots' turns one after another, for `play_game` in this process.

A turn is what ViewGame, SuggestMove and ApplyMove would do, without the messages between them. It
words no error: it stops before a turn that would have one, and leaves that turn to those calls.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from rummikub.engine.bots.levels import choose_move
from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import Goal, Level
from rummikub.engine.game.state import Game
from rummikub.engine.game.turns import apply
from rummikub.engine.game.views import view_of
from rummikub.engine.hints.tasks import searching_for
from rummikub.engine.rules.deadline import OutOfTime
from rummikub.engine.rules.errors import RequestError
from rummikub.engine.rules.values.moves import Move
from rummikub.engine.service.handlers.time_limits import search_seconds
from rummikub.engine.service.messages.checked import read
from rummikub.engine.service.messages.request_types import request_type
from rummikub.engine.service.messages.stored_games import read_game, write_game
from rummikub.engine.service.messages.writing import move_bytes
from rummikub.engine.service.servicer import WORK_SECONDS
from rummikub.v1 import games_pb2, hints_pb2, moves_pb2

_WITH_GAME: Any = request_type("ViewGame")


class _Bot(NamedTuple):
    goal: Goal
    level: Level
    seconds: float  # to search for one move


def play_bots(
    stored: games_pb2.Game, bots: Mapping[int, hints_pb2.SuggestMoveRequest], timeout: float
) -> tuple[games_pb2.Game, list[moves_pb2.Move]]:
    """Plays until the game ends or the seat on turn is no bot's. Gives the game and the moves.

    `bots` has each one's request for a move, less its view. `timeout` is the seconds of one call.
    """
    request = _WITH_GAME.FromString(games_pb2.ViewGameRequest(game=stored).SerializeToString())
    game, moves = read_game(request.game), list[Move]()
    with suppress(RequestError, OutOfTime):
        seats = {seat: _read_bot(asked, timeout) for seat, asked in bots.items()}
        while not game.result and (bot := seats.get(game.current_seat)):
            move = _choice(game, bot)
            with searching_for(min(timeout, WORK_SECONDS)):
                outcome = apply(game, move)
            if outcome.violations:
                break
            game = outcome.game
            moves.append(move)
    after = games_pb2.Game()
    write_game(game, after)
    return after, [moves_pb2.Move.FromString(move_bytes(move)) for move in moves]


def _read_bot(request: hints_pb2.SuggestMoveRequest, timeout: float) -> _Bot:
    asked = fields.SuggestMoveRequest
    seconds = search_seconds(read(request, asked.time_limit_ms), timeout)
    return _Bot(read(request, asked.goal), read(request, asked.level), seconds)


def _choice(game: Game, bot: _Bot) -> Move:
    with searching_for(bot.seconds):
        return choose_move(view_of(game, game.current_seat), bot.goal, bot.level).move
