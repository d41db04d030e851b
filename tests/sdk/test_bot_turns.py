"""In this process `play_game` lets the engine play bots' turns. A server must play the same."""

import pytest

from rummikub import (
    Client,
    IllegalMoveError,
    InvalidRequestError,
    Pass,
    Resign,
    Rules,
    ServerError,
    Timeout,
    play_game,
)
from rummikub.engine.hints import suggestions
from rummikub.engine.service import servicer

HOUSE_RULES = Rules(play_after_draw=True, empty_pool="LAST_ROUND", draw_tiles=3, rack_size=20)
EDITIONS = ["standard", "xp", "dutch-sabra", HOUSE_RULES, "american", "international"]


@pytest.fixture(scope="module")
def remote(server):
    with Client(server.grpc_url) as client:
        yield client


def failure(kind, players, client, **settings):
    with pytest.raises(kind) as caught:
        play_game(players, seed="failing", client=client, **settings)
    return type(caught.value), vars(caught.value)


@pytest.mark.parametrize("rules", EDITIONS, ids=lambda rules: str(rules)[:13])
def test_every_level_plays_the_game_that_it_plays_on_a_server(rules, local, remote):
    here, there = (
        play_game(["best", "expert", "easy", "medium"], rules=rules, seed="same", client=client)
        for client in (local, remote)
    )
    assert here == there
    assert here.to_json() == there.to_json()


@pytest.mark.parametrize("rules", ["standard", "american", "international"])
def test_functions_among_bots_see_what_they_see_on_a_server(rules, local, remote):
    def played_with(client):
        seen = []

        def dawdler(view):
            seen.append(view)
            return Timeout() if len(seen) < 4 else Resign()

        def hinted(view):
            seen.append(view)
            return local.suggest_move(view.position, rules=view.rules).move.to_dict()

        players = ["best", "medium", dawdler, hinted]
        return play_game(players, rules=rules, seed="mixed", client=client), seen

    assert played_with(local) == played_with(remote)


@pytest.mark.parametrize("rules", ["standard", "american", "international"])
def test_an_illegal_move_is_refused_as_on_a_server(rules, local, remote):
    def cheat(view):
        return Timeout() if view.move_number < 6 else ["R1 R2 R4"]

    here, there = (
        failure(IllegalMoveError, ["best", cheat, "easy"], client, rules=rules)
        for client in (local, remote)
    )
    assert here == there


@pytest.mark.parametrize("limit", [0, 10**6, "soon", 1.5])
def test_a_bad_time_limit_is_refused_as_on_a_server(limit, local, remote):
    here, there = (
        failure(InvalidRequestError, ["best", "best"], client, time_limit_ms=limit)
        for client in (local, remote)
    )
    assert here == there
    assert here[1]["field"] == "timeLimitMs"


def test_bots_make_no_calls_in_this_process(monkeypatch):
    handle, methods = servicer.handle, []
    monkeypatch.setattr(servicer, "handle", lambda *call: methods.append(call[0]) or handle(*call))
    assert play_game(["best", "easy"], seed="quiet").moves
    assert methods == ["DealGame"]


@pytest.mark.parametrize("method", ["view_game", "suggest_move", "apply_move"])
@pytest.mark.parametrize("wrapped", ["subclass", "class", "instance"])
def test_whatever_wraps_a_method_sees_every_turn(method, wrapped, monkeypatch):
    expected = play_game(["best"] * 4, seed="watched")
    plain, calls = getattr(Client, method), []

    def watched(*args, **kwargs):
        calls.append(args)
        return plain(*args, **kwargs)

    client = Client()
    if wrapped == "subclass":
        client = type("Watched", (Client,), {method: watched})()
    elif wrapped == "class":
        monkeypatch.setattr(Client, method, watched)
    else:
        setattr(client, method, watched.__get__(client))
    assert play_game(["best"] * 4, seed="watched", client=client) == expected
    assert len(calls) == len(expected.moves)


def test_a_bots_illegal_move_is_still_refused(monkeypatch):
    monkeypatch.setattr(suggestions, "Draw", suggestions.Pass)
    _, error = failure(IllegalMoveError, ["best", "best"], None)
    assert error["move"] == Pass()


def test_a_fault_in_a_bot_is_a_server_error(monkeypatch):
    monkeypatch.setattr("rummikub.engine.service.bot_turns.choose_move", lambda *_: 1 / 0)
    with pytest.raises(ServerError) as caught:
        play_game(["best", "best"])
    assert isinstance(caught.value.__cause__, ZeroDivisionError)
