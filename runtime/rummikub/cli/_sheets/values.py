"""What a sheet is read into, and what can be wrong with it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rummikub._enums import ErrorCode
from rummikub._errors import InvalidRequestError

Holds = Literal["scores", "left"]


class Row(NamedTuple):
    number: int  # as the spreadsheet shows it
    cells: dict[int, str]  # those that are not empty, by column from 0


class Cell(NamedTuple):
    """What the sheet has for one player in one game."""

    row: int
    player: str
    text: str
    game: str = "this game"  # in words, where the row alone does not show which


class Remark(NamedTuple):
    text: str
    row: int | None = None


class LeftOut(NamedTuple):
    """What a sheet holds that is in none of its games."""

    columns: list[str]
    rows: list[int]
    players: list[str]  # who have no result


class Sheet(NamedTuple):
    games: list[list[Cell]]
    holds: Holds | None  # if the header says
    left_out: LeftOut
    warnings: Sequence[Remark] = ()


class SheetError(InvalidRequestError):
    def __init__(
        self, detail: str, row: int | None = None, code: ErrorCode = ErrorCode.INVALID_VALUE
    ) -> None:
        super().__init__(detail, code, 400)
        self.row = row


def malformed(detail: str, row: int | None = None) -> SheetError:
    """The error for a file that is not laid out as a sheet."""
    return SheetError(detail, row, ErrorCode.MALFORMED_REQUEST)
