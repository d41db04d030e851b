"""A standard generator makes a working, typed client from the OpenAPI document."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.web.tools import lacking, program

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/typescript"


@pytest.fixture
def checkout(tmp_path):
    program("node")
    if not (EXAMPLE / "node_modules").is_dir():
        lacking("this test needs `make node` to have been run")
    copy = tmp_path / "examples/typescript"
    shutil.copytree(EXAMPLE, copy, ignore=shutil.ignore_patterns("build", "*.d.ts", "node_modules"))
    (copy / "node_modules").symlink_to(EXAMPLE / "node_modules")
    return tmp_path


def run(script, folder):
    offline = os.environ | {"npm_config_offline": "true", "npm_config_update_notifier": "false"}
    return subprocess.run(
        ["bash", "-ec", script], cwd=folder, env=offline, capture_output=True, text=True
    )


def test_the_documented_commands_make_a_client_that_plays_a_game(server, checkout):
    page = (ROOT / "docs/playground.md").read_text()
    (commands,) = re.findall(r"test_typescript.py -->\n```sh\n(.*?)```", page, re.DOTALL)
    # The compiler fails on an expected error that is none, so these prove that the types bind.
    with (checkout / "examples/typescript/example.ts").open("a") as example:
        example.write(MISTAKES)

    done = run(commands.replace("http://localhost:8080", server.url), checkout)

    assert done.returncode == 0, done.stdout + done.stderr
    verdict, error, game = done.stdout.splitlines()[-3:]
    assert verdict == "OPENING_TOO_LOW: 27 of 30"
    assert error == "UNKNOWN_TILE at rack[1]"
    scores = re.fullmatch(r"(?:OUT|BLOCKED) after \d+ moves: (-?\d+) (-?\d+)", game).groups()
    assert sum(map(int, scores)) == 0


MISTAKES = """
// @ts-expect-error: `opened` is required
const noOpened: Schemas["PositionInput"] = { rack: "R7" };
// @ts-expect-error: a bare number is no tile
const bareNumber: Schemas["TilesInput"] = [7];
// @ts-expect-error: no answer has this value
const unspecified: Schemas["Tile"] = "TILE_UNSPECIFIED";
// @ts-expect-error: an illegal move has no position after it
verdict.position?.rack.length + 1;
"""
