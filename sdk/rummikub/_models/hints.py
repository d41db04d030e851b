"""What the solver finds."""

from rummikub._models.base import Model
from rummikub._models.changes import MeldChange
from rummikub._models.enums import MoveReason
from rummikub._models.melds import Meld, in_notation
from rummikub._models.moves import Move
from rummikub._models.tiles import NO_TILES, Tiles
from rummikub._models.verdicts import Violation
from rummikub.v1 import hints_pb2


class Suggestion(Model, of=hints_pb2.Suggestion):
    """A legal move. It is `optimal` if it is proved that none does better."""

    move: Move
    played: Tiles = NO_TILES
    optimal: bool = False
    changes: tuple[MeldChange, ...] = ()
    goes_out: bool = False
    reason: MoveReason | None = None
    alternatives: tuple["Suggestion", ...] = ()
    alternatives_proved: bool | None = None

    def __str__(self) -> str:
        return str(self.move)


class Repair(Model, of=hints_pb2.Repair):
    """The legal move nearest to an illegal play, and the tiles `returned` to the rack."""

    move: Move
    played: Tiles = NO_TILES
    returned: Tiles = NO_TILES
    optimal: bool = False
    changes: tuple[MeldChange, ...] = ()
    violations: tuple[Violation, ...] = ()

    def __str__(self) -> str:
        return f"{self.move} (take back {self.returned})" if self.returned else str(self.move)


class Arrangement(Model, of=hints_pb2.Arrangement):
    """Melds, with as few tiles left over as possible."""

    complete: bool
    melds: tuple[Meld, ...] = ()
    leftover: Tiles = NO_TILES
    optimal: bool = False

    def __str__(self) -> str:
        melds = in_notation(self.melds) or "no melds"
        return f"{melds} (left over: {self.leftover})" if self.leftover else melds
