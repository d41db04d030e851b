"""Whole games."""

from rummikub._models.base import Model
from rummikub._models.changes import GameEvent
from rummikub._models.melds import Meld
from rummikub._models.moves import Move, Position
from rummikub._models.options import Rules
from rummikub._models.rules import RulesLike, as_rules
from rummikub._models.scores import Result
from rummikub._models.tiles import NO_TILES, Tile, Tiles
from rummikub._models.verdicts import Violation, judgement
from rummikub.v1 import games_pb2


class Deal(Model, of=games_pb2.Deal):
    """Everything that decides a deal. With the moves, it is the whole record of a game."""

    player_count: int
    rules: Rules | None
    seed: str | None
    first_seat: int | None

    def __init__(
        self,
        player_count: int,
        *,
        rules: RulesLike | None = None,
        seed: str | None = None,
        first_seat: int | None = None,
    ) -> None:
        Model.__init__(
            self, rules=as_rules(rules), player_count=player_count, seed=seed, first_seat=first_seat
        )


class Player(Model, of=games_pb2.Player):
    """One seat of a game."""

    rack: Tiles = NO_TILES
    opened: bool = False
    discards: Tiles = NO_TILES
    resigned: bool = False
    held_trump_twin: bool = False


class LastMove(Model, of=games_pb2.LastMove):
    """A move as everyone at the table saw it."""

    seat: int
    move: Move
    played: Tiles = NO_TILES
    draw_count: int = 0
    taken: Tile | None = None
    discarded: Tile | None = None


class Game(Model, of=games_pb2.Game):
    """A whole game, secrets included. Store it, and send players only their view."""

    format_version: int
    rules: Rules
    players: tuple[Player, ...]
    table: tuple[Meld, ...] = ()
    pool: Tiles = NO_TILES
    trump: Tile | None = None
    current_seat: int
    move_number: int = 0
    result: Result | None = None
    drawn: bool = False
    discard_seat: int | None = None
    idle_turns: int = 0
    last_move: LastMove | None = None
    shuffle_key: str = ""
    final_seat: int | None = None


class DealtGame(Model, of=games_pb2.DealGameResponse):
    """A game ready to play. Publish `commitment`, and keep `deal` secret until the end."""

    game: Game
    deal: Deal
    commitment: str


class MoveOutcome(Model, of=games_pb2.ApplyMoveResponse):
    """What a move did to a game. `drawn_tiles` are for that player's eyes alone."""

    legal: bool
    violations: tuple[Violation, ...] = ()
    played: Tiles = NO_TILES
    drawn_tiles: Tiles = NO_TILES
    game: Game
    event: GameEvent | None = None

    def __bool__(self) -> bool:
        return self.legal

    def __str__(self) -> str:
        return judgement(self.legal, self.played, self.violations)


class PlayerView(Model, of=games_pb2.PlayerView):
    """What everyone knows about one seat."""

    rack_size: int
    opened: bool = False
    discards: Tiles = NO_TILES
    resigned: bool = False


class View(Model, of=games_pb2.View):
    """What one seat may know: no other rack, no pool order, no seed."""

    rules: Rules
    position: Position
    current_seat: int
    move_number: int = 0
    players: tuple[PlayerView, ...] = ()
    last_move: LastMove | None = None
    result: Result | None = None
    seat: int | None = None
    final_seat: int | None = None


class Replay(Model, of=games_pb2.ReplayGameResponse):
    """The game after its last legal move, and the first illegal one at `move_index`, if any."""

    game: Game
    legal: bool
    move_index: int | None = None
    violations: tuple[Violation, ...] = ()
    commitment: str = ""
    events: tuple[GameEvent, ...] = ()

    def __bool__(self) -> bool:
        return self.legal
