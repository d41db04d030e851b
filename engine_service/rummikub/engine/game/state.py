"""A game at one moment, secrets included."""

from typing import NamedTuple

from rummikub.engine.contract import fields
from rummikub.engine.rules.scoring.results import Result
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.moves import Move, Position, Table
from rummikub.engine.rules.values.tiles import Tile

MOST_MOVES = fields.Game.move_number.max
IDLE_TURNS_TO_BLOCK = 20  # in the games with discards


class Player(NamedTuple):
    rack: tuple[Tile, ...]
    opened: bool = False
    discards: tuple[Tile, ...] = ()
    resigned: bool = False
    held_trump_twin: bool = False


class LastMove(NamedTuple):
    """A move as everyone at the table saw it."""

    seat: int
    move: Move
    played: tuple[Tile, ...] = ()
    draw_count: int = 0
    taken: Tile | None = None
    discarded: Tile | None = None


class Game(NamedTuple):
    """The contract's `Game`, whose fields games.proto explains."""

    rules: Rules
    players: tuple[Player, ...]
    pool: tuple[Tile, ...]  # the next draw first
    current_seat: int
    shuffle_key: str
    table: Table = ()
    trump: Tile | None = None
    drawn: bool = False
    discard_seat: int | None = None
    idle_turns: int = 0
    move_number: int = 0
    last_move: LastMove | None = None
    result: Result | None = None
    final_seat: int | None = None  # whose turn ends the last round, once that has begun

    def playing_after(self, seat: int) -> list[int]:
        """The seats of those who have not resigned, in turn order from the one after `seat`."""
        seats = (*range(seat + 1, len(self.players)), *range(seat + 1))
        return [other for other in seats if not self.players[other].resigned]

    def position(self, seat: int | None) -> Position:
        """What a seat can see. A spectator has no seat, and so no rack."""
        player = Player(()) if seat is None else self.players[seat]
        discards = () if self.discard_seat is None else self.players[self.discard_seat].discards
        return Position(
            self.table,
            player.rack,
            player.opened,
            len(self.pool),
            self.drawn and seat == self.current_seat,
            discards[-1] if discards else None,
            self.trump,
        )

    def with_player(self, seat: int, player: Player) -> "Game":
        return self._replace(players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def with_draw(self, seat: int, count: int) -> "Game":
        """Moves tiles from the pool to a rack."""
        player, tiles = self.players[seat], self.pool[:count]
        twin = player.held_trump_twin or (self.rules.trump_twin_bonus > 0 and self.trump in tiles)
        player = player._replace(rack=player.rack + tiles, held_trump_twin=twin)
        return self.with_player(seat, player)._replace(pool=self.pool[count:])
