"""Hints beside PyPI's rummikub-solver, and how soon the strict editions' hints are proved.

Every position is one of a player who has opened, and is timed once. The three take turns of 50
positions, so that a change in the machine's speed falls on all alike. The SDK goes first, so it
finds nothing of a position in any cache, and its time includes reading every tile of the move.
Like a program that has run for a second, it has been asked about other positions before.
"""

import gc
import random
import sys
from collections.abc import Iterator
from functools import partial
from itertools import islice

import rummikub_solver

import rummikub
from benchmarks.proving import (
    HEADING,
    STRICT_PRESETS,
    TARGET_PROVED,
    TURNS,
    from_games,
    median_and_p99,
    prove,
    timed,
)
from rummikub.engine.contract.enums import Goal
from rummikub.engine.hints.arrangements import arrange
from rummikub.engine.hints.suggestions import suggest
from rummikub.engine.kernel import COMPILED
from rummikub.engine.rules.values.editions import PRESETS, Rules
from rummikub.engine.rules.values.melds import table_bag
from rummikub.engine.rules.values.moves import Position
from rummikub.engine.rules.values.tiles import NAMES, bag_of, notation, tiles_in

POSITIONS = {"standard": 500, "xp": 150}
STRETCH, WARM_UP = 50, 2000
TARGET_MEDIAN, TARGET_P99 = 300, 100
GAMES, DENSE = "from bots' games", "dense"
TARGET_SDK = {GAMES: 170, DENSE: 300}


def dense(rules: Rules) -> Iterator[Position]:
    """What a random 40 to 75% of the box can meld, and a rack of 10 to 25 other tiles."""
    dice, box = random.Random(0), tiles_in(rules.box)
    while True:
        drawn = dice.sample(box, int(len(box) * dice.uniform(0.4, 0.75)))
        table = arrange(rules, bag_of(drawn)).melds
        rack = dice.sample(tiles_in(rules.box - table_bag(table)), dice.randint(10, 25))
        yield Position(table, tuple(rack), True)


def read(hint: rummikub.Suggestion) -> list[rummikub.Tiles]:
    table = hint.move.table if isinstance(hint.move, rummikub.Play) else ()
    return [hint.played, *[meld.tiles for meld in table]]


def read_origins(hint: rummikub.Suggestion) -> object:
    return read(hint), [change.origins for change in hint.changes]


def model_of(position: Position) -> rummikub.Position:
    table = [notation(meld.tiles) for meld in position.table]
    return rummikub.Position(table, [NAMES[tile] for tile in position.rack], opened=True)


def compare(rules: Rules, source: str, supply: Iterator[Position]) -> bool:
    positions = list(islice(supply, POSITIONS[rules.preset]))
    ruleset = rummikub_solver.RuleSet(repeats=rules.copies, jokers=rules.jokers)
    states = []
    for position in positions:  # it numbers its tiles as the engine does
        state = ruleset.new_game()
        state.add_table(*tiles_in(table_bag(position.table)))
        state.add_rack(*position.rack)
        state.initial = False
        states.append(state)
    models = list(map(model_of, positions))
    ours, sdk, with_origins, peer, leads = [], [], [], [], []
    with rummikub.Client() as client:
        ask = partial(client.suggest_move, rules=rummikub.Rules(rules.preset))
        # The first few may be from the same game as the last that is timed.
        for other in islice(supply, STRETCH, STRETCH + WARM_UP):
            read(ask(model_of(other)))
        ruleset.solve(states[0])
        gc.freeze()
        for start in range(0, len(positions), STRETCH):
            stretch = slice(start, start + STRETCH)
            sdk += timed(lambda model: read(ask(model)), models[stretch])[0]
            seconds, hints = timed(partial(suggest, rules), positions[stretch])
            ours += seconds
            with_origins += timed(lambda model: read_origins(ask(model)), models[stretch])[0]
            seconds, answers = timed(ruleset.solve, states[stretch])
            peer += seconds
            leads += [
                len(hint.played) - (len(answer.tiles) if answer else 0)
                for hint, answer in zip(hints, answers, strict=True)
            ]

    (peer_median, peer_p99), (median, p99) = median_and_p99(peer), median_and_p99(ours)
    sdk_median, _ = median_and_p99(sdk)
    print(f"{rules.preset}, {len(positions)} {source} (backend {ruleset.backend})")
    print(f"  rummikub-solver {peer_median * 1e6:9,.0f} µs {'':8} {peer_p99 * 1e6:10,.0f} µs")
    for name, seconds in (("solver", ours), ("SDK", sdk), ("with origins", with_origins)):
        at_median, at_p99 = median_and_p99(seconds)
        print(
            f"  {name:15} {at_median * 1e6:9,.0f} µs {peer_median / at_median:7,.0f}x "
            f"{at_p99 * 1e6:10,.0f} µs {peer_p99 / at_p99:7,.0f}x"
        )
    more, fewer = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    print(f"  plays more tiles than the peer in {more} positions, and fewer in {fewer}")
    fast = (
        peer_median / median >= TARGET_MEDIAN
        and peer_p99 / p99 >= TARGET_P99
        and peer_median / sdk_median >= TARGET_SDK[source]
    )
    return not fewer and (fast or rules.preset != "standard")


def main() -> int:
    print(f"The kernel is {'compiled' if COMPILED else 'interpreted'}.")
    print(f"{'median':>30} {'99th percentile':>22}")
    met = []
    for preset in POSITIONS:
        rules = PRESETS[preset]
        opened = (position for position in from_games(rules) if position.opened)
        met.append(compare(rules, GAMES, islice(opened, 0, None, 5)))
        met.append(compare(rules, DENSE, dense(rules)))
    print(HEADING)
    for preset in STRICT_PRESETS:
        positions = list(islice(from_games(PRESETS[preset]), TURNS))
        met += [prove(preset, PRESETS[preset], goal, positions) for goal in Goal]
    print(
        f"Targets on the standard box ({TARGET_MEDIAN}x and {TARGET_P99}x, "
        f"SDK {TARGET_SDK[GAMES]}x and {TARGET_SDK[DENSE]}x) and {TARGET_PROVED:.0%} proved: "
        f"{'met' if all(met) else 'MISSED'}"
    )
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
