"""The package as a user gets it: installed outside the checkout, from what is committed."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]

ROOT = Path(__file__).parents[2]
TOOLS = Path(sys.executable).parent
CONSUMER = """
from rummikub import AsyncClient, Client, JokerReuse, Position, Rules, Tiles, Verdict
from rummikub.gateway import create_app

assert create_app().test_client().get("/openapi.json").status_code == 200
position = Position(table=["R4 R5 R6"], rack="R7 B9 K9", opened=True)
rules = Rules("pressman", joker_reuse=JokerReuse.NEW_MELD)
with Client() as client:
    verdict = client.validate_move(position, ["R4 R5 R6 R7"], rules=rules)
    played: Tiles = client.suggest_move(position).played
print(verdict, played, sep="; ")


async def later(client: AsyncClient) -> Verdict:
    return await client.validate_move(position, ["R4 R5 R6 R7"])
"""
MISTAKES = {
    "legal: str = verdict.legal": "[assignment]",
    "client.score_hand('J', opened='no')": "[arg-type]",
    "Position(rack='J')": "[call-arg]",
    "verdict.legal = True": "[misc]",
    "verdict.position.rack": "[union-attr]",
    "create_app(engine=50051)": "[arg-type]",
    "from rummikub import Clint": "[attr-defined]",
}
KERNEL = "from rummikub.engine.kernel import COMPILED, __file__; print(COMPILED, __file__)"


def run(folder, *command, check=True, **env):
    outside = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "MYPYPATH")}
    done = subprocess.run(command, cwd=folder, env=outside | env, capture_output=True, text=True)
    assert done.returncode == 0 or not check, done.stdout + done.stderr
    return done.stdout


def install(folder, source, **env):
    python = folder / "venv/bin/python"
    run(folder, sys.executable, "-m", "venv", "--without-pip", "venv")
    run(folder, TOOLS / "uv", "pip", "install", "--python", python, source, **env)
    return python


def clone(folder):
    run(folder, "git", "clone", "--quiet", ROOT, "source")
    return folder / "source"


def check(folder, python, compiled):
    (folder / "consumer.py").write_text(CONSUMER)
    assert run(folder, python, "consumer.py") == "legal: plays R7; R7\n"
    assert run(folder, python, "-c", KERNEL).startswith(f"{compiled} {folder}/venv/")
    assert run(folder, python.with_name("rummikub"), "validate", "--meld", "K1 K2 J")[:5] == "valid"

    (folder / "consumer.py").write_text(CONSUMER + "\n".join(MISTAKES))
    mypy = (TOOLS / "mypy", "--strict", "--python-executable", python, "consumer.py")
    errors = [line for line in run(folder, *mypy, check=False).splitlines() if ": error:" in line]
    assert [error.split()[-1] for error in errors] == list(MISTAKES.values()), errors


def test_from_a_wheel(tmp_path):
    run(tmp_path, TOOLS / "uv", "build", "--python", sys.executable, "-o", "dist", clone(tmp_path))
    [wheel] = tmp_path.glob("dist/*.whl")
    check(tmp_path, install(tmp_path, wheel), compiled=True)


def test_from_a_git_url(tmp_path):
    check(tmp_path, install(tmp_path, f"git+{clone(tmp_path).as_uri()}"), compiled=True)


def test_with_no_c_compiler(tmp_path):
    python = install(tmp_path, clone(tmp_path), CC=str(tmp_path / "no-compiler"))
    check(tmp_path, python, compiled=False)
