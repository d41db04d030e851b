"""Writes the files of `rummikub-engine` that are not compiled from its TypeScript."""

import gzip
import shutil

from tools.wasm.compiling import compile_libraries
from tools.wasm.licences import licences
from tools.wasm.places import BUILD, PACKAGE, PYODIDE, run_in_pyodide
from tools.wasm.staging import stage_sources

stage, dist = BUILD / "stage", PACKAGE / "dist"
for folder in (stage, dist):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)

stage_sources(stage / "sources")
compile_libraries(stage / "sources")
run_in_pyodide("pack", stage)

shutil.copyfile(PYODIDE / "pyodide.asm.wasm", dist / "pyodide.asm.wasm")
(dist / "LICENSES.txt").write_text(licences(), encoding="utf-8")
# It is compressed here, since few hosts would. Some would unzip a file that was called `.gz`.
(dist / "library.data").write_bytes(gzip.compress((stage / "library.tar").read_bytes(), mtime=0))
