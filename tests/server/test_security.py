import contextlib
import http.client
import json
import socket
import ssl
from types import SimpleNamespace

import grpc
import pytest
import trustme

from testkit import calls, servers
from testkit.calls import VALIDATE

pytestmark = pytest.mark.ci

ORIGIN = "https://app.example"


def bearer(key):
    return {"authorization": f"Bearer {key}"}


@pytest.fixture(scope="module")
def tls(tmp_path_factory):
    folder, authority = tmp_path_factory.mktemp("tls"), trustme.CA()
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(folder / "cert.pem")
    issued.private_key_pem.write_to_path(folder / "key.pem")
    authority.cert_pem.write_to_path(folder / "ca.pem")
    return SimpleNamespace(
        flags=("--tls-cert", folder / "cert.pem", "--tls-key", folder / "key.pem"),
        ca=folder / "ca.pem",
        http=ssl.create_default_context(cafile=folder / "ca.pem"),
        grpc=grpc.ssl_channel_credentials(authority.cert_pem.bytes()),
    )


@pytest.fixture(scope="module")
def locked(tls, tmp_path_factory):
    keys = tmp_path_factory.mktemp("keys") / "keys"
    keys.write_bytes(b"\xef\xbb\xbfsecret-3\r\n\r\n")
    flags = ("--workers", 1, "--api-keys-file", keys, "--cors-origins", f"{ORIGIN}/", *tls.flags)
    with servers.serve(*flags, env={"RUMMIKUB_API_KEYS": "secret-1, secret-2"}) as server:
        yield server


@pytest.mark.parametrize("key", ["secret-1", "secret-2", "secret-3"])
def test_any_of_the_keys_opens_both(locked, tls, key):
    assert calls.validate(locked, bearer(key), tls.http).json["legal"]
    assert calls.call(locked, credentials=tls.grpc, metadata=[*bearer(key).items()])["legal"]


@pytest.mark.parametrize(
    "header", [None, "Bearer", "Bearer secret-", "Bearer secret-11", "secret-1", "Basic secret-1"]
)
def test_nothing_else_does(locked, tls, header):
    headers = {"authorization": header} if header else {}
    answer = calls.validate(locked, headers, tls.http)
    assert (answer.status, answer.json["code"]) == (401, "UNAUTHENTICATED")
    assert answer.headers["www-authenticate"] == "Bearer"
    with pytest.raises(grpc.RpcError) as raised:
        calls.call(locked, credentials=tls.grpc, metadata=[*headers.items()])
    assert raised.value.code() == grpc.StatusCode.UNAUTHENTICATED


@pytest.mark.parametrize(
    ("verb", "path", "status"),
    [
        *[("GET", path, 200) for path in ("/", "/docs", "/healthz", "/readyz")],
        *[("GET", path, 200) for path in ("/openapi.json", "/openapi.strict.json")],
        *[("GET", path, 401) for path in ("/metrics", "/v1/presets", "/v1/%70resets")],
        *[("GET", path, 401) for path in ("//metrics", "//v1/presets")],
        ("GET", "/metrics/", 404),
        ("HEAD", "/v1/presets", 401),
        ("get", "/v1/presets", 401),
        ("post", VALIDATE.path, 401),
    ],
)
def test_what_needs_no_key(locked, tls, verb, path, status):
    assert calls.send(locked, verb, path, tls=tls.http).status == status


def test_keys_are_never_logged(locked, tls):
    for key in ("secret-1", "secret-wrong"):
        calls.validate(locked, bearer(key) | {"x-request-id": "keyed"}, tls.http)
    servers.eventually(lambda: len(calls.requests_logged(locked, request_id="keyed")) == 2)
    assert "secret" not in locked.log_path.read_text()


def test_with_tls_there_is_no_plain_text(locked):
    with pytest.raises((OSError, http.client.HTTPException)):
        calls.validate(locked, bearer("secret-1"))
    with pytest.raises(grpc.RpcError) as raised:
        calls.call(locked, metadata=[*bearer("secret-1").items()])
    assert raised.value.code() == grpc.StatusCode.UNAVAILABLE


def test_stalled_handshakes_starve_nobody(locked, tls):
    with contextlib.ExitStack() as stack:
        for _ in range(300):
            stack.enter_context(socket.create_connection(("127.0.0.1", locked.port)))
        assert calls.validate(locked, bearer("secret-1"), tls.http).json["legal"]


def test_uploads_with_no_key_leave_the_memory_to_those_with_one():
    with servers.serve("--workers", 1, "--api-keys", "sesame") as server:
        uploads = [calls.begin_upload(server, 1 << 20) for _ in range(80)]
        body = json.dumps(calls.MOVE).ljust(200_000)
        assert calls.send(server, "POST", VALIDATE.path, body, bearer("sesame")).json["legal"]
        for connection, rest in uploads:
            with contextlib.closing(connection):
                connection.send(rest)
                assert connection.getresponse().status == 401


def test_cors(locked, tls):
    asked = {"origin": ORIGIN, "access-control-request-method": "POST"}
    asked["access-control-request-headers"] = "authorization"
    preflight = calls.send(locked, "OPTIONS", VALIDATE.path, headers=asked, tls=tls.http)
    assert (preflight.status, preflight.headers["access-control-allow-origin"]) == (200, ORIGIN)
    assert "authorization" in preflight.headers["access-control-allow-headers"]
    refused = calls.validate(locked, {"origin": ORIGIN}, tls.http)
    assert (refused.status, refused.headers["access-control-allow-origin"]) == (401, ORIGIN)
    stranger = calls.validate(locked, {"origin": f"{ORIGIN}.test"}, tls.http)
    assert "access-control-allow-origin" not in stranger.headers
    assert stranger.headers["vary"] == "Origin"


@pytest.mark.parametrize(
    ("key", "trusts", "status"), [("secret-2", True, 200), ("no", True, 503), ("no", False, 503)]
)
def test_between_gateway_and_engine(locked, tls, key, trusts, status):
    flags = ("--engine-ca", tls.ca) if trusts else ("--engine-tls",)
    env = {"RUMMIKUB_ENGINE": locked.grpc_target, "RUMMIKUB_ENGINE_API_KEY": key}
    with servers.gateway("--workers", 1, *flags, env=env) as gateway:
        answer = calls.validate(gateway)
        assert answer.status == calls.send(gateway, "GET", "/readyz").status == status
    assert (b"key" in answer.body) == (trusts and key == "no")
