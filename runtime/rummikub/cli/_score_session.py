"""A run of `score`, which also reads sheets, names players, and prints warnings and CSV."""

import io
import sys
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from rummikub._errors import InvalidRequestError, invalid
from rummikub._models.base import Model
from rummikub._models.scores import MatchScore
from rummikub.cli import _streams, _terminal
from rummikub.cli._files import Entry
from rummikub.cli._names import in_names, seat_in
from rummikub.cli._session import Place, Session, named
from rummikub.cli._sheets.reading import read_sheet
from rummikub.cli._sheets.rows import is_sheet, opens_with_a_word
from rummikub.cli._sheets.scoring import score_sheet
from rummikub.cli._sheets.values import Holds, SheetError
from rummikub.cli._standings import standings_csv


class _SheetFile(NamedTuple):
    content: bytes


class ScoreSession(Session):
    def __init__(
        self, cells: Holds | None, as_csv: bool, names: Sequence[str], **settings: Any
    ) -> None:
        self._cells, self._as_csv, self._names = cells, as_csv, names
        self._wrote_csv = False
        super().__init__(**settings)

    def _entries(self, name: str, file: "io.BufferedReader[Any]") -> Iterable[Entry]:
        if opens_with_a_word(file.peek()):
            file = io.BufferedReader(io.BytesIO(file.read()))
        if is_sheet(name, file.peek()):
            return [Entry(0, _SheetFile(file.read()))]
        return super()._entries(name, file)

    def _answer(self, request: object, place: Place) -> None:
        if isinstance(request, _SheetFile):
            return self._answer_sheet(request.content, place)
        if self._cells and isinstance(request, dict):
            raise invalid(None, "--cells is for a sheet, and this is JSON")
        answer = self._game_with_names(request) if self._names else self._call(request)
        self._show(answer, place)
        if isinstance(answer, MatchScore) and not self._as_json:
            for warning in answer.warnings:
                _remark(f"warning: {warning} ({warning.code})", place)

    def _answer_sheet(self, content: bytes, place: Place) -> None:
        try:
            scored = score_sheet(read_sheet(content, self._cells), self._cells, self._call)
        except SheetError as error:
            return self._fail(error, _at(place, error.row))
        except ExceptionGroup as group:
            for each in group.exceptions:
                assert isinstance(each, SheetError)
                self._fail(each, _at(place, each.row))
            return
        self._show(scored.match, place)
        if not (self._as_json or self._as_csv):
            _terminal.say(sys.stdout, scored.summary)
        # With --json too, whose answer knows nothing of rows and columns.
        for note in scored.notes:
            _remark(f"note: {note}", place)
        for warning in scored.warnings:
            _remark(f"warning: {warning.text}", _at(place, warning.row))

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
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8")  # the locale's may lack a name's letters
        for line in standings_csv(answer):
            _terminal.write(sys.stdout, line)


def _at(place: Place, row: int | None) -> Place:
    return place | {"row": row} if row else place


def _remark(text: str, place: Place) -> None:
    with _streams.complaining():
        _terminal.say(sys.stderr, text, named(place))
