"""Text on its way to a person. Nothing in it is ever read as markup or as a terminal's escape."""

import io
import os
import re
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TextIO

import click

_LONG_FILE_BYTES = 100_000
# A tile's background and each colour's ink, from the terminal's palette of 256.
_IVORY = 230
_INKS = {"K": 16, "B": 20, "O": 166, "R": 160, "J": 90}
_TILE = r"(?:[KBOR](?:1[0-3]|[1-9])|J)"
_MARKED = re.compile(rf"(?<![\w\\]){_TILE}(?!\w)|^(?:il)?legal\b|^(?:in)?valid\b|^error\b")


def printable(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def _styled(found: re.Match[str]) -> str:
    word = found[0]
    if word[0] in _INKS:
        return click.style(word, fg=_INKS[word[0]], bg=_IVORY, bold=True)
    return click.style(word, fg="green" if word in ("legal", "valid") else "red", bold=True)


def say(stream: TextIO, text: str, place: str = "") -> None:
    text = printable(text)
    if stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb":
        text = _MARKED.sub(_styled, text)
    write(stream, f"{printable(place)}: {text}" if place else text)


def write(stream: TextIO, line: str) -> None:
    encoding = stream.encoding or "utf-8"
    stream.write(line.encode(encoding, "backslashreplace").decode(encoding) + "\n")
    # At once, for a program that waits for each answer before it sends the next request.
    stream.flush()


@contextmanager
def progress(name: str, file: "io.BufferedReader[Any]") -> Iterator[Callable[[], None]]:
    """Gives a function that shows how much of a long file has been read."""
    status = os.fstat(file.fileno())
    if not (
        sys.stderr.isatty() and stat.S_ISREG(status.st_mode) and status.st_size > _LONG_FILE_BYTES
    ):
        yield lambda: None
        return

    from rich import progress as bars
    from rich.console import Console

    with bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TimeRemainingColumn(),
        console=Console(stderr=True, markup=False, emoji=False, highlight=False),
        redirect_stdout=sys.stdout.isatty(),
        transient=True,
    ) as bar:
        task = bar.add_task(printable(name), total=status.st_size)
        yield lambda: bar.update(task, completed=file.tell())
