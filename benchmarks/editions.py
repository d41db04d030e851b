"""Hints for both goals under each strict preset and each house rule, alone and mixed."""

import gc
import statistics
import sys
from itertools import islice, product
from typing import Any

from benchmarks.floors import Floors
from benchmarks.stopwatch import Stopwatch
from benchmarks.turns import STRICT_PRESETS, from_games
from rummikub.engine.contract.enums import (
    EmptyPool,
    GameScoring,
    Goal,
    JokerMelds,
    OpeningJokers,
    OpeningTurn,
)
from rummikub.engine.hints.suggestions import suggest
from rummikub.engine.rules.deadline import search_timeout
from rummikub.engine.rules.values.editions import resolve
from testkit.deals import SECONDS_A_MOVE

TURNS = 4000
STRICT = {preset: {"preset": preset} for preset in ("classic", *STRICT_PRESETS)}
ALONE: dict[str, dict[str, Any]] = {
    "standard": {},
    "ascendingRuns": {"ascending_runs": True},
    "maxJokersPerMeld 1": {"max_jokers_per_meld": 1},
    "IGNORE": {"opening_jokers": OpeningJokers.IGNORE},
    "FORBID": {"opening_jokers": OpeningJokers.FORBID},
    "singleMeldOpening": {"single_meld_opening": True},
    "NEW_MELDS_AND_TABLE": {"opening_turn": OpeningTurn.NEW_MELDS_AND_TABLE},
    "ANY_REPLACEMENT": {"joker_melds": JokerMelds.ANY_REPLACEMENT},
    "bothColors": {"joker_melds": JokerMelds.KEEP_MEANING, "both_colors": True},
    "drawTiles 5": {"draw_tiles": 5},
    "playAfterDraw": {"play_after_draw": True},
    "timeoutTiles 0": {"timeout_tiles": 0},
    "LAST_ROUND": {"empty_pool": EmptyPool.LAST_ROUND},
    "STOP": {"empty_pool": EmptyPool.STOP},
    "PENALTIES": {"game_scoring": GameScoring.PENALTIES},
}
_ALL = {name: value for options in ALONE.values() for name, value in options.items()}
_ALL |= {"joker_melds": JokerMelds.ANY_REPLACEMENT, "draw_tiles": 2}
MIXED: dict[str, dict[str, Any]] = {
    "xp, 1 joker": {"preset": "xp", "max_jokers_per_meld": 1},
    "xp, 2 jokers": {"preset": "xp", "max_jokers_per_meld": 2},
    "xp, 3 jokers": {"preset": "xp", "max_jokers_per_meld": 3},
    "pressman, bothColors": {"preset": "pressman", "both_colors": True},
    "all twelve": _ALL,
    "tournament, all twelve": {"preset": "tournament", **_ALL},
}


def main() -> int:
    print(f"Both goals on {TURNS:,} turns of bots' games")
    floors = Floors("editions")
    for name, options in (STRICT | ALONE | MIXED).items():
        rules, watch = resolve({"preset": "standard"} | options), Stopwatch()
        positions = list(islice(from_games(rules), TURNS))
        gc.freeze()  # or the collector's walks over the positions would be timed
        for goal, position in product(Goal, positions):
            with search_timeout(SECONDS_A_MOVE):
                if not watch.time(suggest, rules, position, goal).optimal:
                    sys.exit(f"not proved within the default limit under {name}: {position}")
        print(f"{name}: {watch}")
        floors.check(name, watch.speed(statistics.fmean))
    return floors.exit_status()


if __name__ == "__main__":
    sys.exit(main())
