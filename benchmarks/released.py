"""The first release, built from this repository's history, to measure against."""

import subprocess
import sys
from pathlib import Path

COMMIT = "04b1ef3"
ROOT = Path(__file__).parents[1]
SOURCE_FOLDERS = ("sdk", "protos", "engine_service", "gateway")


class NoHistoryError(Exception):
    """This copy of the project is no clone, or a shallow one."""


def import_path() -> list[Path]:
    """The folders that hold its package. The first call builds it, under build/."""
    folder = ROOT / "build" / f"release-{COMMIT}"
    built = folder / "built"
    if not built.exists():
        archive = _archive()
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["tar", "-x"], cwd=folder, input=archive, check=True)
        subprocess.run([sys.executable, "hatch_build.py"], cwd=folder, check=True)
        built.touch()
    return [folder / name for name in SOURCE_FOLDERS]


def _archive() -> bytes:
    command = ["git", "archive", COMMIT, "hatch_build.py", *SOURCE_FOLDERS]
    try:
        return subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        raise NoHistoryError(
            f"The release to compare with is commit {COMMIT}, and git cannot find it here. "
            "Run this in a full clone, or after `git fetch --unshallow`."
        ) from None
