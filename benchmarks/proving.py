"""The turns of bots' games, and how soon their hints are proved."""

import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import TypeVar

from rummikub.engine.contract.enums import Goal
from rummikub.engine.game.dealing import Deal, deal_tiles
from rummikub.engine.game.turns import apply
from rummikub.engine.hints.suggestions import suggest
from rummikub.engine.rules.deadline import searching_for
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.moves import Position

STRICT_PRESETS = ("tournament", "sabra-1978", "dutch-sabra", "pressman")
TURNS = 4000
PROVED_WITHIN_SECONDS, TARGET_PROVED = 0.020, 0.99

HEADING = (
    f"Proved optimal within {PROVED_WITHIN_SECONDS * 1e3:.0f} ms, of {TURNS:,} turns of bots' games"
)

Asked = TypeVar("Asked")
Answer = TypeVar("Answer")


def from_games(rules: Rules) -> Iterator[Position]:
    """Every turn of games between the best bots, with two players up to as many as can play."""
    for number in count():
        players = 2 + number % (rules.max_players - 1)
        game = deal_tiles(Deal(rules, players, f"solver {number}"))
        while not game.result:
            position = game.position(game.current_seat)
            yield position
            game = apply(game, suggest(rules, position).move).game


def timed(
    solve: Callable[[Asked], Answer], questions: Sequence[Asked]
) -> tuple[list[float], list[Answer]]:
    seconds, answers = [], []
    for question in questions:
        start = time.perf_counter()
        answers.append(solve(question))
        seconds.append(time.perf_counter() - start)
    return seconds, answers


def median_and_p99(seconds: Sequence[float]) -> tuple[float, float]:
    return statistics.median(seconds), statistics.quantiles(seconds, n=100, method="inclusive")[98]


def prove(name: str, rules: Rules, goal: Goal, positions: Sequence[Position]) -> bool:
    """Prints how soon the hints of these positions are proved, and says if the target is met."""

    def is_proved(position: Position) -> bool:
        with searching_for(1):
            return suggest(rules, position, goal).optimal

    seconds, proved = timed(is_proved, positions)
    in_time = [yes and s <= PROVED_WITHIN_SECONDS for s, yes in zip(seconds, proved, strict=True)]
    share, (median, p99) = statistics.fmean(in_time), median_and_p99(seconds)
    print(
        f"  {name:22} {goal.name:11} {share:7.2%}   median {median * 1e3:.2f} ms, "
        f"p99 {p99 * 1e3:.1f} ms, slowest {max(seconds) * 1e3:.0f} ms"
    )
    return share >= TARGET_PROVED
