"""Who plays: names as they are typed, and columns that only look like a player's."""

import math
from collections.abc import Iterable
from itertools import pairwise

from rummikub.cli._sheets.cells import whole_number
from rummikub.cli._sheets.values import Game, SheetError
from rummikub.engine.rules.scoring.doubts import as_read
from rummikub.wire.errors import describe

_UNLIKELY = 0.05  # the chance below which a player who never has 0 is asked about


def is_among(name: str, players: Iterable[str]) -> bool:
    return as_read(name) in map(as_read, players)


def counts_up(numbers: list[int]) -> bool:
    """Whether they rise by one at most, perhaps starting again at 1 for each evening."""
    return all(number - before in (0, 1) or number == 1 for before, number in pairwise(numbers))


def who_plays(doubt: str, row: int) -> SheetError:
    return SheetError(f"{doubt}; name the players with --players", row)


def check_all_are_players(games: list[Game], zeros_are_players: bool) -> None:
    """Asks about a column that the rules accept, but whose numbers hardly a player would have."""
    results = [{cell.player: whole_number(cell.text) for cell in game.cells} for game in games]
    for name, row in {c.player: c.row for game in games[::-1] for c in game.cells}.items():
        played = [[n or 0 for n in game.values()] for game in results if name in game]
        own = [game[name] or 0 for game in results if name in game]
        # Scores that add up to 0 need every column, and a league's own points may all be above 0.
        telling = [game for game in played if len(game) > 2 and min(game) <= 0 and sum(game) != 0]
        if own[1:] and not (any(own) or zeros_are_players):
            raise who_plays(f"{describe(name)} has only 0, and may be no player", row)
        if telling and own[1:] and min(own) > 0 and max(own) > 1:
            counts = (counts_up(own) or counts_up(own[::-1])) and (len(own) > 2 or own[0] == 1)
            rises = len(own) > 3 and own == sorted(own)
            sums_the_rest = [2 * number for number in own] == [sum(game) for game in played]
            chance = math.prod(1 - 1 / len(game) for game in telling)
            if counts or rises or sums_the_rest or chance < _UNLIKELY:
                raise who_plays(f"{describe(name)} never has 0 or less, and may be no player", row)
