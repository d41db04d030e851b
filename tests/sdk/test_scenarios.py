import json

import pytest

from rummikub import Client, Draw, InvalidRequestError, MoveRequest, play_game
from tests.rules.house_rules import HOUSE_RULES
from tests.sdk.scenarios import ANSWERS, ERRORS, at


def follow(answer, path):
    if path == "codes":
        return sorted(violation.code for violation in answer.violations)
    for step in filter(None, path.split(".")):
        answer = answer[int(step)] if step.isdigit() else getattr(answer, step)
    return answer


def failure(scenario, client):
    with pytest.raises(InvalidRequestError) as caught:
        scenario(client)
    return vars(caught.value)


@pytest.mark.parametrize("name", ANSWERS)
def test_answers(name, client, local):
    scenario, expected = ANSWERS[name]
    answer = scenario(client)
    for path, value in expected.items():
        found = follow(answer, path)
        assert (str(found) if isinstance(value, str) else found) == value, path
    assert answer == scenario(local)
    assert hash(answer) == hash(scenario(local))


@pytest.mark.parametrize("name", ERRORS)
def test_errors(name, client, local):
    scenario, code, field = ERRORS[name]
    error = failure(scenario, client)
    assert (error["code"], error["field"]) == (code, field)
    assert error == failure(scenario, local)


def test_every_method_has_a_scenario():
    methods = {name for name in vars(Client) if not name.startswith("_")} - {"close"}
    assert {scenario.method for scenario, _ in ANSWERS.values()} == methods


@pytest.mark.parametrize("preset", ["standard", "american", "international"])
def test_a_whole_game_replays(preset, client):
    played = play_game(["best", "easy"], rules=preset, seed="whole")
    assert client.replay_game(played.deal, played.moves).game == played.game


def test_a_whole_game_under_every_house_rule(client):
    rules = {option: value for one in HOUSE_RULES.values() for option, value in one.items()}
    rules |= {"emptyPool": "LAST_ROUND", "jokerMelds": "ANY_REPLACEMENT", "maxJokersPerMeld": 1}
    rules["copies"] = 1  # so that the pool runs out
    how = {"rules": rules, "seed": "whole"}
    played = play_game(["best", "medium", "easy"], client=client, **how)
    assert played == play_game(["best", "medium", "easy"], **how)
    assert rules.items() <= played.game.rules.to_dict().items()
    assert client.view_game(played.game).final_seat == played.game.final_seat is not None
    assert client.replay_game(played.deal, played.moves).game == played.game


def test_a_batch_past_the_limits_of_one_request_is_sent_in_parts(client):
    table = " | ".join(f"{c}{n} {c}{n + 1} {c}{n + 2}" for c in "KBOR" for n in (1, 4, 7, 10))
    position = at(f"{table} | {table}", "K13")
    heavy = MoveRequest(position, position.table)
    assert len(json.dumps([heavy.to_dict()] * 600)) > 2**20
    results = client.validate_batch([heavy] * 600 + [MoveRequest(at("", "K1"), Draw())] * 2100)
    assert [result.verdict.legal for result in results] == [False] * 600 + [True] * 2100
