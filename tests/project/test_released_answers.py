"""Today's answers are those that each release gave. record_release.py recorded them."""

import json
import lzma
import operator
import re
from pathlib import Path
from urllib.parse import urljoin

import httpx
import pytest

from rummikub.gateway import create_app

RECORDINGS = sorted(Path(__file__).with_name("released").glob("*.answers.jsonl.xz"))
PROSE = ("description", "summary", "x-enum-descriptions")
# Every other answer that holds no error is the same byte for byte, but for the keys added since.
WITH_MORE_FIELDS = ("/v1/presets", "/v1/moves/compare")
ADDED_KEYS = {
    "event",
    "events",
    "origins",
    "options",
    "cause",
    "opening",
    "alternatives",
    "warnings",
}
# Values that a release refused, and that have been given a meaning since.
NOW_ACCEPTED = re.compile(r'"(timeoutTiles":0|formatVersion":2|kind":2|jokerMelds":3)[,}]')


@pytest.fixture(scope="module")
def exchanges():
    lines = (
        line for path in RECORDINGS for line in lzma.decompress(path.read_bytes()).splitlines()
    )
    return [json.loads(line) for line in lines]


@pytest.fixture(scope="module", params=["create_app", pytest.param("serve", marks=pytest.mark.ci)])
def http(request):
    if request.param == "serve":
        how = {"base_url": request.getfixturevalue("server").url}
    else:
        how = {"base_url": "http://localhost", "transport": httpx.WSGITransport(create_app())}
    with httpx.Client(timeout=30, **how) as client:
        yield client


def is_kept(now, then):
    """Whether an answer has all that it had. It may gain keys, and an error may be reworded."""
    if isinstance(then, dict):
        keys = then.keys() - {"detail"}
        return isinstance(now, dict) and all(k in now and is_kept(now[k], then[k]) for k in keys)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(is_kept, now, then))
    return now == then


def as_released(text):
    def without_added_keys(pairs):
        return {key: value for key, value in pairs if key not in ADDED_KEYS}

    if not any(f'"{key}":' in text for key in ADDED_KEYS):
        return text
    value = json.loads(text, object_pairs_hook=without_added_keys)
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def test_the_same_answers(exchanges, http):
    calls = [exchange for exchange in exchanges if exchange[0].startswith("/v1/")]
    assert len(calls) > 7000
    for path, body, status, answer in calls:
        if status != 200 and NOW_ACCEPTED.search(body):
            continue
        response = http.request("POST" if body else "GET", path, content=body)
        assert response.status_code == status, (path, body)
        if path in WITH_MORE_FIELDS or '"detail"' in answer:
            assert is_kept(response.json(), json.loads(answer)), (path, body)
        else:
            assert as_released(response.text) == answer, (path, body)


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
    elif path == "/servers/url":
        yield from [path] if urljoin("/openapi.json", now) != then else []
    elif not {"minimum": operator.le, "maximum": operator.ge}.get(name, operator.eq)(now, then):
        yield path


def test_the_openapi_document_keeps_all_that_it_had(exchanges, http):
    now = http.get("/openapi.json").json()
    for then in (json.loads(answer) for path, _, _, answer in exchanges if path == "/openapi.json"):
        # A hint's `position` may give way to a `view`.
        del then["components"]["schemas"]["SuggestMoveRequest"]["required"]
        assert list(lost(now, then)) == []
        for name, schema in then["components"]["schemas"].items():
            if schema.get("additionalProperties") is False:  # a request must need no more
                assert now["components"]["schemas"][name].get("required") == schema.get("required")
