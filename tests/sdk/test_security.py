import shlex
import ssl
import subprocess

import pytest
import trustme

from rummikub import AuthenticationError, UnavailableError
from testkit import servers
from tests.sdk.fakes import http_server, reply

pytestmark = pytest.mark.ci


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    folder, authority = tmp_path_factory.mktemp("tls"), trustme.CA()
    certificate = authority.issue_cert("127.0.0.1")
    authority.cert_pem.write_to_path(folder / "ca.pem")
    trustme.CA().cert_pem.write_to_path(folder / "other.pem")
    certificate.cert_chain_pems[0].write_to_path(folder / "cert.pem")
    certificate.private_key_pem.write_to_path(folder / "key.pem")
    tls = ("--tls-cert", folder / "cert.pem", "--tls-key", folder / "key.pem")
    with servers.serve("--workers", 1, "--api-keys", "open-sesame", *tls) as server:
        yield server, folder


@pytest.fixture(params=["https", "grpcs"])
def score(request, guarded, connect):
    server, folder = guarded
    port = server.port if request.param == "https" else server.grpc_port

    def call(api_key, ca):
        url, ca_file = f"{request.param}://127.0.0.1:{port}", ca and folder / ca
        with connect(url, api_key=api_key, ca_file=ca_file, retries=0) as client:
            return client.score_hand("J").penalty

    return call


def test_a_key_and_a_private_ca(score):
    assert score("open-sesame", "ca.pem") == 30


@pytest.mark.parametrize("key", [None, "open-barley"])
def test_a_wrong_key(score, key):
    with pytest.raises(AuthenticationError) as caught:
        score(key, "ca.pem")
    assert (caught.value.code, caught.value.status) == ("UNAUTHENTICATED", 401)


@pytest.mark.parametrize("ca", [None, "other.pem"])
def test_a_certificate_from_another_authority(score, ca):
    with pytest.raises(UnavailableError, match=r"(?i)certificate"):
        score("open-sesame", ca)


def test_a_ca_that_python_3_13_refuses_is_explained(connect, tmp_path, monkeypatch):
    def openssl(arguments):
        command = ["openssl", *shlex.split(arguments)]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)

    def as_in_3_13(make=ssl.create_default_context, **options):
        context = make(**options)
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    def score(url, ca_file):
        with connect(url, ca_file=tmp_path / ca_file, retries=0) as client:
            return client.score_hand("J").penalty

    monkeypatch.setattr(ssl, "create_default_context", as_in_3_13)
    cure = "-addext keyUsage=critical,keyCertSign"
    for name in ("ca.key", "key.pem"):
        openssl(f"genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256 -out {name}")
    openssl("req -x509 -key ca.key -subj /CN=ca -out plain.pem")
    openssl(f"req -x509 -key ca.key -subj /CN=ca -out cured.pem {cure}")
    openssl(
        "req -x509 -key key.pem -subj /CN=server -CA plain.pem -CAkey ca.key -out cert.pem"
        " -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE"
    )
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    with http_server(reply(200, {"penalty": 30}), tls=tls) as server:
        with pytest.raises(UnavailableError, match=cure):
            score(server.url, "plain.pem")
        assert score(server.url, "cured.pem") == 30
