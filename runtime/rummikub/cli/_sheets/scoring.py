"""A sheet's standings, by the one reading in which every game is one that the rules can give."""

from typing import NamedTuple

from rummikub._models.enums import Ending, ErrorCode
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
            scored = _score(read(), flags, ask)
            if not flags.players:
                unchecked = scored.sheet.reading == "left" or flags.cells == "scores"
                check_all_are_players(scored.sheet.games, zeros_are_players=unchecked)
            passed.append(scored)
        except SheetError as error:
            errors.append(error)
    if not passed:
        raise errors[0]
    # What was left passes too easily to show which way round a sheet is.
    if passed[1:] or (readers[1:] and passed[0].sheet.reading == "left"):
        row = passed[0].sheet.games[0].cells[0].row
        raise who_plays("either the columns or the rows could be the players", row)
    passed[0].sheet.notes[:0] = notes
    return passed[0]


def _score(sheet: Sheet, flags: SheetFlags, ask: Ask) -> Scored:
    if not sheet.games:
        raise malformed(
            "it has no game below its header, or its players need naming with --players"
        )
    # The engine would say so too, but only after each game had been scored.
    check_size(len(sheet.games), _MOST_GAMES, "games")
    check_cells([cell for game in sheet.games for cell in game.cells])
    games = from_totals(sheet.games) if flags.cells == "totals" else sheet.games
    numbers = {whole_number(cell.text) for game in games for cell in game.cells}
    told = None if flags.cells == "totals" else flags.cells
    if not told and numbers <= {0, 1}:
        raise _with_cures(games[0].error("every cell is 0 or 1, so they may be wins"), flags)
    reading = told or sheet.reading or ("scores" if any((n or 0) < 0 for n in numbers) else None)
    if reading == "scores" or (reading is None and None not in numbers):
        match, impossible = as_scores(games, ask)
        if match and (told or not impossible):
            return Scored(match, Sheet(games, sheet.notes, "scores"), impossible)
        if reading:
            totals_pass = not (flags.cells or as_scores(from_totals(games), ask)[1])
            raise _with_cures(impossible[0], flags, totals_pass)
    return Scored(_as_left(games, flags, ask), Sheet(games, sheet.notes, "left"), [])


def _with_cures(error: SheetError, flags: SheetFlags, totals_pass: bool = False) -> SheetError:
    cures = ["to leave out whatever is no player, give --players"] * (not flags.players)
    cures += [_AS_GIVEN] * (not flags.cells)
    cures = [_IF_TOTALS] if totals_pass else cures
    return SheetError("; ".join([error.detail, *cures]), error.row, ErrorCode(error.code))


def _as_left(games: list[Game], flags: SheetFlags, ask: Ask) -> MatchScore:
    try:
        results = [from_left(game, ask) for game in games]
    except SheetError as error:
        raise _with_cures(error, flags) from None
    blocked = [game for game, r in zip(games, results, strict=True) if r["ending"] != Ending.OUT]
    if flags.cells != "left" and 2 * len(blocked) > len(games):
        cause = f"nobody has 0, for going out, in {len(blocked):,} of {len(games):,} games"
        cures = f"; if those were blocked, give --cells left; {_IF_TOTALS}; {_AS_GIVEN}"
        raise blocked[0].error(cause if flags.cells else cause + cures)
    return match_of(games, results, ask)
