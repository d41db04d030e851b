"""Times hints through the SDK as a caller gets them. Run alone, it is such a caller, newly begun.

It imports nothing but the SDK, so that no cache of the engine's is filled beforehand.
"""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import rummikub

# A table and a rack, in notation.
Written = tuple[list[str], str]


def read(hint: rummikub.Suggestion) -> object:
    table = hint.move.table if isinstance(hint.move, rummikub.Play) else ()
    return [hint.played, *[meld.tiles for meld in table]]


def read_origins(hint: rummikub.Suggestion) -> object:
    return read(hint), [change.origins for change in hint.changes]


def hint_seconds(
    client: rummikub.Client,
    preset: str,
    positions: Sequence[Written],
    reader: Callable[[rummikub.Suggestion], object] = read,
) -> list[float]:
    rules, seconds = rummikub.Rules(preset), []
    for position in [rummikub.Position(table, rack, opened=True) for table, rack in positions]:
        start = time.perf_counter()
        reader(client.suggest_move(position, rules=rules))
        seconds.append(time.perf_counter() - start)
    return seconds


def in_a_new_process(preset: str, positions: Sequence[Written]) -> list[float]:
    command, asked = [sys.executable, "-m", __name__], json.dumps([preset, positions])
    printed = subprocess.check_output(
        command, input=asked, text=True, cwd=Path(__file__).parents[1]
    )
    seconds: list[float] = json.loads(printed)
    return seconds


if __name__ == "__main__":
    print(json.dumps(hint_seconds(rummikub.Client(), *json.load(sys.stdin))))
