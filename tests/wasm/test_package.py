"""What the tarball holds, the manual's examples, and what the build refuses to leave out."""

import gzip
import json
from importlib.metadata import version

import pytest

from tests.docs import markdown
from tests.typescript import package
from tools.wasm.imports import reachable

RENDERING = """
const before = Object.keys(globalThis).join();
const { Client } = await import("rummikub-client");
await import("rummikub-engine");
// A bundler may give a server the browser's entry.
await import("./node_modules/rummikub-engine/dist/index.js");
new Client("/rules");
console.log(Object.keys(globalThis).join() === before);
"""


@pytest.mark.ci
def test_it_holds_its_files_and_their_licences_and_needs_no_other_package(app):
    folder = app / "node_modules/rummikub-engine"
    manifest = json.loads((folder / "package.json").read_text())
    assert manifest["version"] == version("rummikub")
    assert not {"dependencies", "peerDependencies"} & manifest.keys()
    files = {path.name: path.read_bytes() for path in (folder / "dist").iterdir()}
    assert files.keys() == {
        *("index.js", "node.js", "worker.js", "index.d.ts", "types.d.ts"),
        *("pyodide.asm.wasm", "library.data", "LICENSES.txt"),
    }
    for words in ("Mozilla Public", "PYTHON SOFTWARE FOUNDATION", "2008 Google", "Apache", "musl"):
        assert words.encode() in files["LICENSES.txt"]
    library = gzip.decompress(files["library.data"])
    assert b"kernel/solver.so" in library and b"kernel/solver.pyc" not in library
    assert not any(bytes(package.ROOT) in content for content in [*files.values(), library])


@pytest.mark.ci
def test_importing_it_on_a_server_changes_nothing(app):
    assert package.output("node", "--input-type=module", "-e", RENDERING, folder=app) == "true\n"


@pytest.mark.ci
@pytest.mark.parametrize(
    ("page", "ending"), [("README.md", ""), ("docs/no-server.md", "1\n[ 0, 1, 2 ]\n")]
)
def test_the_manuals_example(app, tmp_path, page, ending):
    blocks = markdown.blocks((package.ROOT / page).read_text())
    (code,) = (block.code for block in blocks if block.tested_by == "tests/wasm/test_package.py")
    (tmp_path / "node_modules").symlink_to(app / "node_modules")
    (tmp_path / "example.mts").write_text(code)
    package.compile_strictly(tmp_path / "example.mts")
    assert package.output("node", "example.mjs", folder=tmp_path).endswith(ending)


def packed(engine_code):
    sources = {
        "rummikub/rules/__init__.py": engine_code,
        "rummikub/rules/rare.py": "import pathlib",
        "pathlib.py": "def as_uri():\n    import urllib.parse\n    import fnmatch",
        **dict.fromkeys(["fnmatch.py", "unused.py", "urllib/__init__.py", "urllib/parse.py"], ""),
    }
    loaded = {"importlib", "rummikub", "rummikub.rules"}
    return reachable({file: code.encode() for file, code in sources.items()}, loaded)


def test_an_import_on_a_rare_path_is_followed():
    assert packed("def rarely():\n    from . import rare") == {
        *("rummikub/rules/__init__.py", "rummikub/rules/rare.py", "pathlib.py", "fnmatch.py")
    }


def test_what_is_left_out_for_a_library_is_packed_for_the_engine():
    assert "urllib/parse.py" in packed("import pathlib\nfrom urllib import parse")


@pytest.mark.parametrize(
    ("statement", "module"),
    [
        ("import grpc", "grpc"),
        ("import rummikub.gateway", "rummikub.gateway"),
        ("from rummikub import gateway", "rummikub.gateway"),
        ("from . import gone", "rummikub.rules.gone"),
        ("import importlib", "importlib"),
    ],
)
def test_the_build_fails_on_an_import_that_it_cannot_pack(statement, module):
    with pytest.raises(SystemExit, match=f"rummikub.rules imports {module}, which cannot be"):
        packed(f"def rarely():\n    if 1:\n        {statement}")
