"""Writes library.tar: as bytecode, each module that the engine can import, and no other."""

import importlib
import sys

sys.path.insert(0, "sources")
importlib.import_module("bridge")
# Compiled code imports too, with no statement to show it.
LOADED = set(sys.modules)

# ruff: noqa: E402 - what this step itself imports must not count as loaded
import io
import marshal
import tarfile
import zipfile
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from tools.wasm.imports import is_ours, module_name, reachable

SOURCES = Path("sources")
STANDARD_ZIP = Path(next(path for path in sys.path if path.endswith(".zip")))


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
        for file in sorted(reachable(standard | sources, LOADED)):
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
