"""Times the search for a closed hand, layout included.

The last row is of the slowest hands that a climb can find, under a table built so that no row is
ever met and none can be ruled out early.
"""

import gc
import random
import statistics
import sys
import timeit
from collections.abc import Sequence
from dataclasses import replace

from benchmarks.floors import Floors
from benchmarks.stopwatch import Stopwatch
from rummikub.engine.contract.enums import HandShape
from rummikub.engine.rules.scoring.closed_hands import best_closed_hand
from rummikub.engine.rules.values.editions import PRESETS
from rummikub.engine.rules.values.hand_types import HandType
from rummikub.engine.rules.values.tiles import Tile
from testkit.closed_hands import likely_hand, random_table

INTERNATIONAL = PRESETS["international"]
NEVER = tuple(HandType(f"row-{row}", HandShape.MELDS, (1,) * 5, 1, 2) for row in range(100))
HARDEST = replace(INTERNATIONAL, closed_hands=NEVER)


def seconds(hand: Sequence[Tile]) -> float:
    """The best of three, which leaves out the machine's own pauses. Nothing is cached."""
    return min(timeit.repeat(lambda: best_closed_hand(HARDEST, hand), number=1, repeat=3))


def climb(rng: random.Random) -> list[Tile]:
    """Changes a hand a tile at a time, and keeps each change that makes it slower."""
    hand, slowest = likely_hand(rng, 4), 0.0
    for _ in range(300):
        changed = list(hand)
        changed[rng.randrange(4, 14)] = rng.randint(1, 52)
        if (took := seconds(changed)) >= slowest:
            hand, slowest = changed, took
    return hand


def main() -> int:
    rng, floors = random.Random(1), Floors("closed_hands")
    hands = [likely_hand(rng, index % 5) for index in range(2000)]
    tables = [replace(INTERNATIONAL, closed_hands=random_table(rng, 100)) for _ in range(50)]
    rows = {
        "default table": [(INTERNATIONAL, hand) for hand in hands],
        "random tables of 100 rows": [(rng.choice(tables), hand) for hand in hands],
        "hardest table": [(HARDEST, climb(rng)) for _ in range(20)] * 50,
    }
    gc.freeze()  # or the collector's walks over the hands would be timed
    for name, questions in rows.items():
        watch = Stopwatch()
        for rules, hand in questions:
            watch.time(best_closed_hand, rules, hand)
        print(f"{name}: {watch}")
        floors.check(name, watch.speed(statistics.fmean))
    return floors.exit_status()


if __name__ == "__main__":
    sys.exit(main())
