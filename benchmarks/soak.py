"""Mixed requests to `rummikub serve`, over REST and gRPC: no 5xx, no wrong answer, flat memory."""

import argparse
import asyncio
import random
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator

import grpc
import uvloop

from benchmarks import driver
from benchmarks.driver import claim
from testkit import servers, traffic
from testkit.traffic import Case

CALLERS, STAGES, WARM_STAGES = 16, 10, 3
GRPC_SHARE, NOVEL_SHARE = 0.1, 0.02
FILLING_MOVES = 45_000
MAX_GROWTH = 0.03
# Any other RPC weighs 1.
WEIGHTS = {
    "ValidateMove": 130,
    "ValidateMeld": 20,
    "ApplyMove": 12,
    "ViewGame": 12,
    "ScoreHand": 10,
}


def mixture() -> Iterator[tuple[Case, bool]]:
    """Cases without end, and whether each is to go by gRPC."""
    by_method = defaultdict(list)
    for case in traffic.games(60) + [traffic.novel_case(-n) for n in range(1, 2000)]:
        by_method[case.route.name].append(case)
    shares = [cases for name, cases in by_method.items() for _ in range(WEIGHTS.get(name, 1))]
    dice = random.Random(0)
    # Rare melds would otherwise go on filling the bounded caches, which looks like a slow leak.
    for index, case in enumerate(traffic.legal_moves(FILLING_MOVES, seed=1)):
        yield case, index % 3 == 0
    while True:
        if dice.random() < NOVEL_SHARE:
            case = traffic.novel_case(dice.getrandbits(60))
        else:
            case = dice.choice(dice.choice(shares))
        yield case, case.payload is not None and dice.random() < GRPC_SHARE


class Soak:
    def __init__(self, server: servers.Server) -> None:
        self._server, self._cases = server, mixture()
        next(self._cases)
        self.outcomes: Counter[str] = Counter()
        self.methods: Counter[str] = Counter()
        self.faults: list[str] = []

    async def stage(self, count: int) -> None:
        """On new connections, so that the cost of those that come and go shows too."""
        turns = iter(range(count))
        async with grpc.aio.insecure_channel(self._server.grpc_target) as channel:
            await asyncio.gather(*(self._caller(turns, channel) for _ in range(CALLERS)))

    async def _caller(self, turns: Iterator[int], channel: grpc.aio.Channel) -> None:
        connection = driver.Connection(self._server.port)
        for _ in turns:
            case, by_grpc = next(self._cases)
            if by_grpc:
                outcome, fault = await _call(channel, case)
            else:
                answer = await connection.send(case)
                outcome, fault = str(answer.status), answer.fault(case)
            self.outcomes[outcome] += 1
            self.methods[case.route.name] += 1
            if fault:
                self.faults.append(fault)
            if len(self.faults) >= 100:
                break
        connection.close()


async def _call(channel: grpc.aio.Channel, case: Case) -> tuple[str, str | None]:
    try:
        call = channel.unary_unary(case.route.grpc_path)
        reply = await call(case.payload, timeout=driver.TIMEOUT_SECONDS)
    except grpc.aio.AioRpcError as error:
        return f"gRPC {error.code().name}", f"{case.route.name}: {error.details()}"
    return "gRPC OK", None if reply == case.reply else f"{case.route.name}: a wrong gRPC reply"


async def run(server: servers.Server, requests: int) -> bool:
    soak, leader, memory = Soak(server), server.process.pid, []
    first_processes, began = set(driver.processes(leader)), time.monotonic()
    print(f"{'requests':>10}{'seconds':>9}{'heap MB':>9}")
    for stage in range(1, STAGES + 1):
        await soak.stage(requests * stage // STAGES - soak.methods.total())
        memory.append(driver.megabytes(leader, "RssAnon"))
        seconds = time.monotonic() - began
        print(f"{soak.methods.total():10,}{seconds:9.0f}{memory[-1]:9.1f}", flush=True)
        if soak.faults:
            print(*soak.faults[:10], sep="\n")
            return claim(False, f"{len(soak.faults)} wrong or missing answers")
    for counts in (soak.methods, soak.outcomes):
        print(", ".join(f"{name}: {count:,}" for name, count in counts.most_common()))
    growth = memory[-1] / memory[WARM_STAGES - 1] - 1
    flat = f"memory grew {growth:.1%} after the first {WARM_STAGES / STAGES:.0%} of them"
    held = [
        claim(soak.methods.total() == requests, f"{requests:,} right answers, and no 5xx"),
        claim(growth <= MAX_GROWTH, f"{flat}; the limit is {MAX_GROWTH:.0%}"),
        claim(set(driver.processes(leader)) == first_processes, "no process was replaced"),
    ]
    return all(held)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=1_000_000)
    requests = parser.parse_args().requests
    with servers.serve("--workers", 2) as server:
        return 0 if uvloop.run(run(server, requests)) else 1


if __name__ == "__main__":
    sys.exit(main())
