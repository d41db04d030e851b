"""The C sources that no installed package has. Each is checked against its hash, and kept."""

import asyncio
import re
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from rattler import Channel
from rattler.networking import Client
from rattler.package_streaming import download_and_extract

from tools.wasm.places import BUILD, ROOT

# The version inside Pyodide. Only its headers and licence are used, so any platform's will do.
PYTHON = "python-3.14.2-h32b2ec7_102_cp314"
PYTHON_SHA256 = "1ef5ff792c067d41fb359840fe61cd0c6d51b64cc619570d4d3057b9434bc7a0"


def python_package() -> Path:
    """conda-forge's package, unpacked."""
    folder = BUILD / PYTHON
    if not folder.exists():
        url = f"{Channel('conda-forge').base_url}linux-64/{PYTHON}.conda"
        with tempfile.TemporaryDirectory(dir=BUILD) as scratch:
            unpacked = Path(scratch, PYTHON)
            asyncio.run(download_and_extract(Client(), url, unpacked, bytes.fromhex(PYTHON_SHA256)))
            unpacked.rename(folder)
    return folder


def protobuf_source() -> Path:
    """The source distribution of the protobuf that the servers are locked to, unpacked."""
    folder = BUILD / f"protobuf-{version('protobuf')}"
    if not folder.exists():
        lock = (ROOT / "tools/requirements/run.lock").read_text()
        [locked] = re.findall(r"^protobuf==.*(?:\n +--hash.*)+", lock, re.MULTILINE)
        with tempfile.TemporaryDirectory(dir=BUILD) as scratch:
            Path(scratch, "wanted.txt").write_text(locked)
            pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
            source_only = ["--no-deps", "--no-binary", "protobuf", "--no-build-isolation"]
            download = [*pip, "download", *source_only, "--requirement", "wanted.txt"]
            subprocess.run(download, cwd=scratch, check=True)
            shutil.unpack_archive(Path(scratch, f"{folder.name}.tar.gz"), scratch)
            Path(scratch, folder.name).rename(folder)
    return folder
