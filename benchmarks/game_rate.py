"""Whole games a second through `play_game`, beside the first release.

Each version runs in a process of its own, and they take turns with the same deals, so that a change
in the machine's speed falls on both alike. The time is the processor's. No deal is played twice.
"""

import hashlib
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import rummikub
from benchmarks import released

ROUNDS, GAMES = 11, {"standard": 20, "american": 5, "international": 5}  # games in a round
TARGET = 4  # times the release, under `standard`

Timer = Callable[[str, int], tuple[float, str]]


def play_round(preset: str, number: int) -> tuple[float, str]:
    """The games a second of four BEST bots, and a digest of their moves."""
    seeds = [f"bots {number} {game}" for game in range(GAMES[preset])]
    start = time.process_time()
    games = [rummikub.play_game(["best"] * 4, rules=preset, seed=seed) for seed in seeds]
    rate = len(games) / (time.process_time() - start)
    return rate, hashlib.sha256("".join(game.to_json() for game in games).encode()).hexdigest()


@contextmanager
def process_with(folders: Sequence[Path]) -> Iterator[Timer]:
    """`play_round` in a process that looks in these folders first."""
    with subprocess.Popen(
        [sys.executable, "-c", "from benchmarks.game_rate import serve; serve()"],
        cwd=released.ROOT,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, folders))},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def timer(preset: str, number: int) -> tuple[float, str]:
            assert process.stdin and process.stdout
            print(json.dumps([preset, number]), file=process.stdin, flush=True)
            rate, moves = json.loads(process.stdout.readline())
            return rate, moves

        yield timer


def serve() -> None:
    for line in sys.stdin:
        print(json.dumps(play_round(*json.loads(line))), flush=True)


def compare(preset: str, now: Timer, then: Timer) -> bool:
    rounds = [(*now(preset, number), *then(preset, number)) for number in range(ROUNDS)]
    rates, moves, old_rates, old_moves = zip(*rounds, strict=True)
    times = statistics.median(new / old for new, old in zip(rates, old_rates, strict=True))
    print(
        f"  {preset:14} {statistics.median(rates):6.0f} {statistics.median(old_rates):8.0f} "
        f"{times:6.1f}x   {'the same moves' if moves == old_moves else 'OTHER MOVES'}"
    )
    return moves == old_moves and (times >= TARGET or preset != "standard")


def main() -> int:
    try:
        release = released.import_path()
    except released.NoHistoryError as error:
        print(error, file=sys.stderr)
        return 1
    print(f"Games a second of four BEST bots\n{'now':>23} {released.COMMIT:>8}")
    with process_with([]) as now, process_with(release) as then:
        met = [compare(preset, now, then) for preset in GAMES]
    print(f"Target under standard ({TARGET}x): {'met' if all(met) else 'MISSED'}")
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
