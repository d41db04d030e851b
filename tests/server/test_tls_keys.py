"""Which keys and PEM files a server starts with, and what it says of the rest."""

import os
import shlex
import ssl
import subprocess

import click
import grpc
import pytest

from rummikub.cli._tls import checked_tls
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

    def refusal(self, *, rest, grpc):
        with pytest.raises(click.ClickException) as raised:
            checked_tls(self.certificate, self.key, rest=rest, grpc=grpc)
        return raised.value.message

    def serves_rest(self, server):
        context = ssl.create_default_context(cadata=self.authority.decode())
        return calls.validate(server, tls=context).json["legal"]

    def serves_grpc(self, server):
        credentials = grpc.ssl_channel_credentials(self.authority)
        return calls.call(server, credentials=credentials)["legal"]


def warnings(server):
    return [line["message"] for line in server.logs() if "the key in" in line["message"]]


@pytest.mark.parametrize(
    ("algorithm", "rewrite"),
    [(RSA + "bits:2048", "rsa -traditional"), (RSA + "bits:3072", None), (EC + "P-384", "ec")],
)
def test_a_key_for_both_ports(tmp_path, algorithm, rewrite):
    pair = Pair(tmp_path, algorithm, rewrite)
    with servers.serve(*pair.flags) as server:
        assert pair.serves_rest(server) and pair.serves_grpc(server)
        assert not warnings(server)


def test_one_file_with_everything_and_other_text_and_crlf(tmp_path):
    pair = Pair(tmp_path, P256)
    others = BOM + b"Bag Attributes\n" + pair.openssl("req -new -key key.pem -subj /CN=test")
    text = others + pair.key.read_bytes() + pair.authority * 2
    for path in (pair.certificate, pair.key):
        path.write_bytes(text.replace(b"\n", b"\r\n"))
    with servers.serve(*pair.flags) as server:
        assert pair.serves_rest(server) and pair.serves_grpc(server)


def test_a_key_that_only_rest_can_use(tmp_path, caplog):
    pair = Pair(tmp_path, "ed25519")
    with servers.serve(*pair.flags) as server:
        assert pair.serves_rest(server)
        (warning,) = warnings(server)
        assert "is Ed25519, which only REST can use" in warning
        with pytest.raises(grpc.RpcError):
            pair.serves_grpc(server)
    assert "is Ed25519, which gRPC cannot use" in pair.refusal(rest=False, grpc=True)
    assert checked_tls(pair.certificate, pair.key, rest=True, grpc=False) and not caplog.records


@pytest.mark.parametrize(
    ("algorithm", "rewrite", "cause"),
    [
        (RSA + "bits:2560", None, "is RSA of 2,560 bits, which REST cannot use"),
        (RSA + "pubexp:3", None, "has the exponent 3"),
        (P256, "ec -no_public", "public point"),
        (P256, "ec -conv_form compressed", "public point"),
    ],
)
def test_a_key_that_only_grpc_can_use(tmp_path, algorithm, rewrite, cause):
    pair = Pair(tmp_path, algorithm, rewrite)
    assert cause in pair.refusal(rest=True, grpc=True)
    with servers.engine(*pair.flags) as engine:
        assert pair.serves_grpc(engine)


@pytest.mark.parametrize(
    ("algorithm", "rewrite", "cause"),
    [
        (EC + "P-521", None, "is ECDSA on P-521"),
        (EC + "secp256k1", "ec", "is ECDSA on secp256k1"),
        (P256 + " -pkeyopt ec_param_enc:explicit", None, "a curve with no name"),
        ("ed448", None, "is Ed448"),
        ("rsa-pss", None, "is RSA-PSS"),
        (RSA + "bits:1024", None, "too small"),
        (RSA + "primes:3", None, "over two primes"),
        (P256, "pkey -aes128 -passout pass:", "is encrypted"),
        (P256, "ec -aes128 -passout pass:sesame", "is encrypted"),
        (P256, "pkey -outform DER", "not a PEM"),
    ],
)
def test_a_key_that_no_port_can_use(tmp_path, algorithm, rewrite, cause):
    pair = Pair(tmp_path, algorithm, rewrite)
    assert cause in pair.refusal(rest=True, grpc=False)
    assert cause in pair.refusal(rest=False, grpc=True)


def test_files_that_no_port_can_read(tmp_path):
    (tmp_path / "other").mkdir()
    pair, other = Pair(tmp_path, P256), Pair(tmp_path / "other", P256)
    for path, text, cause in [
        (pair.key, BOM + pair.key.read_bytes(), "key.pem has a byte order mark"),
        (pair.certificate, BOM + pair.authority, "cert.pem has a byte order mark"),
        (pair.key, pair.key.read_bytes().replace(b"\n", b"\r"), "key.pem has lines that end in CR"),
        (pair.certificate, b"Bag\r" + pair.authority, "cert.pem has lines that end in CR"),
        (pair.certificate, other.authority + pair.authority, "must come first"),
        (pair.certificate, pair.openssl("x509 -in cert.pem -trustout"), "trusted form"),
        (pair.certificate, pair.authority[:100] + pair.authority[200:], "not a PEM"),
    ]:
        good = path.read_bytes()
        path.write_bytes(text)
        assert cause in pair.refusal(rest=True, grpc=True)
        path.write_bytes(good)
    pair.key.unlink()
    os.mkfifo(pair.key)
    assert "regular file" in pair.refusal(rest=True, grpc=True)


def test_a_refusal_is_one_line_with_the_cure(tmp_path):
    flags = map(str, Pair(tmp_path, EC + "P-521").flags)
    command = [servers.COMMAND, "serve", "--port", "0", "--grpc-port", "0", *flags]
    done = subprocess.run(command, env=servers.environment(), capture_output=True, timeout=60)
    (line,) = done.stderr.decode().splitlines()
    assert done.returncode == 1 and "P-521" in line and "P-256 or P-384" in line
