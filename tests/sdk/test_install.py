"""Both distributions as a user gets them: outside the checkout, from what is committed."""

import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.sdk.transcript import transcript

ROOT = Path(__file__).parents[2]
TOOLS = Path(sys.executable).parent
CONSUMER = """
import sys

from rummikub import AsyncClient, Client, JokerReuse, Position, Rules, Tiles, Verdict

position = Position(table=["R4 R5 R6"], rack="R7 B9 K9", opened=True)
rules = Rules("pressman", joker_reuse=JokerReuse.NEW_MELD)
with Client(*sys.argv[1:2]) as client:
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
    "from rummikub import Clint": "[attr-defined]",
}
GATEWAY = """
from rummikub.gateway import create_app

assert create_app().test_client().get("/openapi.json").status_code == 200
"""
GATEWAY_MISTAKES = {"create_app(engine=50051)": "[arg-type]"}
REFUSAL = """
from rummikub import *

try:
    {}
except InvalidRequestError as error:
    print(error.field, error.detail, sep=": ")
"""
CLIENT_BYTES = 15_000_000
KERNEL = "from rummikub.engine.kernel import COMPILED, __file__; print(COMPILED, __file__)"


def run(folder, *command, check=True, **env):
    outside = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "MYPYPATH")}
    done = subprocess.run(command, cwd=folder, env=outside | env, capture_output=True, text=True)
    assert done.returncode == 0 or not check, done.stdout + done.stderr
    return done.stdout


def empty_venv(folder):
    run(folder, sys.executable, "-m", "venv", "--without-pip", "venv")
    return folder / "venv/bin/python"


def install(folder, *source, **env):
    python = empty_venv(folder)
    run(folder, TOOLS / "uv", "pip", "install", "--python", python, *source, **env)
    return python


def clone(folder):
    run(folder, "git", "clone", "--quiet", ROOT, "source")
    return folder / "source"


def follow_the_manual(folder, tool, command):
    """Runs one of its pip commands in the clone, for the venv, with no C compiler."""
    assert command in (ROOT / "docs/sdk.md").read_text()
    python, source = folder / "venv/bin/python", folder / "source"
    pip = {"pip": f"{TOOLS}/pip --python {python}", "uv": f"{TOOLS}/uv pip"}[tool]
    # After `name @`, pip 23 takes only a URL that has a host.
    env = {"UV_PYTHON": str(python), "REPOSITORY": f"file://localhost{source}", "CC": "no-compiler"}
    run(source, "bash", "-c", pip + command.removeprefix("pip"), **env)


def check_types(folder, python, program, mistakes):
    (folder / "mistaken.py").write_text(program + "\n".join(mistakes))
    mypy = (TOOLS / "mypy", "--strict", "--python-executable", python, "mistaken.py")
    errors = [line for line in run(folder, *mypy, check=False).splitlines() if ": error:" in line]
    assert [error.split()[-1] for error in errors] == list(mistakes.values()), errors


def check(folder, python, compiled):
    assert run(folder, python, "-c", CONSUMER + GATEWAY) == "legal: plays R7; R7\n"
    assert run(folder, python, "-c", KERNEL).startswith(f"{compiled} {folder}/venv/")
    assert run(folder, python.with_name("rummikub"), "validate", "--meld", "K1 K2 J")[:5] == "valid"
    in_german = (python.with_name("rummikub"), "validate", "--meld", "K1 K2", "--language", "de")
    assert "hat nur 2 Steine" in run(folder, *in_german, check=False)
    check_types(folder, python, CONSUMER + GATEWAY, MISTAKES | GATEWAY_MISTAKES)


def check_client(folder, python, url):
    """Its uncompiled codec and a server give what the compiled one and the engine give here."""
    printed = run(folder, python, "-m", "tests.sdk.transcript", url, PYTHONPATH=str(ROOT))
    assert printed.splitlines() == transcript(None)


def refusal(folder, python, call):
    return run(folder, python, "-c", REFUSAL.format(call))


def bytes_on_disk(folder):
    return 1024 * int(run(folder, "du", "-sk").split()[0])


def files_in(wheel):
    """Less the list of them, whose order may differ."""
    with ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist() if "RECORD" not in name}


@pytest.mark.ci
def test_from_a_wheel(tmp_path):
    run(tmp_path, TOOLS / "uv", "build", "--python", sys.executable, "-o", "dist", clone(tmp_path))
    [wheel] = tmp_path.glob("dist/*.whl")
    check(tmp_path, install(tmp_path, wheel), compiled=True)


@pytest.mark.long
def test_from_a_git_url(tmp_path):
    check(tmp_path, install(tmp_path, f"git+{clone(tmp_path).as_uri()}"), compiled=True)


@pytest.mark.long
def test_with_no_c_compiler(tmp_path):
    python = install(tmp_path, clone(tmp_path), CC=str(tmp_path / "no-compiler"))
    check(tmp_path, python, compiled=False)


@pytest.mark.parametrize(
    ("tool", "command"),
    [("pip", "pip install ./sdk"), ("uv", 'pip install "git+$REPOSITORY#subdirectory=sdk"')],
)
@pytest.mark.long
def test_the_client_alone(tool, command, tmp_path, server):
    clone(tmp_path)
    python = empty_venv(tmp_path)
    empty = bytes_on_disk(tmp_path / "venv")
    follow_the_manual(tmp_path, tool, command)
    assert bytes_on_disk(tmp_path / "venv") - empty < CLIENT_BYTES
    check_client(tmp_path, python, server.url)
    check_types(tmp_path, python, CONSUMER, MISTAKES)

    everything = "`pip uninstall rummikub-client`, then `pip install .`"
    extra = '`pip install "./sdk[grpc]"`'
    for call, field, cure in [
        ("Client()", "url", everything),
        ("AsyncClient()", "url", everything),
        ("play_game(['best', 'easy'])", "client", everything),
        (f"Client('{server.grpc_url}')", "url", extra),
        (f"AsyncClient('grpcs://{server.grpc_target}')", "url", extra),
    ]:
        said = refusal(tmp_path, python, call)
        assert said.startswith(f"{field}: ") and cure in said, (call, said)


@pytest.mark.parametrize(
    ("tool", "command"),
    [
        ("pip", 'pip install "rummikub-client[grpc] @ git+$REPOSITORY#subdirectory=sdk"'),
        ("uv", 'pip install "./sdk[grpc]"'),
    ],
)
@pytest.mark.long
def test_the_client_with_grpc(tool, command, tmp_path, server):
    clone(tmp_path)
    python = empty_venv(tmp_path)
    follow_the_manual(tmp_path, tool, command)
    check_client(tmp_path, python, server.grpc_url)


@pytest.mark.long
def test_the_clients_sdist_builds_the_same_wheel(tmp_path):
    build = (TOOLS / "uv", "build", "--python", sys.executable, clone(tmp_path) / "sdk")
    run(tmp_path, *build, "-o", "through-sdist")
    run(tmp_path, *build, "-o", "direct", "--wheel")
    one, other = map(files_in, tmp_path.glob("*/*.whl"))
    assert one == other


@pytest.mark.long
def test_the_client_as_an_editable_install(tmp_path, server):
    python = install(tmp_path, "--editable", clone(tmp_path) / "sdk")
    assert run(tmp_path, python, "-c", CONSUMER, server.url) == "legal: plays R7; R7\n"
    assert "has no engine" in refusal(tmp_path, python, "Client()")


@pytest.mark.long
def test_an_environment_with_both_works_and_can_go_back_to_one(tmp_path, server):
    clone(tmp_path)
    python = empty_venv(tmp_path)
    follow_the_manual(tmp_path, "uv", "pip install .")
    follow_the_manual(tmp_path, "uv", "pip install ./sdk")
    assert run(tmp_path, python, "-c", CONSUMER) == "legal: plays R7; R7\n"

    follow_the_manual(tmp_path, "uv", "pip uninstall rummikub rummikub-client")
    follow_the_manual(tmp_path, "uv", "pip install ./sdk")
    assert run(tmp_path, python, "-c", CONSUMER, server.url) == "legal: plays R7; R7\n"
    assert "has no engine" in refusal(tmp_path, python, "Client()")
