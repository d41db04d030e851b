"""What `rummikub-client` is made of. test_install.py installs it."""

import ast
import sys
import tomllib
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
FULL, CLIENT = (
    tomllib.loads((folder / "pyproject.toml").read_text()) for folder in (ROOT, ROOT / "sdk")
)
NEEDS = CLIENT["project"]["dependencies"]
EXTRA = CLIENT["project"]["optional-dependencies"]["grpc"]
OVER_GRPC = "rummikub._transports.over_grpc"
# Each is imported only after `check_installed`.
OPTIONAL = {"rummikub._client.shortcuts", "rummikub._transports.in_process", OVER_GRPC}
FOR_OWN_GRPC_CALLS = "rummikub.v1.service_pb2_grpc"


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """From the checkout as it is, compiled modules and all."""
    folder = tmp_path_factory.mktemp("dist")
    [path] = WheelBuilder(str(ROOT / "sdk")).build(directory=str(folder), versions=["standard"])
    with ZipFile(path) as archive:
        yield archive


@pytest.fixture(scope="module")
def sources(wheel):
    return {module_of(name): wheel.read(name) for name in wheel.namelist() if name.endswith(".py")}


def module_of(path):
    return path.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def imports(node, sources):
    """The modules that some code imports when it runs, within functions too."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        for alias in node.names:
            member = f"{node.module}.{alias.name}"
            yield from [node.module, member] if is_module(member, sources) else [node.module]
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imports(child, sources)


def is_module(name, sources):
    return name in sources or any(ROOT.glob(f"*/{name.replace('.', '/')}.py"))


def reached(roots, sources):
    found, waiting = set(), list(roots)
    while waiting:
        if (module := waiting.pop()) not in found:
            found.add(module)
            waiting += set(imports(ast.parse(sources.get(module, "")), sources)) - OPTIONAL
    return found


def modules_from(requirements):
    """With the packages above them, which may be namespaces that have no file."""
    files = [file for each in requirements for file in distribution(Requirement(each).name).files]
    return {module_of(path.as_posix()) for file in files for path in (file, *file.parents)}


def test_it_is_pure_python_and_typed(wheel):
    assert wheel.filename.endswith("-py3-none-any.whl")
    files = [Path(name) for name in wheel.namelist() if ".dist-info/" not in name]
    assert {file.parts[0] for file in files} == {"rummikub"}
    assert {file.suffix for file in files} == {".py", ".pyi", ".typed"}
    assert Path("rummikub/py.typed") in files


@pytest.mark.parametrize(
    ("root", "requirements"),
    [("rummikub._public", NEEDS), (OVER_GRPC, NEEDS + EXTRA)],
    ids=["alone", "with the extra"],
)
def test_it_imports_only_what_it_installs(root, requirements, sources):
    missing = reached([root], sources) - sources.keys() - modules_from(requirements)
    assert {name for name in missing if name.split(".")[0] not in sys.stdlib_module_names} == set()


def test_it_holds_only_what_it_imports(sources):
    used = reached(["rummikub._public", OVER_GRPC, FOR_OWN_GRPC_CALLS], sources)
    packages = {module.rpartition(".")[0] for module in used}
    assert sources.keys() - used - packages == set()


def test_it_agrees_with_the_full_distribution():
    for key in ("version", "requires-python"):
        assert CLIENT["project"][key] == FULL["project"][key]
    assert set(NEEDS + EXTRA) <= set(FULL["project"]["dependencies"])
    assert set(CLIENT["build-system"]["requires"]) <= set(FULL["build-system"]["requires"])
