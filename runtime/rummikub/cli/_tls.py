"""The operator's certificate and key, checked before any server starts."""

import ssl
from pathlib import Path

import click

from rummikub.ops.settings import Tls


def checked_tls(
    certificate: Path | None, key: Path | None, *, rest: bool, grpc: bool
) -> Tls | None:
    """`rest` and `grpc` say which ports will use them."""
    if certificate is None and key is None:
        return None
    if certificate is None or key is None:
        raise click.ClickException("TLS needs both --tls-cert and --tls-key")
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(certificate, key, password="")
    except OSError:
        reason = f"{certificate} and {key} are not a PEM certificate and its unencrypted key"
        raise click.ClickException(reason) from None
    return Tls(certificate, key)
