#!/usr/bin/env python3
"""Exits 0 if the container's server is ready, whichever command and flags it was started with.

It reads them from the first process, or from its own arguments: `healthcheck engine`.
"""

import http.client
import os
import ssl
import sys
from pathlib import Path

TIMEOUT_SECONDS = 3
_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def setting(words: list[str], flag: str, default: str = "") -> str:
    """As the server reads it: the last such flag, or else its variable."""
    value = os.environ.get("RUMMIKUB_" + flag[2:].replace("-", "_").upper()) or default
    for word, following in zip(words, [*words[1:], ""], strict=True):
        if word == flag:
            value = following
        elif word.startswith(f"{flag}="):
            value = word.partition("=")[2]
    return value


def unverified() -> ssl.SSLContext:
    """The certificate names the service rather than loopback, and a probe sends no secret."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


def check_http(host: str, port: int, tls: bool) -> str | None:
    connection = (
        http.client.HTTPSConnection(host, port, timeout=TIMEOUT_SECONDS, context=unverified())
        if tls
        else http.client.HTTPConnection(host, port, timeout=TIMEOUT_SECONDS)
    )
    connection.request("GET", "/readyz")
    response = connection.getresponse()
    return None if response.status == 200 else response.read().decode()


def check_grpc(host: str, port: int, tls: bool) -> str | None:
    if tls:
        # gRPC's client cannot skip verification, so a finished handshake has to do.
        context = unverified()
        context.set_alpn_protocols(["h2"])
        http.client.HTTPSConnection(host, port, timeout=TIMEOUT_SECONDS, context=context).connect()
        return None

    import grpc
    from grpc_health.v1.health_pb2 import HealthCheckResponse

    target = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    with grpc.insecure_channel(target, [("grpc.enable_http_proxy", 0)]) as channel:
        check = channel.unary_unary("/grpc.health.v1.Health/Check")
        try:
            reply = HealthCheckResponse.FromString(check(b"", timeout=TIMEOUT_SECONDS))
        except grpc.RpcError as error:
            return f"no answer from {target}: {error.code().name}"
    return None if reply.status == HealthCheckResponse.SERVING else "the engine is not serving"


def fault(words: list[str]) -> str | None:
    command = next((word for word in words if word in ("serve", "engine", "gateway")), "serve")
    host = setting(words, "--host", "127.0.0.1").strip("[]")
    host, tls = _LOOPBACK.get(host, host), bool(setting(words, "--tls-cert"))
    try:
        if command == "engine":
            return check_grpc(host, int(setting(words, "--grpc-port", "50051")), tls)
        return check_http(host, int(setting(words, "--port", "8080")), tls)
    except (OSError, http.client.HTTPException) as error:
        return f"no answer from {host}: {error}"
    except ValueError as error:
        return f"the port is not a number: {error}"


if __name__ == "__main__":
    sys.exit(fault(sys.argv[1:] or Path("/proc/1/cmdline").read_text().split("\0")))
