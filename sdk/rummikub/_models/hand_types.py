"""International's table of closed hands."""

from collections.abc import Iterable

from rummikub._models.base import Model
from rummikub._models.enums import HandShape
from rummikub.v1 import rules_pb2


class ClosedHandType(Model, of=rules_pb2.ClosedHandType, strict=True):
    """One row of International's table of closed hands. `points` go by the number of jokers."""

    name: str
    shape: HandShape | None
    meld_count: int | None
    color_count: int | None
    numbers: tuple[int, ...]
    max_total: int | None
    points: tuple[int, ...]

    def __init__(
        self,
        name: str,
        shape: HandShape | str,
        *,
        points: Iterable[int],
        meld_count: int | None = None,
        color_count: int | None = None,
        numbers: Iterable[int] = (),
        max_total: int | None = None,
    ) -> None:
        Model.__init__(
            self,
            name=name,
            shape=shape,
            meld_count=meld_count,
            color_count=color_count,
            numbers=numbers,
            max_total=max_total,
            points=points,
        )
