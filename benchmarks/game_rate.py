"""Whole games a second of four BEST bots through `play_game`. No deal is played twice."""

import statistics
import sys

import rummikub
from benchmarks.floors import Floors
from benchmarks.stopwatch import Stopwatch

GAMES = {"classic": 200, "standard": 400, "american": 100, "international": 100}


def main() -> int:
    floors = Floors("game_rate")
    for preset, games in GAMES.items():
        watch = Stopwatch()
        for number in range(games):
            watch.time(rummikub.play_game, ["best"] * 4, rules=preset, seed=f"bots {number}")
        print(f"{preset}: {games / sum(watch.seconds):.0f} games a second")
        floors.check(preset, watch.speed(statistics.fmean))
    return floors.exit_status()


if __name__ == "__main__":
    sys.exit(main())
