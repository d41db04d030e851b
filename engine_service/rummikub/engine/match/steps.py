"""What a backend may do to a match, and the bots' moves that follow. The referee judges each."""

from time import monotonic
from typing import NamedTuple, TypeAlias

from rummikub.engine.bots.levels import choose_move
from rummikub.engine.contract.enums import ErrorCode, Goal, Level
from rummikub.engine.game.events import Event, event_of
from rummikub.engine.game.turns import apply
from rummikub.engine.game.views import view_of
from rummikub.engine.match.dealing import with_next_game
from rummikub.engine.match.state import Match
from rummikub.engine.match.turn_names import stale_turn
from rummikub.engine.rules.deadline import MOST_STEPS, search_timeout, step_limit
from rummikub.engine.rules.errors import RequestError, within
from rummikub.engine.rules.values.moves import Move, Timeout
from rummikub.engine.rules.values.tiles import Tile
from rummikub.engine.rules.values.violations import Violation

# Of the time that is left, so that one hard position leaves some for every move after it.
_SHARE_FOR_A_MOVE = 0.2


class PersonMove(NamedTuple):
    seat: int
    move: Move


class StandIn(NamedTuple):
    level: Level


class NextGame(NamedTuple):
    """Deals the next game."""


Step: TypeAlias = PersonMove | Timeout | StandIn | NextGame


class MadeMove(NamedTuple):
    event: Event
    drawn_tiles: tuple[Tile, ...]  # for the mover's eyes alone


class Outcome(NamedTuple):
    """What a step did. After an illegal one, `match` is as it was."""

    match: Match
    violations: tuple[Violation, ...] = ()
    moves: tuple[MadeMove, ...] = ()


def advance(match: Match, turn: str, step: Step, seconds: float) -> Outcome:
    """Takes a step that was chosen at `turn`, and lets the bots search for so many seconds."""
    # This comes first, so that a second click on a winning move is like any other.
    if stale := tuple(stale_turn(match, turn)):
        return Outcome(match, stale)
    _check_due(match, step)
    match step:
        case NextGame():
            return play_bots(Outcome(with_next_game(match)), seconds)
        case StandIn(level):
            return play_bots(Outcome(match), seconds, level)
        case Timeout():
            outcome = _after(Outcome(match), step)
        case PersonMove(seat, move):
            with within("play"):
                _check_own(match, step)
                outcome = _after(Outcome(match), move, seat)
    return outcome if outcome.violations else play_bots(outcome, seconds)


def play_bots(outcome: Outcome, seconds: float, stand_in: Level | None = None) -> Outcome:
    """Goes on until a person is on turn or the game ends. A stand-in first ends this turn."""
    until, bots, game = monotonic() + seconds, outcome.match.bots, outcome.match.game
    while not game.result and (level := stand_in or bots[game.current_seat]):
        with search_timeout((until - monotonic()) * _SHARE_FOR_A_MOVE):
            move = choose_move(view_of(game, game.current_seat), Goal.MOST_TILES, level).move
        outcome = _after(outcome, move)
        assert not outcome.violations, f"{level.name} chose an illegal move"
        game = outcome.match.game
        if not game.drawn:
            stand_in = None
    return outcome


def _check_due(match: Match, step: Step) -> None:
    if match.is_over:
        raise RequestError(ErrorCode.GAME_OVER, "match", "is over: its last game has ended")
    if match.game.result and not isinstance(step, NextGame):
        raise RequestError(ErrorCode.GAME_OVER, "match", "is between two games; send nextGame")
    if not match.game.result and isinstance(step, NextGame):
        detail = f"must wait for the end of game {match.game_number}"
        raise RequestError(ErrorCode.INVALID_VALUE, "nextGame", detail)


def _check_own(match: Match, play: PersonMove) -> None:
    """Refuses what is not a person's to do. The referee refuses a resignation for another."""
    if match.bots[play.seat]:
        raise RequestError(ErrorCode.INVALID_VALUE, "seat", f"is {play.seat}, where a bot plays")
    if isinstance(play.move, Timeout):
        detail = "is no player's move; a backend's timer sends `timeout` in place of `play`"
        raise RequestError(ErrorCode.INVALID_VALUE, "move.timeout", detail)


def _after(outcome: Outcome, move: Move, seat: int | None = None) -> Outcome:
    before = outcome.match.game
    with step_limit(MOST_STEPS):
        game, violations, _, drawn_tiles = apply(before, move, seat)
    if violations:
        return outcome._replace(violations=violations)
    made = MadeMove(event_of(before.table, game), drawn_tiles)
    return Outcome(outcome.match._replace(game=game), (), (*outcome.moves, made))
