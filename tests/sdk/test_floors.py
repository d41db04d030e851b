"""Both distributions work with the oldest version that they allow of every package."""

import json
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from testkit import calls, servers
from tests.sdk.test_install import TOOLS, clone, empty_venv, run

pytestmark = pytest.mark.long

VERDICTS = """
import asyncio, sys

from rummikub import AsyncClient, Client, Position

move = Position(table=["R4 R5 R6"], rack="R7 B9 K9", opened=True), ["R4 R5 R6 R7"]


async def later(url):
    async with AsyncClient(url) as client:
        return await client.validate_move(*move)


for url in sys.argv[1:]:
    with Client(url or None) as client:
        print(client.validate_move(*move), asyncio.run(later(url or None)), sep="\\n")
"""
LEGAL = ["legal: plays R7"] * 2


def install_lowest(folder, project, extra=None):
    """The oldest build tools are installed apart, or they could hide a need that is not stated."""
    settings = tomllib.loads((project / "pyproject.toml").read_text())
    needs = settings["project"]["dependencies"]
    needs += settings["project"]["optional-dependencies"][extra] if extra else []
    (tools := folder / "tools").mkdir()
    builder = install_floors(tools, settings["build-system"]["requires"], "lowest-direct")
    # With no C compiler: other tests compile, and it takes a minute. Cython still translates.
    run(project, builder, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, CC="no-compiler")
    python = install_floors(folder, needs, "lowest")
    run(folder, TOOLS / "uv", "pip", "install", "-p", python, "--no-deps", *folder.glob("*.whl"))
    return python


def install_floors(folder, needs, resolution):
    python, pip = empty_venv(folder), (TOOLS / "uv", "pip")
    flags = ("-p", python, "--resolution", resolution, "--only-binary", ":all:")
    run(folder, *pip, "install", *flags, *needs)
    listed = json.loads(run(folder, *pip, "list", "-p", python, "--format", "json"))
    installed = {each["name"]: Version(each["version"]) for each in listed}
    floors = {
        need.name: Version(bound.version)
        for need in map(Requirement, needs)
        for bound in need.specifier
        if bound.operator == ">="
    }
    assert len(floors) == len(needs), "each needs a floor"
    assert {name: installed[name] for name in floors} == floors
    return python


def verdicts(folder, python, *urls):
    return run(folder, python, "-c", VERDICTS, *urls).splitlines()


def test_the_service(tmp_path, monkeypatch):
    python = install_lowest(tmp_path, clone(tmp_path))
    monkeypatch.setattr(servers, "COMMAND", str(python.with_name("rummikub")))
    assert run(tmp_path, servers.COMMAND, "validate", "--meld", "K1 K2 J").startswith("valid")
    with (
        servers.serve("--workers", 1, "--cors-origins", "https://app.example") as server,
        servers.gateway("--workers", 1, "--engine", server.grpc_target) as gateway,
    ):
        assert verdicts(tmp_path, python, "", server.url, server.grpc_url, gateway.url) == LEGAL * 4
        for each in (server, gateway):
            assert calls.arrange(each).json["complete"]
            for path in ("/", "/openapi.json", "/metrics", "/readyz"):
                assert calls.send(each, "GET", path).status == 200
            assert "error" not in {line["level"] for line in each.logs()}


def test_the_client(tmp_path, server):
    python = install_lowest(tmp_path, clone(tmp_path) / "sdk", extra="grpc")
    assert verdicts(tmp_path, python, server.url, server.grpc_url) == LEGAL * 2
