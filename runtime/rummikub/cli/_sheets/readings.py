"""A sheet's games as the engine scores them: as scores, as running totals, or as what was left."""

import re
from collections.abc import Callable
from typing import Any

from rummikub._models.enums import ErrorCode, MatchWarningCode
from rummikub._models.errors import InvalidRequestError
from rummikub._models.scores import MatchScore
from rummikub.cli._names import in_names, seat_in
from rummikub.cli._sheets.cells import whole_number
from rummikub.cli._sheets.values import Cell, Game, SheetError

Ask = Callable[[dict[str, Any]], Any]
Result = dict[str, Any]

_GAME = re.compile(r"games\[(\d+)\]")


def from_totals(games: list[Game]) -> list[Game]:
    """Where some gain and some lose, a total that stays sat out. If all stay, it is no game."""
    totals: dict[str, int] = {}
    played = []
    for game in games:
        changes = {cell: _number(cell) - totals.get(cell.player, 0) for cell in game.cells}
        totals |= {cell.player: _number(cell) for cell in game.cells}
        all_played = not min(changes.values()) < 0 < max(changes.values())
        cells = [cell._replace(text=str(n)) for cell, n in changes.items() if n or all_played]
        played += [game._replace(cells=cells)] if any(changes.values()) else []
    return played or games


def as_scores(games: list[Game], ask: Ask) -> tuple[MatchScore | None, list[SheetError]]:
    """The match, if the engine can add it up, and the games that the rules cannot give."""
    results = [{"scores": [*map(_number, game.cells)]} for game in games]
    try:
        match = match_of(games, results, ask)
    except SheetError as error:
        return None, [error]
    impossible = []
    for warning in match.warnings:
        said = warning.message
        if warning.code == MatchWarningCode.SCORES_LOOK_LIKE_PENALTIES:
            said = "no score is negative; if they are the points left, give --cells left"
        if warning.game_index is not None:
            impossible.append(games[warning.game_index].error(said, ErrorCode.IMPOSSIBLE_SCORES))
    return match, impossible


def from_left(game: Game, ask: Ask) -> Result:
    players = [
        {"rack": cell.text} if (points := whole_number(cell.text)) is None else {"penalty": points}
        for cell in game.cells
    ]
    try:
        result = ask({"players": players})
    except InvalidRequestError as error:
        if error.field == "winType":
            detail = "these rules score how each game was won, which what was left does not show"
            raise SheetError(f"{detail}; write the scores in the sheet") from None
        if (error.field or "").startswith("players"):
            raise _refused(game, error) from None
        raise
    # Not its breakdown, with which a long match would be too large to send.
    return {"scores": result.scores, "winners": result.winners, "ending": result.ending}


def match_of(games: list[Game], results: list[Result], ask: Ask) -> MatchScore:
    ids = ({"playerIds": [cell.player for cell in game.cells]} for game in games)
    try:
        # As given, the warnings name every game that would be IMPOSSIBLE_SCORES.
        match: MatchScore = ask({"games": [*map(dict.__or__, results, ids)], "asGiven": True})
    except InvalidRequestError as error:
        if found := _GAME.match(error.field or ""):
            raise _refused(games[int(found[1])], error) from None
        raise
    return match


def _number(cell: Cell) -> int:
    if (number := whole_number(cell.text)) is None:
        raise cell.error("but a minus, a heading or --cells says that the cells are not tiles")
    return number


def _refused(game: Game, error: InvalidRequestError) -> SheetError:
    names = [cell.player for cell in game.cells]
    if len(names) == 1:
        return game.error(f"only {names[0]} has a result, and a game needs two")
    first: dict[str, int] = {}
    if twice := [seat for seat, name in enumerate(names) if first.setdefault(name, seat) < seat]:
        return game.error(f"{names[twice[0]]} has two results", seat=twice[0])
    return game.error(in_names(error, names), error.code, seat_in(error) or 0)
