"""Hints beside PyPI's rummikub-solver, and how soon the strict editions' hints are proved.

Every position is one of a player who has opened, and is timed once. The three take turns of 50
positions, so that a change in the machine's speed falls on all alike.
"""

import gc
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, islice
from typing import TypeVar

import rummikub_solver

import rummikub
from rummikub.engine.contract.enums import Goal
from rummikub.engine.game.dealing import Deal, deal_tiles
from rummikub.engine.game.turns import apply
from rummikub.engine.hints.arrangements import arrange
from rummikub.engine.hints.suggestions import suggest
from rummikub.engine.hints.tasks import searching_for
from rummikub.engine.kernel import COMPILED
from rummikub.engine.rules.values.editions import PRESETS, Rules
from rummikub.engine.rules.values.melds import table_bag
from rummikub.engine.rules.values.moves import Position
from rummikub.engine.rules.values.tiles import NAMES, bag_of, notation, tiles_in

POSITIONS = {"standard": 500, "xp": 150}
TURN = 50
STRICT_PRESETS = ("tournament", "sabra-1978", "dutch-sabra", "pressman")
STRICT_POSITIONS = 4000
TARGET_MEDIAN, TARGET_P99, TARGET_SDK = 300, 100, 50
PROVED_WITHIN_SECONDS, TARGET_PROVED = 0.020, 0.99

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


def dense(rules: Rules) -> Iterator[Position]:
    """What a random 40 to 75% of the box can meld, and a rack of 10 to 25 other tiles."""
    dice, box = random.Random(0), tiles_in(rules.box)
    while True:
        drawn = dice.sample(box, int(len(box) * dice.uniform(0.4, 0.75)))
        table = arrange(rules, bag_of(drawn)).melds
        rack = dice.sample(tiles_in(rules.box - table_bag(table)), dice.randint(10, 25))
        yield Position(table, tuple(rack), True)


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


def compare(rules: Rules, source: str, positions: Sequence[Position]) -> bool:
    ruleset = rummikub_solver.RuleSet(repeats=rules.copies, jokers=rules.jokers)
    states = []
    for position in positions:  # it numbers its tiles as the engine does
        state = ruleset.new_game()
        state.add_table(*tiles_in(table_bag(position.table)))
        state.add_rack(*position.rack)
        state.initial = False
        states.append(state)
    models = [
        rummikub.Position(
            table=[notation(meld.tiles) for meld in position.table],
            rack=[NAMES[tile] for tile in position.rack],
            opened=True,
        )
        for position in positions
    ]
    ours, sdk, peer, leads = [], [], [], []
    with rummikub.Client() as client:
        ask = partial(client.suggest_move, rules=rummikub.Rules(rules.preset))
        ask(models[0])
        ruleset.solve(states[0])
        gc.freeze()
        for start in range(0, len(positions), TURN):
            turn = slice(start, start + TURN)
            seconds, hints = timed(partial(suggest, rules), positions[turn])
            ours += seconds
            sdk += timed(lambda model: ask(model).played, models[turn])[0]
            seconds, answers = timed(ruleset.solve, states[turn])
            peer += seconds
            leads += [
                len(hint.played) - (len(answer.tiles) if answer else 0)
                for hint, answer in zip(hints, answers, strict=True)
            ]

    (peer_median, peer_p99), (median, p99) = median_and_p99(peer), median_and_p99(ours)
    sdk_median, sdk_p99 = median_and_p99(sdk)
    print(f"{rules.preset}, {len(positions)} {source} (backend {ruleset.backend})")
    print(f"  rummikub-solver {peer_median * 1e6:9,.0f} µs {'':8} {peer_p99 * 1e6:10,.0f} µs")
    for name, at_median, at_p99 in (("solver", median, p99), ("SDK", sdk_median, sdk_p99)):
        print(
            f"  {name:15} {at_median * 1e6:9,.0f} µs {peer_median / at_median:7,.0f}x "
            f"{at_p99 * 1e6:10,.0f} µs {peer_p99 / at_p99:7,.0f}x"
        )
    more, fewer = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    print(f"  plays more tiles than the peer in {more} positions, and fewer in {fewer}")
    fast = (
        peer_median / median >= TARGET_MEDIAN
        and peer_p99 / p99 >= TARGET_P99
        and peer_median / sdk_median >= TARGET_SDK
    )
    return not fewer and (fast or rules.preset != "standard")


def prove(rules: Rules, goal: Goal, positions: Sequence[Position]) -> bool:
    def is_proved(position: Position) -> bool:
        with searching_for(1):
            return suggest(rules, position, goal).optimal

    seconds, proved = timed(is_proved, positions)
    in_time = [yes and s <= PROVED_WITHIN_SECONDS for s, yes in zip(seconds, proved, strict=True)]
    share, (median, p99) = statistics.fmean(in_time), median_and_p99(seconds)
    print(
        f"  {rules.preset:12} {goal.name:11} {share:7.2%}   median {median * 1e3:.2f} ms, "
        f"p99 {p99 * 1e3:.1f} ms, slowest {max(seconds) * 1e3:.0f} ms"
    )
    return share >= TARGET_PROVED


def main() -> int:
    print(f"The kernel is {'compiled' if COMPILED else 'interpreted'}.")
    print(f"{'median':>30} {'99th percentile':>22}")
    met = []
    for preset, size in POSITIONS.items():
        rules = PRESETS[preset]
        opened = (position for position in from_games(rules) if position.opened)
        met.append(compare(rules, "from bots' games", list(islice(opened, 0, 5 * size, 5))))
        met.append(compare(rules, "dense", list(islice(dense(rules), size))))
    print(f"Proved optimal within 20 ms, of {STRICT_POSITIONS:,} turns of bots' games")
    for preset in STRICT_PRESETS:
        positions = list(islice(from_games(PRESETS[preset]), STRICT_POSITIONS))
        met += [prove(PRESETS[preset], goal, positions) for goal in Goal]
    print(
        f"Targets on the standard box ({TARGET_MEDIAN}x and {TARGET_P99}x, SDK {TARGET_SDK}x) "
        f"and {TARGET_PROVED:.0%} proved: {'met' if all(met) else 'MISSED'}"
    )
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
