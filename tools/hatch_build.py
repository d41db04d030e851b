"""Compiles the hot modules and the catalogues: for a wheel as a build hook, in place as a script.

A module asks to be compiled by starting with a `# cython:` directive. It is ordinary Python as
well, so a machine without a C compiler still gets a working, slower, package.
"""

import os
import re
import sys
import sysconfig
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from babel.messages import Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from Cython.Build import cythonize
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from setuptools import Distribution, Extension
from setuptools.errors import CCompilerError, ExecError, PlatformError

ROOT = Path(__file__).parents[1]
SOURCE_FOLDERS = ("protos", "engine_service", "gateway", "runtime", "sdk")
CATALOGUES = Path("rummikub/engine/rules/wording/catalogues")
CATALOGUE_SOURCES = ROOT / "engine_service" / CATALOGUES
SUFFIX = sysconfig.get_config_var("EXT_SUFFIX")
NO_COMPILER = (CCompilerError, ExecError, PlatformError)
BLANK = re.compile(r"%(?:\(\w*\))?.?")


def hot_modules() -> dict[str, Path]:
    return {
        ".".join(path.relative_to(ROOT / folder).with_suffix("").parts): path
        for folder in SOURCE_FOLDERS
        for path in sorted((ROOT / folder / "rummikub").rglob("*.py"))
        if path.read_bytes().startswith(b"# cython:")
    }


def compile_modules(modules: dict[str, Path], into: Path) -> dict[str, Path]:
    """The built extension of each module, or none at all where there is no compiler."""
    flags = [] if sys.platform == "win32" else ["-O3", "-g0"]
    extensions = cythonize(
        [Extension(name, [str(path)], extra_compile_args=flags) for name, path in modules.items()],
        build_dir=str(into / "c"),
        include_path=[str(ROOT / folder) for folder in SOURCE_FOLDERS],
        quiet=True,
    )
    command: Any = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
    command.build_lib, command.build_temp = str(into / "lib"), str(into / "temp")
    command.parallel = os.cpu_count()
    command.ensure_finalized()
    try:
        command.run()
    except NO_COMPILER as error:
        print(f"rummikub: not compiled, so it will run slowly: {error}", file=sys.stderr)
        return {}
    return {name: Path(command.get_ext_fullpath(name)) for name in modules}


def compile_catalogues(folder: Path, into: Path) -> list[Path]:
    """A .mo file, which is all that gettext reads, for each .po file, and for no other."""
    for old in into.glob("*.mo"):
        old.unlink()
    for source in sorted(folder.glob("*.po")):
        with source.open("rb") as file:
            catalogue = read_po(file, abort_invalid=True)
        for message, errors in catalogue.check():
            if not message.fuzzy:
                raise SystemExit(f"{source}:{message.lineno}: {errors[0]}")
        for message in catalogue:
            if message.id and not message.fuzzy and (stray := stray_blanks(message)):
                raise SystemExit(f"{source}:{message.lineno}: the English has no {min(stray)!r}")
        with (into / source.name).with_suffix(".mo").open("wb") as file:
            write_mo(file, catalogue)
    return sorted(into.glob("*.mo"))


def stray_blanks(message: Message) -> set[str]:
    """Each `%` that only the translation has. Babel checks none if the English has no blank."""

    def blanks(text: str | Sequence[str] | None) -> set[str]:
        forms = [text] if isinstance(text, str) else text or ()
        return {blank for form in forms for blank in BLANK.findall(form)}

    return blanks(message.string) - blanks(message.id) - {"%%"}


def is_stale(source: Path) -> bool:
    built = source.with_suffix(SUFFIX)
    inputs = [source, *source.parent.glob("*.pxd")]
    return not built.exists() or any(i.stat().st_mtime > built.stat().st_mtime for i in inputs)


def compile_in_place() -> None:
    compile_catalogues(CATALOGUE_SOURCES, CATALOGUE_SOURCES)
    stale = {name: path for name, path in hot_modules().items() if is_stale(path)}
    if not stale:
        return
    with tempfile.TemporaryDirectory() as scratch:
        built = compile_modules(stale, Path(scratch))
        for name, source in stale.items():
            # Unlinked first: a running server has the old file mapped, and it shadows the source.
            source.with_suffix(SUFFIX).unlink(missing_ok=True)
            if name in built:
                source.with_suffix(SUFFIX).write_bytes(built[name].read_bytes())


class CompileHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            compile_in_place()
            return
        for path in compile_catalogues(CATALOGUE_SOURCES, Path(self.scratch.name)):
            build_data["force_include"][str(path)] = (CATALOGUES / path.name).as_posix()
        for name, path in compile_modules(hot_modules(), Path(self.scratch.name)).items():
            build_data["force_include"][str(path)] = name.replace(".", "/") + SUFFIX
            build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()


if __name__ == "__main__":
    compile_in_place()
