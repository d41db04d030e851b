"""The TypeScript package as a user gets it: packed in a clean clone, and installed outside it."""

import atexit
import functools
import shutil
import subprocess
import tempfile
from pathlib import Path

from testkit import servers
from tests.docs import markdown
from tests.web.tools import lacking, program

ROOT = Path(__file__).parents[2]
_BUILT = shutil.ignore_patterns("node_modules", "dist", "build", "*.tgz")
_NPM = {f"npm_config_{name}": "false" for name in ("audit", "fund", "update_notifier")}


def run(*command, folder, env=None):
    env = servers.environment(_NPM | {"npm_config_prefer_offline": "true"} | (env or {}))
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=200)


def output(*command, folder, env=None):
    done = run(*command, folder=folder, env=env)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def clone(into):
    program("npm")
    for part in ("sdk/typescript", "examples/typescript"):
        shutil.copytree(ROOT / part, into / part, ignore=_BUILT)
    return into


@functools.cache
def app():
    """A folder where the manual's commands have installed it. The clone is gone again."""
    home = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, home)
    clone(home / "rummikub")
    folder = home / "app"
    folder.mkdir()
    (folder / "package.json").write_text('{"type": "module"}')
    commands = markdown.commands_for("tests/typescript/package.py", ROOT / "docs/typescript.md")
    output("bash", "-ec", commands, folder=folder)
    shutil.rmtree(home / "rummikub")
    return folder


def tool(name, owner="tools"):
    path = ROOT / owner / "node_modules/.bin" / name
    return path if path.exists() else lacking("this test needs `make node` to have been run")


def compile_strictly(source, *flags):
    """Writes the JavaScript beside a file that may import the package."""
    if not (modules := source.with_name("node_modules")).exists():
        modules.symlink_to(app() / "node_modules")
    options = ["--strict", "--target", "es2022", "--module", "nodenext", "--skipDefaultLibCheck"]
    output(tool("tsc"), *options, *flags, source.name, folder=source.parent)
