"""The memory that the largest searches hold at once, and what is left after them. Linux only.

Each search runs alone until its memo has stopped growing, and then waits in its checkpoint.
`ARGS` may give the numbers of searches.
"""

import json
import random
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from benchmarks.positions import NUMBER_TILES
from rummikub.engine.service.servicer import handle
from rummikub.wire import codec
from rummikub.wire.routes import ROUTES

COUNTS = (1, 4, 64)
SECONDS_TO_GROW = 0.4
LARGE_HINT = {
    "rules": {"copies": 4, "jokers": 4, "oneHigh": True},
    "position": {
        "rack": random.Random(5).sample(NUMBER_TILES * 4, 116) + ["J"] * 4,
        "opened": True,
    },
    "goal": "MOST_POINTS",
    "timeLimitMs": 10_000,
}
LARGE_SEARCH = codec.encode(ROUTES["SuggestMove"].request, LARGE_HINT)


class Ended(Exception):
    """The search has been measured."""


def megabytes(name: str) -> float:
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(name)) / 1024


def search(grown: threading.Event, measured: threading.Event) -> None:
    def checkpoint(_: float) -> None:
        if time.thread_time() > SECONDS_TO_GROW:
            grown.set()
            measured.wait()
            raise Ended

    with suppress(Ended):
        handle("SuggestMove", LARGE_SEARCH, None, checkpoint)
    grown.set()


def measure(count: int) -> tuple[float, float]:
    """The megabytes more than before: at the peak, and afterwards."""
    before, measured, threads = megabytes("VmRSS"), threading.Event(), []
    for _ in range(count):
        grown = threading.Event()
        threads.append(threading.Thread(target=search, args=(grown, measured)))
        threads[-1].start()
        grown.wait()
    measured.set()
    for thread in threads:
        thread.join()
    return megabytes("VmHWM") - before, megabytes("VmRSS") - before


def in_a_new_process(count: int) -> list[float]:
    code = f"from benchmarks.search_memory import measure; print(list(measure({count})))"
    root = Path(__file__).parents[1]
    figures: list[float] = json.loads(
        subprocess.check_output([sys.executable, "-c", code], cwd=root)
    )
    return figures


if __name__ == "__main__":
    for searches in map(int, sys.argv[1:] or COUNTS):
        peak, left = in_a_new_process(searches)
        print(f"{searches:3} at once: {peak:5.1f} MB at the peak, {left:5.1f} MB afterwards")
