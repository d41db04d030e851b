"""A view serves in place of a position and its rules, in every call about a move."""

import pytest

from rummikub import Client, Draw, InvalidRequestError, MoveRequest, Resign
from tests.games.calls import DRAW, RESIGN, after, call, codes, play, refused, stacked

METHODS = ["ValidateMove", "CompareMove", "RepairMove"]
WORTH_33 = play("K10 K11 K12")  # an opening by default, and too low under Pressman's 50


@pytest.fixture
def game():
    return stacked({"preset": "pressman"}, "K10 K11 K12 B1", "K2")


@pytest.fixture
def view(game):
    return call("ViewGame", game=game, seat=0)


@pytest.mark.parametrize("method", METHODS)
def test_it_brings_its_rules(game, view, method):
    answer = call(method, view=view, move=WORTH_33)
    assert answer == call(method, position=view["position"], rules=view["rules"], move=WORTH_33)
    applied = call("ApplyMove", game=game, move=WORTH_33)
    assert answer.get("verdict", answer)["violations"] == applied["violations"] != []


def test_in_a_batch(view):
    requests = [{"view": view, "move": WORTH_33}, {"position": view["position"], "move": WORTH_33}]
    results = call("ValidateBatch", requests=requests)["results"]
    assert [codes(result["verdict"]) for result in results] == [["OPENING_TOO_LOW"], []]


@pytest.mark.parametrize("method", METHODS)
def test_what_is_refused(game, view, method):
    for name in ("position", "rules"):
        with refused("INVALID_VALUE", name, "has its own"):
            call(method, view=view, move=DRAW, **{name: view[name]})
    with refused("MISSING_FIELD", "position", "or else a view"):
        call(method, move=DRAW)
    with refused("MISSING_FIELD", "view.seat", "spectator"):
        call(method, view=call("ViewGame", game=game), move=DRAW)
    with refused("GAME_OVER", "view.result"):
        call(method, view=call("ViewGame", game=after(game, RESIGN), seat=1), move=DRAW)
    with refused("TOO_MANY_COPIES", "view.position"):
        call(method, view=view | {"position": view["position"] | {"rack": "J J J J"}}, move=DRAW)


@pytest.mark.parametrize("transport", [None, "url", "grpc_url"])
def test_through_the_sdk(server, game, transport):
    with Client(getattr(server, transport)) if transport else Client() as client:
        model = client.view_game(game, 0)
        for view in (model, model.to_dict()):
            verdict = client.validate_move(view, WORTH_33)
            assert [fault.code for fault in verdict.violations] == ["OPENING_TOO_LOW"]
            assert client.validate_batch([MoveRequest(view, WORTH_33)])[0].verdict == verdict
            assert client.compare_move(view, WORTH_33).verdict == verdict
            assert client.repair_move(view, WORTH_33).move == Draw()


def test_the_sdk_moves_for_nobody_whose_seat_was_not_found(game):
    client = Client()
    with pytest.raises(InvalidRequestError, match="leave it out") as caught:
        client.apply_move(game, Draw(), seat=None)
    assert caught.value.field == "seat"
    with pytest.raises(InvalidRequestError, match="leave it out"):
        Resign(seat=None)
    assert client.apply_move(game, Draw()) == client.apply_move(game, Draw(), seat=0)
