import json
import socket

import pytest

from rummikub.wire.routes import ROUTES
from testkit import calls, servers
from testkit.calls import MOVE, VALIDATE, send

MIB = 1 << 20


@pytest.fixture(scope="module", params=["serve", "gateway"])
def rest(request, server):
    if request.param == "serve":
        yield server
    else:
        with servers.gateway("--engine", server.grpc_target, "--workers", 1) as gateway:
            yield gateway


def assert_error(answer, status, code):
    assert answer.headers["content-type"] == "application/problem+json"
    assert (answer.status, answer.json["status"], answer.json["code"]) == (status, status, code)
    assert answer.json["title"] and answer.json["detail"] and answer.headers["x-request-id"]


@pytest.mark.parametrize("kind", [None, "application/x-www-form-urlencoded", "application/json"])
def test_a_body_is_json_whatever_its_type(rest, kind):
    body = b"\xef\xbb\xbf" + json.dumps(MOVE).encode()
    answer = send(rest, "POST", VALIDATE.path, body, kind and {"content-type": kind})
    assert answer.headers["content-type"] == "application/json"
    assert answer.json["legal"] is True and answer.json["violations"] == []


@pytest.mark.parametrize("route", ROUTES.values(), ids=ROUTES)
def test_every_rpc_has_its_route(rest, route):
    answer = send(rest, route.http_method, route.path, {} if route.http_method == "POST" else None)
    assert answer.status in (200, 400)


@pytest.mark.parametrize(
    ("body", "code", "field"),
    [
        (b"", "MALFORMED_REQUEST", None),
        (b'{"move": 1, "move": 2}', "DUPLICATE_FIELD", "move"),
        (b'{"rules": {"copies": NaN}}', "INVALID_VALUE", "rules.copies"),
        (b'{"rules": {"preset": "\\udc00"}}', "INVALID_VALUE", "rules.preset"),
        (MOVE | {"rules": {"preset": "né%20"}}, "UNKNOWN_PRESET", "rules.preset"),
        ({"move": MOVE["move"]}, "MISSING_FIELD", "position"),
    ],
)
def test_bad_input(rest, server, body, code, field):
    answer = send(rest, "POST", VALIDATE.path, body)
    assert_error(answer, 400, code)
    assert answer.json.get("field") == field
    assert answer.json == send(server, "POST", VALIDATE.path, body).json


@pytest.mark.parametrize(
    "path",
    [
        "/v1/nothing",
        "/v1//presets",
        "/%ff%00%0a",
        "/static/../app.py",
        "/static/a%00",
        "/static/shared",
    ],
)
def test_no_such_route(rest, path):
    assert_error(send(rest, "GET", path), 404, "NOT_FOUND")


def test_wrong_method(rest):
    answer = send(rest, "GET", VALIDATE.path)
    assert_error(answer, 405, "METHOD_NOT_ALLOWED")
    assert "POST" in answer.headers["allow"]


def test_head_is_get_without_the_body(rest):
    for path in ("/v1/presets", "/healthz", "/readyz", "/"):
        answer = send(rest, "HEAD", path)
        assert (answer.status, answer.body) == (200, b"")


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_may_be_one_mebibyte(rest, chunked):
    def post(size):
        body = json.dumps(MOVE).encode().rjust(size)
        return send(rest, "POST", VALIDATE.path, iter([body[:9], body[9:]]) if chunked else body)

    assert post(MIB).json["legal"]
    for size in (MIB + 1, 20 * MIB):
        assert_error(post(size), 413, "BODY_TOO_LARGE")


def test_a_huge_body_is_refused_before_it_is_sent(rest):
    headers = {"content-length": 10**12, "expect": "100-continue"}
    assert_error(send(rest, "POST", VALIDATE.path, None, headers), 413, "BODY_TOO_LARGE")


def test_a_body_cut_short_is_not_judged(rest):
    connection, _ = calls.begin_upload(rest)
    connection.sock.shutdown(socket.SHUT_WR)
    assert not connection.sock.recv(12).endswith((b"200", b"500"))
    connection.close()


def test_a_full_batch(rest):
    requests = [MOVE] * 999 + [{"position": {"rack": "G7"}}]
    results = send(rest, "POST", "/v1/moves/validateBatch", {"requests": requests}).json["results"]
    assert [result["verdict"]["legal"] for result in results[:-1]] == [True] * 999
    assert results[-1]["error"]["field"] == "position.rack[0]"


def test_request_ids(rest):
    def echoed(offered):
        return calls.validate(rest, offered and {"x-request-id": offered}).headers["x-request-id"]

    assert echoed("trace-1") == "trace-1"
    unfit = [None, None, 'a "b"', "é", "x" * 200]
    assert len({echoed(offered) for offered in unfit} - set(unfit)) == len(unfit)


def test_the_timeout_header(rest):
    def within(milliseconds):
        return calls.validate(rest, {"x-request-timeout-ms": milliseconds})

    assert within("20000").status == within("9" * 15).status == 200
    assert_error(within("0"), 504, "DEADLINE_EXCEEDED")
    for unfit in ("soon", "-1", "nan", "1e3", "é"):
        assert_error(within(unfit), 400, "INVALID_VALUE")


def test_a_page_can_be_revalidated(rest):
    etag = send(rest, "GET", "/").headers["etag"]
    assert send(rest, "GET", "/", headers={"if-none-match": etag}).status == 304


def test_a_page_is_sent_whole_whatever_the_range(rest):
    assert send(rest, "GET", "/", headers={"range": "bytes=0-1,5-6"}).status == 200


def test_no_cors_unless_asked_for(rest):
    answer = calls.validate(rest, {"origin": "https://app.example"})
    assert "access-control-allow-origin" not in answer.headers
