"""Finds every module that the engine can import, so that the rest can be left out.

It follows every import statement, those inside functions too, but for the ones in NEVER_RUN.
"""

import ast
import sys
from collections.abc import Iterator
from importlib.util import resolve_name
from symtable import symtable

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


def module_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def is_ours(module: str) -> bool:
    return module.partition(".")[0] in ("rummikub", "bridge", "orjson")


def reachable(sources: dict[str, bytes], loaded: set[str]) -> set[str]:
    """The files that the loaded modules lead to. It fails if our code could import any other."""
    file_of = {module_name(file): file for file in sources}
    available = {*file_of, *loaded, *sys.builtin_module_names}

    def is_missing(module: str, name: str) -> bool:
        if module not in available or module.startswith("importlib"):  # which hides what it imports
            return True
        file = file_of.get(module, "__init__.py")
        if not (name and is_ours(module) and file.endswith("__init__.py")):
            return False
        defined = symtable(sources.get(file, b"").decode(), file, "exec").get_identifiers()
        return name not in defined and f"{module}.{name}" not in available

    found: set[str] = set()
    waiting = list(loaded)
    while waiting:
        importer = waiting.pop()
        if importer not in file_of or (file := file_of[importer]) in found:
            continue
        found.add(file)
        package = file.rpartition("/")[0].replace("/", ".")
        for module, name in _imports(ast.parse(sources[file]), package):
            chain = _with_parents(f"{module}.{name}" if name else module)
            if any(importer in NEVER_RUN.get(each, "").split() for each in chain):
                continue
            if is_ours(importer) and is_missing(module, name):
                raise SystemExit(f"{importer} imports {chain[-1]}, which cannot be packed")
            waiting += chain
    return found


def _with_parents(module: str) -> list[str]:
    parts = module.split(".")
    return [".".join(parts[: n + 1]) for n in range(len(parts))]


def _imports(node: ast.AST, package: str) -> Iterator[tuple[str, str]]:
    """Each module that a statement names, with any name that it takes from that module."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, "") for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        yield from ((module, alias.name) for alias in node.names)
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from _imports(child, package)
