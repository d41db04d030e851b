"""What the command does when a standard stream is closed, has lost its reader, or is full.

Left to Python and click, it would exit with 1, which says "illegal", or with 0 and no answer.
"""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO

import click

_ERROR = 2
# A shell reports an end by a signal as this plus the signal's number.
_SIGNALLED = 128
_BROKEN_PIPE = _SIGNALLED + 13  # SIGPIPE, which Windows does not define


class CarefulGroup(click.Group):
    """Guards parsing and running, before click can catch their errors, and click's own writes."""

    def main(self, *arguments: Any, **settings: Any) -> Any:
        _stand_in_for_closed_streams()
        with _quietly():
            return super().main(*arguments, **settings)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _quietly():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _quietly():
            return super().invoke(ctx)


@contextmanager
def complaining() -> Iterator[None]:
    """Around a write to standard error. The answers go on without it, unless its reader left."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError:
        _silence(sys.stderr)


@contextmanager
def _quietly() -> Iterator[None]:
    """Ends as other tools do on Ctrl-C or a closed pipe."""
    try:
        yield
    except KeyboardInterrupt:
        sys.exit(_SIGNALLED + signal.SIGINT)
    except OSError as error:
        reader_left = isinstance(error, BrokenPipeError)
        if not reader_left:
            with suppress(OSError):
                click.echo(f"error: cannot write the answer: {error.strerror}", err=True)
        _silence(sys.stdout)
        _silence(sys.stderr)
        sys.exit(_BROKEN_PIPE if reader_left else _ERROR)


def _silence(stream: TextIO) -> None:
    """Python would otherwise fail again, aloud, when it flushes at exit."""
    os.dup2(_nothing(os.O_WRONLY), stream.fileno())


def _stand_in_for_closed_streams() -> None:
    """Opens the null device for each, lest the next file or socket take the stream's number.

    Each stand-in gets the lowest free number. Input and output are opened the wrong way round, so
    that using them still fails.
    """
    if sys.stdin is None:
        _nothing(os.O_WRONLY)
    if sys.stdout is None:
        sys.stdout = os.fdopen(_nothing(os.O_RDONLY), "w", errors="replace", closefd=False)
    if sys.stderr is None:
        sys.stderr = os.fdopen(_nothing(os.O_WRONLY), "w", errors="replace", closefd=False)


def _nothing(mode: int) -> int:
    descriptor = os.open(os.devnull, mode)
    os.set_inheritable(descriptor, True)
    return descriptor
