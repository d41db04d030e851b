"""Moves a second over REST and gRPC, with logs and metrics on, beside servers that do nothing.

Every server has one worker. The runs are interleaved, and each figure is the median of its rounds.
wrk cycles through all the moves. h2load sends one body only, so each gRPC connection has an h2load
and a move of its own, and new ones each round. It needs Linux, for the servers' CPU time.
"""

import argparse
import contextlib
import gc
import re
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import orjson

from benchmarks import driver
from benchmarks.floors import Floors
from rummikub.engine.service import servicer
from rummikub.wire import codec, json_text
from rummikub.wire.routes import ROUTES
from testkit import servers
from testkit.positions import sixty_tile_requests

MOVE, BATCH = ROUTES["ValidateMove"], ROUTES["ValidateBatch"]
MOVES, BATCH_SIZE, CONNECTIONS = 5000, 100, 32
WRK_SCRIPT = """
local requests, at = {}, 0
init = function(args)
  for body in io.lines(args[1]) do
    requests[#requests + 1] = wrk.format("POST", nil, {["Content-Type"] = "application/json"}, body)
  end
end
request = function()
  at = at % #requests + 1
  return requests[at]
end
"""


@dataclass
class Subject:
    """`load` runs for some seconds, and gives the requests answered and the time that took."""

    name: str
    pid: int
    load: Callable[[int], tuple[int, float]]
    moves_per_request: int = 1
    rates: list[float] = field(default_factory=list)
    costs: list[float] = field(default_factory=list)

    def measure(self, seconds: int) -> None:
        before = cpu_seconds(self.pid)
        requests, elapsed = self.load(seconds)
        moves = requests * self.moves_per_request
        self.rates.append(moves / elapsed)
        self.costs.append((cpu_seconds(self.pid) - before) / moves * 1e6)

    @property
    def rate(self) -> float:
        return statistics.median(self.rates)

    @property
    def cost(self) -> float:
        return statistics.median(self.costs)


def cpu_seconds(leader: int) -> float:
    return sum(driver.processes(leader).values())


def number(pattern: str, text: str) -> float:
    found = re.search(pattern, text)
    if not found:
        sys.exit(f"the load generator's report is unexpected:\n{text}")
    return float(found[1])


def wrk(url: str, bodies: Path, connections: int, seconds: int) -> tuple[int, float]:
    script = bodies.with_name("cycle.lua")
    script.write_text(WRK_SCRIPT)
    command = ["wrk", "-t1", f"-c{connections}", f"-d{seconds}", "--timeout", "20", "-s"]
    report = subprocess.check_output([*command, script, url, "--", bodies], text=True)
    if "Non-2xx" in report or "Socket errors" in report:
        sys.exit(f"some requests failed:\n{report}")
    requests = number(r"(\d+) requests in", report)
    return int(requests), requests / number(r"Requests/sec:\s*([\d.]+)", report)


