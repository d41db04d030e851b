"""Where a file's games are: on which worksheet, below which header, and which way round."""

from collections.abc import Callable
from functools import partial

from rummikub.cli._sheets.cells import is_result
from rummikub.cli._sheets.grid import Grid, turned
from rummikub.cli._sheets.headings import columns_of, header_of, is_like_a_game, may_be_a_name
from rummikub.cli._sheets.long import is_long, read_long
from rummikub.cli._sheets.players import is_among
from rummikub.cli._sheets.rows import worksheets
from rummikub.cli._sheets.values import Row, Sheet, SheetFlags, left_out, malformed
from rummikub.engine.rules.scoring.doubts import as_read
from rummikub.wire.constraints import constraints_of, field_named
from rummikub.wire.errors import describe

_MOST_SEATS = constraints_of(field_named("Result.scores")).max_items


def layouts(content: bytes, flags: SheetFlags) -> tuple[list[Callable[[], Sheet]], list[str]]:
    """The ways to read the games, and notes of what lies outside them."""
    found = worksheets(content)
    chosen = [name for name in found if len(found) == 1 or _may_hold_games(found[name])]
    if flags.worksheet is not None:
        chosen = [name for name in found if as_read(name) == as_read(flags.worksheet)]
    if len(chosen) != 1:
        has = "no worksheets" if "" in found else f"worksheets {', '.join(map(describe, found))}"
        raise malformed(f"it has {has}; --worksheet must name the one with the games")
    rows = found[chosen[0]]
    header, body = _header_and_body(rows, flags.players)
    # A title needs no mention, unless it could be a game.
    above = [row.number for row in rows if row.number < header.number and is_like_a_game(row)]
    unread = [name for name in found if found[name] and name not in chosen]
    notes = left_out("worksheets", unread) + left_out("rows", above)
    if is_long(header) and not any(is_among(t, flags.players) for t in header.cells.values()):
        return [partial(read_long, header, body, flags)], notes
    return [partial(g.read, flags.players) for g in _grids(header, body, flags.players)], notes


def _may_hold_games(rows: list[Row]) -> bool:
    header = header_of(rows)
    return header is not None and (is_long(header) or any(map(is_like_a_game, rows)))


def _header_and_body(rows: list[Row], named: tuple[str, ...]) -> tuple[Row, list[Row]]:
    """A header that comes again is dropped."""
    read = [(row, [*map(as_read, row.cells.values())]) for row in rows]
    for name in named:
        if not any(as_read(name) in texts for _, texts in read):
            raise malformed(f"{describe(name)} is in --players, but not in the sheet")
    across = (row for row, texts in read if named and {*map(as_read, named)} <= {*texts})
    if not (header := next(across, None) or header_of(rows)):
        needs = "it has no header with games below it, such as game,Ada,Bo or game,player,score"
        raise malformed(needs if rows else "it is empty")
    again = [*map(as_read, header.cells.values())]
    return header, [row for row, texts in read if row.number > header.number and texts != again]


def _grids(header: Row, body: list[Row], named: tuple[str, ...]) -> list[Grid]:
    """There are two where either the columns or the rows could be the players."""
    as_it_is = Grid(header, body)
    for row in (header, *body) if named else ():
        if columns := [column for column, text in row.cells.items() if is_among(text, named)]:
            return [as_it_is if row is header else turned(header, body, columns[0])]
    games = [row for row in body if any(map(is_result, row.cells.values()))]
    words = [c for row in games for c, text in row.cells.items() if not is_result(text)]
    column = min(columns_of(header, "player") or words, default=0)
    names = [row.cells[column] for row in games if may_be_a_name(row.cells.get(column, "0"))]
    across = [c for c, text in header.cells.items() if c != column and may_be_a_name(text)]
    # With two names to its left, a column headed player is of standings kept beside the games.
    of_players = column in columns_of(header, "player") and sum(c < column for c in across) < 2
    if names and (of_players or not across):
        return [turned(header, body, column)]
    has_heading = column in columns_of(header) and column not in columns_of(header, "game")
    if has_heading or not 2 <= len({*names}) == len(names) <= _MOST_SEATS:
        return [as_it_is]
    return [as_it_is, turned(header, body, column)]
