"""Whole matches."""

from rummikub._models.base import Model
from rummikub._models.changes import GameEvent
from rummikub._models.enums import Level
from rummikub._models.games import Deal, View
from rummikub._models.melds import Meld, TableLike
from rummikub._models.moves import Move, MoveLike, as_move
from rummikub._models.scores import MatchScore
from rummikub._models.tiles import NO_TILES, Tiles
from rummikub._models.verdicts import Violation, judgement
from rummikub.v1 import matches_pb2


class Seat(Model, of=matches_pb2.Seat, strict=True):
    """Who sits in one seat of a match: `Seat()` is a person, and `Seat("hard")` a bot."""

    bot: Level | None

    def __init__(self, bot: Level | str | None = None) -> None:
        Model.__init__(self, bot=bot)


class MatchPlay(Model, of=matches_pb2.MatchPlay, strict=True):
    """A person's move in a match. Take `seat` from your own login session."""

    seat: int
    move: Move

    def __init__(self, seat: int, move: MoveLike) -> None:
        Model.__init__(self, seat=seat, move=as_move(move))


class MatchTimeout(Model, of=matches_pb2.MatchTimeout, strict=True):
    """Your timer has run out. With a `stand_in`, a bot plays the turn and there is no penalty."""

    stand_in: Level | None
    table: tuple[Meld, ...]

    def __init__(self, *, stand_in: Level | str | None = None, table: TableLike = ()) -> None:
        Model.__init__(self, stand_in=stand_in, table=table)


class NextGame(Model, of=matches_pb2.NextGame, strict=True):
    """Deals the next game of a match."""


class GameRecord(Model, of=matches_pb2.GameRecord):
    """A deal and its moves, which `replay_game` and `review_game` take as it is."""

    deal: Deal
    moves: tuple[Move, ...] = ()


class MatchUpdate(Model, of=matches_pb2.MatchUpdate):
    """What one seat may know of a match. Send it to that seat as it is."""

    turn: str
    view: View
    events: tuple[GameEvent, ...] = ()
    drawn_tiles: Tiles = NO_TILES
    commitment: str
    score: MatchScore
    over: bool = False
    record: GameRecord | None = None
    game_number: int
    game_count: int


class MatchOutcome(Model, of=matches_pb2.MatchOutcome):
    """What a step did. Store `match`, which is secret, and send each seat its one of `updates`."""

    legal: bool
    violations: tuple[Violation, ...] = ()
    match: str | None = None
    updates: tuple[MatchUpdate, ...] = ()

    def __bool__(self) -> bool:
        return self.legal

    def __str__(self) -> str:
        return judgement(self.legal, NO_TILES, self.violations)
