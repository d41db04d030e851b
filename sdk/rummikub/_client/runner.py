"""Whole games between bots, or a caller's own functions."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from types import MethodType
from typing import Any, TypeAlias

from rummikub._client.clients import Client
from rummikub._models.base import build
from rummikub._models.enums import ErrorCode, Level
from rummikub._models.errors import RummikubError, invalid
from rummikub._models.games import Deal, Game, View
from rummikub._models.moves import Move, MoveLike, as_move
from rummikub._models.rules import RulesLike
from rummikub._models.scores import Result
from rummikub._models.verdicts import Violation, reasons
from rummikub._transports.installed import check_engine
from rummikub.v1 import games_pb2

Strategy: TypeAlias = Callable[[View], MoveLike]

_TURN_CALLS = (Client.view_game, Client.suggest_move, Client.apply_move)


class IllegalMoveError(RummikubError):
    """A caller's function chose an illegal move in `play_game`."""

    def __init__(self, seat: int, move: Move, violations: tuple[Violation, ...]) -> None:
        super().__init__(
            f"seat {seat} cannot {move}: {reasons(violations)}", ErrorCode.INVALID_VALUE, 400
        )
        self.seat = seat
        self.move = move
        self.violations = violations

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.seat, self.move, self.violations)


@dataclass(frozen=True, slots=True)
class PlayedGame:
    """A finished game. `replay_game(deal, moves)` gives `game` again."""

    deal: Deal
    moves: tuple[Move, ...]
    game: Game
    result: Result

    def to_dict(self) -> dict[str, Any]:
        """Its record, which is the request of a replay."""
        return {"deal": self.deal.to_dict(), "moves": [move.to_dict() for move in self.moves]}

    def to_json(self) -> str:
        """The same as text, which `rummikub replay` reads."""
        return json.dumps(self.to_dict(), separators=(",", ":"))


def play_game(
    players: Sequence[Level | str | Strategy],
    *,
    rules: RulesLike | None = None,
    seed: str | None = None,
    first_seat: int | None = None,
    time_limit_ms: int | None = None,
    client: Client | None = None,
) -> PlayedGame:
    """Plays a game to its end, in this process unless given a `client`.

    Each seat is a bot's level, or a function from that seat's View to its move. `time_limit_ms`
    bounds a bot's search for one move. A function's illegal move raises IllegalMoveError.
    """
    if isinstance(players, str) or not isinstance(players, Sequence):
        raise invalid("players", 'players must be a list, such as ["best", "easy"]')
    if client is None:
        check_engine("client", 'give play_game a client, such as Client("http://localhost:8080")')
        client = Client()
    levels = {seat: _level(seat, each) for seat, each in enumerate(players) if not callable(each)}
    strategies = [
        player if callable(player) else _bot(client, levels[seat], time_limit_ms)
        for seat, player in enumerate(players)
    ]
    dealt = client.deal_game(len(strategies), rules=rules, seed=seed, first_seat=first_seat)
    game, moves = dealt.game, list[Move]()
    while game.result is None:
        seat = game.current_seat
        if seat in levels and _is_plain(client) and client._shortcuts:
            game, made = client._shortcuts.play_bots(game, levels, time_limit_ms)
            moves += made
            if made:  # otherwise something is wrong with this turn, and the calls below say what
                continue
        move = _as_model(strategies[seat](client.view_game(game, seat)))
        outcome = client.apply_move(game, move, seat=seat)
        if not outcome.legal:
            raise IllegalMoveError(seat, move, outcome.violations)
        game = outcome.game
        moves.append(move)
    return PlayedGame(dealt.deal, tuple(moves), game, game.result)


def _level(seat: int, name: str) -> Level:
    try:
        return Level(name)
    except ValueError:
        detail = f"players[{seat}] must be a function or one of {', '.join(Level)}"
        raise invalid(f"players[{seat}]", detail) from None


def _bot(client: Client, level: Level, time_limit_ms: int | None) -> Strategy:
    return lambda view: client.suggest_move(view, level=level, time_limit_ms=time_limit_ms).move


def _is_plain(client: Client) -> bool:
    """Whether no subclass or wrapper would miss the calls of a turn."""
    return isinstance(client, Client) and all(
        getattr(client, call.__name__) == MethodType(call, client) for call in _TURN_CALLS
    )


def _as_model(move: MoveLike) -> Move:
    if isinstance(move, Move):
        return move
    if move is None:
        raise invalid("move", "a player's function returned None, and not a move")
    return Move._wrap(build(games_pb2.ApplyMoveRequest, move=as_move(move)).move)
