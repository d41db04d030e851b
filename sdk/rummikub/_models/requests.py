"""Requests about a move, which start from a position or from a seat's view."""

from collections.abc import Mapping

from rummikub._models.base import Model
from rummikub._models.games import View
from rummikub._models.moves import Move, MoveLike, Position, PositionLike, as_move
from rummikub._models.options import Rules
from rummikub._models.rules import RulesLike, as_rules
from rummikub.v1 import moves_pb2


def position_or_view(start: PositionLike | View | None) -> dict[str, object]:
    """The field of a request that it belongs in."""
    is_view = isinstance(start, View) or (isinstance(start, Mapping) and "position" in start)
    return {"view" if is_view else "position": start}


class MoveRequest(Model, of=moves_pb2.ValidateMoveRequest, strict=True):
    """One request of `validate_batch`. A seat's View may stand in place of the position."""

    position: Position | None
    view: View | None
    move: Move
    rules: Rules | None
    language: str | None

    def __init__(
        self,
        position: PositionLike | View | None,
        move: MoveLike,
        *,
        rules: RulesLike | None = None,
        language: str | None = None,
        view: View | None = None,
    ) -> None:
        start = {"view": view} | position_or_view(position)
        Model.__init__(self, rules=as_rules(rules), move=as_move(move), language=language, **start)
