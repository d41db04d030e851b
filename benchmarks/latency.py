"""The latency of 60-tile verdicts at a fixed rate, alone and while hints saturate the solver.

The loop is open: each request leaves on schedule whether or not the last has been answered, and
its time runs from when it was due. That counts the driver's own lateness against the server.
"""

import argparse
import asyncio
import contextlib
import gc
import itertools
import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator

import orjson
import uvloop

from benchmarks import driver
from benchmarks.driver import claim
from rummikub.ops import cores
from rummikub.wire.routes import ROUTES
from testkit import calls, servers, traffic
from testkit.positions import NUMBER_TILES
from testkit.traffic import Case

MAX_P99_MS = 10
MIN_BUSY = 0.8
CALLERS_A_CORE = 16


def hard_hints() -> Iterator[bytes]:
    """Huge racks from the largest box, which keep the solver at work far longer than a game's."""
    dice = random.Random(0)
    rules = {"copies": 4, "jokers": 4, "oneHigh": True, "openingPoints": 0}
    while True:
        rack = dice.sample(NUMBER_TILES * 4, dice.randint(70, 110)) + ["J"] * dice.randint(2, 4)
        position = {"rack": rack, "opened": True}
        yield orjson.dumps({"rules": rules, "position": position, "goal": "MOST_POINTS"})


async def ask_for_hints(port: int, hints: Iterator[bytes], statuses: Counter[int]) -> None:
    with contextlib.closing(driver.Connection(port)) as connection:
        while True:
            answer = await connection.request("POST", ROUTES["SuggestMove"].path, next(hints))
            statuses[answer.status] += 1
            if answer.status != 200:
                await asyncio.sleep(0.1)


async def validate(port: int, cases: list[Case], rate: int, count: int) -> list[float]:
    """The milliseconds that each took. It stops the run at a wrong answer."""
    idle, took = [driver.Connection(port) for _ in range(8)], []
    coming = itertools.cycle(cases)

    async def one(due: float) -> None:
        case = next(coming)
        connection = idle.pop(0) if idle else driver.Connection(port)
        answer = await connection.send(case)
        took.append((time.monotonic() - due) * 1000)
        idle.append(connection)
        if fault := answer.fault(case):
            raise AssertionError(fault)

    await driver.on_schedule(rate, count, one)
    for connection in idle:
        connection.close()
    return took


def report(name: str, took: list[float]) -> float:
    cuts = statistics.quantiles(took, n=100, method="inclusive")
    print(f"{name:12}{len(took):9,}{cuts[49]:9.2f}{cuts[89]:9.2f}{cuts[98]:9.2f}{max(took):9.2f}")
    return cuts[98]


async def run(server: servers.Server, rate: int, seconds: int) -> bool:
    cases, port, leader = traffic.legal_moves(2000), server.port, server.process.pid
    gc.freeze()
    await validate(port, cases, rate, rate)
    print(f"{f'{rate} a second':12}{'requests':>9}{'p50 ms':>9}{'p90':>9}{'p99':>9}{'max':>9}")
    report("alone", await validate(port, cases, rate, rate * seconds // 2))

    statuses: Counter[int] = Counter()
    searchers = calls.searchers(server)
    hints, callers = hard_hints(), CALLERS_A_CORE * len(searchers)
    askers = [asyncio.create_task(ask_for_hints(port, hints, statuses)) for _ in range(callers)]
    await asyncio.sleep(1)
    before, began = driver.processes(leader), time.monotonic()
    p99 = report("with hints", await validate(port, cases, rate, rate * seconds))
    elapsed = time.monotonic() - began
    used = {pid: (cpu - before[pid]) / elapsed for pid, cpu in driver.processes(leader).items()}
    for asker in askers:
        asker.cancel()

    solver = sum(used[pid] for pid in searchers)
    total = sum(used.values())
    room = min(len(searchers), cores.available() - (total - solver))
    busy = f"the server used {total:.2f} of {cores.available()} cores, the solver {solver:.2f}"
    held = [
        claim(solver >= MIN_BUSY * room, f"saturated by {callers} callers: {busy}"),
        claim(
            200 in statuses and set(statuses) <= {200, 429}, f"hints by status: {dict(statuses)}"
        ),
        claim(p99 < MAX_P99_MS, f"the 99th percentile is {p99:.2f} ms; the limit is {MAX_P99_MS}"),
    ]
    return all(held)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rate", type=int, default=200, help="verdicts a second")
    parser.add_argument("--seconds", type=int, default=20)
    parser.add_argument("--search-workers", type=int, default=cores.for_searches())
    options = parser.parse_args()
    with servers.serve("--search-workers", options.search_workers) as server:
        return 0 if uvloop.run(run(server, options.rate, options.seconds)) else 1


if __name__ == "__main__":
    sys.exit(main())
