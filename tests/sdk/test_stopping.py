"""In this process, a search stops when its caller does, and keeps no verdict waiting."""

import asyncio
import json
import os
import signal
import subprocess
import sys
import threading

import pytest

from rummikub import AsyncClient, Position, Rules
from rummikub.engine.service import servicer
from testkit.long_calls import LARGE_HINT, LONG_HINT

SOON = 4  # seconds, where the search would take ten
RULES = Rules(copies=4, jokers=4, one_high=True)
LONG = Position(rack=LONG_HINT["position"]["rack"], opened=True)
SHORT = Position(table=["R4 R5 R6"], rack="R7 B9 K9", opened=True)

# It says when it is in a long search of the kernel's, which is where Ctrl-C is hardest to hear.
ANNOUNCING = """
import os, signal, sys
from rummikub.engine.kernel import memory

signal.signal(signal.SIGINT, signal.default_int_handler)

class Announcing(dict):
    def __setitem__(self, memo, size):
        os.write(1, b"searching\\n")
        super().__setitem__(memo, size)

memory._HELD = Announcing()
"""
CLIENT = """
from testkit.long_calls import LARGE_HINT as hint
from rummikub import Client, Position, Rules

rules = Rules(copies=4, jokers=4, one_high=True)
Client().suggest_move(
    Position(**hint["position"]), rules=rules, goal="most_points", time_limit_ms=10_000
)
"""
PLAY_GAME = """
from testkit.long_calls import LARGE_SEARCH
from rummikub import play_game
from rummikub.engine.service import shortcuts
from rummikub.engine.service.handlers.hints import suggest_move
from rummikub.engine.service.messages.request_types import request_type

# No deal gives a rack that takes so long.
large = request_type("SuggestMove").FromString(LARGE_SEARCH)
shortcuts.choose_move = lambda *turn: suggest_move(large)
play_game(["best", "best"])
"""
COMMAND = """
from importlib.metadata import entry_points

sys.exit(entry_points(group="console_scripts")["rummikub"].load()())
"""


@pytest.fixture
def calls(monkeypatch):
    """An event for each call that has reached the engine, which is set when it leaves."""
    events, handle = [], servicer.handle

    def noted(*call):
        events.append(left := threading.Event())
        try:
            return handle(*call)
        finally:
            left.set()

    monkeypatch.setattr(servicer, "handle", noted)
    return events


async def long_hints(client, calls, count, started=1):
    keywords = {"rules": RULES, "goal": "most_points", "alternatives": 50, "time_limit_ms": 10_000}
    tasks = [asyncio.create_task(client.suggest_move(LONG, **keywords)) for _ in range(count)]
    while len(calls) < started:
        await asyncio.sleep(0.01)
    return tasks


def test_a_cancelled_call_stops(calls):
    async def main():
        async with AsyncClient() as client:
            (task,) = await long_hints(client, calls, 1)
            task.cancel()
            assert await asyncio.to_thread(calls[0].wait, SOON)

    asyncio.run(main())


def test_long_hints_keep_no_verdict_waiting(calls):
    async def main():
        async with AsyncClient() as client:
            tasks = await long_hints(client, calls, 40, started=2)
            assert await client.validate_move(SHORT, ["R4 R5 R6 R7"], timeout=SOON)
            assert not any(task.done() for task in tasks)

    asyncio.run(main())


def test_a_short_hint_runs_beside_long_ones(calls):
    async def main():
        async with AsyncClient() as client:
            tasks = await long_hints(client, calls, 4, started=4)
            assert (await client.suggest_move(SHORT, timeout=SOON)).played == ("R7",)
            assert not any(task.done() for task in tasks)

    asyncio.run(main())


def test_calls_under_way_outlive_their_client():
    async def main():
        keywords = {"rules": RULES, "alternatives": 50, "time_limit_ms": 300}
        async with AsyncClient() as client:
            hints = [client.suggest_move(LONG, **keywords) for _ in range(os.cpu_count() + 5)]
            answers = asyncio.gather(*hints)
            await asyncio.sleep(0)
        assert all(hint.move for hint in await answers)

    asyncio.run(main())


def interrupted(root, code, *arguments):
    """The exit code and the standard error of a program that gets Ctrl-C in a long search."""
    command = [sys.executable, "-c", ANNOUNCING + code, *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=root, text=True, **pipes) as process:
        try:
            assert process.stdout.readline() == "searching\n"
            process.send_signal(signal.SIGINT)
            _, errors = process.communicate(timeout=SOON)
        finally:
            process.kill()
    return process.returncode, errors


@pytest.mark.parametrize("code", [CLIENT, PLAY_GAME], ids=["Client", "play_game"])
@pytest.mark.ci
def test_ctrl_c_is_raised_from_a_search(pytestconfig, code):
    status, errors = interrupted(pytestconfig.rootpath, code)
    assert status == -signal.SIGINT and errors.endswith("KeyboardInterrupt\n")


@pytest.mark.ci
def test_ctrl_c_ends_the_command(pytestconfig, tmp_path):
    (path := tmp_path / "hint.json").write_text(json.dumps(LARGE_HINT))
    assert interrupted(pytestconfig.rootpath, COMMAND, "suggest", path)[0] == 130
