"""TOO_MUCH_WORK goes by counted steps, alone and in a batch."""

import json
import signal
import subprocess
import sys
import time

import pytest

from rummikub.engine.kernel import memory
from rummikub.engine.rules import deadline
from rummikub.engine.service import servicer
from rummikub.engine.service.handlers import moves, work_limits
from rummikub.v1.errors_pb2 import Error
from rummikub.wire import codec
from rummikub.wire.routes import ROUTES
from testkit import records
from testkit.calls import MOVE
from testkit.long_calls import LONG_HINT, SLOW_MOVE
from tests.rules.hard_moves import HARD, TOO_HARD

STOPS_WHILE_JUDGING = """
import json, os, signal
from tests.rules.test_work_limits import HARD, ask

def stop_once(until, stops=[signal.SIGSTOP]):
    if stops:
        print(flush=True)
        os.kill(os.getpid(), stops.pop())

print(json.dumps(ask("ValidateMove", HARD, stop_once)))
"""


def ask(method, request, checkpoint=None):
    route = ROUTES[method]
    answer = servicer.handle(method, codec.encode(route.request, request), None, checkpoint)
    return codec.decode(route.response, answer) if isinstance(answer, bytes) else answer


def steps_of(method, request):
    seen = []
    assert not isinstance(ask(method, request, lambda _: seen.append(deadline.WORK.get())), Error)
    return servicer.MOST_STEPS - seen[0].steps_left


def outcomes(requests):
    results = ask("ValidateBatch", {"requests": requests})["results"]
    return [result.get("verdict") or result["error"]["code"] for result in results]


@pytest.fixture
def just_enough(monkeypatch):
    """A limit that HARD only just meets, which keeps the tests short."""
    monkeypatch.setattr(servicer, "MOST_STEPS", steps_of("ValidateMove", HARD))


def test_too_much_work_is_refused_by_name():
    assert ask("ValidateMove", TOO_HARD).code == Error.TOO_MUCH_WORK


def test_the_limit_is_exact_whatever_the_caches_hold_and_the_checkpoints_do(
    just_enough, monkeypatch
):
    assert "legal" in ask("ValidateMove", HARD)
    monkeypatch.setattr(servicer, "MOST_STEPS", servicer.MOST_STEPS - 1)
    assert ask("ValidateMove", HARD).code == Error.TOO_MUCH_WORK


def test_the_count_does_not_depend_on_the_memory_that_others_hold(monkeypatch):
    monkeypatch.setattr(memory, "ASSURED_BYTES", memory.FIRST_BYTES)
    hand = {"rules": LONG_HINT["rules"], "rack": LONG_HINT["position"]["rack"][:75]}
    steps = steps_of("ScoreHand", hand)
    monkeypatch.setattr(memory, "SHARED_BYTES", 0)
    assert steps_of("ScoreHand", hand) == steps


@pytest.mark.ci
def test_a_process_that_was_stopped_blames_no_request(pytestconfig):
    command = [sys.executable, "-c", STOPS_WHILE_JUDGING]
    with subprocess.Popen(command, cwd=pytestconfig.rootpath, stdout=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            time.sleep(2.5)  # a stop far longer than the judging takes
        finally:
            process.send_signal(signal.SIGCONT)
        assert json.load(process.stdout) == ask("ValidateMove", HARD)


@pytest.mark.parametrize("method", ["ValidateMove", "CompareMove", "RepairMove"])
def test_an_hour_in_a_checkpoint_changes_no_verdict(method, monkeypatch):
    hours = []
    monkeypatch.setattr(deadline, "monotonic", lambda: time.monotonic() + 3600 * len(hours))
    unhurried = ask(method, HARD)
    held_up = ask(method, HARD, hours.append)
    assert hours and held_up.get("violations") == unhurried.get("violations")
    assert method == "RepairMove" or held_up == unhurried


def test_an_hour_in_a_checkpoint_changes_no_replay(monkeypatch):
    record, hours = records.record(100).SerializeToString(), []
    monkeypatch.setattr(deadline, "monotonic", lambda: time.monotonic() + 3600 * len(hours))
    expected = servicer.handle("ReplayGame", record)
    assert servicer.handle("ReplayGame", record, None, hours.append) == expected
    assert hours and servicer.handle("ReviewGame", record, None, hours.append).startswith(expected)


def test_a_repair_names_the_move_that_is_too_hard(monkeypatch):
    monkeypatch.setattr(work_limits, "_STEPS_BEFORE_A_SEARCH", 1000)
    error = ask("RepairMove", HARD)
    assert (error.code, error.field) == (Error.TOO_MUCH_WORK, "move")


@pytest.mark.parametrize("order", [1, -1])
def test_hard_neighbours_cost_no_easier_move_its_verdict(just_enough, order):
    requests = [TOO_HARD, MOVE, TOO_HARD, *[MOVE] * 500, SLOW_MOVE]
    usual, slow = (ask("ValidateMove", each) for each in (MOVE, SLOW_MOVE))
    expected = ["TOO_MUCH_WORK", usual, "TOO_MUCH_WORK", *[usual] * 500, slow]
    assert outcomes(requests[::order]) == expected[::order]


def test_the_hardest_move_gets_all_that_it_would_alone(just_enough):
    assert outcomes([HARD, *[MOVE] * 500])[0] == ask("ValidateMove", HARD)


def test_equal_moves_that_need_most_of_the_pool_all_get_verdicts(monkeypatch):
    monkeypatch.setattr(servicer, "MOST_STEPS", 600 * steps_of("ValidateMove", SLOW_MOVE))
    assert outcomes([SLOW_MOVE] * 1000) == [ask("ValidateMove", SLOW_MOVE)] * 1000


@pytest.mark.parametrize("count", [2, 3, 40, 999])
@pytest.mark.ci
def test_many_hard_moves_share_the_work_of_two(just_enough, monkeypatch, count):
    allowed, validate_move = [], moves.validate_move

    def noting_its_share(*asked):
        allowed.append(deadline.WORK.get().steps_left)
        return validate_move(*asked)

    monkeypatch.setattr(moves, "validate_move", noting_its_share)
    *refused, last = outcomes([TOO_HARD] * count + [MOVE])
    assert refused == ["TOO_MUCH_WORK"] * count and last["legal"]
    assert sum(allowed[:count] + allowed[count + 1 :]) <= 2 * servicer.MOST_STEPS


def test_a_deadline_that_passes_in_a_batch_blames_no_move():
    batch = codec.encode(ROUTES["ValidateBatch"].request, {"requests": [TOO_HARD]})
    answer = servicer.handle("ValidateBatch", batch, time.monotonic() + 0.02)
    assert answer.code == Error.DEADLINE_EXCEEDED
