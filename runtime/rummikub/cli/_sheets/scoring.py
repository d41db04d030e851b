"""A sheet's games as requests, and what the engine says of them in terms of the sheet's rows."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from rummikub._enums import Ending, ErrorCode, MatchWarningCode
from rummikub._errors import InvalidRequestError
from rummikub._models.scores import MatchScore, MatchWarning
from rummikub.cli._names import in_names, seat_in
from rummikub.cli._sheets.cells import fault_in, whole_number
from rummikub.cli._sheets.values import Cell, Holds, LeftOut, Remark, Sheet, SheetError
from rummikub.wire.errors import describe

Ask = Callable[[dict[str, Any]], Any]

_MOST_ERRORS = 20
_GAME = re.compile(r"games\[(\d+)\]")


class ScoredSheet(NamedTuple):
    match: MatchScore
    summary: str  # how the sheet was read
    notes: list[str]  # what was left out
    warnings: list[Remark]


def score_sheet(sheet: Sheet, flag: Holds | None, ask: Ask) -> ScoredSheet:
    """`flag` is --cells. Raises a SheetError, or a group with one for each bad game."""
    told = flag or sheet.holds
    cells = (cell for game in sheet.games for cell in game)
    negative = next((cell for cell in cells if (whole_number(cell.text) or 0) < 0), None)
    holds = told or ("scores" if negative else "left")
    why = f", since row {negative.row} has a negative number" if negative and not told else ""

    results, errors = [], []
    for game in sheet.games:
        try:
            _check_cells(game)
            result = _as_scores(game, why) if holds == "scores" else _from_left(game, ask)
            results.append(result | {"playerIds": [cell.player for cell in game]})
        except SheetError as error:
            if error.row is None:
                raise
            errors.append(error)
            if len(errors) == _MOST_ERRORS:
                errors.append(SheetError(f"the games after row {error.row} were not checked"))
                break
    if errors:
        raise ExceptionGroup("games that cannot be right", errors)

    match = _match(sheet, results, ask)
    if flag != "scores":
        _refuse_impossible_games(sheet, match)
    warnings = [*sheet.warnings, *([] if flag else _doubts_about_blocked(results))]
    warnings += (_in_rows(warning, sheet, match) for warning in match.warnings)
    return ScoredSheet(match, _summary(sheet, holds), [*_notes(sheet.left_out)], warnings)


def _fault(cell: Cell, reason: str) -> SheetError:
    return SheetError(f"{cell.player} has {describe(cell.text)}, {reason}", cell.row)


def _check_cells(game: list[Cell]) -> None:
    for cell in game:
        if reason := fault_in(cell.text):
            raise _fault(cell, reason)
    if len(game) == 1:
        detail = f"only {game[0].player} has a result in {game[0].game}, and a game needs two"
        raise SheetError(detail, game[0].row)


def _as_scores(game: list[Cell], why: str) -> dict[str, Any]:
    scores = [whole_number(cell.text) for cell in game]
    if None in scores:
        raise _fault(game[scores.index(None)], f"but the sheet is read as scores{why}")
    return {"scores": scores}


def _from_left(game: list[Cell], ask: Ask) -> dict[str, Any]:
    players = [
        {"rack": cell.text} if (points := whole_number(cell.text)) is None else {"penalty": points}
        for cell in game
    ]
    try:
        result = ask({"players": players})
    except InvalidRequestError as error:
        if error.field == "winType":
            raise SheetError(
                "these rules score how each game was won, which what was left does not show; "
                "write the scores in the sheet"
            ) from None
        if (error.field or "").startswith("players"):
            raise _in_game(error, game) from None
        raise
    # Not its breakdown, with which a long match would be too large to send.
    return {"scores": result.scores, "winners": result.winners, "ending": result.ending}


def _match(sheet: Sheet, results: list[dict[str, Any]], ask: Ask) -> MatchScore:
    try:
        # As given, since the warnings name every impossible game, and the error only the first.
        match: MatchScore = ask({"games": results, "asGiven": True})
    except InvalidRequestError as error:
        if game := _GAME.match(error.field or ""):
            raise _in_game(error, sheet.games[int(game[1])]) from None
        raise
    return match


def _refuse_impossible_games(sheet: Sheet, match: MatchScore) -> None:
    errors = []
    for warning in match.warnings[:_MOST_ERRORS]:
        if warning.game_index is not None:
            text, row = _in_rows(warning, sheet, match)
            detail = f"{text}; to add the scores up as they are, give --cells scores"
            errors.append(SheetError(detail, row, ErrorCode.IMPOSSIBLE_SCORES))
    if errors:
        raise ExceptionGroup("games that cannot be right", errors)


def _in_game(error: InvalidRequestError, game: list[Cell]) -> SheetError:
    detail = in_names(error, [cell.player for cell in game])
    return SheetError(detail, game[seat_in(error) or 0].row, error.code)


def _doubts_about_blocked(results: list[dict[str, Any]]) -> Iterator[Remark]:
    """Two habits look like a sheet of blocked games: leaving out the minus, and the winner's 0."""
    blocked = [result.get("ending") not in (None, Ending.OUT) for result in results]
    if len(blocked) > 1 and all(blocked):
        yield Remark(
            "no cell is negative or 0, so every game was scored as blocked; write 0 for a player "
            "who went out, or a minus before each loser's score, or give --cells"
        )


def _in_rows(warning: MatchWarning, sheet: Sheet, match: MatchScore) -> Remark:
    text = warning.message
    if warning.code == MatchWarningCode.SCORES_LOOK_LIKE_PENALTIES:
        text = "these scores look like the points left; if the sheet holds those, give --cells left"
    if warning.game_index is None:
        names = {match.player_ids[player] for player in warning.players[1:]}
        row = next(
            (cell.row for game in sheet.games for cell in game if cell.player in names), None
        )
    else:
        row = sheet.games[warning.game_index][0].row
    return Remark(f"{text} ({warning.code})", row)


def _summary(sheet: Sheet, holds: Holds) -> str:
    games = f"{len(sheet.games):,} game{'' if len(sheet.games) == 1 else 's'}"
    return f"read {games} as {'scores' if holds == 'scores' else 'what was left on the racks'}"


def _notes(left_out: LeftOut) -> Iterator[str]:
    for kind, items in (
        ("columns left out", [*map(describe, left_out.columns)]),
        ("rows left out, as totals or titles", [*map(str, left_out.rows)]),
        ("players left out, who have no result", [*map(describe, left_out.players)]),
    ):
        if items:
            yield f"{kind}: {', '.join(items)}"
