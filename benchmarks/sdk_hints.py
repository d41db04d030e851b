"""Times hints through the SDK as a caller gets them. Run alone, it is such a caller, newly begun.

It imports nothing of the engine, so that no cache is filled beforehand.
"""

import json
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import rummikub
from benchmarks.stopwatch import Stopwatch

# A table and a rack, in notation.
Written = tuple[list[str], str]


def read(hint: rummikub.Suggestion) -> object:
    table = hint.move.table if isinstance(hint.move, rummikub.Play) else ()
    return [hint.played, *[meld.tiles for meld in table]]


def read_origins(hint: rummikub.Suggestion) -> object:
    return read(hint), [change.origins for change in hint.changes]


def time_hints(
    watch: Stopwatch,
    client: rummikub.Client,
    preset: str,
    positions: Sequence[Written],
    reader: Callable[[rummikub.Suggestion], object] = read,
) -> None:
    rules = rummikub.Rules(preset)
    for position in [rummikub.Position(table, rack, opened=True) for table, rack in positions]:
        watch.time(lambda asked: reader(client.suggest_move(asked, rules=rules)), position)


def time_in_a_new_process(watch: Stopwatch, preset: str, positions: Sequence[Written]) -> None:
    command, root = [sys.executable, "-m", __name__], Path(__file__).parents[1]
    printed = subprocess.check_output(
        command, input=json.dumps([preset, positions]).encode(), cwd=root
    )
    seconds, in_baselines = json.loads(printed)
    watch.seconds += seconds
    watch.in_baselines += in_baselines


if __name__ == "__main__":
    time_hints(own := Stopwatch(), rummikub.Client(), *json.load(sys.stdin))
    print(json.dumps([own.seconds, own.in_baselines]))
