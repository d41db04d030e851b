"""Positions, and the moves that can be made in them."""

from collections.abc import Mapping
from types import EllipsisType
from typing import Any, ClassVar, Self, TypeAlias

from google.protobuf.message import Message

from rummikub._models.base import Model
from rummikub._models.enums import Take
from rummikub._models.errors import invalid
from rummikub._models.melds import Meld, TableLike, in_notation
from rummikub._models.tiles import Tile, TileLike, Tiles, TilesLike
from rummikub.v1 import turns_pb2


class Position(Model, of=turns_pb2.Position, strict=True):
    """What the player on turn can see. `top_discard` and `trump` are for the discard games."""

    table: tuple[Meld, ...]
    rack: Tiles
    opened: bool
    pool_size: int | None
    drawn: bool
    top_discard: Tile | None
    trump: Tile | None

    def __init__(
        self,
        table: TableLike = (),
        rack: TilesLike = (),
        *,
        opened: bool,
        pool_size: int | None = None,
        drawn: bool = False,
        top_discard: TileLike | None = None,
        trump: TileLike | None = None,
    ) -> None:
        Model.__init__(
            self,
            table=table,
            rack=rack,
            opened=opened,
            pool_size=pool_size,
            drawn=drawn,
            top_discard=top_discard,
            trump=trump,
        )

    def __str__(self) -> str:
        return f"table {in_notation(self.table) or 'empty'}, rack {self.rack or 'empty'}"


PositionLike: TypeAlias = Position | Mapping[str, Any]


class Move(Model, of=turns_pb2.Move, strict=True):
    """One of Play, Draw, Pass, Timeout, Declare and Resign. `Move.from_json` reads any of them."""

    _action: ClassVar[str | None] = None

    @classmethod
    def _wrap(cls, message: Message) -> Self:
        kind = _MOVES.get(message.WhichOneof("action"), Move)
        if not issubclass(kind, cls):
            raise invalid(None, f"the move is a {kind.__name__}, not a {cls.__name__}")
        move = object.__new__(kind)
        move.__dict__["_message"] = message
        return move

    @classmethod
    def _around(cls, body: Any) -> Any:
        return turns_pb2.Move(**{cls._action: body}) if cls._action else body

    def _body(self) -> Any:
        return getattr(self._message, self._action) if self._action else self._message

    def __str__(self) -> str:
        return type(self).__name__.lower()


def _turn(take: Take | None, action: str, discard: Tile | None) -> str:
    steps = (take and f"take the {take.lower()}", action, discard and f"discard {discard}")
    return ", ".join(step for step in steps if step) or "play nothing"


class Play(Move, body=turns_pb2.Move.Play):
    """Lays tiles. `table` is the whole table afterwards; empty means unchanged."""

    _action = "play"
    table: tuple[Meld, ...]
    take: Take | None
    discard: Tile | None

    def __init__(
        self,
        table: TableLike = (),
        *,
        take: Take | str | None = None,
        discard: TileLike | None = None,
    ) -> None:
        Model.__init__(self, table=table, take=take, discard=discard)

    def __str__(self) -> str:
        laid = f"play {in_notation(self.table)}" if self.table else ""
        return _turn(self.take, laid, self.discard)


class Draw(Move, body=turns_pb2.Move.Draw):
    """Draws from the pool. It ends the turn only in Sabra without `play_after_draw`."""

    _action = "draw"


class Pass(Move, body=turns_pb2.Move.Pass):
    """Ends a Sabra turn when the pool is empty, or the player has drawn."""

    _action = "pass_turn"


class Timeout(Move, body=turns_pb2.Move.Timeout):
    """The player ran out of time. A `table` needs the option `timeout_clears_table`."""

    _action = "timeout"
    table: tuple[Meld, ...]

    def __init__(self, table: TableLike = ()) -> None:
        Model.__init__(self, table=table)

    def __str__(self) -> str:
        return f"time out leaving {in_notation(self.table)}" if self.table else "time out"


class Declare(Move, body=turns_pb2.Move.Declare):
    """Wins International with a closed hand."""

    _action = "declare"
    take: Take | None
    discard: Tile | None

    def __init__(self, *, take: Take | str | None = None, discard: TileLike | None = None) -> None:
        Model.__init__(self, take=take, discard=discard)

    def __str__(self) -> str:
        return _turn(self.take, "declare", self.discard)


class Resign(Move, body=turns_pb2.Move.Resign):
    """Leaves the game. A replay needs `seat` for a player who resigned out of turn."""

    _action = "resign"
    seat: int | None

    def __init__(self, *, seat: int | EllipsisType = ...) -> None:
        Model.__init__(self, seat=given_seat(seat))


def given_seat(seat: int | EllipsisType) -> int | None:
    """None is what a failed look-up of a login gives, and must not move for somebody else."""
    if seat is None:
        raise invalid("seat", "seat is None; leave it out to move for whoever is on turn")
    return None if seat is ... else seat


_MOVES: dict[str | None, type[Move]] = {
    kind._action: kind for kind in (Play, Draw, Pass, Timeout, Declare, Resign)
}

MoveLike: TypeAlias = Move | TableLike | Mapping[str, Any]


def as_move(move: MoveLike | None) -> object:
    """A table stands for the play that leaves it."""
    if move is None or isinstance(move, Move | Mapping):
        return move
    if isinstance(move, str | Model):
        advice = "pass its `move`" if hasattr(move, "move") else 'try Draw(), or ["R4 R5 R6"]'
        detail = f"a move must be a Move or a list of melds, not a {type(move).__name__}: {advice}"
        raise invalid("move", detail)
    return {"play": {"table": move}}
