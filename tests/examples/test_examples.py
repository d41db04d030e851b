import runpy
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from rummikub import Client, View
from tests.docs import markdown, pages

EXAMPLES = pages.ROOT / "examples"


@pytest.fixture(params=["in-process", "grpc"])
def app(request, tmp_path, monkeypatch, server):
    monkeypatch.delenv("RUMMIKUB_URL", raising=False)
    if request.param == "grpc":
        monkeypatch.setenv("RUMMIKUB_URL", server.grpc_url)
    return runpy.run_path(EXAMPLES / "backend.py")["create_app"](tmp_path / "games.db")


def deal(app, preset=None):
    game = app.test_client().post("/games", json={"playerCount": 2, "preset": preset}).json
    seats = [{"Authorization": f"Bearer {token}"} for token in game["tokens"]]
    return f"/games/{game['id']}", seats, game["commitment"]


@pytest.mark.parametrize("preset", [None, "international"])
def test_a_game_is_played_through_the_backend_and_audited(app, preset):
    web, client = app.test_client(), Client()
    path, seats, commitment = deal(app, preset)
    assert web.get(f"{path}/record").status_code == 403
    while (public := View.from_dict(web.get(path).json)).result is None:
        seat = seats[public.current_seat]
        view = View.from_dict(web.get(path, headers=seat).json)
        assert view.position.rack and not public.position.rack
        move = client.suggest_move(view).move
        sent = {"move": move.to_dict(), "moveNumber": view.move_number}
        assert web.post(f"{path}/moves", json=sent, headers=seat).status_code == 200
    audit = client.replay_game(**web.get(f"{path}/record").json)
    assert (audit.commitment, audit.game.result) == (commitment, public.result)


def test_the_backend_takes_one_of_many_clicks(app):
    path, seats, _ = deal(app, "american")
    seat = seats[app.test_client().get(path).json["currentSeat"]]

    def click(_):
        sent = {"move": {"draw": {}}, "moveNumber": 0}
        return app.test_client().post(f"{path}/moves", json=sent, headers=seat).status_code

    with ThreadPoolExecutor(4) as threads:
        assert sorted(threads.map(click, range(4))) == [200, 409, 409, 409]


def test_the_backend_refuses_what_it_should(app):
    web, (path, seats, _) = app.test_client(), deal(app)
    waiting, stranger = seats[1 - web.get(path).json["currentSeat"]], deal(app)[1][0]

    def post(move, headers):
        return web.post(f"{path}/moves", json={"move": move, "moveNumber": 0}, headers=headers)

    assert post({"draw": {}}, waiting).json["violations"][0]["code"] == "NOT_YOUR_TURN"
    assert post({"timeout": {}}, waiting).status_code == 403
    assert post({"drew": {}}, waiting).json["code"] == "UNKNOWN_FIELD"
    assert post({"draw": {}}, stranger).status_code == post({"draw": {}}, {}).status_code == 401
    assert web.get("/games/none").status_code == 404
    assert web.post("/games", json={"playerCount": 9}).json["code"] == "OUT_OF_RANGE"


def test_the_readme_keeps_an_evenings_score(tmp_path):
    for name in ("backend.py", "score_keeper.py", "pettingzoo_env.py"):
        shutil.copy(EXAMPLES / name, tmp_path)
    commands = markdown.commands_for("tests/examples/test_examples.py", EXAMPLES / "README.md")
    output = pages.shell(commands, tmp_path, "README.md")
    assert "1. Ada +40 (1 won)\n2. Bo +12 (1 won)\n3. Cy -52 (0 won)\n" in output
    assert "Cy pays Ada 92\n" in output
    assert "player_1 scores " in output
    assert "/games/<game_id>/moves" in output


@pytest.mark.parametrize("game", [["Ada=0", "Bo=G3"], ["Ada=0", "Ada=3"], ["Ada=0", "Bo"]])
def test_the_score_keeper_keeps_no_bad_game(tmp_path, game):
    command = [sys.executable, EXAMPLES / "score_keeper.py", tmp_path / "sheet", *game]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode and "error: " in done.stderr and "Traceback" not in done.stderr
    assert not (tmp_path / "sheet").exists()
