"""Where the build reads and writes, and how it runs a step inside Pyodide."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "sdk/engine-js"
PYODIDE = PACKAGE / "node_modules/pyodide"
BUILD = ROOT / "build/wasm"


def run_in_pyodide(step: str, folder: Path) -> None:
    """Runs a file of `in_pyodide/`, which sees that folder alone."""
    script = Path(__file__).with_name("in_pyodide") / f"{step}.py"
    if subprocess.run(["node", PACKAGE / "scripts/python.js", folder, script]).returncode:
        raise SystemExit(f"the step {step!r} failed")
