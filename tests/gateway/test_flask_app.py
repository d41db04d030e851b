"""`create_app` is an ordinary Flask app: hooks, limits and prefixes work as in any other."""

import io
import json

import pytest
from flask import Flask, abort, g, got_request_exception, request, url_for
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from rummikub.gateway import create_app
from rummikub.ops import logs
from testkit import calls
from testkit.calls import MOVE, VALIDATE

LIMIT = 1 << 20


@pytest.fixture
def app():
    return create_app()


def validate(app, prefix="", **options):
    return app.test_client().post(prefix + VALIDATE.path, **options or {"json": MOVE})


def of_size(size, chunked):
    body = json.dumps(MOVE).encode().ljust(size)
    if not chunked:
        return {"data": body}
    return {
        "input_stream": io.BytesIO(body),
        "headers": {"transfer-encoding": "chunked"},
        "environ_overrides": {"wsgi.input_terminated": True},
    }


def test_it_embeds_the_engine(app):
    http = app.test_client()
    assert validate(app).json["legal"]
    assert http.post(calls.ARRANGE.path, json=calls.TILES).json["complete"]
    for path in ("/", "/docs", "/static/shared/dom.js", "/healthz", "/readyz", "/v1/presets"):
        assert http.get(path).status_code == 200, path


def test_every_kind_of_hook_runs(app):
    seen = []
    app.before_request(
        lambda: seen.append(g.setdefault("opened", request.json["position"]["opened"]))
    )
    app.teardown_request(lambda _: seen.append("teardown"))

    @app.after_request
    def stamp(response):
        response.headers["x-legal"] = str(response.json["legal"] and g.opened)
        seen.append(response.headers["x-request-id"])
        return response

    headers = validate(app).headers
    assert headers["x-legal"] == "True"
    assert seen == [True, headers["x-request-id"], "teardown"]


@pytest.mark.parametrize("status", [401, 403, 404, 429])
@pytest.mark.parametrize("turn_away", [abort, lambda status: ("no", status)])
def test_a_hook_turns_a_caller_away_with_its_own_status(app, turn_away, status):
    app.before_request(lambda: turn_away(status))
    for options in ({"json": MOVE}, of_size(2 * LIMIT, chunked=False)):
        answer = validate(app, **options)
        assert (answer.status_code, answer.mimetype) == (status, "text/html")
        assert answer.headers["x-request-id"]


def test_a_hooks_400_is_not_counted_as_a_fault(app):
    def faults():
        text = app.test_client().get("/metrics").data
        return calls.metric(text, "rummikub_requests_total", code="INTERNAL")

    app.before_request(lambda: abort(400) if request.method == "POST" else None)
    before = faults()
    assert (validate(app).status_code, faults()) == (400, before)


def test_a_hook_that_reads_the_form_leaves_the_body(app):
    app.before_request(lambda: request.values.get("key"))
    as_curl_sends_it = {"content_type": "application/x-www-form-urlencoded"}
    assert validate(app, data=json.dumps(MOVE), **as_curl_sends_it).json["legal"]
    answer = validate(app, **of_size(2 * LIMIT, chunked=False), **as_curl_sends_it)
    assert answer.json["code"] == "BODY_TOO_LARGE"


def test_a_fault_in_a_hook_is_logged_and_not_shown(app, caplog):
    app.before_request(lambda: {}["secret"])
    answer = validate(app)
    assert (answer.status_code, answer.json["code"]) == (500, "INTERNAL")
    assert "secret" not in answer.text and "KeyError" in caplog.text
    assert caplog.records[0].fields == {"request_id": answer.headers["x-request-id"]}


def test_a_fault_takes_flasks_usual_course(app):
    seen = []
    app.before_request(lambda: 1 / 0)
    app.teardown_request(seen.append)
    app.register_error_handler(500, lambda _: ("sorry", 500))
    with got_request_exception.connected_to(lambda _, exception: seen.append(exception), app):
        assert validate(app).text == "sorry"
    assert [type(each) for each in seen] == [ZeroDivisionError] * 2
    app.testing = True
    with pytest.raises(ZeroDivisionError):
        validate(app)


def test_a_hook_may_lower_the_limit_for_one_request(app):
    app.before_request(lambda: setattr(request, "max_content_length", 500))
    assert [validate(app, **of_size(size, False)).status_code for size in (500, 501)] == [200, 413]


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(("setting", "limit"), [(None, LIMIT), (500, 500), (9 * LIMIT, LIMIT)])
def test_the_body_limit(app, setting, limit, chunked):
    app.config["MAX_CONTENT_LENGTH"] = setting
    assert validate(app, **of_size(limit, chunked)).json["legal"]
    for size in (limit + 1, 2 * limit):
        answer = validate(app, **of_size(size, chunked))
        assert (answer.status_code, answer.mimetype) == (413, "application/problem+json")
        assert answer.json["detail"] == f"the request is over the limit of {limit:,} bytes"


@pytest.mark.parametrize("terminated", [{}, {"wsgi.input_terminated": True}])
def test_a_body_that_is_cut_short(app, terminated):
    answer = validate(app, json=MOVE, environ_overrides={"CONTENT_LENGTH": "999"} | terminated)
    assert (answer.status_code, answer.json["detail"]) == (400, "the body was cut short")


@pytest.mark.parametrize(("header", "status"), [("5000", 200), ("0", 504), ("soon", 400)])
def test_the_callers_deadline(app, header, status):
    assert validate(app, json=MOVE, headers={"X-Request-Timeout-Ms": header}).status_code == status


