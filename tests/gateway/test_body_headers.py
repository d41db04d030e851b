"""Content-Length and Content-Encoding, on the front and under WSGI."""

import contextlib
import gzip
import json
from types import SimpleNamespace

import pytest

from rummikub.gateway import create_app
from testkit import calls, servers
from testkit.calls import MOVE, VALIDATE

pytestmark = pytest.mark.ci

BODY = json.dumps(MOVE).encode()
ZEROS = "0" * 5000


@pytest.fixture(scope="module", params=["front", "gunicorn"])
def gateway(request, server):
    if request.param == "front":
        yield server
    else:
        with servers.gunicorn("'rummikub.gateway:create_app()'") as url:
            yield SimpleNamespace(port=int(url.rpartition(":")[2]))


def post(gateway, body, *encodings):
    with contextlib.closing(calls.connect(gateway.port)) as connection:
        connection.putrequest("POST", VALIDATE.path)
        connection.putheader("content-length", len(body))
        for encoding in encodings:
            connection.putheader("content-encoding", encoding)
        connection.endheaders(body)
        return calls.read(connection.getresponse())


@pytest.mark.parametrize(
    "encodings",
    [["gzip"], ["BR"], ["identity, gzip"], ["identity", "gzip"]],
)
def test_an_encoded_body_is_refused(gateway, encodings):
    answer = post(gateway, gzip.compress(BODY), *encodings)
    assert (answer.status, answer.json["code"]) == (415, "UNSUPPORTED_ENCODING")
    assert answer.headers["accept-encoding"] == "identity"
    assert "Content-Encoding" in answer.json["detail"]


def test_the_refusal_reaches_a_client_that_sends_much(gateway):
    assert post(gateway, BODY.ljust(1 << 20), "gzip").status == 415


@pytest.mark.parametrize("encodings", [[""], ["Identity"], ["UTF-8"], ["é"], ["identity", "é"]])
def test_a_header_that_names_no_compression_is_ignored(gateway, encodings):
    assert post(gateway, BODY, *encodings).json["legal"]


@pytest.mark.parametrize("path", ["/openapi.json", "/openapi.strict.json"])
def test_openapi_lists_the_refusal(server, path):
    document = calls.send(server, "GET", path).json
    name = document["paths"][VALIDATE.path]["post"]["responses"]["415"]["$ref"].rpartition("/")[2]
    assert "Accept-Encoding" in document["components"]["responses"][name]["headers"]


@pytest.mark.parametrize(
    ("length", "body", "code"),
    [
        (len(BODY), BODY, None),
        ("", b"", "MALFORMED_REQUEST"),
        (2**20 + 1, BODY.ljust(2**20 + 1), "BODY_TOO_LARGE"),
    ],
    ids=["a move", "nothing", "too much"],
)
def test_leading_zeros_change_no_length(server, length, body, code):
    padded = f"{ZEROS}{length}"
    front = calls.send(server, "POST", VALIDATE.path, body, {"content-length": padded})
    assert front.json.get("code") == code
    assert front.json == under_wsgi(body, padded).json


def test_a_length_of_thousands_of_digits_is_too_large():
    assert under_wsgi(BODY, "9" * 5000).json["code"] == "BODY_TOO_LARGE"


def under_wsgi(body, length):
    """With no server between, since gunicorn refuses such a length itself."""
    client = create_app().test_client()
    return client.post(VALIDATE.path, data=body, environ_overrides={"CONTENT_LENGTH": length})
