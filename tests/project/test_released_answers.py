"""Today's answers are those that each release gave. record_release.py recorded them."""

import json
import lzma
from pathlib import Path

import httpx
import pytest

from rummikub.gateway import create_app

pytestmark = pytest.mark.thorough

RECORDINGS = sorted(Path(__file__).with_name("released").glob("*.answers.jsonl.xz"))
PROSE = ("description", "summary", "x-enum-descriptions")


@pytest.fixture(scope="module")
def exchanges():
    lines = (
        line for path in RECORDINGS for line in lzma.decompress(path.read_bytes()).splitlines()
    )
    return [json.loads(line) for line in lines]


@pytest.fixture(
    scope="module", params=["create_app", pytest.param("serve", marks=pytest.mark.server)]
)
def http(request):
    if request.param == "serve":
        how = {"base_url": request.getfixturevalue("server").url}
    else:
        how = {"base_url": "http://localhost", "transport": httpx.WSGITransport(create_app())}
    with httpx.Client(timeout=30, **how) as client:
        yield client


def test_the_same_answers_byte_for_byte(exchanges, http):
    calls = [exchange for exchange in exchanges if exchange[0].startswith("/v1/")]
    assert len(calls) > 7000
    for path, body, status, answer in calls:
        response = http.request("POST" if body else "GET", path, content=body)
        assert (response.status_code, response.text) == (status, answer), (path, body)


def without_prose(value):
    """A field that is itself called `description` has a schema for its value, and stays."""
    if isinstance(value, list):
        return list(map(without_prose, value))
    if not isinstance(value, dict):
        return value
    kept = (key for key in value if key not in PROSE or isinstance(value[key], dict))
    return {key: without_prose(value[key]) for key in kept}


def test_the_same_openapi_document_but_for_its_wording(exchanges, http):
    [*_, recorded] = (answer for path, _, _, answer in exchanges if path == "/openapi.json")
    assert without_prose(http.get("/openapi.json").json()) == without_prose(json.loads(recorded))
