"""Content-Length and Content-Encoding, under `serve` and under gunicorn."""

import contextlib
import gzip
import json
import socket
from types import SimpleNamespace

import pytest

from testkit import calls, servers
from testkit.calls import MOVE, VALIDATE

pytestmark = pytest.mark.ci

BODY = json.dumps(MOVE).encode()
ZEROS = "0" * 5000


@pytest.fixture(scope="module", params=["serve", "gunicorn"])
def gateway(request, server):
    if request.param == "serve":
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


def test_a_broken_chunk_is_no_fault_of_the_service(gateway):
    head = f"POST {VALIDATE.path} HTTP/1.1\r\nhost: x\r\ntransfer-encoding: chunked\r\n\r\n"
    with socket.create_connection(("127.0.0.1", gateway.port), timeout=30) as connection:
        connection.sendall(f"{head}zz\r\n{{}}\r\n".encode())
        assert connection.recv(12) in (b"HTTP/1.1 400", b"")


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
    answer = calls.send(server, "POST", VALIDATE.path, body, {"content-length": padded})
    assert answer.json.get("code") == code
