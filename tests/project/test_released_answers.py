"""Today's answers keep what the manual promises of each release's. record_release.py has those."""

import json
import lzma
import operator
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urljoin

import pytest

from rummikub.gateway import create_app
from testkit.calls import connect, read
from tests.project.promises import check_suggested_moves, is_kept, promised
from tests.project.upgrades import may_have_changed, upgraded

RECORDINGS = {
    path.name.removesuffix(".answers.jsonl.xz"): path
    for path in sorted(Path(__file__).with_name("released").glob("*.answers.jsonl.xz"))
}
PROSE = ("description", "summary", "x-enum-descriptions")


@pytest.fixture(scope="module", params=RECORDINGS)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def exchanges(release):
    return list(map(json.loads, lzma.decompress(RECORDINGS[release].read_bytes()).splitlines()))


@pytest.fixture(scope="module", params=["create_app", pytest.param("serve", marks=pytest.mark.ci)])
def ask(request):
    """Gives an answer's status and its JSON. httpx would cost as much as the answer."""
    if request.param == "create_app":
        app = create_app().test_client()

        def of_the_app(path, body=None):
            response = app.post(path, data=body) if body else app.get(path)
            return response.status_code, response.json

        yield of_the_app
        return
    with closing(connect(request.getfixturevalue("server").port)) as connection:

        def of_the_server(path, body=None):
            connection.request("POST" if body else "GET", path, body and body.encode())
            response = read(connection.getresponse())
            return response.status, response.json

        yield of_the_server


def test_this_release_is_recorded():
    assert version("rummikub") in RECORDINGS


def test_the_same_answers(release, exchanges, ask):
    calls = [exchange for exchange in exchanges if exchange[0].startswith("/v1/")]
    assert len(calls) > 7000
    for path, body, status, answer in calls:
        request = body and upgraded(release, path, json.loads(body))
        status_now, now = ask(path, body and json.dumps(request))
        then = json.loads(answer)
        if status == status_now == 200:
            check_suggested_moves(ask, path, request, now)
            now, then = (promised(path, request, each) for each in (now, then))
        is_same = status_now == status and is_kept(now, then)
        assert is_same or may_have_changed(release, path, body or "", answer, now), (path, body)


def lost(now, then, path=""):
    """Where a document lacks, or narrows, what it had."""
    name = path.rpartition("/")[2]
    if isinstance(then, dict):
        for key, value in then.items():
            # A field that is itself called `description` has a schema for its value.
            if key not in PROSE or isinstance(value, dict):
                yield from (
                    lost(now[key], value, f"{path}/{key}") if key in now else [f"{path}/{key}"]
                )
    elif name in ("enum", "required") and isinstance(then, list):
        yield from [path] if not set(then) <= set(now) else []
    elif isinstance(then, list) and len(now) == len(then):
        for one, other in zip(now, then, strict=True):
            yield from lost(one, other, path)
    elif path == "/info/version":
        return
    elif path == "/servers/url":
        yield from [path] if urljoin("/openapi.json", now) != urljoin("/openapi.json", then) else []
    elif not {"minimum": operator.le, "maximum": operator.ge}.get(name, operator.eq)(now, then):
        yield path


def test_the_openapi_document_keeps_all_that_it_had(exchanges, ask):
    _, now = ask("/openapi.json")
    for then in (json.loads(answer) for path, _, _, answer in exchanges if path == "/openapi.json"):
        schemas = then["components"]["schemas"]
        for name, schema in schemas.items():
            # A `position` may give way to a `view`.
            if "view" in now["components"]["schemas"][name].get("properties", ()):
                required = [each for each in schema.pop("required", ()) if each != "position"]
                schema |= {"required": required} if required else {}
        assert list(lost(now, then)) == []
        for name, schema in schemas.items():
            if schema.get("additionalProperties") is False:  # a request must need no more
                assert now["components"]["schemas"][name].get("required") == schema.get("required")
