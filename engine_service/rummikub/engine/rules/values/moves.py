"""Positions, moves and verdicts."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from rummikub.engine.contract.enums import MeldKind, Take, WinType
from rummikub.engine.rules.values.melds import Meld, Reading
from rummikub.engine.rules.values.tiles import Tile
from rummikub.engine.rules.values.violations import Violation

# As it was sent, it may have empty rows. The rules skip them, and a violation's indexes count them.
Table: TypeAlias = tuple[Meld, ...]


def without_empty_rows(table: Table) -> Table:
    return tuple([meld for meld in table if meld.tiles])


class Position(NamedTuple):
    """What the player on turn can see."""

    table: Table
    rack: tuple[Tile, ...]  # the tile drawn last comes last
    opened: bool
    pool_size: int | None = None  # None: not empty
    drawn: bool = False
    top_discard: Tile | None = None
    trump: Tile | None = None

    def face_up(self, take: Take | None) -> Tile | None:
        """The tile that a move takes, if it takes one and there is one."""
        if take is None:
            return None
        return self.top_discard if take == Take.DISCARD else self.trump

    def without_empty_rows(self) -> "Position":
        table = without_empty_rows(self.table)
        return self if len(table) == len(self.table) else self._replace(table=table)


@dataclass(frozen=True, slots=True)
class Play:
    table: Table = ()  # empty: unchanged
    take: Take | None = None
    discard: Tile | None = None


@dataclass(frozen=True, slots=True)
class Draw:
    """Takes from the pool."""


@dataclass(frozen=True, slots=True)
class Pass:
    """Ends a Sabra turn with nothing laid and nothing more drawn."""


@dataclass(frozen=True, slots=True)
class Timeout:
    """The player ran out of time."""

    table: Table = ()  # empty: put back as it was


@dataclass(frozen=True, slots=True)
class Declare:
    """Wins International by showing a closed hand."""

    take: Take | None = None
    discard: Tile | None = None


@dataclass(frozen=True, slots=True)
class Resign:
    seat: int | None = None


Move: TypeAlias = Play | Draw | Pass | Timeout | Declare | Resign


def table_of(move: Move) -> Table:
    """The table that a move was sent with. Empty if it leaves the table as it was."""
    return move.table if isinstance(move, Play | Timeout) else ()


# The parts of a closed hand, each with its kind. Pairs and the mosaic have none.
HandLayout: TypeAlias = tuple[tuple[tuple[Tile, ...], MeldKind | None], ...]


class ClosedHand(NamedTuple):
    name: str
    points: int
    layout: HandLayout


class Verdict(NamedTuple):
    """The judgement of a move, which is legal if it has no violations."""

    violations: tuple[Violation, ...] = ()
    readings: tuple[Reading | None, ...] = ()  # of the move's table; None for an invalid meld
    played: tuple[Tile, ...] = ()
    position: Position | None = None  # when legal; its rack lacks the tiles still to be drawn
    opening_value: int | None = None
    goes_out: bool = False
    draw_count: int = 0
    win_type: WinType | None = None
    closed_hand: ClosedHand | None = None

    @property
    def legal(self) -> bool:
        return not self.violations
