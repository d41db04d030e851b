"""Hints and bots' turns for a client in this process, as the engine's own values.

They are what the handlers would answer, less the messages. A shortcut words no error: where there
would be one it gives up, and the client makes the ordinary call.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from rummikub.engine.bots.levels import choose_move
from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import Goal, Level
from rummikub.engine.game.turns import apply
from rummikub.engine.game.views import View, view_of
from rummikub.engine.hints.suggestions import Suggestion
from rummikub.engine.rules.deadline import (
    MOST_STEPS,
    DeadlineExceeded,
    TooMuchWork,
    search_timeout,
    step_limit,
)
from rummikub.engine.rules.errors import RequestError
from rummikub.engine.rules.values.editions import Rules, resolve_new
from rummikub.engine.rules.values.moves import Move, Position
from rummikub.engine.service.handlers.time_limits import search_seconds
from rummikub.engine.service.messages.checked import read
from rummikub.engine.service.messages.reading import read_position, read_rules
from rummikub.engine.service.messages.request_types import parsed_as
from rummikub.engine.service.messages.stored_games import read_game, write_game
from rummikub.engine.service.messages.unknown_fields import check_known
from rummikub.v1 import games_pb2, hints_pb2, turns_pb2

_Game: Any = parsed_as(games_pb2.Game.DESCRIPTOR)
_Position: Any = parsed_as(turns_pb2.Position.DESCRIPTOR)
SETTINGS = {"rules", "goal", "level", "time_limit_ms"}
_SHORTEST_TIMEOUT = 0.01  # seconds: with less, an ordinary call might fail before it began


class Settings(NamedTuple):
    """A request for a hint, less its position."""

    rules: Rules
    goal: Goal
    level: Level
    search_seconds: float
    timeout: float


def read_settings(request: hints_pb2.SuggestMoveRequest, timeout: float) -> Settings | None:
    """None if the request is at fault, or asks for more than a shortcut gives."""
    given = {field.name for field, _ in request.ListFields()}
    if timeout < _SHORTEST_TIMEOUT or not given <= SETTINGS:
        return None
    asked = fields.SuggestMoveRequest
    try:
        check_known(request, request.SerializeToString())
        goal, level = read(request, asked.goal), read(request, asked.level)
        seconds = search_seconds(read(request, asked.time_limit_ms), timeout)
        return Settings(read_rules(request.rules, resolve_new), goal, level, seconds, timeout)
    except RequestError:
        return None


def hint(asked: turns_pb2.Position, settings: Settings) -> tuple[Position, Suggestion] | None:
    """The position as the engine reads it, and its hint. None if there would be an error."""
    serialised = asked.SerializeToString()
    message = _Position.FromString(serialised)
    try:
        check_known(message, serialised)
        position = read_position(settings.rules, message)
        return position, _choose(View(settings.rules, position.without_empty_rows()), settings)
    except (RequestError, DeadlineExceeded):
        return None


def play_bots(
    stored: games_pb2.Game, bots: Mapping[int, Settings | None]
) -> tuple[games_pb2.Game, list[Move]]:
    """Plays until the game ends or the seat on turn has no settings. Gives the game and moves."""
    game, moves = read_game(_Game.FromString(stored.SerializeToString())), list[Move]()
    with suppress(RequestError, DeadlineExceeded, TooMuchWork):
        while not game.result and (bot := bots.get(game.current_seat)):
            move = _choose(view_of(game, game.current_seat), bot).move
            with search_timeout(bot.timeout), step_limit(MOST_STEPS):
                outcome = apply(game, move)
            if outcome.violations:
                break
            game = outcome.game
            moves.append(move)
    after = games_pb2.Game()
    write_game(game, after)
    return after, moves


def _choose(view: View, settings: Settings) -> Suggestion:
    with search_timeout(settings.search_seconds):
        return choose_move(view, settings.goal, settings.level)
