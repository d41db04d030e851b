"""Errors, deadlines, aborts and retries in Node, against loopback servers that misbehave."""

import json
import socket
import time
from email.utils import formatdate

import pytest

from tests.sdk.fakes import http_server, reply

pytestmark = pytest.mark.ci

SCORE = reply(200, {"penalty": 9, "items": []})


def problem(status, code, **headers):
    return reply(status, {"status": status, "code": code, "detail": "no", "field": "x"}, **headers)


def hang_up(handler):
    handler.close_connection = True


def stall(handler):
    """Starts an answer, and waits for the client to leave."""
    handler.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{")
    handler.rfile.read(1)


def milliseconds_left(fake):
    return [int(request.headers["X-Request-Timeout-Ms"]) for request in fake.requests]


def test_a_prefix_a_key_and_the_deadline_are_sent(node):
    with http_server(SCORE) as fake:
        options = {"apiKey": "k", "timeoutMs": 9000}
        assert node("calls.penalty", f"{fake.url}/games/rules/", options) == 9
    (request,) = fake.requests
    assert request.path == "/games/rules/v1/hands/score"
    assert request.headers["Authorization"] == "Bearer k"
    assert 0 < milliseconds_left(fake)[0] <= 9000


@pytest.mark.parametrize(
    ("method", "given", "sent"),
    [
        ("validateMeld", {}, {"rules": {"preset": "xp"}, "language": "de"}),
        ("validateMeld", {"rules": {}, "language": "nl"}, {"rules": {}, "language": "nl"}),
        ("dealGame", {}, {"rules": {"preset": "xp"}}),
        ("replayGame", {"deal": {}}, {"deal": {}, "language": "de"}),
        ("viewGame", {}, {}),
        (
            "validateBatch",
            {"requests": [{}, {"rules": "american"}]},
            {
                "requests": [{"rules": {"preset": "xp"}}, {"rules": {"preset": "american"}}],
                "language": "de",
            },
        ),
    ],
)
def test_a_default_goes_only_where_the_request_takes_it_and_lacks_it(node, method, given, sent):
    answer = {
        "valid": True,
        "legal": True,
        "game": {},
        "rules": {},
        "violations": [],
        "results": [],
    }
    with http_server(reply(200, answer)) as fake:
        node("calls.send", fake.url, {"rules": "xp", "language": "de"}, method, given)
    assert json.loads(fake.requests[0].body) == sent


@pytest.mark.parametrize(
    "failure",
    [hang_up, problem(408, "REQUEST_TIMEOUT"), problem(503, "UNAVAILABLE"), reply(502, b"")],
)
def test_a_call_is_tried_again(node, failure):
    with http_server(failure, failure, SCORE) as fake:
        assert node("calls.penalty", fake.url, {}) == 9
    first, second, third = milliseconds_left(fake)
    assert first - second >= 98 and second - third >= 198


def test_a_retry_waits_as_long_as_it_is_asked_to(node):
    with http_server(problem(429, "OVERLOADED", Retry_After=1), SCORE) as fake:
        assert node("calls.penalty", fake.url, {}) == 9
    first, second = milliseconds_left(fake)
    assert first - second >= 998


@pytest.mark.parametrize("as_date", [False, True])
def test_no_retry_is_made_past_the_deadline(node, as_date):
    header = formatdate(time.time() + 3600, usegmt=True) if as_date else 3600
    with http_server(problem(429, "OVERLOADED", Retry_After=header)) as fake:
        error = node("calls.refusal", fake.url, {})
    assert (error["code"], len(fake.requests)) == ("OVERLOADED", 1)
    assert 3500 < error["retryAfter"] <= 3600


@pytest.mark.parametrize(
    ("answer", "code", "status", "attempts"),
    [
        (problem(400, "A_LATER_CODE"), "A_LATER_CODE", 400, 1),
        (problem(500, "INTERNAL"), "INTERNAL", 500, 1),
        (problem(504, "DEADLINE_EXCEEDED"), "DEADLINE_EXCEEDED", 504, 1),
        (problem(503, "UNAVAILABLE", Retry_After="-5"), "UNAVAILABLE", 503, 2),
        (hang_up, "UNAVAILABLE", 503, 2),
        (reply(502, b"<html>"), "UNAVAILABLE", 502, 2),
        (reply(403, b"<html>"), "UNAUTHENTICATED", 403, 1),
        (reply(307, b"", Location="/elsewhere"), "INTERNAL", 307, 1),
        (reply(200, b"<html>"), "INTERNAL", 500, 1),
        (reply(200, {"hello": 1}), "INTERNAL", 500, 1),
        (reply(200, {"penalty": 9, "items": 7}), "INTERNAL", 500, 1),
    ],
)
def test_every_failure_is_the_one_error(node, answer, code, status, attempts):
    with http_server(answer) as fake:
        error = node("calls.refusal", fake.url, {"retries": 1})
    assert (error["code"], error["status"], error["retryAfter"]) == (code, status, None)
    assert len(fake.requests) == attempts


def test_a_server_that_is_down_is_named(node):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        error = node("calls.refusal", url, {"retries": 0})
    assert error["code"] == "UNAVAILABLE"
    assert error["detail"].startswith(f"{url} cannot be reached: connect ECONNREFUSED")


def test_a_path_alone_is_refused_only_when_it_is_called(node):
    error = node("calls.refusalOfTheCall", "/api/rules")
    assert (error["code"], error["field"]) == ("INVALID_VALUE", "url")


def test_the_deadline_covers_the_body(node):
    with http_server(stall) as fake:
        error = node("calls.refusal", fake.url, {"timeoutMs": 150_000}, {"timeoutMs": 500})
    assert (error["code"], error["status"]) == ("DEADLINE_EXCEEDED", 504)


@pytest.mark.parametrize(
    ("answer", "ms", "most"),
    [(SCORE, None, 0), (stall, 300, 1), (problem(429, "OVERLOADED", Retry_After=100), 300, 1)],
    ids=["before", "in flight", "between attempts"],
)
def test_an_abort_ends_the_call(node, answer, ms, most):
    with http_server(answer) as fake:
        error = node("calls.aborted", fake.url, ms)
    assert (error["code"], error["cause"]) == ("ABORTED", "the player left")
    assert len(fake.requests) <= most


@pytest.mark.parametrize(
    ("url", "options", "call_options", "field"),
    [
        ("grpc://HOST", {}, {}, "url"),
        ("HOST", {}, {}, "url"),
        ("http://ada:hunter2@HOST", {}, {}, "url"),
        ("http://HOST/?a=1", {}, {}, "url"),
        ("http://HOST", {"apiKey": "hunter2\nx: y"}, {}, "apiKey"),
        ("http://HOST", {"retries": -1}, {}, "retries"),
        ("http://HOST", {"timeoutMs": "5"}, {}, "timeoutMs"),
        ("http://HOST", {"timeout": 5}, {}, "timeout"),
        ("http://HOST", {"name": "face"}, {}, "name"),
        ("http://HOST", {}, {"timeoutMs": 0}, "timeoutMs"),
        ("http://HOST", {}, {"signal": {}}, "signal"),
        ("http://HOST", {}, {"signal": {"aborted": False}}, "signal"),
        ("http://HOST", None, {}, "options"),
        ("http://HOST", "hunter2", {}, "options"),
        ("http://HOST", {}, None, "options"),
        ("http://HOST", {}, 5000, "options"),
        ("http://HOST", {}, {"rules": "xp"}, "rules"),
    ],
)
def test_a_wrong_setting_is_named_and_no_secret_repeated(node, url, options, call_options, field):
    with http_server(SCORE) as fake:
        url = url.replace("HOST", fake.url.removeprefix("http://"))
        error = node("calls.refusal", url, options, call_options)
    assert (error["code"], error["field"], fake.requests) == ("INVALID_VALUE", field, [])
    assert "hunter2" not in error["detail"]
