"""TOO_MUCH_WORK goes by counted steps, alone and in a batch."""

import json
import random
import signal
import subprocess
import sys
import time

import pytest

from rummikub.engine.hints.strict import branch_and_bound
from rummikub.engine.kernel import memory
from rummikub.engine.rules import deadline
from rummikub.engine.rules.plays import opening_worth
from rummikub.engine.rules.values.moves import Play
from rummikub.engine.rules.variants import judge
from rummikub.engine.service import servicer
from rummikub.engine.service.handlers import moves, work_limits
from rummikub.v1.errors_pb2 import Error
from rummikub.wire import codec
from rummikub.wire.routes import ROUTES
from testkit import records
from testkit.calls import MOVE
from testkit.long_calls import LONG_HINT, SLOW_MOVE
from tests.rules.hard_moves import HARD, HARD_TO_VALUE, TOO_HARD
from tests.rules.notation import codes
from tests.rules.random_plays import random_play, random_rules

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
    """Read from the call's own `Work`, which a part of the call may set aside for a while."""
    made = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(servicer, "Work", lambda *how: made.append(deadline.Work(*how)) or made[0])
        assert not isinstance(ask(method, request), Error)
    return servicer.MOST_STEPS - made[0].steps_left


def outcomes(requests):
    results = ask("ValidateBatch", {"requests": requests})["results"]
    return [result.get("verdict") or result["error"]["code"] for result in results]


@pytest.fixture
def just_enough(monkeypatch):
    """A limit that HARD only just meets, which keeps the tests short."""
    monkeypatch.setattr(servicer, "MOST_STEPS", steps_of("ValidateMove", HARD))


def test_too_much_work_is_refused_by_name():
    assert ask("ValidateMove", TOO_HARD).code == Error.TOO_MUCH_WORK


def test_a_figure_that_is_hard_to_find_costs_no_caller_the_answer():
    rules, rack = HARD_TO_VALUE["rules"], HARD_TO_VALUE["position"]["rack"]
    verdict = ask("ValidateMove", HARD_TO_VALUE)
    assert verdict["legal"] and 30 <= verdict["openingValue"] <= sum(map(value, rack))
    assert ask("CompareMove", HARD_TO_VALUE)["verdict"] == verdict
    assert outcomes([HARD_TO_VALUE] * 10) == [verdict] * 10
    hand = ask("ScoreHand", {"rules": rules, "rack": rack})
    assert hand["canOpen"] and hand["meldValue"] >= 30
    assert hand["penalty"] == sum(30 if tile == "J" else value(tile) for tile in rack)


def value(tile):
    return 13 if tile == "J" else int(tile[1:])


def test_an_opening_is_legal_or_not_whatever_is_found_of_its_worth(monkeypatch, this_round):
    plays = []
    for seed in this_round.seeds(300, 5000):
        dice = random.Random(seed)
        rules = random_rules(dice, dice.choice([None, "mixed"]))
        position, table = random_play(dice, rules)
        plays.append((rules, position._replace(opened=False), Play(table)))
    exact = [judge(*play) for play in plays]
    monkeypatch.setattr(opening_worth, "_STEPS_FOR_THE_BEST", 0)
    hasty = [judge(*play) for play in plays]
    # Other violations may differ, since they say what goes wrong after the opening that was found.
    for a, b in zip(exact, hasty, strict=True):
        assert (a.legal, "OPENING_TOO_LOW" in codes(a)) == (b.legal, "OPENING_TOO_LOW" in codes(b))
    shortfalls = [a.opening_value - b.opening_value for a, b in zip(exact, hasty, strict=True)]
    assert min(shortfalls) == 0 < max(shortfalls)


def test_a_hint_is_no_play_that_would_be_refused_as_too_hard(monkeypatch):
    position = {"table": ["R4 R5 J"], "rack": "R6 K8 K9 B1 B2 B3", "opened": True}
    asked = {"position": position, "timeLimitMs": 10_000}
    best = ask("SuggestMove", asked)
    assert (len(best["played"]), best["optimal"]) == (6, True)
    too_few = steps_of("ValidateMove", {"position": position, "move": best["move"]}) - 1
    monkeypatch.setattr(servicer, "MOST_STEPS", too_few)
    monkeypatch.setattr(branch_and_bound, "_STEPS_TO_JUDGE", too_few // 2)
    hint = ask("SuggestMove", asked)
    assert hint["played"] and not hint["optimal"]
    assert ask("ValidateMove", {"position": position, "move": hint["move"]})["legal"]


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
    unhurried = ask(method, HARD_TO_VALUE)
    held_up = ask(method, HARD_TO_VALUE, hours.append)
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
