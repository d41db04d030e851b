"""The slowest hints and verdicts in games with hoarders, under each strict preset.

A hoarder opens as soon as it can, and then draws until it can go out or the pool is empty. Its rack
grows to dozens of tiles while the jokers gather on the table, which is the most that a game asks of
the search. `ARGS` may give the number of games for each preset.
"""

import gc
import random
import sys
import time
from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.proving import STRICT_PRESETS, median_and_p99
from rummikub.engine.contract.enums import Goal
from rummikub.engine.game.dealing import Deal, deal_tiles
from rummikub.engine.game.turns import apply
from rummikub.engine.hints.suggestions import Suggestion, suggest
from rummikub.engine.rules.deadline import searching_for
from rummikub.engine.rules.values.editions import PRESETS, Rules, resolve
from rummikub.engine.rules.values.moves import Draw, Position
from rummikub.engine.rules.variants import judge

GAMES = 100
TARGET_SECONDS = 0.2
VERDICT_SECONDS = 2
GIVE_UP_SECONDS = 10


class Timing(NamedTuple):
    """Processor time, so that the slowest of many thousands is not one that was descheduled."""

    hint: float
    proved: bool
    verdict: float


def with_six_player_box(preset: str) -> Rules:
    xp = PRESETS["xp"]
    box = {"copies": xp.copies, "jokers": xp.jokers, "max_players": xp.max_players}
    return resolve({"preset": preset, **box})


def timed_hint(rules: Rules, position: Position, goal: Goal) -> tuple[Suggestion, Timing]:
    start = time.process_time()
    with searching_for(GIVE_UP_SECONDS):
        hint = suggest(rules, position, goal)
    hinted = time.process_time()
    verdict = judge(rules, position, hint.move)
    judged = time.process_time()
    if not verdict.legal:
        raise SystemExit(f"an illegal hint under {rules.preset}: {position}")
    return hint, Timing(hinted - start, hint.optimal, judged - hinted)


def play(rules: Rules, number: int) -> Iterator[Timing]:
    """Both goals' hints on every turn of a game in which at least one seat hoards."""
    dice, players = random.Random(number), 2 + number % (rules.max_players - 1)
    hoarders = dice.sample(range(players), dice.randint(1, players))
    game = deal_tiles(Deal(rules, players, f"long tail {number}"))
    while not game.result:
        position = game.position(game.current_seat)
        best, timing = timed_hint(rules, position, Goal.MOST_TILES)
        yield timing
        yield timed_hint(rules, position, Goal.MOST_POINTS)[1]
        hoards = game.current_seat in hoarders and position.opened and position.pool_size
        game = apply(game, Draw() if hoards and not best.goes_out else best.move).game


def measure(preset: str, games: int) -> bool:
    rules, timings = with_six_player_box(preset), list[Timing]()
    for number in range(games):
        timings += play(rules, number)
        gc.freeze()  # or the collector's walks over these timings would be timed
    seconds = [timing.hint for timing in timings]
    late = sum(not timing.proved or timing.hint > TARGET_SECONDS for timing in timings)
    median, p99 = median_and_p99(seconds)
    slowest_verdict = max(timing.verdict for timing in timings)
    print(
        f"  {preset:12} {len(timings):6,} hints, {late} late   median {median * 1e3:.2f} ms, "
        f"p99 {p99 * 1e3:.1f} ms, slowest {max(seconds) * 1e3:.0f} ms   "
        f"slowest verdict {slowest_verdict * 1e3:.1f} ms"
    )
    return not late and slowest_verdict < VERDICT_SECONDS


def main(games: int) -> int:
    print(f"Hints for both goals in {games} games with hoarders, with the six-player box")
    met = [measure(preset, games) for preset in STRICT_PRESETS]
    print(
        f"Every hint proved within {TARGET_SECONDS * 1e3:.0f} ms: {'met' if all(met) else 'MISSED'}"
    )
    return not all(met)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else GAMES))
