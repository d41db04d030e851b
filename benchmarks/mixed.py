"""Ordinary traffic to `serve`, amid every trouble that other callers and dying workers can make.

Ordinary calls leave on schedule, and their times run from when they were due. Every answer is
compared with that of an engine asked one thing at a time, but a long hint's, which is judged.
"""

import argparse
import asyncio
import contextlib
import gc
import itertools
import random
import socket
import statistics
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Coroutine, Iterator
from functools import partial
from typing import Any

import grpc
import orjson
import uvloop

from benchmarks import driver
from benchmarks.driver import claim
from benchmarks.kills import Killer, Kind
from rummikub.wire.routes import ROUTES, SEARCHES
from testkit import calls, long_calls, servers, traffic
from testkit.traffic import Case

MAX_VERDICT_MS, MAX_HINT_MS, MAX_LONG_HINT_MS = 25, 250, 11_000
VERDICTS, GRPC_VERDICTS, HINTS = "verdicts, REST", "verdicts, gRPC", "ordinary hints"
LONG_HINTS = "10 s hints"
UNREAD_SECONDS = 15
LONG_HINT = Case(ROUTES["SuggestMove"], orjson.dumps(long_calls.LONG_HINT), 200, b"")


class Run:
    """The callers of one run, and what became of their calls."""

    def __init__(self, server: servers.Server, channel: grpc.aio.Channel) -> None:
        self._server, self._channel, self._dice = server, channel, random.Random(0)
        self._idle: list[driver.Connection] = []
        self.killer = Killer(server)
        self.took: dict[str, list[float]] = defaultdict(list)
        self.lost: Counter[str] = Counter()
        self.faults: list[str] = []
        self.abandoned = self.unread = 0

    async def ask(self, name: str, cases: Iterator[Case], due: float) -> None:
        case = next(cases)
        connection = self._idle.pop(0) if self._idle else driver.Connection(self._server.port)
        began, answer = time.monotonic(), await connection.send(case)
        took = time.monotonic() - due
        if (answer.status == 0 and self.killer.held(connection, began)) or (
            answer.status == 503 and self.killer.struck("search", began)
        ):
            self.lost[name] += 1
        elif fault := _fault_of_long_hint(answer) if case is LONG_HINT else answer.fault(case):
            self.faults.append(f"{name}: {fault}")
        else:
            self.took[name].append(took * 1000)
        self._idle.append(connection)

    async def ask_over_grpc(self, cases: Iterator[Case], due: float) -> None:
        case, began = next(cases), time.monotonic()
        call: Any = self._channel.unary_unary(case.route.grpc_path)
        try:
            # `serve` has one gRPC worker, so this waits out its replacement.
            if await call(case.payload, timeout=30, wait_for_ready=True) != case.reply:
                self.faults.append(f"{GRPC_VERDICTS}: a wrong answer")
            self.took[GRPC_VERDICTS].append((time.monotonic() - due) * 1000)
        except grpc.aio.AioRpcError as error:
            if self.killer.struck("gRPC", began) or self.killer.struck("search", began):
                self.lost[GRPC_VERDICTS] += 1
            else:
                self.faults.append(f"{GRPC_VERDICTS}: {error.details()}")

    async def abandon(self, due: float) -> None:
        with contextlib.closing(driver.Connection(self._server.port)) as connection:
            asking = asyncio.create_task(connection.send(LONG_HINT))
            await asyncio.sleep(self._dice.uniform(0.05, 1))
            self.abandoned += asking.cancel()

    async def never_read(self, case: Case, due: float) -> None:
        """Asks for more than the sockets' buffers hold."""
        with (
            contextlib.suppress(ConnectionResetError),
            socket.create_connection(("127.0.0.1", self._server.port)) as deaf,
        ):
            deaf.sendall(driver.request_bytes("POST", case.route.path, case.body) * 6)
            await asyncio.sleep(UNREAD_SECONDS)
            if await asyncio.to_thread(self._is_held, deaf.getsockname()[1]):
                self.faults.append(f"an unread socket was open after {UNREAD_SECONDS} s")
            self.unread += 1

    def _is_held(self, port: int) -> bool:
        workers = self.killer.workers("REST")
        return any(port in calls.callers(pid, self._server.port) for pid in workers)

    async def kill(self, kinds: Iterator[Kind], due: float) -> None:
        """A worker, and a REST worker's replacement too."""
        await asyncio.sleep(self._dice.uniform(2, 8))
        kind = next(kinds)
        victim = self._dice.choice(sorted(await asyncio.to_thread(self.killer.workers, kind)))
        replacement = await asyncio.to_thread(self.killer.kill, kind, victim)
        if kind == "REST":
            await asyncio.sleep(1.5)
            await asyncio.to_thread(self.killer.kill, kind, replacement)

    def close(self) -> None:
        for connection in self._idle:
            connection.close()


