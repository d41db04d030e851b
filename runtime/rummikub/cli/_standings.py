"""A match's standings as CSV that is safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator

from rummikub._models.scores import MatchScore
from rummikub.cli._reports import names_in
from rummikub.cli._terminal import printable

# A spreadsheet that splits at semicolons starts a cell after each one, quoted or not.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])')
# The characters that a terminal obeys. A joiner or a wide space is part of a name, and stays.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def standings_csv(match: MatchScore) -> Iterator[str]:
    names = names_in(match)
    yield _line("rank", "player", "total", "gamesWon", "gamesPlayed")
    for row in match.standings:
        name = _as_text(names[row.player])
        yield _line(row.rank, name, row.total, row.games_won, row.games_played)


def _as_text(name: str) -> str:
    return _FORMULA.sub(r"\1'", _CONTROL.sub(lambda found: printable(found[0]), name))


def _line(*cells: object) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(cells)
    return line.getvalue()
