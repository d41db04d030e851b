"""A name server and a TCP relay on loopback, which fail on request."""

import contextlib
import ctypes
import math
import socket
import socketserver
import struct
import threading
import time
from types import SimpleNamespace

from dnslib import QTYPE, RCODE, RR, A, DNSRecord

NAME = "engines.test"
FAULTS = ("NXDOMAIN", "SERVFAIL", "empty", "silent", "down")


class NameServer:
    """`answer` is an address for every name, or one of FAULTS. `lookups` holds their ids."""

    def __init__(self, answer):
        self.lookups, self.delay, self.port, self._server = set(), 0, 0, None
        self.say("silent")  # takes a port, even if `answer` is "down"
        self.say(answer)

    def target(self, port):
        return f"dns://127.0.0.1:{self.port}/{NAME}.:{port}"

    def say(self, answer):
        self._answer = answer
        if answer == "down" and self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None
        elif answer != "down" and not self._server:
            self._server = socketserver.ThreadingUDPServer(("127.0.0.1", self.port), self._reply)
            self.port = self._server.server_address[1]
            threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def _reply(self, request, client, _):
        (packet, port), answer = request, self._answer
        reply = DNSRecord.parse(packet).reply()
        # One look-up also asks for IPv6, and repeats an unanswered question under the same id.
        if reply.q.qtype == QTYPE.A:
            self.lookups.add(reply.header.id)
        if answer in ("silent", "down"):
            return
        if answer in ("NXDOMAIN", "SERVFAIL"):
            reply.header.rcode = getattr(RCODE, answer)
        elif answer != "empty" and reply.q.qtype == QTYPE.A:
            reply.add_answer(RR(reply.q.qname, rdata=A(answer)))
        time.sleep(self.delay)
        with contextlib.suppress(OSError):
            port.sendto(reply.pack(), client)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.say("down")


class Relay:
    """Passes connections on to a port of 127.0.0.1, as if its server were at `host` and `port`."""

    def __init__(self, to_port, host="127.0.0.1", port=0, bytes_a_second=math.inf):
        self.connections, self._to_port, self._speed = [], to_port, bytes_a_second
        self._listener = socket.create_server((host, port))
        self.port = self._listener.getsockname()[1]
        self._accepting = threading.Thread(target=self._accept, daemon=True)
        self._accepting.start()

    def go_silent(self):
        """The connections so far stay open and carry nothing, as behind a proxy that has hung."""
        for each in self.connections:
            each.is_silent = True

    def drop_packets(self, for_good=False):
        """The connections so far acknowledge nothing more, as when a firewall forgets them.

        With `for_good` no new one is answered either, as when the host is gone.
        """
        self.go_silent()
        so_attach_filter, accept_nothing = 26, struct.pack("HBBI", 6, 0, 0, 0)  # BPF: return 0
        program = ctypes.create_string_buffer(accept_nothing)
        option = struct.pack("HP", 1, ctypes.addressof(program))
        for end in [each.ends[0] for each in self.connections] + [self._listener] * for_good:
            end.setsockopt(socket.SOL_SOCKET, so_attach_filter, option)

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                far = socket.create_connection(("127.0.0.1", self._to_port))
                link = SimpleNamespace(ends=(near, far), is_open=True, carried=0, is_silent=False)
                self.connections.append(link)
                for ends in (link.ends, link.ends[::-1]):
                    threading.Thread(target=self._pass, args=(link, *ends), daemon=True).start()

    def _pass(self, link, source, sink):
        with contextlib.suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(8192):
                time.sleep(len(data) / self._speed)
                if not link.is_silent:
                    sink.sendall(data)
                    link.carried += len(data)
        if not link.is_silent or source is link.ends[0]:
            link.is_open = False
            _hang_up(sink)

    def close(self):
        _hang_up(self._listener)
        self._accepting.join()
        self._listener.close()
        for each in self.connections:
            for end in each.ends:
                _hang_up(end)
                end.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


def _hang_up(end):
    with contextlib.suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
