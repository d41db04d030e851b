import runpy
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from rummikub import Client, MatchUpdate
from tests.docs import markdown, pages
from tests.games.calls import DRAW, RESIGN

EXAMPLES = pages.ROOT / "examples"


@pytest.fixture(params=["in-process", "grpc"])
def create_app(request, tmp_path, monkeypatch, server):
    monkeypatch.delenv("RUMMIKUB_URL", raising=False)
    if request.param == "grpc":
        monkeypatch.setenv("RUMMIKUB_URL", server.grpc_url)
    return partial(runpy.run_path(EXAMPLES / "backend.py")["create_app"], tmp_path / "matches.db")


def start(app, *seats, **more):
    match = app.test_client().post("/matches", json={"seats": seats, **more}).json
    headers = [token and {"Authorization": f"Bearer {token}"} for token in match["tokens"]]
    return f"/matches/{match['id']}", headers


@pytest.mark.parametrize("preset", [None, "international"])
def test_a_game_is_played_through_the_backend_and_audited(create_app, preset):
    web, client = (app := create_app()).test_client(), Client()
    path, [one, other, bot] = start(app, {}, {}, {"bot": "HARD"}, games=1, rules={"preset": preset})
    assert bot is None and web.get(path).json["view"]["position"]["rack"] == []
    updates = [MatchUpdate.from_dict(web.get(path, headers=seat).json) for seat in (one, other)]
    while not updates[0].over:
        seat, turn = updates[0].view.current_seat, updates[0].turn
        assert web.get(f"{path}?after={turn}", headers=one).status_code == 204
        sent = {"turn": turn, "move": client.suggest_move(updates[seat].view).move.to_dict()}
        assert web.post(f"{path}/moves", json=sent, headers=(one, other)[seat]).status_code == 200
        polled = (web.get(f"{path}?after={turn}", headers=each).json for each in (one, other))
        updates = list(map(MatchUpdate.from_dict, polled))
        assert [update.view.seat for update in updates] == [0, 1]
        assert updates[1].events[0].seat == seat
    audit = client.replay_game(updates[1].record)
    assert (audit.commitment, audit.game.result) == (updates[1].commitment, updates[1].view.result)


def test_the_backends_timer_plays_a_whole_match_for_someone_absent(create_app):
    path, [seat, _] = start(create_app(), {}, {"bot": "BEST"})
    first = create_app().test_client().get(path, headers=seat).json
    assert create_app().test_client().get(path, headers=seat).json == first
    web, numbers = create_app(turn_seconds=0).test_client(), set()
    while not (update := web.get(path, headers=seat).json)["over"]:
        numbers.add(update["gameNumber"])
    assert numbers == {1, 2} and web.get(path, headers=seat).json == update
    late = web.post(f"{path}/moves", json={"turn": first["turn"], "move": DRAW}, headers=seat)
    assert late.json["violations"][0]["code"] == "STALE_MOVE"


def test_the_backends_timer_runs_for_a_whole_turn_and_refuses_a_late_move(create_app, monkeypatch):
    clock = [0]
    monkeypatch.setitem(create_app.func.__globals__, "time", lambda: clock[0])
    path, seats = start(app := create_app(), {}, {}, {}, rules={"preset": "american"})
    web = app.test_client()
    first = web.get(path).json["view"]["currentSeat"]

    def post(second, seat, move):
        sent, clock[0] = {"turn": web.get(path).json["turn"], "move": move}, second
        return web.post(f"{path}/moves", json=sent, headers=seats[seat % 3]).json["violations"]

    assert post(30, first, DRAW) == post(59, first + 2, RESIGN) == []
    assert post(61, first, RESIGN)[0]["code"] == "STALE_MOVE"
    assert post(120, first + 1, DRAW) == []


def test_the_backend_takes_one_of_many_clicks(create_app, monkeypatch):
    path, seats = start(app := create_app(), {}, {})
    now = app.test_client().get(path).json
    together, advance_match = threading.Barrier(4, timeout=30), Client.advance_match

    def all_at_once(*arguments):
        """So that each click is judged legal before any is stored."""
        if outcome := advance_match(*arguments):
            together.wait()
        return outcome

    def click(_):
        sent, seat = {"turn": now["turn"], "move": DRAW}, seats[now["view"]["currentSeat"]]
        return app.test_client().post(f"{path}/moves", json=sent, headers=seat).status_code

    monkeypatch.setattr(Client, "advance_match", all_at_once)
    with ThreadPoolExecutor(4) as threads:
        assert sorted(threads.map(click, range(4))) == [200, 409, 409, 409]
    assert app.test_client().get(path).json["view"]["moveNumber"] == 1


def test_the_backend_refuses_what_it_should(create_app):
    web, (path, seats) = (app := create_app()).test_client(), start(app, {}, {})
    now, stranger = web.get(path).json, start(app, {}, {})[1][0]
    moving, waiting = seats[now["view"]["currentSeat"]], seats[1 - now["view"]["currentSeat"]]

    def post(move, headers):
        return web.post(f"{path}/moves", json={"move": move, "turn": now["turn"]}, headers=headers)

    assert post(DRAW, waiting).json["violations"][0]["code"] == "NOT_YOUR_TURN"
    assert post({"timeout": {}}, moving).json["code"] == "INVALID_VALUE"
    assert post({"drew": {}}, moving).json["code"] == "UNKNOWN_FIELD"
    assert post(None, moving).status_code == 400
    assert web.post(f"{path}/moves", json={"move": DRAW}, headers=moving).status_code == 400
    assert post(DRAW, stranger).status_code == post(DRAW, {}).status_code == 401
    assert web.get(f"{path}?after={now['turn']}").status_code == 401
    assert web.get("/matches/none").status_code == 404
    for seats in (None, 2, "ab", {}, {"bot": "HARD"}, [{}] * 9, [{}, None], [{}, {"bot": 9}]):
        assert web.post("/matches", json={"seats": seats}).status_code == 400
    assert web.get(path).json == now


def test_the_readme_keeps_an_evenings_score(tmp_path):
    for name in ("backend.py", "score_keeper.py", "pettingzoo_env.py"):
        shutil.copy(EXAMPLES / name, tmp_path)
    commands = markdown.commands_for("tests/examples/test_examples.py", EXAMPLES / "README.md")
    output = pages.shell(commands, tmp_path, "README.md")
    assert "1. Ada +40 (1 won)\n2. Bo +12 (1 won)\n3. Cy -52 (0 won)\n" in output
    assert "Cy pays Ada 92\n" in output
    assert "player_1 scores " in output
    assert "/matches/<match_id>/moves" in output


@pytest.mark.parametrize("game", [["Ada=0", "Bo=G3"], ["Ada=0", "Ada=3"], ["Ada=0", "Bo"]])
def test_the_score_keeper_keeps_no_bad_game(tmp_path, game):
    command = [sys.executable, EXAMPLES / "score_keeper.py", tmp_path / "sheet", *game]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode and "error: " in done.stderr and "Traceback" not in done.stderr
    assert not (tmp_path / "sheet").exists()
