"""What the service makes of a meld or a move."""

from collections.abc import Iterable

from rummikub._models.base import Model
from rummikub._models.enums import ErrorCode, ViolationCause, ViolationCode, WinType
from rummikub._models.melds import ClosedHand, JokerReading, Meld, Reading
from rummikub._models.moves import Position
from rummikub._models.options import Rules
from rummikub._models.tiles import NO_TILES, Tiles
from rummikub.v1 import errors_pb2, moves_pb2, turns_pb2


class TriedOpening(Model, of=turns_pb2.TriedOpening):
    """An opening after which a play goes wrong. `meld_index` is set if one of `melds` is blamed."""

    melds: tuple[Meld, ...] = ()
    meld_index: int | None = None


class Violation(Model, of=turns_pb2.Violation):
    """One fault. `meld_index` is into the move's table, `old_meld_index` into the position's."""

    code: ViolationCode
    message: str
    meld_index: int | None = None
    old_meld_index: int | None = None
    tile_indexes: tuple[int, ...] = ()
    tiles: Tiles = NO_TILES
    required: int | None = None
    actual: int | None = None
    options: Rules | None = None
    cause: ViolationCause | None = None
    opening: TriedOpening | None = None

    def __str__(self) -> str:
        return self.message


def reasons(violations: Iterable[Violation]) -> str:
    return "; ".join(map(str, violations))


def judgement(legal: bool, played: Tiles, violations: Iterable[Violation]) -> str:
    if not legal:
        return f"illegal: {reasons(violations)}"
    return f"legal: plays {played}" if played else "legal"


class Verdict(Model, of=turns_pb2.Verdict):
    """The judgement of a move. `position` is the one after it, and None if it is illegal."""

    legal: bool
    violations: tuple[Violation, ...] = ()
    readings: tuple[Reading, ...] = ()
    played: Tiles = NO_TILES
    opening_value: int | None = None
    goes_out: bool = False
    win_type: WinType | None = None
    position: Position | None = None
    draw_count: int = 0
    closed_hand: ClosedHand | None = None

    def __bool__(self) -> bool:
        return self.legal

    def __str__(self) -> str:
        said = judgement(self.legal, self.played, self.violations)
        return f"{said} and goes out" if self.goes_out else said


class MeldVerdict(Model, of=moves_pb2.ValidateMeldResponse):
    """The judgement of one meld. `meld` is in order and with its kind, and None if invalid."""

    valid: bool
    meld: Meld | None = None
    value: int = 0
    jokers: tuple[JokerReading, ...] = ()
    order: tuple[int, ...] = ()
    violations: tuple[Violation, ...] = ()

    def __bool__(self) -> bool:
        return self.valid

    def __str__(self) -> str:
        if not self.valid:
            return f"invalid: {reasons(self.violations)}"
        return f"valid: {self.meld} is worth {self.value}"


class ErrorDetail(Model, of=errors_pb2.Error):
    """Why one request among several could not be judged."""

    status: int
    title: str
    detail: str
    code: ErrorCode
    field: str | None = None

    def __str__(self) -> str:
        return f"error: {self.detail}"


class BatchResult(Model, of=moves_pb2.BatchResult):
    """The answer to one request of a batch: a verdict or an error."""

    verdict: Verdict | None = None
    error: ErrorDetail | None = None

    def __bool__(self) -> bool:
        return bool(self.verdict)

    def __str__(self) -> str:
        return str(self.error or self.verdict)


class PresetVerdict(Model, of=moves_pb2.PresetVerdict):
    """What one preset makes of a move: a verdict, or an error if the position cannot arise."""

    preset: str
    verdict: Verdict | None = None
    error: ErrorDetail | None = None

    def __bool__(self) -> bool:
        return bool(self.verdict)

    def __str__(self) -> str:
        return f"{self.preset}: {self.error or self.verdict}"


class RuleChange(Model, of=moves_pb2.RuleChange):
    """One option, as JSON names it, and its new value as text. `rules` have the change made."""

    option: str
    value: str
    rules: Rules

    def __str__(self) -> str:
        return f"{self.option}={self.value}"


class Comparison(Model, of=moves_pb2.CompareMoveResponse):
    """What every Sabra preset makes of a move, and from `verdict` on, the rules that were sent."""

    results: tuple[PresetVerdict, ...] = ()
    legal_in: tuple[str, ...] = ()
    verdict: Verdict | None = None
    error: ErrorDetail | None = None
    would_allow: tuple[RuleChange, ...] = ()

    def __str__(self) -> str:
        return "\n".join(map(str, self.results))
