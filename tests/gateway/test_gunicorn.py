"""`create_app` under a real WSGI server, with the engine inside it and elsewhere."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest

from rummikub import Client, play_game
from testkit import servers
from testkit.calls import MOVE, VALIDATE
from tests.docs import markdown

pytestmark = pytest.mark.ci

PAGE = Path(__file__).parents[2] / "docs/flask.md"


def test_the_documented_command():
    command = markdown.commands_for("tests/gateway/test_gunicorn.py", PAGE)
    program, arguments = command.split(" ", 1)
    assert program == "gunicorn"
    with servers.gunicorn(arguments) as url, Client(url) as client:
        played = play_game(["best", "easy"], seed="s", client=client)
        assert played == play_game(["best", "easy"], seed="s")

        body = json.dumps(MOVE).encode()
        assert httpx.post(url + VALIDATE.path, content=iter([body[:9], body[9:]])).json()["legal"]
        too_large = body.ljust(2**20 + 1)
        for content in (too_large, iter([too_large])):
            assert (
                httpx.post(url + VALIDATE.path, content=content).json()["code"] == "BODY_TOO_LARGE"
            )


@pytest.mark.parametrize("preload", ["", "--preload"])
def test_a_remote_engine_from_forked_workers(preload):
    with servers.engine("--api-keys", "sesame", "--workers", 1) as engine:
        app = f'rummikub.gateway:create_app(engine="{engine.grpc_target}", engine_api_key="sesame")'
        with servers.gunicorn(f"--workers 2 --threads 2 {preload} '{app}'") as url:

            def validate(number):
                headers = {"x-request-id": f"call-{number}"}
                return httpx.post(url + VALIDATE.path, json=MOVE, headers=headers, timeout=30)

            with ThreadPoolExecutor(4) as threads:
                assert all(answer.json()["legal"] for answer in threads.map(validate, range(12)))
            assert httpx.get(f"{url}/readyz").status_code == 200
            servers.eventually(lambda: any(e.get("request_id") == "call-7" for e in engine.logs()))

            engine.process.terminate()
            engine.process.wait(30)
            assert httpx.get(f"{url}/readyz").status_code == 503
            down = validate(0)
            assert (down.json()["code"], down.headers["retry-after"]) == ("UNAVAILABLE", "1")


def preloaded(app):
    return servers.gunicorn(
        f"--preload --workers 4 --pythonpath '{Path(__file__).parent}' 'preloaded:{app}'"
    )


def test_each_player_gets_their_own_rack_from_a_preloaded_client(server):
    with Client() as local:
        game = local.deal_game(4, seed="s").game
        racks = [str(local.view_game(game, seat).position.rack) for seat in range(4)]
    with preloaded(f'racks("{server.url}")') as url, httpx.Client(timeout=30) as browser:
        with ThreadPoolExecutor(8) as threads:
            seen = list(threads.map(lambda n: browser.get(f"{url}/{n % 4}").text, range(200)))
        assert seen == racks * 50


def test_a_remote_engine_that_was_called_before_the_fork(server):
    app = f'warmed_gateway("{server.grpc_target}")'
    with preloaded(app) as url, Client(url, retries=0) as client, ThreadPoolExecutor(8) as threads:
        numbers = [*range(1, 14)] * 5
        assert list(threads.map(lambda n: client.score_hand(f"R{n}").penalty, numbers)) == numbers
        assert httpx.get(f"{url}/readyz").status_code == 200
