"""The installed package in Node, against real servers."""

import json
import re
import shutil
from pathlib import Path

import pytest

from rummikub.wire.routes import ROUTES
from testkit import servers
from tests.docs import markdown
from tests.typescript import package

pytestmark = pytest.mark.ci

HERE = Path(__file__).parent
CASES = re.findall(r"export async function (\w+)", (HERE / "scenarios/tiles.js").read_text())


@pytest.mark.parametrize("case", CASES)
def test_the_apps_tiles(node, server, case):
    node(f"tiles.{case}", server.url)


@pytest.mark.parametrize(
    ("preset", "seed", "by_name"),
    [
        ("standard", 1, False),
        ("sabra-1978", 2, True),
        ("american", 3, True),
        ("international", 4, False),
    ],
)
def test_a_whole_game_keeps_every_object(node, server, preset, seed, by_name):
    seen = node("games.play", server.url, {"preset": preset}, seed, by_name)
    assert seen["moves"] > 20 and seen["twins"] and seen["repairs"] and len(seen["codes"]) > 4


@pytest.mark.parametrize(("preset", "seed"), [("xp", 1), ("american", 2), ("international", 3)])
def test_tiles_are_found_however_the_app_keeps_them(node, server, preset, seed):
    assert node("layouts.play", server.url, preset, seed) > 50


def test_it_has_every_call(node):
    calls = {name[0].lower() + name[1:] for name in ROUTES}
    assert set(node("calls.methods")) == calls | {
        "constructor",
        "layOut",
        "checkMeld",
        "rackPenalty",
    }


def test_it_installs_only_its_own_build(app):
    assert [path.name for path in (app / "node_modules").glob("[!.]*")] == ["rummikub-client"]
    installed = app / "node_modules/rummikub-client"
    assert {path.name for path in installed.iterdir()} == {"dist", "package.json"}
    version = json.loads((installed / "package.json").read_text())["version"]
    assert f'\nversion = "{version}"\n' in (package.ROOT / "pyproject.toml").read_text()


@pytest.mark.parametrize(
    "flags", [[], ["--exactOptionalPropertyTypes", "--noUncheckedIndexedAccess"]]
)
def test_the_types_follow_the_apps_tiles(tmp_path, flags):
    source = Path(shutil.copy(HERE / "types.ts", tmp_path / "types.mts"))
    package.compile_strictly(source, "--noEmit", *flags)


def test_a_key_is_sent(node):
    with servers.serve(env={"RUMMIKUB_API_KEYS": "a-key-for-the-test"}) as guarded:
        assert node("calls.penalty", guarded.url, {"apiKey": "a-key-for-the-test\n"}) == 9
        error = node("calls.refusal", guarded.url, {"apiKey": "another"})
    assert (error["code"], error["status"]) == ("UNAUTHENTICATED", 401)


def test_the_example_plays_each_game(server, tmp_path):
    page = package.ROOT / "examples/README.md"
    commands = markdown.commands_for("tests/typescript/test_node.py", page)
    commands = commands.replace("http://localhost:8080", server.url)
    examples = package.clone(tmp_path) / "examples"
    outputs = [package.output("bash", "-ec", commands, folder=examples)]
    start = ["node", "typescript/build/game.js", server.url]
    for preset in ("american", "international"):
        outputs.append(package.output(*start, preset, "demo", folder=examples))
    for output in outputs:
        assert re.search(r"^seat \d lays \w+ \w+ \w+", output, re.MULTILINE)
        assert re.search(r"^[A-Z_]+ after \d+ moves: -?\d+ -?\d+\n\Z", output, re.MULTILINE)
    wrong = package.run(*start, "chess", folder=examples)
    assert (wrong.returncode, wrong.stderr.partition(":")[0]) == (1, "UNKNOWN_PRESET")
