"""Plays one deal with a player in each seat in turn, so that luck favours nobody."""

import statistics
import time
from collections.abc import Sequence
from typing import NamedTuple

from rummikub.engine.contract import fields
from rummikub.engine.game.dealing import Deal, deal_tiles
from rummikub.engine.game.turns import apply
from rummikub.engine.game.views import view_of
from rummikub.engine.rules.deadline import search_timeout
from rummikub.engine.rules.values.editions import resolve
from testkit.players import PLAYERS

SECONDS_A_MOVE = fields.SuggestMoveRequest.time_limit_ms.default / 1000


class Tally(NamedTuple):
    """Of one deal, from every seat."""

    wins: float
    points: float
    seconds: list[float]  # of each of the player's moves
    turns: int  # the player's
    layings: int  # the turns in which it laid a tile


def play_deal(preset: str, player: str, opponents: Sequence[str], seed: str) -> Tally:
    rules, seats = resolve({"preset": preset}), len(opponents) + 1
    wins, points, seconds = [], [], []
    turns = layings = 0
    for seat in range(seats):
        names = (*opponents[:seat], player, *opponents[seat:])
        game = deal_tiles(Deal(rules, seats, seed, first_seat=0))
        while not game.result:
            view, start = view_of(game, game.current_seat), time.process_time()
            with search_timeout(SECONDS_A_MOVE):
                move = PLAYERS[names[view.seat]](view)
            if view.seat == seat:
                seconds.append(time.process_time() - start)
            game, violations, played, _ = apply(game, move)
            if violations:
                raise AssertionError(f"{preset}, seed {seed!r}: {move} is illegal in {view}")
            if view.seat == seat:
                turns += not game.drawn  # after such a draw the turn goes on
                layings += bool(played)
        wins.append((seat in game.result.winners) / max(len(game.result.winners), 1))
        points.append(game.result.scores[seat])
    return Tally(statistics.fmean(wins), statistics.fmean(points), seconds, turns, layings)