def _fault_of_long_hint(answer: driver.Answer) -> str | None:
    if answer.status == 200:
        asked = {name: long_calls.LONG_HINT[name] for name in ("rules", "position")}
        move = orjson.loads(answer.body)["move"]
        return None if traffic.ask("ValidateMove", asked | {"move": move})["legal"] else "illegal"
    return answer.fault(LONG_HINT)


async def load(run: Run, seconds: int) -> None:
    cycle, repeat = itertools.cycle, itertools.repeat
    moves, games = traffic.legal_moves(2000), traffic.games(20)
    hints = [case for case in games if case.route.name in SEARCHES]
    others = [case for case in games if case.route.name not in SEARCHES]
    batch = traffic.case("ValidateBatch", long_calls.SLOW_BATCH)
    match = traffic.case("ScoreMatch", long_calls.WIDE_MATCH)
    kinds: list[Kind] = ["REST", "search", "REST", "gRPC"]
    gc.freeze()

    async def together(count: int, name: str, case: Case, due: float) -> None:
        await asyncio.gather(*(run.ask(name, repeat(case), due) for _ in range(count)))

    # How many a second, and what.
    streams: list[tuple[float, Callable[[float], Coroutine[Any, Any, None]]]] = [
        (150, partial(run.ask, VERDICTS, cycle(moves))),
        (50, partial(run.ask_over_grpc, cycle(moves))),
        (10, partial(run.ask, HINTS, cycle(hints))),
        (20, partial(run.ask, "other routes", cycle(others))),
        (0.5, partial(run.ask, LONG_HINTS, repeat(LONG_HINT))),
        (2, run.abandon),
        (1 / 40, partial(together, 6, "slow batches", batch)),
        (1 / 15, partial(together, 8, "256-player matches", match)),
        (1 / 10, partial(run.never_read, match)),
        (1 / 15, partial(run.kill, cycle(kinds))),
    ]
    await asyncio.gather(
        *(driver.on_schedule(rate, round(rate * seconds), one) for rate, one in streams)
    )


def report(run: Run) -> bool:
    print(f"{'':20}{'answered':>9}{'lost':>6}{'p50 ms':>10}{'p99':>10}{'max':>10}")
    p99 = {}
    for name, took in run.took.items():
        cuts = statistics.quantiles(took, n=100, method="inclusive")
        times = f"{cuts[49]:10.1f}{cuts[98]:10.1f}{max(took):10.1f}"
        print(f"{name:20}{len(took):9,}{run.lost[name]:6}{times}")
        p99[name] = cuts[98]
    kills = dict(Counter(kill.kind for kill in run.killer.kills))
    print(f"Killed: {kills}. Hints abandoned: {run.abandoned}. Unread sockets: {run.unread}.")
    for fault in run.faults[:10]:
        print(fault)
    held = [claim(not run.faults, f"{len(run.faults)} wrong, or lost outside a killed worker")]
    limits = {VERDICTS: MAX_VERDICT_MS, GRPC_VERDICTS: MAX_VERDICT_MS, HINTS: MAX_HINT_MS}
    limits[LONG_HINTS] = MAX_LONG_HINT_MS
    for name, limit in limits.items():
        text = f"{name}: the 99th percentile is {p99[name]:.1f} ms; the limit is {limit}"
        held.append(claim(p99[name] < limit, text))
    return all(held)


async def measure(server: servers.Server, seconds: int) -> bool:
    options = [("grpc.initial_reconnect_backoff_ms", 100), ("grpc.max_reconnect_backoff_ms", 100)]
    async with grpc.aio.insecure_channel(server.grpc_target, options) as channel:
        with contextlib.closing(Run(server, channel)) as run:
            await load(run, seconds)
    return report(run)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=600, help="at least 60, for every trouble")
    seconds = parser.parse_args().seconds
    sys.setswitchinterval(0.0005)  # or this script's threads would make its verdicts late
    with servers.serve("--workers", 2) as server:
        return 0 if uvloop.run(measure(server, seconds)) else 1


if __name__ == "__main__":
    sys.exit(main())
