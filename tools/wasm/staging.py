"""Gathers every Python file that the engine might need into one folder, as if installed."""

import shutil
from importlib.metadata import distribution
from pathlib import Path

from tools.hatch_build import CATALOGUE_SOURCES, CATALOGUES, compile_catalogues
from tools.wasm.places import PACKAGE, ROOT

OUR_FOLDERS = ("protos", "engine_service", "runtime")
DISTRIBUTIONS = ("protobuf", "googleapis-common-protos")


def stage_sources(into: Path) -> None:
    for folder in OUR_FOLDERS:
        for path in (ROOT / folder).glob("rummikub/**/*.py"):
            _copy(path, into / path.relative_to(ROOT / folder))
    for name in DISTRIBUTIONS:
        for file in distribution(name).files or ():
            if file.suffix == ".py":
                _copy(Path(file.locate()), into / file)
    _copy(PACKAGE / "python/bridge.py", into / "bridge.py")
    _copy(PACKAGE / "python/orjson_stand_in.py", into / "orjson.py")
    (into / CATALOGUES).mkdir(exist_ok=True)
    compile_catalogues(CATALOGUE_SOURCES, into / CATALOGUES)


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
