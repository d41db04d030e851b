"""A file's games, in whichever layout its header shows."""

from rummikub._enums import ErrorCode
from rummikub.cli._sheets.headings import has_a_row_for_each_player, header_and_body, is_like_a_game
from rummikub.cli._sheets.long import read_long
from rummikub.cli._sheets.rows import rows_of
from rummikub.cli._sheets.values import Holds, Sheet, SheetError, malformed
from rummikub.cli._sheets.wide import read_wide
from rummikub.wire.constraints import constraints_of, field_named


def read_sheet(content: bytes, holds: Holds | None) -> Sheet:
    rows = rows_of(content)
    header, body = header_and_body(rows)
    if has_a_row_for_each_player(header):
        sheet = read_long(header, body, holds)
    else:
        sheet = read_wide(header, body)
    if not sheet.games:
        raise malformed("there is no game below this header", header.number)
    # The engine would say so too, but only after each game had been scored.
    limit = constraints_of(field_named("ScoreMatchRequest.games")).max_items
    if len(sheet.games) > limit:
        detail = f"it has {len(sheet.games):,} games; the limit is {limit:,}"
        raise SheetError(detail, code=ErrorCode.LIMIT_EXCEEDED)
    # A title needs no mention, unless it could be a game.
    above = [row.number for row in rows if row.number < header.number and is_like_a_game(row)]
    return sheet._replace(left_out=sheet.left_out._replace(rows=above + sheet.left_out.rows))
