"""What a sheet is read into, and what can be wrong with it."""

from typing import Literal, NamedTuple

from rummikub._models.enums import ErrorCode
from rummikub._models.errors import InvalidRequestError
from rummikub.wire.errors import describe

Reading = Literal["scores", "left", "totals"]
_INVALID = ErrorCode.INVALID_VALUE


class SheetError(InvalidRequestError):
    def __init__(self, detail: str, row: int | None = None, code: ErrorCode = _INVALID) -> None:
        super().__init__(detail, code, 400)
        self.row = row


class Row(NamedTuple):
    number: int  # as the spreadsheet shows it
    cells: dict[int, str]  # those that are not empty, by column from 1


class Cell(NamedTuple):
    """What the sheet has for one player in one game."""

    row: int
    player: str
    text: str

    def error(self, reason: str) -> SheetError:
        return SheetError(f"{self.player} has {describe(self.text)}, {reason}", self.row)


class Game(NamedTuple):
    cells: list[Cell]
    name: str = ""  # where its row alone does not show which game it is

    def error(self, why: str, code: ErrorCode = _INVALID, seat: int = 0) -> SheetError:
        detail = f"in {self.name}, {why}" if self.name else why
        return SheetError(detail, self.cells[seat].row, code)


class Sheet(NamedTuple):
    games: list[Game]
    notes: list[str]  # what was left out, or counted twice
    reading: Reading | None = None  # what its cells hold, where that is known


class SheetFlags(NamedTuple):
    cells: Reading | None
    players: tuple[str, ...]
    worksheet: str | None


def malformed(detail: str, row: int | None = None) -> SheetError:
    """The error for a file that is not laid out as a sheet."""
    return SheetError(detail, row, ErrorCode.MALFORMED_REQUEST)


def check_size(size: int, limit: int, unit: str) -> None:
    if size > limit:
        raise SheetError(f"it is over the limit of {limit:,} {unit}", code=ErrorCode.LIMIT_EXCEEDED)


def left_out(kind: str, items: list[str] | list[int]) -> list[str]:
    return [f"{kind} left out: {', '.join(map(describe, items))}"] if items else []
