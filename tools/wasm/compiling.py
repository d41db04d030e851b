"""Compiles the hot modules and protobuf's C runtime as libraries that Pyodide can import.

zig stands in for Emscripten, since it installs from a lock like any Python package. Its C headers
are WASI's, which agree with Emscripten's in all that this code uses but `errno`.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension

from tools.hatch_build import SOURCE_FOLDERS, hot_modules
from tools.wasm.downloads import PYTHON, protobuf_source, python_package
from tools.wasm.places import BUILD, ROOT, run_in_pyodide

ZIG = [sys.executable, "-m", "ziglang"]
# zig's default processor has extended constants, which Node 20 refuses.
TARGET = ["-target", "wasm32-wasi", "-mcpu=generic"]
COMMON = ["-g0", "-w", "-DNDEBUG", "-fPIC", "-fvisibility=hidden"]
# Cython would compress its strings, which only slows the start of what is downloaded compressed.
CYTHON = ["-O2", "-DCYTHON_COMPRESS_STRINGS=0"]
PROTOBUF = ["-Os", "-mexception-handling", "-mllvm", "-wasm-enable-sjlj", "-I.", "-Iutf8_range"]
LINK = [
    "-shared",
    "--experimental-pic",
    "--unresolved-symbols=import-dynamic",
    "--strip-all",
    "--export-if-defined=__wasm_call_ctors",
    "--export-if-defined=__wasm_apply_data_relocs",
]
EMSCRIPTEN_ERRNO = """\
#include_next <errno.h>
#undef errno
int *__errno_location(void);
#define errno (*__errno_location())
"""


def compile_libraries(into: Path) -> None:
    """Writes a `.so` for each, at its module's path. zig keeps what it has compiled before."""
    include = f"-I{_headers()}"
    protobuf = protobuf_source()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = {
            "google._upb._message": [
                pool.submit(_compile, source, protobuf, [*PROTOBUF, include])
                for source in sorted(protobuf.rglob("*.c"))
                if "decode_fast" not in source.parts  # an optional parser, for 64-bit processors
            ]
        }
        for name, path in hot_modules().items():
            source = _cythonized(name, path)
            objects[name] = [pool.submit(_compile, source, BUILD / "c", [*CYTHON, include])]
    for name, parts in objects.items():
        _link(name, (part.result() for part in parts), into)


def _headers() -> Path:
    folder = BUILD / f"include-{PYTHON}"
    if not folder.exists():
        draft = BUILD / "include"
        [native] = python_package().glob("include/python3.*")
        shutil.copytree(native, draft, dirs_exist_ok=True)
        run_in_pyodide("pyconfig", draft)
        (draft / "errno.h").write_text(EMSCRIPTEN_ERRNO)
        draft.rename(folder)
    return folder


def _cythonized(name: str, path: Path) -> Path:
    [extension] = cythonize(
        [Extension(name, [str(path.relative_to(ROOT))])],
        build_dir=str(BUILD / "c"),
        include_path=[str(ROOT / folder) for folder in SOURCE_FOLDERS],
        quiet=True,
    )
    return Path(extension.sources[0])


def _compile(source: Path, folder: Path, flags: list[str]) -> Path:
    """The source is named from `folder`, so that no path of this machine is compiled in."""
    output = source.with_suffix(".o")
    command = [*ZIG, "cc", *TARGET, *COMMON, *flags, "-c", str(source.relative_to(folder))]
    caches = dict.fromkeys(["ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"], str(BUILD / "zig"))
    subprocess.run([*command, "-o", output], cwd=folder, env=os.environ | caches, check=True)
    return output


def _link(name: str, objects: Iterable[Path], into: Path) -> None:
    library = into.joinpath(*name.split(".")).with_suffix(".so")
    library.parent.mkdir(parents=True, exist_ok=True)
    entry = f"--export=PyInit_{library.stem}"
    subprocess.run([*ZIG, "wasm-ld", *LINK, entry, *objects, "-o", library], check=True)