def h2load(port: int, bodies: Iterator[Path], seconds: int) -> tuple[int, float]:
    command = ["h2load", "-c1", "-m2", f"-D{seconds}", "-H", "content-type: application/grpc"]
    command += ["-H", "te: trailers", f"http://127.0.0.1:{port}{MOVE.grpc_path}", "-d"]
    loads = [
        subprocess.Popen([*command, next(bodies)], stdout=subprocess.PIPE, text=True)
        for _ in range(CONNECTIONS // 2)
    ]
    return sum(int(number(r"(\d+) succeeded", load.communicate()[0])) for load in loads), seconds


@contextlib.contextmanager
def baseline(*arguments: str) -> Iterator[tuple[int, int]]:
    """The process id and the port of `python -m ARGUMENTS PORT`."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", *arguments, str(port)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, start_new_session=True)

    def is_up() -> bool:
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", port)) == 0

    try:
        servers.eventually(is_up)
        yield process.pid, port
    finally:
        process.terminate()
        process.wait()


def check_all_answered(url: str) -> None:
    """h2load cannot see a gRPC status, but the server's own counts can."""
    with urllib.request.urlopen(f"{url}/metrics") as response:
        codes = set(re.findall(r'code="(\w+)".*\} [1-9]', response.read().decode()))
    if codes - {"OK", "CANCELLED"}:
        sys.exit(f"some requests failed: {codes}")


def stages(texts: Sequence[bytes]) -> dict[str, float]:
    """The CPU microseconds of each step that a move takes, alone in this process."""
    steps: dict[str, Callable[[Any], Any]] = {
        "parse the JSON": json_text.loads,
        "JSON to protobuf": partial(codec.encode, MOVE.request),
        "the engine": partial(servicer.handle, MOVE.name),
        "protobuf to JSON": partial(codec.render, MOVE.response),
    }
    gc.freeze()
    spent: dict[str, list[float]] = {name: [] for name in steps}
    # The servers' caches are warm, so only the second pass counts.
    for start in 2 * [*range(0, len(texts), 20)]:
        values: Sequence[Any] = texts[start : start + 20]
        for name, step in steps.items():
            began = time.process_time()
            values = [step(value) for value in values]
            spent[name].append((time.process_time() - began) / len(values) * 1e6)
    return {name: statistics.median(times[len(times) // 2 :]) for name, times in spent.items()}


def share(ours: Subject, theirs: Subject) -> float:
    return statistics.median(a / b for a, b in zip(ours.rates, theirs.rates, strict=True))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=11)
    parser.add_argument("--seconds", type=int, default=2, help="of each run")
    options = parser.parse_args()
    if missing := [tool for tool in ("wrk", "h2load") if not shutil.which(tool)]:
        sys.exit(f"not measured: install {' and '.join(missing)} (apt install wrk nghttp2-client)")

    requests = sixty_tile_requests(MOVES, 1)
    texts = [orjson.dumps(request) for request in requests]
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        singles, batches = folder / "singles", folder / "batches"
        singles.write_bytes(b"\n".join(texts))
        groups = (requests[i : i + BATCH_SIZE] for i in range(0, MOVES, BATCH_SIZE))
        batches.write_bytes(b"\n".join(orjson.dumps({"requests": group}) for group in groups))

        def frames() -> Iterator[Path]:
            for index, request in enumerate(requests):
                payload, path = codec.encode(MOVE.request, request), folder / f"{index}.grpc"
                path.write_bytes(b"\0" + len(payload).to_bytes(4) + payload)
                yield path

        ours = stack.enter_context(servers.serve("--workers", 1))
        # One thread is granian's fastest setting for a route that never waits.
        granian = "granian --interface wsgi --blocking-threads 1 benchmarks.baselines:app --port"
        pid, port = stack.enter_context(baseline(*granian.split()))
        bare_url = f"http://127.0.0.1:{port}{MOVE.path}"
        flask = Subject("a bare Flask route", pid, partial(wrk, bare_url, singles, CONNECTIONS))
        empties = []
        for kind in ("asyncio", "threads"):
            pid, port = stack.enter_context(baseline("benchmarks.baselines", kind))
            load = partial(h2load, port, frames())
            empties.append(Subject(f"an empty handler ({kind})", pid, load))
        pid = ours.process.pid
        rest = Subject("REST", pid, partial(wrk, ours.url + MOVE.path, singles, CONNECTIONS))
        load = partial(wrk, ours.url + BATCH.path, batches, 4)
        batch = Subject(f"REST batches of {BATCH_SIZE}", pid, load, BATCH_SIZE)
        grpc = Subject("gRPC", pid, partial(h2load, ours.grpc_port, frames()))

        subjects = [flask, rest, batch, grpc, *empties]
        for subject in subjects:
            subject.load(1)
        for _ in range(options.rounds):
            for subject in subjects:
                subject.measure(options.seconds)
        check_all_answered(ours.url)

    print(f"A 60-tile move, one worker, {servicer.KERNEL} kernel, {options.rounds} rounds")
    print(f"{'':30}{'moves/s':>9}{'range':>17}{'CPU us/move':>13}")
    for s in subjects:
        spread = f"{min(s.rates):,.0f}-{max(s.rates):,.0f}"
        print(f"{s.name:30}{s.rate:9,.0f}{spread:>17}{s.cost:13.0f}")
    empty, steps = max(empties, key=lambda subject: subject.rate), stages(texts)
    engine = {"the engine": steps["the engine"]}
    for subject, bare, parts in ((rest, flask, steps), (grpc, empty, engine)):
        parts = {bare.name: bare.cost, **parts}
        parts["the rest: hooks, logs, metrics, cold caches"] = subject.cost - sum(parts.values())
        print(f"\nWhere {subject.name}'s {subject.cost:.0f} us of CPU go")
        for name, microseconds in parts.items():
            print(f"{microseconds:6.0f}  {name}")
    print()
    floors = Floors("throughput")
    floors.check("REST to bare Flask", share(rest, flask))
    floors.check("gRPC to an empty handler", share(grpc, empty))
    floors.check("batches to REST", share(batch, rest))
    return floors.exit_status()


if __name__ == "__main__":
    sys.exit(main())
