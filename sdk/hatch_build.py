"""Adds to `rummikub-client` the parts of the package that lie outside this folder.

Hatchling's own `force-include` would take a built checkout's compiled modules along, and would fail
in an sdist, which has no folders beside it.
"""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SHARED_PACKAGES = {"rummikub/v1": "protos", "rummikub/wire": "runtime"}
PYTHON_SUFFIXES = (".py", ".pyi", ".typed")
SERVERS_ONLY = ("comments", "stored_matches_pb2")


class SharedPackagesHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sdk = Path(self.root)
        # An editable install reads them where they lie, and an sdist holds them already.
        if version == "editable" or (sdk / "PKG-INFO").exists():
            return
        for package, folder in SHARED_PACKAGES.items():
            for path in (sdk.parent / folder / package).iterdir():
                if path.suffix in PYTHON_SUFFIXES and path.stem not in SERVERS_ONLY:
                    build_data["force_include"][str(path)] = f"{package}/{path.name}"
