"""Where the build reads and writes, and how it runs a step inside Pyodide."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "sdk/engine-js"
PYODIDE = PACKAGE / "node_modules/pyodide"
BUILD = ROOT / "build/wasm"


def run_in_pyodide(step: str, folder: Path) -> None:
    """Runs a module of `in_pyodide/`, with this folder as its current one."""
    command = ["node", str(PACKAGE / "scripts/python.js"), f"tools.wasm.in_pyodide.{step}"]
    if subprocess.run([*command, folder.relative_to(ROOT).as_posix()], cwd=ROOT).returncode:
        raise SystemExit(f"the step {step!r} failed")
