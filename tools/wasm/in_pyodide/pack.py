"""Writes library.tar: as bytecode, each module that the engine can import, and no other.

It starts from the modules that Pyodide and the engine load as they start, and follows every import
statement, those inside functions too. Only the imports in NEVER_RUN are not followed.
"""

import importlib
import sys

sys.dont_write_bytecode = True
sys.path.insert(0, "sources")
importlib.import_module("bridge")
LOADED = set(sys.modules) - {"__main__"}

# ruff: noqa: E402 - what this step itself imports must not count as loaded
import ast
import io
import marshal
import tarfile
import zipfile
from collections.abc import Iterator
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path

# Each module, with the importers that name it only where the engine never goes.
NEVER_RUN = {
    # for gRPC
    "google.rpc": "rummikub.wire.errors",
    "grpc": "rummikub.wire.errors",
    # for Cython, which takes the import out as it compiles
    "cython": "rummikub.engine.kernel.hands rummikub.engine.kernel.search"
    " rummikub.engine.kernel.solver",
    # for a module that is run as a command, and for Python's prompt
    "_pyrepl": "site",
    "argparse": "ast calendar dis inspect pickle random tokenize zipfile",
    "doctest": "heapq",
    "getopt": "base64",
    "pprint": "pickle",
    "pydoc": "_sitebuiltins",
    "rlcompleter": "site",
    # for Windows, and in place of a C module that Pyodide has
    "_pydatetime": "datetime",
    "asyncio.windows_events": "asyncio asyncio.events",
    # for threads and processes, which Pyodide lacks
    "concurrent.futures.interpreter": "concurrent.futures",
    "concurrent.futures.process": "concurrent.futures",
    # for installing packages, finding their files, and URLs
    "importlib.metadata": "importlib._bootstrap_external",
    "importlib.readers": "importlib._bootstrap_external zipimport",
    "py_compile": "zipfile",
    "tarfile": "pyodide._package_loader shutil",
    "urllib": "pathlib",
    # for tracing memory, and for turning a syntax tree back into source
    "tracemalloc": "_py_warnings",
    "_ast_unparse": "ast",
}
SOURCES = Path("sources")
STANDARD_ZIP = Path(next(path for path in sys.path if path.endswith(".zip")))


def module_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def is_ours(module: str) -> bool:
    return module.partition(".")[0] in ("rummikub", "bridge", "orjson")


def with_parents(module: str) -> list[str]:
    parts = module.split(".")
    return [".".join(parts[: n + 1]) for n in range(len(parts))]


def imports(node: ast.AST, package: str) -> Iterator[tuple[str, list[str]]]:
    """Each module that a statement names, with the names that it takes from that module."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, []) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        yield module, [alias.name for alias in node.names]
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from imports(child, package)


def reachable(sources: dict[str, bytes]) -> set[str]:
    """The files of the modules that can be imported. It fails if one of ours names any other."""
    file_of = {module_name(file): file for file in sources}
    found: set[str] = set()
    waiting = list(LOADED)
    while waiting:
        importer = waiting.pop()
        if importer not in file_of or (file := file_of[importer]) in found:
            continue
        found.add(file)
        package = file.rpartition("/")[0].replace("/", ".")
        for module, names in imports(ast.parse(sources[file]), package):
            is_there = module in file_of or module in LOADED or module in sys.builtin_module_names
            for named in [module, *(f"{module}.{name}" for name in names)]:
                chain = with_parents(named)
                if any(importer in NEVER_RUN.get(each, "").split() for each in chain):
                    continue
                if is_ours(importer) and not is_there:
                    raise SystemExit(f"{importer} imports {module}, which cannot be packed")
                waiting += chain
    return found


def bytecode(file: str, source: bytes) -> bytes:
    # Pyodide reads its own docstrings, and the engine keeps its assertions.
    is_whole = is_ours(module_name(file)) or "pyodide" in file
    code = compile(source, file, "exec", dont_inherit=True, optimize=0 if is_whole else 2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def library() -> dict[str, bytes]:
    with zipfile.ZipFile(STANDARD_ZIP) as archive:
        standard = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    staged = {
        path.relative_to(SOURCES).as_posix(): path.read_bytes()
        for path in SOURCES.rglob("*")
        if path.is_file()
    }
    sources = {file: text for file, text in staged.items() if file.endswith(".py")}
    packed = {file: staged[file] for file in staged.keys() - sources.keys()}
    trimmed = io.BytesIO()
    with zipfile.ZipFile(trimmed, "w") as archive:
        for file in sorted(reachable(standard | sources)):
            if file in sources and file.removesuffix("py") + "so" not in packed:
                packed[f"{file}c"] = bytecode(file, sources[file])
            elif file in standard and not FrozenImporter.find_spec(module_name(file)):
                archive.writestr(zipfile.ZipInfo(f"{file}c"), bytecode(file, standard[file]))
    return packed | {"python_stdlib.zip": trimmed.getvalue()}


with tarfile.open("library.tar", "w", format=tarfile.GNU_FORMAT) as tar:
    for name, content in sorted(library().items()):
        member = tarfile.TarInfo(name)
        member.size = len(content)
        tar.addfile(member, io.BytesIO(content))
