"""The operator's certificate and key, checked before any server starts.

Python's OpenSSL takes far more than the ports do. REST has rustls and gRPC has BoringSSL, and
neither says why it fails, so their limits, found by trying, are stated here.
"""

import logging
import re
import ssl
from base64 import b64decode
from pathlib import Path
from typing import Any

import click
from asn1crypto import keys, x509

from rummikub.ops import logs
from rummikub.ops.settings import Tls

_CURE = "use an RSA key of 2,048, 3,072 or 4,096 bits, or an ECDSA key on P-256 or P-384"
_CURVES = {"secp256r1": "P-256", "secp384r1": "P-384", "secp521r1": "P-521", "secp224r1": "P-224"}
_KINDS = {"rsa": "RSA", "rsassa_pss": "RSA-PSS", "dsa": "DSA"}
_FOR_GRPC = ("RSA", "ECDSA on P-256", "ECDSA on P-384")
_FOR_REST = (*_FOR_GRPC, "Ed25519")
# Each of an RSA key's two primes has half of its bits.
_REST_PRIME_BITS = (1024, 1536, 2048)
_REST_MIN_EXPONENT = 65537
# A PEM block: any byte order mark, its label, and its text.
_BLOCK = re.compile(rb"^(\xef\xbb\xbf)?-----BEGIN ([A-Z ]+)-----(.*?)-----END", re.M | re.S)
_UNCOMPRESSED = b"\4"  # the first byte of a curve's point in that form
_BARE_CR = re.compile(rb"\r-----(BEGIN|END) |-----BEGIN [A-Z ]+-----\r[^\r\n]")


def checked_tls(
    certificate: Path | None, key: Path | None, *, rest: bool, grpc: bool
) -> Tls | None:
    """`rest` and `grpc` say which ports will use them."""
    if certificate is None and key is None:
        return None
    if certificate is None or key is None:
        raise click.ClickException("TLS needs both --tls-cert and --tls-key")
    try:
        leaf = x509.Certificate.load(_first_block(certificate, b"CERTIFICATE")[1])
        label, secret = _first_block(key, b"PRIVATE KEY")
        _check_pair(certificate, key)
        kind = _kind(leaf.public_key)
        if kind not in (_FOR_REST if rest else _FOR_GRPC):
            ports = "gRPC cannot" if kind in _FOR_REST else "neither REST nor gRPC can"
            raise click.ClickException(f"the key in {key} is {kind}, which {ports} use; {_CURE}")
        if flaw := _flaw(kind, _private_key(label, secret, kind), rest):
            raise click.ClickException(f"the key in {key} {flaw}")
        if rest and leaf["tbs_certificate"]["version"].native != "v3":
            reason = "is older than X.509 version 3, which REST needs"
            raise click.ClickException(f"{certificate} {reason}; reissue it with a subjectAltName")
    except (OSError, ValueError):
        reason = f"{certificate} and {key} are not a PEM certificate and its unencrypted key"
        raise click.ClickException(reason) from None
    if grpc and kind not in _FOR_GRPC:
        warning = f"the key in {key} is {kind}, which only REST can use; for gRPC, {_CURE}"
        logs.event(logging.WARNING, warning)
    return Tls(certificate, key)


def _first_block(path: Path, what: bytes) -> tuple[str, bytes]:
    """The label and the bytes of a PEM file's first certificate or key. Raises ValueError."""
    if not path.is_file():
        raise click.ClickException(f"{path} must be a regular file, since every worker reads it")
    content = path.read_bytes()
    if _BARE_CR.search(content):
        raise click.ClickException(f"{path} has lines that end in CR alone; end them in LF or CRLF")
    blocks = [each for each in _BLOCK.findall(content) if each[1].endswith(what)]
    if any(mark for mark, _, _ in blocks):
        raise click.ClickException(f"{path} has a byte order mark; save it as ASCII, without one")
    (_, label, text), *_ = blocks
    if b"ENCRYPTED" in label + text:
        cure = "decrypt it with `openssl pkey`"
        raise click.ClickException(f"the key in {path} is encrypted; {cure}")
    if b"TRUSTED" in label:
        cure = "write it again with `openssl x509`"
        raise click.ClickException(f"{path} is in OpenSSL's own trusted form; {cure}")
    return label.decode(), b64decode(text)


def _check_pair(certificate: Path, key: Path) -> None:
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(certificate, key, password="")
    except ssl.SSLError as error:
        if error.reason in ("KEY_VALUES_MISMATCH", "NO_CERTIFICATE_ASSIGNED"):
            reason = f"{key} is not the key of the first certificate in {certificate}"
            raise click.ClickException(f"{reason}; the server's own must come first") from None
        if error.reason == "EE_KEY_TOO_SMALL":
            raise click.ClickException(f"the key in {key} is too small; {_CURE}") from None
        if error.reason in ("CA_KEY_TOO_SMALL", "CA_MD_TOO_WEAK"):
            reason = f"a certificate in {certificate} has a weak key or signature"
            raise click.ClickException(f"{reason}; have it issued again") from None
        raise


def _kind(public: Any) -> str:
    algorithm: str = public["algorithm"]["algorithm"].native
    if algorithm != "ec":
        return _KINDS.get(algorithm, algorithm.capitalize())
    form, name = public.curve
    return f"ECDSA on {_CURVES.get(name, name) if form == 'named' else 'a curve with no name'}"


def _private_key(label: str, secret: bytes, kind: str) -> Any:
    """The key itself, from PKCS #8 or from the older form of its kind."""
    if label == "PRIVATE KEY":
        return keys.PrivateKeyInfo.load(secret)["private_key"].parsed
    return (keys.RSAPrivateKey if kind == "RSA" else keys.ECPrivateKey).load(secret)


def _has_uncompressed_point(private: Any) -> bool:
    point: bytes = private["public_key"].native or b""
    return point.startswith(_UNCOMPRESSED)


def _flaw(kind: str, private: Any, rest: bool) -> str | None:
    """What still keeps a key of a usable kind from use, and the cure."""
    if kind == "RSA":
        if private["version"].native != "two-prime":
            return f"is RSA with over two primes, which neither REST nor gRPC can use; {_CURE}"
        first, second = (private[name].native.bit_length() for name in ("prime1", "prime2"))
        if rest and (first != second or first not in _REST_PRIME_BITS):
            size = f"{private['modulus'].native.bit_length():,} bits"
            uneven = "" if first == second else " with primes of two sizes"
            return f"is RSA of {size}{uneven}, which REST cannot use; {_CURE}"
        if rest and (exponent := private["public_exponent"].native) < _REST_MIN_EXPONENT:
            return f"has the exponent {exponent}, which REST cannot use; make one with 65537"
    elif rest and kind != "Ed25519" and not _has_uncompressed_point(private):
        cure = "make a new key with `openssl genpkey`"
        return f"does not hold its public point uncompressed, as REST needs; {cure}"
    return None
