"""A sheet with a column for each player and a row for each game, or the other way round."""

from dataclasses import dataclass

from rummikub.cli._sheets.cells import has_digit, is_result, whole_number
from rummikub.cli._sheets.headings import LABELS, RESULTS, columns_of, heading_of, names_a_game
from rummikub.cli._sheets.players import counts_up, is_among, who_plays
from rummikub.cli._sheets.values import Cell, Game, Row, Sheet, left_out, malformed
from rummikub.engine.rules.scoring.doubts import as_read
from rummikub.wire.errors import describe


@dataclass
class Grid:
    """The players are across `header`. If it is `turned`, its rows are the file's columns."""

    header: Row
    body: list[Row]
    turned: bool = False

    def read(self, named: tuple[str, ...]) -> Sheet:
        """`named` is --players."""
        labels = columns_of(self.header, "game") + columns_of(self.header, *LABELS)
        corner = min(self.header.cells) - 1  # which is often left empty, over the games' names
        label = next((c for c in labels if not is_among(self.header.cells[c], named)), corner)
        skipped = [row.number for row in self.body if self._is_no_game(row, label)]
        rows = [row for row in self.body if not self._is_no_game(row, label)]
        columns = [c for c, text in self.header.cells.items() if is_among(text, named)]
        columns = columns or self._players(rows, label)
        rows = [row for row in rows if row.cells.keys() & columns]
        self._check_games(rows, columns, label)

        shown = {as_read(self.header.cells[c]): self.header.cells[c] for c in reversed(columns)}
        names = {column: shown[as_read(self.header.cells[column])] for column in columns}
        games = [
            Game(
                [Cell(self._row(row, c), names[c], t) for c, t in row.cells.items() if c in names],
                self._name(row, label) if self.turned else "",
            )
            for row in rows
        ]
        read = {column for row in rows for column in row.cells if column in names}
        read |= {c for c, text in self.header.cells.items() if text.lower() in ("game", "round")}
        unread = [text for column, text in self.header.cells.items() if column not in read]
        across, down = ("rows", "columns") if self.turned else ("columns", "rows")
        notes = left_out(across, unread) + left_out(down, skipped)
        first: dict[object, Row] = {}
        for row in rows:
            if label in row.cells and first.setdefault((*row.cells.items(),), row) is not row:
                notes.append(f"{self._name(row, label)} is there twice, and both are counted")
        return Sheet(games, notes)

    def _row(self, row: Row, column: int) -> int:
        """The number in the file of the row that a cell is in."""
        return column if self.turned else row.number

    def _name(self, row: Row, label: int) -> str:
        place = f"{'column' if self.turned else 'row'} {row.number}"
        return f"{place} ({describe(row.cells[label])})" if label in row.cells else place

    def _is_no_game(self, row: Row, label: int) -> bool:
        text = row.cells.get(label, "")
        # With no label, the word is in whichever column had room for it, other than the notes.
        first = min(row.cells)
        by_label = has_digit(text) or first in columns_of(self.header, "other")
        if "total" in map(heading_of, [text] if by_label else [text, row.cells[first]]):
            return True
        others = [cell for column, cell in row.cells.items() if column != label]
        if others and not any(map(is_result, others)):
            # Across a whole row, words may be a second header, and that must not be passed over.
            return self.turned or len(others) == 1
        return self.turned and bool(heading_of(text)) and not has_digit(text)

    def _players(self, rows: list[Row], label: int) -> list[int]:
        """The columns that hold results, under what may be a name."""
        header = self.header
        filled = {c for row in rows for c, text in row.cells.items() if is_result(text)}
        players = [c for c, text in header.cells.items() if c in filled and not heading_of(text)]
        for column in sorted(filled - {*players}):
            text, own = header.cells.get(column, ""), [row for row in rows if column in row.cells]
            kind, numbers = heading_of(text), _numbers(own, column)
            if kind in RESULTS:
                doubt = f"{describe(text)} is nobody's: head the columns game, player and score"
                raise malformed(f"{doubt}, or name the players with --players", header.number)
            if not text and (column != label or not counts_up([0, *numbers])):
                doubt = f"{describe(own[0].cells[column])} stands under no name"
                raise who_plays(doubt, self._row(own[0], column))
            if not (text and players) or (len(numbers) > 1 and counts_up(numbers)):
                continue
            # Sum, No and Hand are surnames too. A running total, though, is there for each player.
            for_each = kind == "total" and len(columns_of(header, kind)) > 1
            between = players[0] < column < players[-1] and not for_each
            if between or any(_alone_went_out(row, column, players) for row in own):
                doubt = f"{describe(text)} is a heading, but its numbers may be a player's"
                raise who_plays(doubt, self._row(header, column))
        return players

    def _check_games(self, rows: list[Row], players: list[int], label: int) -> None:
        """Totals under a word that is not known here, or under none, can pass for a game."""
        labels = [label, *columns_of(self.header, *LABELS)]
        unnumbered = [r for r in rows if not any(has_digit(r.cells.get(c, "")) for c in labels)]
        sums = [sum(_numbers(rows[:-1], column)) for column in players]
        for row in unnumbered:
            numbers = [whole_number(row.cells.get(column, "0")) for column in players]
            # A date is often written once for a whole evening, but a game's number is not.
            needs_one = label in row.cells or label in columns_of(self.header, "game")
            if row is rows[-1] and len(rows) > 2 and any(sums) and numbers == sums:
                doubt = "is the sum of the games before it"
            elif needs_one and any(numbers) and 2 * len(unnumbered) <= len(rows):
                doubt = "has no number, and may be no game"
            else:
                continue
            cure = "label it Total, or if it is a game, give it a number under the heading game"
            raise malformed(f"{self._name(row, label)} {doubt}; {cure}", self._row(row, label))


def turned(header: Row, body: list[Row], names: int) -> Grid:
    """The grid of a sheet whose players are down the column `names`."""
    columns: dict[int, dict[int, str]] = {}
    for row in (header, *body):
        for column, text in row.cells.items():
            columns.setdefault(column, {})[row.number] = text
    across = Row(names, columns[names] | {header.number: "game"})
    games = [c for c in sorted(columns) if c > names or names_a_game(header.cells.get(c, ""))]
    return Grid(across, [Row(c, columns[c]) for c in games if c != names], turned=True)


def _numbers(rows: list[Row], column: int) -> list[int]:
    return [n for row in rows if (n := whole_number(row.cells.get(column, ""))) is not None]


def _alone_went_out(row: Row, column: int, players: list[int]) -> bool:
    others = [whole_number(row.cells[player]) for player in players if player in row.cells]
    held_tiles = bool(others) and all(number is None or number > 0 for number in others)
    return held_tiles and whole_number(row.cells[column]) == 0
