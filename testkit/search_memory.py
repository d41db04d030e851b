"""The memory that the largest searches hold at once, and what is left after them. Linux only.

Each search runs alone until its memo has stopped growing, and then waits in its checkpoint.
"""

import json
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from rummikub.engine.service.servicer import handle
from testkit.long_calls import LARGE_SEARCH

SECONDS_TO_GROW = 0.4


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
    code = f"from testkit.search_memory import measure; print(list(measure({count})))"
    root = Path(__file__).parents[1]
    figures: list[float] = json.loads(
        subprocess.check_output([sys.executable, "-c", code], cwd=root)
    )
    return figures
