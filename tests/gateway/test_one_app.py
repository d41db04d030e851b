"""Under `serve` and `gateway`, Flask writes every answer, and each call is recorded once."""

import sys
from pathlib import Path

import pytest

from rummikub.wire.routes import ROUTES
from testkit import calls, servers
from testkit.calls import MOVE, VALIDATE
from testkit.long_calls import SHORT_HINT, WIDE_MATCH
from testkit.servers import eventually

pytestmark = pytest.mark.ci

FLAGS = ("--workers", 1, "--api-keys", "sesame")
UNDER = (sys.executable, Path(__file__).with_name("signalled.py"))


@pytest.fixture(scope="module", params=["serve", "gateway"])
def rest(request, server):
    if request.param == "serve":
        started = servers.serve(*FLAGS, under=UNDER)
    else:
        started = servers.gateway(*FLAGS, "--engine", server.grpc_target, under=UNDER)
    with started as running:
        yield running


@pytest.mark.parametrize(
    ("name", "route", "body", "key", "code", "is_quick"),
    [
        ("verdict", VALIDATE, MOVE, "sesame", "OK", True),
        ("hint", ROUTES["SuggestMove"], SHORT_HINT, "sesame", "OK", False),
        ("proves-long", ROUTES["ScoreMatch"], WIDE_MATCH, "sesame", "OK", False),
        ("no-key", VALIDATE, MOVE, "barley", "UNAUTHENTICATED", True),
        ("too-large", VALIDATE, b" " * (2 << 20), "sesame", "BODY_TOO_LARGE", True),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_flask_sees_the_whole_answer_once(rest, name, route, body, key, code, is_quick):
    def counted():
        text = calls.send(rest, "GET", "/metrics", headers={"authorization": "Bearer sesame"}).body
        assert calls.metric(text, "rummikub_requests_in_flight") == 1
        return calls.metric(text, "rummikub_requests_total", method=route.name)

    before, headers = counted(), {"authorization": f"Bearer {key}", "x-request-id": name}
    answer = calls.send(rest, "POST", route.path, body, headers)
    assert counted() == before + 1
    eventually(lambda: calls.requests_logged(rest, request_id=name))
    finished, logged = (line for line in rest.logs() if line.get("request_id") == name)
    assert (finished["text"], logged["code"]) == (answer.body.decode(), code)
    if "kernel" in rest.ready:
        assert finished["on_loop"] == is_quick
