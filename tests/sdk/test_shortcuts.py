"""In this process, hints and bots' turns skip the messages. A server must answer the same."""

import pickle

import pytest

from rummikub import (
    Client,
    IllegalMoveError,
    InvalidRequestError,
    Meld,
    Pass,
    Play,
    Position,
    Resign,
    Rules,
    RummikubError,
    ServerError,
    Timeout,
    play_game,
)
from rummikub.engine.hints import suggestions
from rummikub.engine.service import servicer

HOUSE_RULES = Rules(play_after_draw=True, empty_pool="LAST_ROUND", draw_tiles=3, rack_size=20)
EDITIONS = ["standard", "xp", "dutch-sabra", HOUSE_RULES, "american", "international"]
POSITION = Position(["K1 B1 O1", "R4 R5 R6 R7"], "K7 B7 O3", opened=True)


@pytest.fixture(scope="module")
def remote(server):
    with Client(server.grpc_url) as client:
        yield client


@pytest.fixture
def methods_called(monkeypatch):
    handle, methods = servicer.handle, []
    monkeypatch.setattr(servicer, "handle", lambda *call: methods.append(call[0]) or handle(*call))
    return methods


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


def test_bots_make_no_calls_in_this_process(methods_called):
    assert play_game(["best", "easy"], seed="quiet").moves
    assert methods_called == ["DealGame"]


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


@pytest.mark.parametrize(
    "call", [lambda: play_game(["best", "best"]), lambda: Client().suggest_move(POSITION)]
)
def test_a_fault_in_the_engine_is_a_server_error(call, monkeypatch):
    monkeypatch.setattr("rummikub.engine.service.shortcuts.choose_move", lambda *_: 1 / 0)
    with pytest.raises(ServerError) as caught:
        call()
    assert isinstance(caught.value.__cause__, ZeroDivisionError)


@pytest.mark.parametrize("rules", EDITIONS, ids=lambda rules: str(rules)[:13])
def test_every_hint_of_a_game_is_a_servers(rules, local, remote):
    settings = [
        {},
        {"goal": "most_points", "time_limit_ms": 5000},
        {"level": "easy", "timeout": 30},
        {"level": "medium"},
    ]

    def player(view):
        asked = settings[view.move_number % len(settings)] | {"rules": view.rules}
        here, there = (client.suggest_move(view.position, **asked) for client in (local, remote))
        # The repr has each field as it is read, and equality compares the messages.
        assert repr(here) == repr(there)
        assert (here, here.move) == (there, there.move)
        assert getattr(here.move, "table", ()) == getattr(there.move, "table", ())
        return here.move

    assert play_game([player] * 3, rules=rules, seed="hinted").moves


def test_a_hint_is_a_model_like_any_other(local, methods_called):
    hints = [local.suggest_move(POSITION) for _ in range(4)]
    assert not methods_called
    assert pickle.loads(pickle.dumps(hints[0])) == hints[0]
    assert hints[1].replace(optimal=False).to_dict() == hints[0].to_dict() | {"optimal": False}
    assert Play(hints[2].move.table) == hints[0].move
    assert hints[2].move.table[-1] == Meld("K7 B7 R7", "GROUP")
    assert local.validate_move(POSITION, hints[3].move).played == hints[3].played


def outcome(client, position, asked):
    try:
        return client.suggest_move(position, **asked)
    except RummikubError as error:
        return type(error), vars(error)


@pytest.mark.parametrize(
    "asked",
    [
        {"alternatives": 2},
        {"keep": "K7"},
        {"use": ["O3"]},
        {"rules": {"preset": "xp"}},
        {"rules": "chess"},
        {"rules": Rules(copies=9)},
        {"rules": Rules.from_dict({"newRule": 1}, strict=False)},
        {"level": "hard"},
        {"level": 99},
        {"level": "expert"},
        {"time_limit_ms": 0},
        {"time_limit_ms": True},
        {"timeout": -1},
        {"timeout": 1e-9},
    ],
    ids=str,
)
def test_other_settings_get_a_servers_answer_or_error(asked, local, remote):
    local.suggest_move(POSITION, time_limit_ms=1)  # which must not be taken for True
    assert outcome(local, POSITION, asked) == outcome(remote, POSITION, asked)


@pytest.mark.parametrize(
    "position",
    [
        Position(["R1 R2 R4"], "K1", opened=True),
        Position([], "K1 K1 K1", opened=True),
        Position([], "K1", opened=True, trump="K2"),
        Position([], "K1", opened=True, pool_size=-1),
        Position.from_bytes(b""),
        Position.from_dict({"rack": "K1", "opened": True, "new": 1}, strict=False),
        Position([Meld.from_dict({"tiles": "R1 R2 R3", "new": 1}, strict=False)], opened=True),
    ],
    ids=str,
)
def test_a_bad_position_gets_a_servers_error(position, local, remote):
    kind, error = outcome(local, position, {})
    assert kind is InvalidRequestError
    assert (kind, error) == outcome(remote, position, {})


@pytest.mark.parametrize("demand", ["keep", "use"])
def test_tiles_from_an_iterator_are_not_lost(demand, local):
    position = Position(["R4 R5 R6"], "R7 R8 K1", opened=True)
    tile, played = {"keep": ("R8", ("R7",)), "use": ("K1", ())}[demand]
    assert local.suggest_move(position, **{demand: iter([tile])}).played == played


def test_a_closed_client_gives_no_hint():
    with Client() as client:
        client.suggest_move(POSITION)
    with pytest.raises(InvalidRequestError, match="closed"):
        client.suggest_move(POSITION)
