"""What a later release adds neither crashes this SDK nor is dropped by it."""

import json
import pickle

import pytest

from rummikub import Draw, Game, InvalidRequestError, Move, Verdict, ViolationCode
from rummikub.v1 import games_pb2, turns_pb2
from tests.sdk.fakes import grpc_server, http_server, reply
from tests.sdk.scenarios import RUN

FIELD_99 = b"\x98\x06\x07"


@pytest.fixture
def game(local):
    return local.deal_game(2, seed="newer").game


@pytest.fixture
def newer_json(game):
    value = game.to_dict()
    value["players"][1]["clock"] = {"seconds": [40]}
    value["rules"]["matchScoring"] = "ELO"
    return value


@pytest.fixture
def newer_bytes(game):
    message = games_pb2.Game.FromString(game.to_bytes())
    message.players[1].MergeFromString(FIELD_99)
    message.rules.match_scoring = 9
    return message.SerializeToString()


def stored_both_ways(game):
    return Game.from_bytes(Game.from_json(game.to_json()).to_bytes()).replace(move_number=0)


def test_new_json_goes_back_to_the_server_that_sent_it(connect, newer_json):
    with http_server(reply(200, {"game": newer_json})) as server, connect(server.url) as client:
        game = client.deal_game(2).game
        assert game.rules.match_scoring == "ELO"
        client.apply_move(stored_both_ways(game), Draw())
    assert json.loads(server.requests[1].body)["game"] == newer_json


def test_new_protobuf_goes_back_to_the_server_that_sent_it(connect, newer_bytes):
    requests = []

    def answer(request, _):
        requests.append(request)
        return games_pb2.DealGameResponse(
            game=games_pb2.Game.FromString(newer_bytes)
        ).SerializeToString()

    with grpc_server(answer) as server, connect(server.url) as client:
        game = client.deal_game(2).game
        assert game.rules.match_scoring == "9"
        client.view_game(stored_both_ways(game))
    assert games_pb2.ViewGameRequest.FromString(requests[1]).game.SerializeToString() == newer_bytes


@pytest.mark.parametrize("stored_as", ["json", "bytes"])
def test_a_service_that_would_drop_a_field_refuses_it(client, game, stored_as):
    if stored_as == "json":
        newer = Game.from_dict(game.to_dict() | {"clock": 40})
    else:
        newer = Game.from_bytes(game.to_bytes() + FIELD_99)
    with pytest.raises(InvalidRequestError) as caught:
        client.apply_move(newer, Draw())
    assert caught.value.code == "UNKNOWN_FIELD"
    assert caught.value.field.startswith("game")


def test_a_new_violation_code_is_a_string(connect):
    answer = {"legal": False, "hint": 1, "violations": [{"code": "TOO_SLOW", "message": "hurry"}]}
    with http_server(reply(200, answer)) as server, connect(server.url) as client:
        verdict = client.validate_move(RUN, Draw())
    code = verdict.violations[0].code
    assert isinstance(code, ViolationCode)
    assert pickle.loads(pickle.dumps(code)) == code.name == "TOO_SLOW"
    assert str(verdict) == "illegal: hurry"
    numbered = turns_pb2.Verdict(violations=[{"code": 99}]).SerializeToString()
    assert Verdict.from_bytes(numbered).violations[0].code == "99"


def test_a_new_error_code_is_classed_by_its_status(connect):
    error = {"status": 400, "code": "BAD_CLOCK", "detail": "clock is stopped", "field": "clock"}
    with (
        http_server(reply(400, error)) as server,
        connect(server.url) as client,
        pytest.raises(InvalidRequestError, match=r"^clock is stopped$") as caught,
    ):
        client.score_hand("J")
    assert caught.value.code == "BAD_CLOCK"


def test_a_new_kind_of_move_is_a_plain_move():
    move = Move.from_json('{"swap": {"seat": 1}}', strict=False)
    assert (type(move), move.to_dict()) == (Move, {"swap": {"seat": 1}})
