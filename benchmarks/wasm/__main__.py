"""The package rummikub-engine: its download, start, calls and memory, each beside its baseline."""

import json
import runpy
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from benchmarks.floors import Floors
from rummikub.wire.routes import ROUTES
from testkit.browsers import chromium
from testkit.positions import sixty_tile_requests
from testkit.static_hosts import static_host

ROOT = Path(__file__).parents[2]
FILES = ("index.js", "worker.js", "pyodide.asm.wasm", "library.data")
MOST_BYTES = 5_000_000
STARTS, WARM_ROUNDS, ROUNDS, CALLS_A_ROUND = 5, 30, 30, 100
IN_A_PAGE = """async ([name, ...values]) => (await import("./wasm/measures.js"))[name](
    await import("../sdk/engine-js/dist/index.js"), ...values)"""

# Runs a function of measures.js.
Runtime = Callable[..., Any]
floors = Floors("wasm")
# The same text-to-text function as the Worker's, here on the compiled kernel, upb and orjson.
native_answer = runpy.run_path(str(ROOT / "sdk/engine-js/python/bridge.py"))["answer"]


@contextmanager
def node() -> Iterator[Runtime]:
    command = ["node", "--expose-gc", Path(__file__).with_name("node.js")]
    with subprocess.Popen(command, stdin=-1, stdout=-1, text=True) as process:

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


def requests_for(rpc: str, seed: int, count: int = CALLS_A_ROUND) -> list[dict[str, Any]]:
    moves = sixty_tile_requests(count, seed)
    return moves if rpc == "ValidateMove" else [{"position": each["position"]} for each in moves]


def native_ms(rpc: str, requests: list[dict[str, Any]]) -> float:
    bodies, path = [json.dumps(each, separators=(",", ":")) for each in requests], ROUTES[rpc].path
    began = time.perf_counter()
    statuses = {native_answer(path, body, 30, bool)[:3] for body in bodies}
    assert statuses == {"200"}
    return 1e3 * (time.perf_counter() - began) / len(requests)


def calls(where: str, run: Runtime, rpc: str) -> float:
    """No request is asked twice. Gives how many times as fast as native a call is."""
    rounds = []
    for seed in range(WARM_ROUNDS + ROUNDS):
        requests = requests_for(rpc, seed)
        rounds.append((run("calls", rpc[0].lower() + rpc[1:], requests), native_ms(rpc, requests)))
    ours, native = map(statistics.median, zip(*rounds[WARM_ROUNDS:], strict=True))
    print(f"{rpc} in {where}: {ours:.3f} ms, native {native:.3f} ms, {ours / native:.2f} times")
    return native / ours


def memory() -> None:
    with node() as run:
        after = []
        for seed in range(10):
            run("calls", "validateMove", requests_for("ValidateMove", seed, 500))
            run("calls", "suggestMove", requests_for("SuggestMove", seed, 500))
            after.append(run("memory") / 1e6)
    print(f"Node's memory: {after[0]:.0f} MB after 1,000 calls, {after[-1]:.0f} MB after 10,000")
    floors.check("memory after 1,000 calls to after 10,000", after[0] / after[-1])


download()
floors.check("start to bare Pyodide's", start("Node", node))
with node() as in_node:
    floors.check("verdict to native", calls("Node", in_node, "ValidateMove"))
    floors.check("hint to native", calls("Node", in_node, "SuggestMove"))
memory()
start("Chromium", page)
with page() as in_page:
    calls("Chromium", in_page, "ValidateMove")
    calls("Chromium", in_page, "SuggestMove")
sys.exit(floors.exit_status())
