"""A run of `score`, which also reads sheets, names players, and prints warnings and CSV."""

import io
import sys
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from rummikub._models.base import Model
from rummikub._models.errors import InvalidRequestError, invalid
from rummikub._models.scores import MatchScore
from rummikub.cli import _streams, _terminal
from rummikub.cli._files import Entry
from rummikub.cli._flags import given
from rummikub.cli._names import in_names, seat_in
from rummikub.cli._session import Place, Session, named
from rummikub.cli._sheets.rows import MOST_BYTES, is_sheet
from rummikub.cli._sheets.scoring import score_sheet
from rummikub.cli._sheets.values import SheetError, SheetFlags
from rummikub.cli._standings import standings_csv


class _SheetFile(NamedTuple):
    content: bytes


class ScoreSession(Session):
    def __init__(
        self, sheet: SheetFlags, as_csv: bool, names: Sequence[str], **settings: Any
    ) -> None:
        self._sheet, self._as_csv, self._names = sheet, as_csv, names
        self._wrote_csv = False
        super().__init__(**settings)

    def _entries(self, name: str, file: "io.BufferedReader[Any]") -> Iterable[Entry]:
        if is_sheet(name, file.peek()):
            return [Entry(0, _SheetFile(file.read(MOST_BYTES + 1)))]
        return super()._entries(name, file)

    def _answer(self, request: object, place: Place) -> None:
        if isinstance(request, _SheetFile):
            return self._answer_sheet(request.content, place)
        if isinstance(request, dict) and (written := given(self._sheet._asdict())):
            raise invalid(None, f"--{min(written)} is for a sheet, and this is JSON")
        answer = self._game_with_names(request) if self._names else self._call(request)
        self._show(answer, place)
        if isinstance(answer, MatchScore) and not self._as_json:
            for warning in answer.warnings:
                _remark(f"warning: {warning} ({warning.code})", place)

    def _answer_sheet(self, content: bytes, place: Place) -> None:
        try:
            match, sheet, impossible = score_sheet(content, self._sheet, self._call)
        except SheetError as error:
            return self._fail(error, _at(place, error.row))
        self._show(match, place)
        if not (self._as_json or self._as_csv):
            games = f"{len(sheet.games):,} game{'' if len(sheet.games) == 1 else 's'}"
            held = "scores" if sheet.reading == "scores" else "what was left on the racks"
            running = "running totals of " if self._sheet.cells == "totals" else ""
            _terminal.say(sys.stdout, f"read {games} as {running}{held}")
        # With --json too, whose answer knows nothing of rows and columns.
        for note in sheet.notes:
            _remark(f"note: {note}", place)
        for game in impossible:
            _remark(f"warning: {game.detail}", _at(place, game.row))

    def _game_with_names(self, request: object) -> Model:
        try:
            return self._call(request).replace(player_ids=self._names)
        except InvalidRequestError as error:
            if self._as_json or seat_in(error) is None:
                raise
            raise invalid(None, in_names(error, self._names), error.code) from None

    def _show(self, answer: Model, place: Place) -> None:
        if not self._as_csv:
            return super()._show(answer, place)
        if not isinstance(answer, MatchScore):
            raise invalid(None, "--csv prints a match's standings, and this is no match")
        if self._wrote_csv:
            raise invalid(None, "--csv prints the standings of one match, and this is another")
        self._wrote_csv = True
        lines = [*standings_csv(answer)]
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8")  # the locale's may lack a name's letters
            if not all(map(str.isascii, lines)):
                sys.stdout.write("\ufeff")  # or Excel would take the accents for Windows-1252
        for line in lines:
            _terminal.write(sys.stdout, line)


def _at(place: Place, row: int | None) -> Place:
    return place | {"row": row} if row else place


def _remark(text: str, place: Place) -> None:
    with _streams.complaining():
        _terminal.say(sys.stderr, text, named(place))
