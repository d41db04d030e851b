"""Ranks the bots by playing them against each other.

Each deal is played once from every seat, so that luck favours nobody. The intervals are of 95%,
and count a deal's games as one sample, since they share their tiles. The share of turns, and
the times, are those of the player who is named first.
"""

import argparse
import math
import statistics
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from benchmarks.turns import STRICT_PRESETS
from testkit.deals import Tally, play_deal

LONG, SHORT = 2000, 300  # games of a pairing
TARGET_MEDIAN_SECONDS = 0.005
Z_95 = statistics.NormalDist().inv_cdf(0.975)


class Pairing(NamedTuple):
    preset: str
    player: str
    opponents: tuple[str, ...]
    games: int = SHORT
    target_wins: float = 0
    target_points: float = -math.inf

    def __str__(self) -> str:
        return f"{self.preset}: {self.player} against {' '.join(self.opponents)}"


# By its opponents: the expert's share of the wins, and its points a game.
TARGETS = {
    ("BEST",): (0.99, 70),
    ("BEST",) * 3: (0.68, 25),
    ("hoarder",): (0.53, 20),
    ("hoarder",) * 3: (0.30, 15),
}
HARD_TARGETS = {("BEST",): (0.86, 8), ("BEST",) * 3: (0.60, 10)}
OTHER_STYLES = ("MEDIUM", "late", "wary", "stubborn", "EXPERT")
LEVEL_PAIRS = (("BEST", "MEDIUM"), ("BEST", "EASY"), ("MEDIUM", "EASY"))
PAIRINGS = [
    *(Pairing("standard", "EXPERT", them, LONG, *target) for them, target in TARGETS.items()),
    *(Pairing("standard", "late", them, LONG) for them in TARGETS),
    *(Pairing("standard", "EXPERT", (style,) * n) for style in OTHER_STYLES for n in (1, 3)),
    Pairing("standard", "EXPERT", ("BEST", "hoarder", "late")),
    *(Pairing(preset, "EXPERT", them) for preset in STRICT_PRESETS for them in TARGETS),
    *(Pairing("standard", "HARD", them, LONG, *target) for them, target in HARD_TARGETS.items()),
    *(Pairing("classic", "HARD", them, LONG) for them in HARD_TARGETS),
    *(
        Pairing(preset, "sparing", them, LONG)
        for preset in ("standard", "classic")
        for them in HARD_TARGETS
    ),
    *(Pairing("standard", "HARD", (other,)) for other in ("EXPERT", "MEDIUM")),
    *(Pairing("standard", "BEST", them) for them in HARD_TARGETS),  # for how often it lays
    Pairing("american", "EXPERT", ("MEDIUM",), LONG, 0.65),
    Pairing("international", "EXPERT", ("MEDIUM",), LONG, 0.60),
    *(Pairing(preset, "EXPERT", ("BEST",)) for preset in ("american", "international")),
    *(
        Pairing(preset, one, (other,))
        for preset in ("standard", "american", "international")
        for one, other in LEVEL_PAIRS
    ),
]


def mean_and_margin(samples: Sequence[float]) -> tuple[float, float]:
    return statistics.fmean(samples), Z_95 * statistics.stdev(samples) / math.sqrt(len(samples))


def report(pairing: Pairing, tallies: Sequence[Tally]) -> bool:
    """Prints a pairing's line, and says whether it met its targets."""
    wins, wins_margin = mean_and_margin([tally.wins for tally in tallies])
    points, points_margin = mean_and_margin([tally.points for tally in tallies])
    seconds = [each for tally in tallies for each in tally.seconds]
    median = statistics.median(seconds)
    laying = sum(tally.layings for tally in tallies) / sum(tally.turns for tally in tallies)
    is_met = wins >= pairing.target_wins and points >= pairing.target_points
    is_met = is_met and median <= TARGET_MEDIAN_SECONDS
    print(
        f"{pairing!s:54} {len(tallies) * (len(pairing.opponents) + 1):5} games"
        f" {wins:6.1%} ± {100 * wins_margin:3.1f} {points:+7.1f} ± {points_margin:4.1f} points;"
        f" lays in {laying:3.0%} of turns;"
        f" a move {median * 1e3:.2f} ms, at most {max(seconds) * 1e3:.0f}"
        f"{'' if is_met else '  MISSED'}",
        flush=True,
    )
    return is_met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="the pairings whose name holds this text")
    parser.add_argument("--seeds", default="league", help="give another word when tuning a bot")
    parser.add_argument("--games", type=int, help="for each pairing, in place of its own number")
    parser.add_argument("--workers", type=int, help="processes; by default one for each core")
    given = parser.parse_args()
    pairings = [pairing for pairing in PAIRINGS if given.only in str(pairing)]
    if not pairings:
        parser.error(f"no pairing's name holds {given.only!r}")
    met = []
    with ProcessPoolExecutor(given.workers) as pool:
        for pairing in pairings:
            deals = math.ceil((given.games or pairing.games) / (len(pairing.opponents) + 1))
            seeds = [f"{given.seeds} {number}" for number in range(max(deals, 2))]
            play = partial(play_deal, pairing.preset, pairing.player, pairing.opponents)
            tallies = pool.map(play, seeds, chunksize=8)
            met.append(report(pairing, list(tallies)))
    raise SystemExit(not all(met))


if __name__ == "__main__":
    main()
