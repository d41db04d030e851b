"""A gateway under load, while its three engines are killed, restarted, and all lost at once."""

import argparse
import asyncio
import contextlib
import itertools
import os
import random
import signal
import sys
import time
from collections.abc import AsyncIterator, Iterator

import uvloop

from benchmarks import driver
from benchmarks.driver import claim
from testkit import servers, traffic
from testkit.traffic import Case

CALLERS = 8
PROMPT_SECONDS, RECOVERY_SECONDS = 0.5, 5.0


class Engine:
    """One address, and whichever server is at it now."""

    def __init__(self, stack: contextlib.ExitStack) -> None:
        self._stack, self.port = stack, 0
        self.start()

    def start(self) -> None:
        flags = ("--grpc-port", self.port, "--workers", 1, "--search-workers", 1)
        self.server = self._stack.enter_context(servers.engine(*flags, "--drain-seconds", 1))
        self.port = self.server.grpc_port

    def kill(self) -> None:
        os.killpg(self.server.process.pid, signal.SIGKILL)
        self.server.process.wait()

    def stop(self) -> int:
        self.server.process.terminate()
        return int(self.server.process.wait(30))

    def has_answered(self) -> bool:
        return any(line["message"] == "request" for line in self.server.logs())


class Load:
    """Callers that ask without a pause, and every answer that they got."""

    def __init__(self, port: int, cases: Iterator[Case]) -> None:
        self._port, self._cases, self._running = port, cases, True
        self.answers: list[tuple[driver.Answer, str | None, float]] = []

    @contextlib.asynccontextmanager
    async def running(self, seconds: float) -> AsyncIterator[None]:
        """From `seconds` before the block until as long after it."""
        self.answers, self._running = [], True
        callers = asyncio.gather(*(self._caller() for _ in range(CALLERS)))
        try:
            await asyncio.sleep(seconds)
            yield
            await asyncio.sleep(seconds)
        finally:
            self._running = False
            await callers

    async def _caller(self) -> None:
        with contextlib.closing(driver.Connection(self._port)) as connection:
            while self._running:
                case, began = next(self._cases), time.monotonic()
                answer = await connection.send(case)
                self.answers.append((answer, answer.fault(case), time.monotonic() - began))

    def slowest(self) -> float:
        return max(seconds for _, _, seconds in self.answers)

    def all_right(self, event: str) -> bool:
        faults = [fault for _, fault, _ in self.answers if fault]
        for fault in faults[:3]:
            print(fault)
        counts = f"{len(faults)} of {len(self.answers):,} requests failed"
        return claim(not faults, f"{event}: {counts}; the slowest took {self.slowest():.2f} s")


async def rejoin(engine: Engine) -> None:
    await asyncio.to_thread(engine.start)
    await asyncio.to_thread(servers.eventually, engine.has_answered)


async def run(port: int, engines: list[Engine], cases: list[Case], seconds: float) -> bool:
    load, probe = Load(port, itertools.cycle(cases)), driver.Connection(port)
    async with load.running(seconds):
        held = [claim(all(each.has_answered() for each in engines), "all three take calls")]
        engines[0].kill()
        await asyncio.sleep(seconds)
        await rejoin(engines[0])
    held.append(load.all_right("one killed and replaced"))

    async with load.running(seconds):
        statuses = []
        for engine in engines:
            statuses.append(await asyncio.to_thread(engine.stop))
            await rejoin(engine)
    held.append(load.all_right("each restarted in turn"))
    held.append(claim(not any(statuses), f"after SIGTERM they exited with {statuses}"))

    for engine in engines:
        engine.kill()
    async with load.running(seconds):
        unready = (await probe.request("GET", "/readyz")).status == 503
    refused = sum(a.status == 503 and b"retry-after" in a.head for a, _, _ in load.answers)
    told = f"all down: {refused:,} of {len(load.answers):,} answers were 503 with Retry-After"
    prompt = refused == len(load.answers) and load.slowest() < PROMPT_SECONDS
    held.append(claim(prompt, f"{told}; the slowest took {load.slowest():.2f} s"))
    held.append(claim(unready, "all down: /readyz was 503"))

    async with load.running(0):
        await asyncio.to_thread(engines[1].start)
        back = last_fault = time.monotonic()
        while time.monotonic() < min(last_fault + seconds, back + 2 * RECOVERY_SECONDS):
            load.answers.clear()
            await asyncio.sleep(0.05)
            if any(fault for _, fault, _ in load.answers):
                last_fault = time.monotonic()
    took = last_fault - back
    held.append(claim(took < RECOVERY_SECONDS, f"one back: the 503s ended within {took:.2f} s"))
    async with load.running(seconds):
        held.append(claim((await probe.request("GET", "/readyz")).status == 200, "/readyz was 200"))
    held.append(load.all_right("recovered"))
    probe.close()
    return all(held)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1.5, help="of load around each event")
    seconds = parser.parse_args().seconds
    cases = [case for case in traffic.games(20) + traffic.legal_moves(500) if case.status == 200]
    random.Random(0).shuffle(cases)
    with contextlib.ExitStack() as stack:
        engines = [Engine(stack) for _ in range(3)]
        targets = ",".join(engine.server.grpc_target for engine in engines)
        gateway = stack.enter_context(servers.gateway("--engine", targets, "--workers", 2))
        return 0 if uvloop.run(run(gateway.port, engines, cases, seconds)) else 1


if __name__ == "__main__":
    sys.exit(main())
