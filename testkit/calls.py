"""Plain calls to a running server, and its processes, for the tests of the servers themselves."""

import contextlib
import http.client
import json
import mmap
import os
import signal
import socket
from pathlib import Path
from types import SimpleNamespace

import grpc
from prometheus_client.parser import text_string_to_metric_families

from rummikub.wire import codec
from rummikub.wire.routes import ROUTES

VALIDATE, ARRANGE = ROUTES["ValidateMove"], ROUTES["ArrangeMelds"]
MOVE = {
    "position": {"table": ["R4 R5 R6"], "rack": "R7 B9 K9", "opened": True},
    "move": {"play": {"table": ["R4 R5 R6 R7"]}},
}
TILES = {"tiles": "R4 R5 R6"}

# Indexes into the fields of /proc/PID/stat that follow the process's name.
_USER_TICKS, _SYSTEM_TICKS, _NICENESS, _RESIDENT_PAGES = 11, 12, 16, 21


def connect(port, tls=None):
    if tls:
        return http.client.HTTPSConnection("127.0.0.1", port, timeout=30, context=tls)
    return http.client.HTTPConnection("127.0.0.1", port, timeout=30)


def send(server, verb, path, body=None, headers=None, tls=None):
    with contextlib.closing(connect(server.port, tls)) as connection:
        text = json.dumps(body) if isinstance(body, dict) else body
        connection.request(verb, path, text, headers or {})
        return read(connection.getresponse())


def read(response):
    body = response.read()
    is_json = body and "json" in response.headers.get("content-type", "")
    return SimpleNamespace(
        status=response.status,
        headers=response.headers,
        body=body,
        json=json.loads(body) if is_json else None,
    )


def validate(server, headers=None, tls=None):
    return send(server, "POST", VALIDATE.path, MOVE, headers, tls)


def arrange(server, headers=None):
    return send(server, "POST", ARRANGE.path, TILES, headers)


def begin_upload(server, size=None):
    """A connection that has sent all of a request but the end of its body, and that end."""
    body = json.dumps(MOVE).encode().rjust(size or 0)
    connection = connect(server.port)
    connection.putrequest("POST", VALIDATE.path)
    connection.putheader("content-length", len(body))
    connection.endheaders(body[:-10])
    return connection, body[-10:]


def channel(server, credentials=None):
    options = [("grpc.use_local_subchannel_pool", 1)]
    if credentials:
        return grpc.secure_channel(server.grpc_target, credentials, options)
    return grpc.insecure_channel(server.grpc_target, options)


def call(server, route=VALIDATE, request=MOVE, credentials=None, timeout=30, metadata=None):
    payload = request if isinstance(request, bytes) else codec.encode(route.request, request)
    with channel(server, credentials) as opened:
        reply = opened.unary_unary(route.grpc_path)(payload, timeout=timeout, metadata=metadata)
    return codec.decode(route.response, reply)


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def metric(text, name, **labels):
    samples = (s for f in text_string_to_metric_families(text.decode()) for s in f.samples)
    return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())


def in_flight(server):
    """Its calls that have no answer yet, apart from this one."""
    return metric(send(server, "GET", "/metrics").body, "rummikub_requests_in_flight") - 1


def requests_logged(server, **fields):
    lines = (line for line in server.logs() if line["message"] == "request")
    return [line for line in lines if fields.items() <= line.items()]


def processes(server):
    return list(family(server.process.pid))


def family(leader):
    """The /proc/PID/stat fields of a server's living processes: the session that it leads."""
    found = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            fields = path.read_text().rpartition(")")[2].split()
            state, _, _, session = fields[:4]
            if int(session) == leader and state != "Z":
                found[int(path.parent.name)] = fields
    return found


def cpu_seconds(leader):
    """The processor time so far of each of a server's processes."""
    ticks_a_second = os.sysconf("SC_CLK_TCK")
    return {
        pid: (int(fields[_USER_TICKS]) + int(fields[_SYSTEM_TICKS])) / ticks_a_second
        for pid, fields in family(leader).items()
    }


def resident_megabytes(server, pid):
    return int(family(server.process.pid)[pid][_RESIDENT_PAGES]) * mmap.PAGESIZE / 2**20


def searchers(server):
    """The processes that are nicer than the one which started them."""
    leader = server.process.pid
    niceness = {pid: int(fields[_NICENESS]) for pid, fields in family(leader).items()}
    return [pid for pid in niceness if niceness[pid] > niceness[leader]]


def workers(server, port):
    """The processes that listen on the port."""
    return {pid for pid in processes(server) if 0 in callers(pid, port)}


def callers(pid, port):
    """The ports of those whom the process holds on this port of its own; 0 for its listener."""
    held = set()
    with contextlib.suppress(OSError):
        for descriptor in Path(f"/proc/{pid}/fd").iterdir():
            with contextlib.suppress(OSError):
                held.add(str(descriptor.readlink()))
    tables = (path.read_text() for path in Path("/proc/net").glob("tcp*"))
    rows = (row.split() for table in tables for row in table.splitlines()[1:])
    ours = (row for row in rows if row[1].endswith(f":{port:04X}") and f"socket:[{row[9]}]" in held)
    return {int(row[2][-4:], 16) for row in ours}


@contextlib.contextmanager
def paused(pids):
    assert pids
    for pid in pids:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for pid in pids:
            os.kill(pid, signal.SIGCONT)
