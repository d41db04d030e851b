"""Whatever is sent, the server answers it or refuses it by name."""

import contextlib
import json
import random
from collections import Counter, defaultdict

import grpc
import pytest

from rummikub.v1.errors_pb2 import Error
from rummikub.wire.errors import CallError
from testkit import calls, traffic
from tests.fuzz import mutations

REQUESTS = 2500
pytestmark = pytest.mark.ci


@pytest.fixture(scope="module")
def pick():
    """A function that gives a good request, of any RPC with equal chance."""
    by_method = defaultdict(list)
    for case in traffic.games(40):
        if case.route.http_method == "POST" and case.status == 200:
            by_method[case.route.name].append(case)
    return lambda dice: dice.choice(dice.choice(list(by_method.values())))


def outcomes_of(server, requests):
    """Counts the codes, with the connection's timeout as the guard against a hang."""
    outcomes = Counter()
    with contextlib.closing(calls.connect(server.port)) as connection:
        for path, body in requests:
            connection.request("POST", path, body)
            answer = calls.read(connection.getresponse())
            assert answer.status in (200, 400), (path, body, answer.body)
            if answer.status == 400:
                assert answer.json["code"] in Error.Code.keys() and answer.json["detail"]  # noqa: SIM118
            outcomes[answer.json["code"] if answer.status == 400 else "OK"] += 1
    return outcomes


def test_changed_values(target, pick, seed, scale):
    def requests(dice):
        for _ in range(2 * REQUESTS * scale):
            case, donor = pick(dice), json.loads(pick(dice).body)
            request = mutations.changed_value(dice, json.loads(case.body), donor)
            yield case.route.path, json.dumps(request)

    outcomes = outcomes_of(target, requests(random.Random(seed)))
    assert outcomes["OK"] > outcomes.total() / 5
    assert {"IMPOSSIBLE_GAME", "IMPOSSIBLE_POSITION", "WRONG_GAME"} <= set(outcomes)


def test_changed_json_text(target, pick, seed, scale):
    dice = random.Random(seed)
    cases = (pick(dice) for _ in range(REQUESTS * scale))
    requests = ((case.route.path, mutations.changed_bytes(dice, case.body)) for case in cases)
    assert {"OK", "MALFORMED_REQUEST", "UNKNOWN_FIELD"} <= set(outcomes_of(target, requests))


def test_things_like_tiles(target, seed, scale):
    dice = random.Random(seed)
    tiles = (mutations.tile_like(dice) for _ in range(REQUESTS * scale))
    bodies = (json.dumps({"meld": dice.choice((tile, [tile]))}) for tile in tiles)
    outcomes = outcomes_of(target, (("/v1/melds/validate", body) for body in bodies))
    assert {"OK", "UNKNOWN_TILE"} <= set(outcomes)


def test_changed_grpc_messages(target, pick, seed, scale):
    dice, outcomes = random.Random(seed), Counter()
    with calls.channel(target) as channel:
        for _ in range(2 * REQUESTS * scale):
            case = pick(dice)
            path = (case if dice.random() < 0.95 else pick(dice)).route.grpc_path
            payload = mutations.changed_bytes(dice, case.payload)
            try:
                channel.unary_unary(path)(payload, timeout=30)
                outcomes["OK"] += 1
            except grpc.RpcError as error:
                assert error.code() == grpc.StatusCode.INVALID_ARGUMENT, (path, payload)
                outcomes[CallError.from_rpc_error(error).code] += 1
    assert {"OK", "MALFORMED_REQUEST", "UNKNOWN_FIELD", "UNKNOWN_TILE"} <= set(outcomes)
