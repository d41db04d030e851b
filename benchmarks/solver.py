"""Hints beside PyPI's rummikub-solver.

Every position is one of a player who has opened, and is timed once. The sides take turns of 50
positions, so that a change in the machine's speed falls on all alike. The SDK goes first, so it
finds nothing of a position in any cache. It is timed in this process, which has been asked about
other positions before, and for each turn in a new one.
"""

import gc
import random
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import TypeVar

import rummikub_solver

import rummikub
from benchmarks.floors import Floors
from benchmarks.sdk_hints import Written, hint_seconds, in_a_new_process, read_origins
from benchmarks.stopwatch import p99
from benchmarks.turns import from_games
from rummikub.engine.hints.arrangements import arrange
from rummikub.engine.hints.suggestions import suggest
from rummikub.engine.kernel import COMPILED
from rummikub.engine.rules.values.editions import PRESETS, Rules
from rummikub.engine.rules.values.melds import table_bag
from rummikub.engine.rules.values.moves import Position
from rummikub.engine.rules.values.tiles import bag_of, notation, tiles_in

POSITIONS = {"standard": 500, "xp": 150}
STRETCH, WARM_UP = 50, 2000
PEER, NEW = "rummikub-solver", "SDK in a new process"

Asked = TypeVar("Asked")
Answer = TypeVar("Answer")


def dense(rules: Rules) -> Iterator[Position]:
    """What a random 40 to 75% of the box can meld, and a rack of 10 to 25 other tiles."""
    dice, box = random.Random(0), tiles_in(rules.box)
    while True:
        drawn = dice.sample(box, int(len(box) * dice.uniform(0.4, 0.75)))
        table = arrange(rules, bag_of(drawn)).melds
        rack = dice.sample(tiles_in(rules.box - table_bag(table)), dice.randint(10, 25))
        yield Position(table, tuple(rack), True)


def written(position: Position) -> Written:
    return [notation(meld.tiles) for meld in position.table], notation(position.rack)


def timed(
    solve: Callable[[Asked], Answer], questions: Sequence[Asked], seconds: list[float]
) -> list[Answer]:
    answers = []
    for question in questions:
        start = time.perf_counter()
        answers.append(solve(question))
        seconds.append(time.perf_counter() - start)
    return answers


def measure(rules: Rules, supply: Iterator[Position]) -> dict[str, list[float]]:
    """Each side's seconds for each position."""
    positions = list(islice(supply, POSITIONS[rules.preset]))
    ruleset = rummikub_solver.RuleSet(repeats=rules.copies, jokers=rules.jokers)
    states = []
    for position in positions:  # it numbers its tiles as the engine does
        state = ruleset.new_game()
        state.add_table(*tiles_in(table_bag(position.table)))
        state.add_rack(*position.rack)
        state.initial = False
        states.append(state)
    seconds: dict[str, list[float]] = defaultdict(list)
    with rummikub.Client() as client:
        ask = partial(hint_seconds, client, rules.preset)
        # The first few may be from the same game as the last that is timed.
        ask(list(map(written, islice(supply, STRETCH, STRETCH + WARM_UP))))
        ruleset.solve(states[0])
        gc.freeze()
        for start in range(0, len(positions), STRETCH):
            stretch = slice(start, start + STRETCH)
            asked = list(map(written, positions[stretch]))
            seconds["SDK"] += ask(asked)
            hints = timed(partial(suggest, rules), positions[stretch], seconds["solver"])
            seconds["SDK with origins"] += ask(asked, read_origins)
            seconds[NEW] += in_a_new_process(rules.preset, asked)
            answers = timed(ruleset.solve, states[stretch], seconds[PEER])
            for hint, answer in zip(hints, answers, strict=True):
                if len(hint.played) != (len(answer.tiles) if answer else 0):
                    sys.exit(f"{PEER} plays {answer}, and this solver {hint}")
    return seconds


def compare(name: str, seconds: dict[str, list[float]], floors: Floors) -> None:
    print(f"{name}, {len(seconds[PEER])} positions")
    for side, times in seconds.items():
        median, slow = statistics.median(times), p99(times)
        print(f"  {side}: median {median * 1e6:,.0f} µs, p99 {slow * 1e6:,.0f} µs")
        if side != PEER:
            floors.check(f"{name}, {side}", statistics.median(seconds[PEER]) / median)
    first = statistics.median(seconds[NEW][::STRETCH])
    print(f"  a new process's very first hint: {first * 1e3:.1f} ms")


def main() -> int:
    print(f"The kernel is {'compiled' if COMPILED else 'interpreted'}.")
    floors = Floors("solver")
    for preset in POSITIONS:
        rules = PRESETS[preset]
        opened = (position for position in from_games(rules) if position.opened)
        compare(f"{preset}, games", measure(rules, islice(opened, 0, None, 5)), floors)
        compare(f"{preset}, dense", measure(rules, dense(rules)), floors)
    return floors.exit_status()


if __name__ == "__main__":
    sys.exit(main())
