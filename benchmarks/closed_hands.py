"""Times the search for a closed hand, layout included: python -m benchmarks.closed_hands

The target is 2 ms for any 14 tiles and any table. The last row climbs toward the slowest hand that
it can find, under a table built so that no row is ever met and none can be ruled out early.
"""

import random
import statistics
import sys
import time
from collections.abc import Sequence
from dataclasses import replace

from rummikub.engine.contract.enums import HandShape
from rummikub.engine.rules.scoring.closed_hands import best_closed_hand
from rummikub.engine.rules.values.editions import PRESETS, Rules
from rummikub.engine.rules.values.hand_types import HandType
from rummikub.engine.rules.values.tiles import Tile
from testkit.closed_hands import likely_hand, random_table

TARGET_MS = 2.0
INTERNATIONAL = PRESETS["international"]


def milliseconds(rules: Rules, hand: Sequence[Tile]) -> float:
    """The best of three, which leaves out the machine's own pauses. Nothing is cached."""
    times = []
    for _ in range(3):
        start = time.perf_counter()
        best_closed_hand(rules, hand)
        times.append(time.perf_counter() - start)
    return min(times) * 1000


def climb(rng: random.Random) -> list[float]:
    """The times of hands that change a tile at a time, keeping each change that is slower."""
    never = tuple(HandType(f"row-{row}", HandShape.MELDS, (1,) * 5, 1, 2) for row in range(100))
    rules = replace(INTERNATIONAL, closed_hands=never)
    times = []
    for _ in range(10):
        hand, slowest = likely_hand(rng, 4), 0.0
        for _ in range(300):
            changed = list(hand)
            changed[rng.randrange(4, 14)] = rng.randint(1, 52)
            times.append(milliseconds(rules, changed))
            if times[-1] >= slowest:
                hand, slowest = changed, times[-1]
    return times


def main() -> int:
    rng = random.Random(1)
    hands = [likely_hand(rng, index % 5) for index in range(2000)]
    tables = [replace(INTERNATIONAL, closed_hands=random_table(rng, 100)) for _ in range(50)]
    rows = {
        "default table": [milliseconds(INTERNATIONAL, hand) for hand in hands],
        "random tables of 100 rows": [milliseconds(rng.choice(tables), hand) for hand in hands],
        "hardest table, slowest hands": climb(rng),
    }
    print(f"{'closed hands, 0 to 4 jokers':32}{'median ms':>10}{'worst ms':>10}")
    for name, times in rows.items():
        print(f"{name:32}{statistics.median(times):10.3f}{max(times):10.3f}")
    return int(max(map(max, rows.values())) >= TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
