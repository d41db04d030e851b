"""Hints beside PyPI's rummikub-solver.

Every position is one of a player who has opened, and is timed once. The sides take turns of 50
positions. Ours last milliseconds and the peer's seconds, in which the machine's speed can change,
so each side is first measured against the baseline. The SDK goes first, so it finds nothing of a
position in any cache. It is timed in this process, which has been asked about other positions
before, and for each turn in a new one.
"""

import gc
import random
import statistics
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

import rummikub_solver

import rummikub
from benchmarks.floors import Floors
from benchmarks.sdk_hints import Written, read_origins, time_hints, time_in_a_new_process
from benchmarks.stopwatch import Stopwatch
from benchmarks.turns import from_games
from rummikub.engine.hints.arrangements import arrange
from rummikub.engine.hints.suggestions import suggest
from rummikub.engine.kernel import COMPILED
from rummikub.engine.rules.values.editions import PRESETS, Rules
from rummikub.engine.rules.values.melds import table_bag
from rummikub.engine.rules.values.moves import Position
from rummikub.engine.rules.values.tiles import bag_of, notation, tiles_in

POSITIONS = {"standard": 500, "xp": 150}
FEWEST_FOR_A_FLOOR = 500  # With only a few turns, a ratio varies by a third.
STRETCH, WARM_UP = 50, 2000
PEER, NEW = "rummikub-solver", "SDK in a new process"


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


def measure(rules: Rules, supply: Iterator[Position]) -> dict[str, Stopwatch]:
    positions = list(islice(supply, POSITIONS[rules.preset]))
    ruleset = rummikub_solver.RuleSet(repeats=rules.copies, jokers=rules.jokers)
    states = []
    for position in positions:  # it numbers its tiles as the engine does
        state = ruleset.new_game()
        state.add_table(*tiles_in(table_bag(position.table)))
        state.add_rack(*position.rack)
        state.initial = False
        states.append(state)
    sides: dict[str, Stopwatch] = defaultdict(Stopwatch)
    with rummikub.Client() as client:
        # The first few may be from the same game as the last that is timed.
        others = list(map(written, islice(supply, STRETCH, STRETCH + WARM_UP)))
        time_hints(Stopwatch(), client, rules.preset, others)
        ruleset.solve(states[0])
        gc.freeze()
        for start in range(0, len(positions), STRETCH):
            stretch = slice(start, start + STRETCH)
            asked = list(map(written, positions[stretch]))
            time_hints(sides["SDK"], client, rules.preset, asked)
            hints = [sides["solver"].time(suggest, rules, each) for each in positions[stretch]]
            time_hints(sides["SDK with origins"], client, rules.preset, asked, read_origins)
            time_in_a_new_process(sides[NEW], rules.preset, asked)
            answers = [sides[PEER].time(ruleset.solve, each) for each in states[stretch]]
            for hint, answer in zip(hints, answers, strict=True):
                if len(hint.played) != (len(answer.tiles) if answer else 0):
                    sys.exit(f"{PEER} plays {answer}, and this solver {hint}")
    return sides


def compare(name: str, sides: dict[str, Stopwatch], floors: Floors) -> None:
    print(f"{name}, {len(sides[PEER].seconds)} positions")
    for side, watch in sides.items():
        print(f"  {side}: {watch}")
        if side != PEER:
            times = watch.speed(statistics.median) / sides[PEER].speed(statistics.median)
            if len(watch.seconds) >= FEWEST_FOR_A_FLOOR:
                floors.check(f"{name}, {side}", times)
            else:
                print(f"    {times:.0f} times as fast")
    first = statistics.median(sides[NEW].seconds[::STRETCH])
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
