"""The package rummikub-engine: its download, start, calls and memory, each beside its baseline."""

import itertools
import json
import runpy
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE, Popen
from typing import Any

import rummikub
from benchmarks.floors import Floors
from benchmarks.sdk_hints import read_origins
from rummikub.wire.routes import ROUTES
from testkit.browsers import chromium
from testkit.positions import sixty_tile_requests
from testkit.static_hosts import static_host

ROOT = Path(__file__).parents[2]
FILES = ("index.js", "worker.js", "pyodide.asm.wasm", "library.data")
MOST_BYTES = 5_000_000
STARTS, WARM_ROUNDS, ROUNDS, CALLS_A_ROUND = 5, 20, 20, 100
METHODS = {"ValidateMove": "validateMove", "SuggestMove": "suggestMove"}
IN_A_PAGE = """async ([name, ...values]) => (await import("./wasm/measures.js"))[name](
    await import("../sdk/engine-js/dist/index.js"), ...values)"""

# Runs a function of measures.js.
Runtime = Callable[..., Any]
floors, seeds, sdk = Floors("wasm"), itertools.count(), rummikub.Client()
# The same text-to-text function as the Worker's, here on the compiled kernel, upb and orjson.
native_answer = runpy.run_path(str(ROOT / "sdk/engine-js/python/bridge.py"))["answer"]


@contextmanager
def node() -> Iterator[Runtime]:
    command = ["node", "--expose-gc", Path(__file__).with_name("node.js")]
    with Popen(command, stdin=PIPE, stdout=PIPE, text=True) as process:

        def run(*call: object) -> Any:
            print(json.dumps(call), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield run


@contextmanager
def page() -> Iterator[Runtime]:
    with static_host(ROOT) as host, chromium() as browser:
        tab = browser.new_page()
        tab.goto(f"{host.url}benchmarks/")
        yield lambda *call: tab.evaluate(IN_A_PAGE, list(call))


def download() -> None:
    with node() as run:
        raw, gzip, brotli = map(sum, zip(*(run("sizes", name) for name in FILES), strict=True))
    print(f"download: {raw / 1e6:.2f} MB, gzip {gzip / 1e6:.2f}, brotli {brotli / 1e6:.2f}")
    floors.check("5 MB to the download", MOST_BYTES / brotli)


def start(where: str, runtime: Callable[[], Any]) -> float:
    """Each in a process of its own. Gives how many times as fast as bare Pyodide it is."""
    times: dict[str, list[float]] = {"start": [], "bareStart": []}
    for _ in range(STARTS):
        for name, each in times.items():
            with runtime() as run:
                each.append(run(name))
    ours, bare = map(statistics.median, times.values())
    print(f"start in {where}: {ours:.0f} ms, bare Pyodide {bare:.0f} ms, {ours / bare:.2f} times")
    return bare / ours


def requests_for(rpc: str) -> list[dict[str, Any]]:
    """No request is asked twice."""
    moves = sixty_tile_requests(CALLS_A_ROUND, next(seeds))
    return moves if rpc == "ValidateMove" else [{"position": each["position"]} for each in moves]


def mean_ms(call: Callable[[Any], object], requests: list[Any]) -> float:
    began = time.perf_counter()
    for request in requests:
        call(request)
    return 1e3 * (time.perf_counter() - began) / len(requests)


def as_text(run: Runtime, rpc: str) -> tuple[float, float]:
    path = ROUTES[rpc].path
    bodies = [json.dumps(each, separators=(",", ":")) for each in requests_for(rpc)]
    native = mean_ms(lambda body: native_answer(path, body, 30, bool), bodies)
    return run("asText", path, bodies), native


def through_client(run: Runtime, rpc: str) -> tuple[float, float]:
    def in_python(request: dict[str, Any]) -> object:
        position = rummikub.Position(**request["position"])
        if rpc == "SuggestMove":
            return read_origins(sdk.suggest_move(position))
        return sdk.validate_move(position, rummikub.Play(**request["move"]["play"])).legal

    requests = requests_for(rpc)
    return run("throughClient", METHODS[rpc], requests), mean_ms(in_python, requests)


def calls(where: str, run: Runtime) -> Iterator[tuple[str, float]]:
    """How many times as fast as native each call is, once it is warm."""
    for what, rpc in {"verdict": "ValidateMove", "hint": "SuggestMove"}.items():
        for how, measure in {"as text": as_text, "through the client": through_client}.items():
            rounds = [measure(run, rpc) for _ in range(WARM_ROUNDS + ROUNDS)][WARM_ROUNDS:]
            ours, native = map(statistics.median, zip(*rounds, strict=True))
            times = statistics.median(one / other for one, other in rounds)
            print(f"{what} {how} in {where}: {ours:.2f} ms, native {native:.2f}, {times:.2f} times")
            yield f"{what} {how}", 1 / times


def memory() -> None:
    with node() as run:
        after = []
        for _ in range(10):
            for rpc in [*METHODS] * (500 // CALLS_A_ROUND):
                run("throughClient", METHODS[rpc], requests_for(rpc))
            after.append(run("memory") / 1e6)
    print(f"Node's memory: {after[0]:.0f} MB after 1,000 calls, {after[-1]:.0f} MB after 10,000")
    floors.check("memory after 1,000 calls to after 10,000", after[0] / after[-1])


download()
floors.check("start", start("Node", node))
with node() as in_node:
    for name, speed in calls("Node", in_node):
        floors.check(name, speed)
memory()
start("Chromium", page)
with page() as in_page:
    list(calls("Chromium", in_page))
sys.exit(floors.exit_status())
