"""Which keys and PEM files a server starts with, and that it refuses the rest."""

import shlex
import ssl
import subprocess

import grpc
import pytest

from rummikub.gateway import create_app
from testkit import calls, servers

pytestmark = pytest.mark.ci

BOM = b"\xef\xbb\xbf"
RSA, EC = "rsa -pkeyopt rsa_keygen_", "ec -pkeyopt ec_paramgen_curve:"
P256 = EC + "P-256"


class Pair:
    """A new key, which `rewrite` may put in another form, and its self-signed certificate."""

    def __init__(self, folder, algorithm, rewrite=None):
        self.certificate, self.key = folder / "cert.pem", folder / "key.pem"
        self.flags = ("--workers", 1, "--tls-cert", self.certificate, "--tls-key", self.key)
        self.openssl(f"genpkey -out key.pem -algorithm {algorithm}")
        names = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        self.openssl(f"req -x509 -key key.pem -out cert.pem {names}")
        if rewrite:
            self.key.write_bytes(self.openssl(f"{rewrite} -in key.pem"))
        self.authority = self.certificate.read_bytes()

    def openssl(self, arguments):
        command = ["openssl", *shlex.split(arguments)]
        return subprocess.run(command, cwd=self.key.parent, capture_output=True, check=True).stdout

    def refusal(self):
        """What `serve` prints as it fails to start."""
        command = [servers.COMMAND, "serve", "--port", "0", "--grpc-port", "0"]
        command += map(str, self.flags)
        done = subprocess.run(command, env=servers.environment(), capture_output=True, timeout=60)
        assert done.returncode == 1 and b'"ready"' not in done.stderr
        return done.stderr.decode()

    def serves_rest(self, server):
        context = ssl.create_default_context(cadata=self.authority.decode())
        return calls.validate(server, tls=context).json["legal"]

    def serves_grpc(self, server):
        credentials = grpc.ssl_channel_credentials(self.authority)
        return calls.call(server, credentials=credentials)["legal"]


@pytest.mark.parametrize(
    ("algorithm", "rewrite"),
    [(RSA + "bits:2048", "rsa -traditional"), (RSA + "bits:3072", None), (EC + "P-384", "ec")],
)
def test_a_key_for_both_ports(tmp_path, algorithm, rewrite):
    pair = Pair(tmp_path, algorithm, rewrite)
    with servers.serve(*pair.flags) as server:
        assert pair.serves_rest(server) and pair.serves_grpc(server)


def test_one_file_with_everything_and_other_text_and_crlf(tmp_path):
    pair = Pair(tmp_path, P256)
    others = BOM + b"Bag Attributes\n" + pair.openssl("req -new -key key.pem -subj /CN=test")
    text = others + pair.key.read_bytes() + pair.authority * 2
    for path in (pair.certificate, pair.key):
        path.write_bytes(text.replace(b"\n", b"\r\n"))
    with servers.serve(*pair.flags) as server:
        assert pair.serves_rest(server) and pair.serves_grpc(server)


def test_a_pair_that_does_not_load_is_refused_with_the_librarys_error(tmp_path):
    pair = Pair(tmp_path, P256)
    pair.openssl(f"genpkey -out key.pem -algorithm {P256}")
    (line,) = pair.refusal().splitlines()
    assert "key.pem" in line and "key values mismatch" in line


def test_an_encrypted_key_is_refused_without_a_prompt(tmp_path):
    assert "unencrypted key" in Pair(tmp_path, P256, "ec -aes128 -passout pass:sesame").refusal()


def test_a_key_that_granian_cannot_use_stops_the_start(tmp_path):
    assert "failed to start" in Pair(tmp_path, EC + "P-521").refusal()


def test_a_byte_order_mark_is_skipped_in_a_ca_and_named_in_a_certificate(tmp_path):
    pair, marked = Pair(tmp_path, P256), tmp_path / "marked.pem"
    marked.write_bytes(BOM + pair.authority)
    with servers.engine(*pair.flags) as engine:
        app = create_app(engine.grpc_target, engine_ca=marked)
        assert app.test_client().get("/v1/presets").status_code == 200
    marked.replace(pair.certificate)
    assert "cert.pem has a byte order mark" in pair.refusal()
