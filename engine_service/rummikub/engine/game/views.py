"""What one seat may know of a game. A bot is given nothing else, so it cannot cheat."""

from typing import NamedTuple

from rummikub.engine.game.state import Game, LastMove
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.moves import Position
from rummikub.engine.rules.values.tiles import Tile


class PlayerView(NamedTuple):
    rack_size: int
    opened: bool
    discards: tuple[Tile, ...] = ()
    resigned: bool = False


class View(NamedTuple):
    rules: Rules
    position: Position
    seat: int = 0
    players: tuple[PlayerView, ...] = ()  # by seat; empty when only the position is known
    last_move: LastMove | None = None
    final_seat: int | None = None

    @property
    def opponents(self) -> list[PlayerView]:
        """Those who have not resigned, in turn order from the next."""
        others = self.players[self.seat + 1 :] + self.players[: self.seat]
        return [player for player in others if not player.resigned]


def players_seen(game: Game) -> tuple[PlayerView, ...]:
    return tuple([PlayerView(len(p.rack), p.opened, p.discards, p.resigned) for p in game.players])


def view_of(game: Game, seat: int) -> View:
    position, players = game.position(seat), players_seen(game)
    return View(game.rules, position, seat, players, game.last_move, game.final_seat)
