"""A game's moves, each beside the biggest play that there was."""

from rummikub._models.base import Model
from rummikub._models.changes import GameEvent
from rummikub._models.games import Game
from rummikub._models.hints import Suggestion
from rummikub._models.moves import Move
from rummikub._models.tiles import NO_TILES, Tiles
from rummikub._models.verdicts import Violation
from rummikub.v1 import reviews_pb2


class ReviewedTurn(Model, of=reviews_pb2.ReviewedTurn):
    """One move. Unless `best` is `optimal`, a bigger play or a win may have been overlooked."""

    seat: int
    move: Move
    played: Tiles = NO_TILES
    best: Suggestion
    missed_win: bool = False


class Review(Model, of=reviews_pb2.ReviewGameResponse):
    """All that a Replay has, and one of `turns` for each legal move."""

    game: Game
    legal: bool
    move_index: int | None = None
    violations: tuple[Violation, ...] = ()
    commitment: str = ""
    events: tuple[GameEvent, ...] = ()
    turns: tuple[ReviewedTurn, ...] = ()
    unproved_turns: tuple[int, ...] = ()

    def __bool__(self) -> bool:
        return self.legal
