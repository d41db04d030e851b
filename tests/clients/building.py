"""Builds and runs programs on generated code, by the commands in docs/clients.md."""

import os
import subprocess
from pathlib import Path

from tests.docs import markdown, pages
from tests.web.tools import lacking, program

PROGRAMS = Path(__file__).with_name("programs")
# These programs end before the optimising compiler would pay for itself.
QUICK_START = "-XX:TieredStopAtLevel=1"


def documented(words):
    """The page's one block of code that has these words."""
    page = (pages.ROOT / "docs/clients.md").read_text()
    (code,) = [block.code for block in markdown.blocks(page) if words in block.code]
    return code


def from_debian(path):
    if not Path(path).exists():
        lacking(f"this test needs {path}: install what tests/clients/debian-packages.txt lists")
    return Path(path)


def jars(*names):
    return [from_debian(f"/usr/share/java/{name}.jar") for name in names]


def run(*command, cwd=None, **env):
    done = subprocess.run(command, cwd=cwd, env=os.environ | env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def compile_java(sources, libraries, folder):
    """Gives the command that runs a class, less its name."""
    class_path = os.pathsep.join(map(str, [folder, *libraries]))
    run(program("javac"), f"-J{QUICK_START}", "-cp", class_path, "-d", folder, *sources)
    return [program("java"), QUICK_START, "-enableassertions", "-cp", class_path]
