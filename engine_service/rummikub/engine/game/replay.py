"""A game played again from its record."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from rummikub.engine.contract.enums import ErrorCode
from rummikub.engine.game.dealing import Deal, deal_tiles
from rummikub.engine.game.state import Game
from rummikub.engine.game.turns import apply
from rummikub.engine.rules import deadline
from rummikub.engine.rules.errors import RequestError, within
from rummikub.engine.rules.values.moves import Move
from rummikub.engine.rules.values.violations import Violation

Watcher: TypeAlias = Callable[[Game, Game], None]  # given the game before and after each legal move


class Replay(NamedTuple):
    game: Game  # after the last legal move
    illegal_move: int | None = None  # its index
    violations: tuple[Violation, ...] = ()


def replay(deal: Deal, moves: Iterable[Move], watchers: Sequence[Watcher] = ()) -> Replay:
    """Deals and makes the moves, as far as the first illegal one."""
    with within("deal"):
        game = deal_tiles(deal)
    for index, move in enumerate(moves):
        deadline.check_deadline()
        if game.result:
            raise RequestError(
                ErrorCode.GAME_OVER, f"moves[{index}]", "comes after the end of the game"
            )
        before = game
        try:
            game, violations, _, _ = apply(game, move)
        except RequestError as error:
            field = f"moves[{index}]{error.field.removeprefix('move')}"
            raise RequestError(error.code, field, error.detail) from None
        if violations:
            return Replay(game, index, violations)
        for watcher in watchers:
            watcher(before, game)
    return Replay(game)
