"""A sheet's standings, by the one reading in which every game is one that the rules can give."""

from typing import NamedTuple

from rummikub._enums import Ending, ErrorCode
from rummikub._models.scores import MatchScore
from rummikub.cli._sheets.cells import check_cells, whole_number
from rummikub.cli._sheets.layouts import layouts
from rummikub.cli._sheets.players import check_all_are_players, who_plays
from rummikub.cli._sheets.readings import Ask, as_scores, from_left, from_totals, match_of
from rummikub.cli._sheets.values import Game, Sheet, SheetError, SheetFlags, check_size, malformed
from rummikub.wire.constraints import constraints_of, field_named

_MOST_GAMES = constraints_of(field_named("ScoreMatchRequest.games")).max_items
_AS_GIVEN = "to add the cells up as they are, give --cells scores"
_IF_TOTALS = "if they are running totals, give --cells totals"


class Scored(NamedTuple):
    match: MatchScore
    sheet: Sheet  # as it was read
    impossible: list[SheetError]  # games that were added up all the same, on request


def score_sheet(content: bytes, flags: SheetFlags, ask: Ask) -> Scored:
    readers, notes = layouts(content, flags)
    passed, errors = [], []
    for read in readers:
        try:
            passed.append(_score(read(), flags, ask))
        except SheetError as error:
            errors.append(error)
    if not passed:
        raise errors[0]
    if passed[1:]:
        one, other = (scored.sheet.games[0].cells[0] for scored in passed)
        doubt = f"both the columns, as {one.player}, and the rows, as {other.player}, could play"
        raise who_plays(doubt, one.row)
    passed[0].sheet.notes[:0] = notes
    return passed[0]


def _score(sheet: Sheet, flags: SheetFlags, ask: Ask) -> Scored:
    if not sheet.games:
        raise malformed("it has no game below its header, or lacks the players' names")
    # The engine would say so too, but only after each game had been scored.
    check_size(len(sheet.games), _MOST_GAMES, "games")
    check_cells([cell for game in sheet.games for cell in game.cells])
    numbers = {whole_number(cell.text) for game in sheet.games for cell in game.cells}
    if not flags.cells and numbers <= {0, 1}:
        raise sheet.games[0].error(f"every cell is 0 or 1, so they may be wins; {_AS_GIVEN}")
    negative = any((number or 0) < 0 for number in numbers)
    reading = flags.cells or sheet.reading or ("scores" if negative else None)
    games = from_totals(sheet.games) if reading == "totals" else sheet.games

    match, impossible = None, list[SheetError]()
    if reading != "left" and (reading or None not in numbers):
        match, impossible = as_scores(games, ask)
    if match and (flags.cells == "scores" or not impossible):
        reading = reading or "scores"
    elif reading in ("scores", "totals"):
        totals_pass = not (flags.cells or as_scores(from_totals(games), ask)[1])
        raise _with_cures(impossible[0], flags, totals_pass)
    else:
        match, impossible, reading = _as_left(games, flags, ask), [], "left"
    if not flags.players:
        check_all_are_players(games, zeros_are_players=reading == "left" or flags.cells == "scores")
    return Scored(match, Sheet(games, sheet.notes, reading), impossible)


def _with_cures(error: SheetError, flags: SheetFlags, totals_pass: bool = False) -> SheetError:
    cures = ["if a column is no player's, give --players"] * (not flags.players)
    cures += [_AS_GIVEN] * (not flags.cells)
    cures = [_IF_TOTALS] if totals_pass else cures
    return SheetError("; ".join([error.detail, *cures]), error.row, ErrorCode(error.code))


def _as_left(games: list[Game], flags: SheetFlags, ask: Ask) -> MatchScore:
    try:
        results = [from_left(game, ask) for game in games]
    except SheetError as error:
        raise _with_cures(error, flags) from None
    blocked = [game for game, r in zip(games, results, strict=True) if r["ending"] != Ending.OUT]
    if not flags.cells and 2 * len(blocked) > len(games):
        raise blocked[0].error(
            f"nobody has 0 in {len(blocked):,} of {len(games):,} games; if those were blocked, "
            f"give --cells left; {_IF_TOTALS}; {_AS_GIVEN}"
        )
    return match_of(games, results, ask)
