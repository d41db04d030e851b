"""The engine's life in Node and in Chromium: its start, long calls, crashes and its end."""

import shutil

import pytest

from testkit.long_calls import LONG_HINT

pytestmark = pytest.mark.ci

DIST = "node_modules/rummikub-engine/dist"
# Put before the Worker's code: randomness that can be recognised, and a crash on one answer.
RIG = """{
  const fill = (view) => view.fill(0xab);
  const isNode = "process" in globalThis;
  if (isNode) process.getBuiltinModule("crypto").randomFillSync = fill;
  else crypto.getRandomValues = fill;
  const port = isNode ? MessagePort.prototype : self, post = port.postMessage;
  port.postMessage = function (report) {
    if (!String(report).includes('{"presets"')) return post.call(this, report);
    if (isNode) process.exit(3);
    throw new RangeError("out of memory");
  };
}
"""


@pytest.fixture
def copy(app, request):
    """A copy of the package to spoil, and how a scenario imports it."""
    folder = app / "copies" / str(abs(hash(request.node.name)))
    shutil.copytree(app / DIST, folder)
    entry = "index.js" if "chromium" in request.node.name else "node.js"
    yield folder, f"../copies/{folder.name}/{entry}"
    shutil.rmtree(folder)


def test_ordinary_use(run):
    seen = run("calls.ordinaryUse", LONG_HINT)
    loaded = [each["loaded"] for each in seen["progress"]]
    assert loaded == sorted(loaded) and loaded[0] == 0 and len(loaded) > 2
    assert {each["total"] for each in seen["progress"]} == {loaded[-1]}
    assert seen["keepsObjects"] and seen["message"] == "in R4 R5 R7 fehlt R6"
    assert seen["unknownTile"][0] == "UNKNOWN_TILE"
    assert seen["notText"] == ["INVALID_VALUE", "body: must be JSON text, or null"]
    assert len(set(seen["seeds"])) == 2
    assert seen["order"] == ["timer", "search", "verdict", "search"]
    assert seen["hurried"] in ({"optimal": False}, {"code": "DEADLINE_EXCEEDED"})
    assert seen["afterTheTimeout"]
    assert seen["closed"] == [["UNAVAILABLE", "the engine is closed"]] * 3


def test_node_stops_an_aborted_hint(node):
    assert node("calls.abort", LONG_HINT, LONG_HINT["timeLimitMs"] - 1000) == [
        ["ABORTED"] * 2,
        True,
    ]


def test_a_page_replaces_a_stuck_worker_and_fetches_only_its_own_files(in_chromium, tab, host):
    asked, workers = [], []
    tab.context.on("request", lambda request: asked.append(request.url))
    tab.on("worker", lambda worker: workers.append(worker))
    assert in_chromium("calls.abort", LONG_HINT, 60_000) == [["ABORTED"] * 2, True]
    assert len(workers) == 2
    if len(tab.workers) == 2:
        with workers[0].expect_event("close"):
            pass
    assert tab.workers == workers[1:]
    assert [url for url in asked if not url.startswith(host.url)] == []
    own = {path.removeprefix(f"{DIST}/") for path, _ in host.log if "rummikub-engine" in path}
    assert own == {"index.js", "worker.js", "pyodide.asm.wasm", "library.data"}
    assert {status for _, status in host.log} <= {200, 304}

    # Where no new Worker can load, the old one is waited for.
    host.overrides[f"{DIST}/worker.js"] = None
    tab.context.new_cdp_session(tab).send("Network.clearBrowserCache")
    brief = LONG_HINT | {"timeLimitMs": 1500}
    assert in_chromium("calls.abort", brief, 60_000) == [["ABORTED"] * 2, True]
    assert (f"{DIST}/worker.js", 404) in host.log


def test_deals_are_securely_random_and_a_crash_loses_one_call(run, copy):
    folder, entry = copy
    worker = folder / "worker.js"
    worker.write_text(RIG + worker.read_text())
    cause = "its Worker ended with the code 3" if "node.js" in entry else "out of memory"
    assert run("calls.rigged", entry) == {
        "seed": "ab" * 16,
        "crash": ["INTERNAL", f"the engine crashed: {cause}"],
        "next": True,
    }


@pytest.mark.parametrize(
    ("name", "spoil", "cause"),
    [
        ("worker.js", None, "worker.js"),
        ("pyodide.asm.wasm", None, "pyodide.asm.wasm: "),
        ("library.data", lambda _: b"<!doctype html>", "library.data is not this release's"),
        ("pyodide.asm.wasm", lambda content: content[::-1], "expected magic word"),
        ("library.data", lambda content: content[::-1], "library.data is damaged"),
    ],
    ids=["no worker", "no wasm", "a page for a file", "bad wasm", "bad library"],
)
def test_a_failed_start_names_its_cause(run, copy, name, spoil, cause):
    folder, entry = copy
    file = folder / name
    file.write_bytes(spoil(file.read_bytes())) if spoil else file.unlink()
    code, detail = run("calls.failedStart", entry)
    assert code == "UNAVAILABLE" and detail.startswith("the engine cannot load: ")
    assert cause in detail


def test_a_content_security_policy_must_allow_webassembly(in_chromium, host, tab):
    host.headers["Content-Security-Policy"] = "default-src 'none'; connect-src 'self'"
    code, detail = in_chromium("calls.failedStart")
    assert code == "UNAVAILABLE" and "Content Security" in detail


def test_misuse_is_explained(node):
    assert node("calls.misuse") == [
        ["ABORTED", "the call was aborted"],
        ["INVALID_VALUE", "engine: is a promise: await it first"],
        ["INVALID_VALUE", "onprogress: is not among the options: onProgress, signal"],
        ["INVALID_VALUE", "onProgress: must be a function"],
        ["INVALID_VALUE", "onProgress: threw Error: no bar"],
        ["INVALID_VALUE", "signal: must be an AbortSignal, such as an AbortController's `signal`"],
    ]
