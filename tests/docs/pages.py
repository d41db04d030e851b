"""Runs a Markdown page's code blocks as a reader would.

- ```python blocks run in order, in one namespace.
- ```sh blocks run with bash in the same folder, and must succeed. The default addresses lead to
  the test's own server.
- ```ts blocks make one module, which `tsc --strict` compiles against the installed package, and
  Node runs.
- Straight after a ```sh or ```ts block, a ```json block must be a subset of its output, and a
  ```text output block must be all of it.
- A block after `<!-- tested by: PATH -->` or `<!-- tested by: make TARGET -->` is run there.
"""

import json
import os
import re
import signal
import subprocess
from contextlib import chdir, suppress
from pathlib import Path

from testkit import servers
from tests.docs import markdown
from tests.typescript import package

ROOT = Path(__file__).parents[2]
PAGES = [
    *sorted(ROOT.glob("*.md")),
    *sorted(ROOT.glob("docs/*.md")),
    *ROOT.glob("examples/README.md"),
]
_WOULD_BE_SKIPPED = {"bash", "console", "py", "pycon", "python3", "shell", "zsh"}
_WOULD_BE_SKIPPED |= {"javascript", "js", "typescript"}
_SECONDS = 120
_NEW_OUTPUT = "-- the latest block --"


def is_subset(part, whole):
    """An object may leave keys out. An array has all of its items, in order."""
    if isinstance(part, dict):
        return isinstance(whole, dict) and all(
            key in whole and is_subset(value, whole[key]) for key, value in part.items()
        )
    if isinstance(part, list):
        return (
            isinstance(whole, list) and len(part) == len(whole) and all(map(is_subset, part, whole))
        )
    return type(part) is type(whole) and part == whole


def run(page, folder, server):
    namespace, output = {"__name__": "__main__"}, None
    module = _Module(folder / f"{page.stem}.mts")
    for block in markdown.blocks(page.read_text()):
        where = f"{page.name}:{block.line}"
        previous, output = output if block.follows_a_block else None, None
        code = _pointed_at(server, block.code)
        if block.tested_by:
            assert _exists(block.tested_by), f"{where}: there is no {block.tested_by}"
        elif block.language == "python":
            with chdir(folder):
                exec(compile("\n" * block.line + code, page, "exec"), namespace)
        elif block.language == "sh":
            output = shell(code, folder, where)
        elif block.language == "ts":
            output = module.add(code, block.line)
        elif block.language == "json" and previous is not None:
            assert is_subset(json.loads(code), json.loads(previous)), f"{where}: it is {previous}"
        elif block.language == "text output":
            assert code == previous, f"{where}: it is\n{previous}"
        else:
            assert block.language not in _WOULD_BE_SKIPPED, f"{where}: call it sh, python or ts"


class _Module:
    """A page's TypeScript so far, with each line where the page has it."""

    def __init__(self, path):
        self._path, self._source = path, ""

    def add(self, code, line):
        """Runs it all again, and gives what the new block prints."""
        start = f"console.log({json.dumps(_NEW_OUTPUT)});"
        before = self._source + "\n" * (line - self._source.count("\n"))
        self._source = before + code
        self._path.write_text(before + start + code)
        package.compile_strictly(self._path)
        printed = package.output("node", self._path.with_suffix(".mjs"), folder=self._path.parent)
        return printed.partition(f"{_NEW_OUTPUT}\n")[2]


def _exists(tester):
    if tester.startswith("make "):
        return re.search(rf"^{tester.split()[1]}:", (ROOT / "Makefile").read_text(), re.MULTILINE)
    return (ROOT / tester).is_file()


def _pointed_at(server, code):
    ports = {"8080": server.port, "50051": server.grpc_port}
    default = r"(?:localhost|127\.0\.0\.1):(8080|50051)\b"
    return re.sub(default, lambda found: f"127.0.0.1:{ports[found[1]]}", code)


def shell(code, folder, where):
    path = f"{Path(servers.COMMAND).parent}{os.pathsep}{os.environ['PATH']}"
    with subprocess.Popen(
        ["bash", "-euo", "pipefail", "-c", code],
        cwd=folder,
        env=servers.environment({"PATH": path}),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as bash:
        try:
            output, errors = bash.communicate(timeout=_SECONDS)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(bash.pid, signal.SIGKILL)
    assert bash.returncode == 0, f"{where}: exit {bash.returncode}\n{output}{errors}"
    return output
