"""How soon hints are proved under each house rule, alone and mixed, beside `standard`."""

import sys
from itertools import islice
from typing import Any

from benchmarks.proving import HEADING, TARGET_PROVED, TURNS, from_games, prove
from rummikub.engine.contract.enums import (
    EmptyPool,
    GameScoring,
    Goal,
    JokerMelds,
    OpeningJokers,
    OpeningTurn,
)
from rummikub.engine.rules.values.editions import resolve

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
    print(HEADING)
    met = []
    for name, options in (ALONE | MIXED).items():
        rules = resolve(options)
        positions = list(islice(from_games(rules), TURNS))
        met += [prove(name, rules, goal, positions) for goal in Goal]
    print(f"Target of {TARGET_PROVED:.0%}: {'met' if all(met) else 'MISSED'}")
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
