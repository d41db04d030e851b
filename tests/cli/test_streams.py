"""The commands that print, with a standard stream that is closed, unread or full."""

import os
import shlex
import subprocess

import pytest

from testkit import servers
from tests.cli.running import LEGAL, lines

pytestmark = pytest.mark.ci

PRINTERS = [
    "validate --meld 'K5 R5 B5'",
    "compare --rack K5 --opened --move draw",
    "score --rack K5 --json",
    "suggest --tiles 'K5 R5 B5'",
    "replay --player-count 2 --seed s --move draw",
    "review --player-count 2 --seed s --move draw",
    "presets",
    "--version",
    "serve --help",
]
CANNOT = "error: cannot write the answer: "


def run(command, redirection, requests=""):
    """Descriptor 9 is a pipe whose reader has gone."""
    reading, writing = os.pipe()
    os.close(reading)
    line = f"exec {shlex.quote(servers.COMMAND)} {command} 9>&{writing} {redirection}"
    with open(writing, "wb"):
        done = subprocess.run(
            ["bash", "-c", line],
            input=requests,
            capture_output=True,
            text=True,
            env=servers.environment(),
            pass_fds=[writing],
        )
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize("command", PRINTERS)
def test_an_answer_that_cannot_be_written_is_an_error(command):
    assert run(command, ">&-") == (2, "", f"{CANNOT}Bad file descriptor\n")
    assert run(command, ">/dev/full") == (2, "", f"{CANNOT}No space left on device\n")
    assert run(command, ">&9") == (141, "", "")


@pytest.mark.parametrize("command", PRINTERS)
def test_an_answer_needs_no_other_stream(command):
    status, answer, _ = run(command, "<&- 2>&-")
    assert status == 0 and answer


@pytest.mark.parametrize("redirection", ["<&- >&- 2>&-", ">/dev/full 2>&1", ">&- 2>&9"])
def test_with_nowhere_to_say_so_the_status_still_does(redirection):
    assert run("presets", redirection) == (2, "", "")


@pytest.mark.parametrize("command", ["validate --nonsense", "validate --meld G5", "gateway", ""])
def test_an_error_that_cannot_be_written_never_reads_as_illegal(command):
    assert run(command, "2>&-") == run(command, "2>/dev/full") == (2, "", "")
    assert run(command, "2>&9") == (141, "", "")


@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_the_answers_go_on_after_it(redirection):
    assert run("validate", redirection, lines({}, LEGAL)) == (2, "stdin:2: legal: plays B6\n", "")


@pytest.mark.parametrize(
    ("command", "complaint"), [("validate", "Give a request"), ("validate -", "cannot be read")]
)
def test_requests_cannot_come_from_a_closed_input(command, complaint):
    status, _, said = run(command, "<&-")
    assert status == 2 and complaint in said
