"""The real command, on real pipes and terminals."""

import os
import pty
import re
import signal
import subprocess
import sys
from contextlib import suppress
from subprocess import PIPE

import pytest

from testkit import servers
from tests.cli.running import ILLEGAL, LEGAL, lines

pytestmark = pytest.mark.ci

ESCAPE = re.compile(r"\x1b\[[\d;?]*[a-zA-Z]")


def start(*arguments, env=None, **streams):
    settings = servers.environment({"TERM": "xterm-256color", "NO_COLOR": ""} | (env or {}))
    return subprocess.Popen([servers.COMMAND, *arguments], env=settings, text=True, **streams)


def on_a_terminal(*arguments, **options):
    ours, theirs = pty.openpty()
    with start(*arguments, **{"stdin": theirs, "stdout": theirs, "stderr": theirs} | options):
        os.close(theirs)
        shown = b""
        with suppress(OSError):
            while chunk := os.read(ours, 65536):
                shown += chunk
    os.close(ours)
    return shown.decode()


@pytest.fixture
def long_file(tmp_path):
    path = tmp_path / "[red]long[\\red] :smile:.jsonl"
    path.write_text(lines(LEGAL) * 3000)
    return path


def test_tiles_are_coloured_unless_the_user_says_not():
    shown = on_a_terminal("validate", "--meld", "K5 R5 B5")
    plain = on_a_terminal("validate", "--meld", "K5 R5 B5", env={"NO_COLOR": "1"})
    assert len(set(re.findall(r"\x1b\[38;5;(\d+)m", shown))) == 3
    assert ESCAPE.sub("", shown) == plain == "valid: K5 B5 R5 is worth 15\r\n"


def test_a_terminal_is_not_waited_on_for_a_request():
    assert "Give a request" in on_a_terminal("validate")


def test_a_users_text_stays_text(tmp_path):
    name = "[bold]\x1b]0;x\x07\x9b\u202e\n"
    path = tmp_path / name
    path.write_text(lines({"games": [{"playerIds": [name, "[/]"], "scores": [1, -1]}]}, {name: 1}))
    shown = on_a_terminal("score", path, env={"NO_COLOR": "1"})
    assert shown.replace("\r\n", "").isprintable()
    assert r"1. [bold]\x1b]0;x\x07\x9b\u202e\n: +1" in shown
    assert "2. [/]: -1" in shown


def test_a_long_file_shows_its_progress_beside_the_answers(long_file, tmp_path):
    with (tmp_path / "out").open("w") as out:
        shown = on_a_terminal("validate", long_file.name, "--json", stdout=out, cwd=tmp_path)
    assert long_file.name in shown
    assert "100%" in shown
    assert (tmp_path / "out").read_text().count('{"legal":true') == 3000


def test_a_closed_pipe_ends_it_quietly(long_file):
    with start("validate", long_file, stdout=PIPE, stderr=PIPE) as process:
        assert process.stdout.readline().endswith(":1: legal: plays B6\n")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 141)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs Linux's full device")
def test_a_full_disk_is_an_error():
    with open("/dev/full", "w") as full, start("presets", stdout=full, stderr=PIPE) as process:
        assert process.stderr.read() == "error: cannot write the answer: No space left on device\n"
        assert process.wait() == 2


def test_standard_input_is_answered_as_it_comes_until_ctrl_c():
    # A test run that was started in the background hands on an ignored SIGINT.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with start("validate", stdin=PIPE, stdout=PIPE, stderr=PIPE) as process:
        signal.signal(signal.SIGINT, before)
        for request, said in (
            (LEGAL, "stdin:1: legal: plays B6\n"),
            (ILLEGAL, "stdin:2: illegal\n"),
        ):
            process.stdin.write(lines(request))
            process.stdin.flush()
            assert process.stdout.readline() == said
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == ("", 130)


def test_a_ctrl_c_that_did_not_interrupt_the_read_still_ends_it():
    """One that comes just before the read is only noted, which is all that interrupt_main does."""
    script = """
import _thread, signal, threading
from rummikub.cli import _session, main  # loaded now, so that the timer finds it reading
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(1, _thread.interrupt_main).start()
main(["validate"])
"""
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, stdin=PIPE, env=servers.environment()) as process:
        assert process.wait(30) == 130