def test_request_ids_and_metrics(app):
    def id_given(offered):
        return validate(app, json={}, headers={"X-Request-Id": offered}).headers["x-request-id"]

    def counts():
        text = app.test_client().get("/metrics").data
        assert calls.metric(text, "rummikub_requests_in_flight") == 1
        counted = {"name": "rummikub_requests_total", "method": "ValidateMove"}
        return [calls.metric(text, code=code, **counted) for code in ("OK", "MISSING_FIELD")]

    answered, refused = counts()
    assert id_given("mine-1") == "mine-1"
    assert "<" not in id_given("<b>")
    validate(app)
    assert counts() == [answered + 1, refused + 2]


def test_mounted_under_a_prefix(app):
    app.before_request(lambda: abort(401) if "deny" in request.args else None)
    outer = Flask(__name__)
    outer.wsgi_app = DispatcherMiddleware(outer.wsgi_app, {"/rules": app})
    http = outer.test_client()
    assert validate(outer, "/rules").json["legal"]
    assert validate(outer).status_code == 404
    assert validate(outer, "/rules", **of_size(LIMIT + 1, chunked=False)).status_code == 413
    assert http.get("/rules/v1/presets?deny").status_code == 401
    assert http.get("/rules").location.endswith("/rules/")
    assert http.get("/rules/openapi.json").json["servers"] == [{"url": "/rules"}]
    assert (
        http.get("/rules/v2").json["detail"]
        == "there is no route /rules/v2; /rules/docs lists them"
    )
    wrong = http.get("/rules" + VALIDATE.path)
    assert (wrong.json["code"], wrong.headers["allow"]) == ("METHOD_NOT_ALLOWED", "OPTIONS, POST")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"engine": ""}, "HOST:PORT"),
        ({"engine": ["localhost:1"]}, "must be text"),
        ({"engine": "http://localhost:8080"}, "HOST:PORT"),
        ({"engine": "localhost:1", "engine_api_key": "hunter2 x"}, "API key"),
        ({"engine": "localhost:1", "engine_ca": __file__}, "no PEM"),
        ({"engine_api_key": "hunter2"}, "need an engine"),
    ],
)
def test_a_bad_argument_is_refused_at_once(arguments, complaint):
    with pytest.raises(ValueError, match=complaint) as caught:
        create_app(**arguments)
    assert "hunter2" not in str(caught.value)


def test_it_takes_its_keys_from_the_variables(monkeypatch, tmp_path):
    (tmp_path / "keys").write_text("from-file\n")
    monkeypatch.setenv("RUMMIKUB_API_KEYS", "sesame")
    monkeypatch.setenv("RUMMIKUB_API_KEYS_FILE", str(tmp_path / "keys"))
    app = create_app()
    for key, status in [("sesame", 200), ("from-file", 200), ("barley", 401)]:
        answer = validate(app, json=MOVE, headers={"authorization": f"Bearer {key}"})
        assert answer.status_code == status
    paths = {"/v1/presets": 401, "/metrics": 401, "/healthz": 200, "/": 200}
    assert {path: app.test_client().get(path).status_code for path in paths} == paths


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("API_KEYS", ""),
        ("API_KEYS", "hunter2 é"),
        ("API_KEYS_FILE", "no such file"),
        ("CORS_ORIGINS", "app.example"),
        ("LOG_LEVEL", "loud"),
        ("ENGINE", "localhost"),
    ],
)
def test_a_bad_variable_is_refused_by_its_name(monkeypatch, name, value):
    monkeypatch.setenv(f"RUMMIKUB_{name}", value)
    with pytest.raises(ValueError, match=f"RUMMIKUB_{name}") as caught:
        create_app()
    assert "hunter2" not in str(caught.value)


def test_an_argument_overrides_its_variable(monkeypatch, server):
    monkeypatch.setenv("RUMMIKUB_ENGINE", "127.0.0.1:1")
    assert validate(create_app()).status_code == 503
    assert validate(create_app(server.grpc_target)).json["legal"]


def test_a_key_for_engines_is_ignored_by_an_app_with_its_own(monkeypatch):
    monkeypatch.setenv("RUMMIKUB_ENGINE_API_KEY", "sesame")
    assert validate(create_app()).json["legal"]


@pytest.mark.parametrize(
    ("level", "codes"),
    [("info", ["OK", "DEADLINE_EXCEEDED"]), ("warning", ["DEADLINE_EXCEEDED"]), ("error", [])],
)
def test_it_logs_requests_at_its_level(monkeypatch, capfd, level, codes):
    monkeypatch.setenv("RUMMIKUB_LOG_LEVEL", level)
    app = create_app()
    for timeout in ("5000", "0"):
        validate(app, json=MOVE, headers={"x-request-id": level, "x-request-timeout-ms": timeout})
    logs.flush()
    lines = map(json.loads, capfd.readouterr().err.splitlines())
    assert [line["code"] for line in lines if line["request_id"] == level] == codes


def test_remembered_routes_do_not_leak_between_hosts_or_prefixes(app):
    app.config["TRUSTED_HOSTS"] = ["a.example", "b.example"]
    app.get("/here", endpoint="here")(lambda: url_for("here", _external=True))
    http = app.test_client()
    for base in ["http://a.example", "https://a.example", "http://b.example/rules"] * 2:
        assert http.get("/here", base_url=base).text == f"{base}/here"
        assert http.get("/here", base_url="http://c.example").json["code"] == "MALFORMED_REQUEST"
