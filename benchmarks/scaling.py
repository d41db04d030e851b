"""Ten times the usual batch or replay must take no more than about ten times the time and memory.

Time is the best of interleaved requests over REST. Memory is how far one request lifts the peak
of a new server that has answered only small ones, as the median of three such servers.
"""

import contextlib
import statistics
import sys
import time
from collections.abc import Callable

import uvloop

from benchmarks import driver
from benchmarks.driver import claim
from rummikub.wire import codec
from testkit import records, servers, traffic
from testkit.positions import sixty_tile_requests
from testkit.traffic import Case

MAX_RATIO = 13
ROUNDS = 15
FLAGS = ("--workers", 1, "--search-workers", 1)


def batch(size: int) -> Case:
    """Melds are strings, since 1,000 such moves as arrays are over the limit of a body."""
    requests = sixty_tile_requests(size)
    for request in requests:
        for holder in (request["position"], request["move"]["play"]):
            holder["table"] = [" ".join(meld) for meld in holder["table"]]
    return traffic.case("ValidateBatch", {"requests": requests})


def replay(size: int) -> Case:
    record = records.record(size)
    request = codec.decode(record.DESCRIPTOR, record.SerializeToString())
    for play in (move["play"] for move in request["moves"] if "play" in move):
        play["table"] = [" ".join(meld["tiles"]) for meld in play["table"]]
    return traffic.case("ReplayGame", request, legal=True)


async def seconds(server: servers.Server, case: Case) -> float:
    with contextlib.closing(driver.Connection(server.port)) as connection:
        began = time.monotonic()
        answer = await connection.send(case)
        took = time.monotonic() - began
    if answer.status != 200 or answer.fault(case):
        raise AssertionError(answer.fault(case) or answer.body)
    return took


def peak_megabytes(warm_up: Case, case: Case) -> float:
    with servers.serve(*FLAGS) as server:
        leader = server.process.pid
        uvloop.run(seconds(server, warm_up))
        before = driver.megabytes(leader, "VmHWM")
        uvloop.run(seconds(server, case))
        return driver.megabytes(leader, "VmHWM") - before


def measure(name: str, make: Callable[[int], Case], usual: int) -> bool:
    sizes = (usual, 10 * usual)
    cases, warm_up = [make(size) for size in sizes], make(2)
    with servers.serve(*FLAGS) as server:
        rounds = [[uvloop.run(seconds(server, case)) for case in cases] for _ in range(ROUNDS)]
    times = [min(column) for column in zip(*rounds, strict=True)]
    peaks = [statistics.median(peak_megabytes(warm_up, case) for _ in range(3)) for case in cases]
    for size, case, took, peak in zip(sizes, cases, times, peaks, strict=True):
        body = f"{len(case.body) / 1024:.0f} KB"
        print(f"a {name} of {size:,} moves, {body}: {took * 1000:.1f} ms, {peak:.1f} MB")
    slower, larger = times[1] / times[0], peaks[1] / peaks[0]
    ratios = f"{slower:.1f} times the time and {larger:.1f} times the memory"
    return claim(max(slower, larger) <= MAX_RATIO, f"{ratios}; the limit is {MAX_RATIO}")


if __name__ == "__main__":
    sys.exit(0 if all([measure("batch", batch, 100), measure("replay", replay, 200)]) else 1)
