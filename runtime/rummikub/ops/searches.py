"""The solver's own processes, which run at a low priority and leave a core to verdicts.

They are processes because a waiting thread that holds the GIL stops every other thread with it.
All workers share one queue. A job is a fresh socket sent down it, so that either side sees at once
when the other has died.
"""

import contextlib
import os
import signal
import socket
import threading
import time
from multiprocessing.connection import Connection

from rummikub.ops import cores, logs
from rummikub.ops.queues import MAX_WAIT_SECONDS, Overloaded
from rummikub.v1.errors_pb2 import Error
from rummikub.wire.constraints import constraints_of, field_named
from rummikub.wire.engines import Handle

# The kernel releases the GIL, so with a few threads a quick hint need not wait for a long one.
THREADS = 4
# A repair judges and then searches, and each may take the longest time limit.
LONGEST_SECONDS = 2 * constraints_of(field_named("RepairMoveRequest.time_limit_ms")).max / 1000
LATE_SECONDS = 0.25
# Not SCHED_IDLE or sched_yield: some Linux schedulers overflow on light threads that yield.
NICENESS = 10


class SearchPool:
    """Make it before forking. `serve` is the life of each of its processes."""

    def __init__(self, handle: Handle, processes: int) -> None:
        self._handle = handle
        self._cores = cores.to_search_on(processes)
        self._jobs_in, self._jobs_out = socket.socketpair(socket.AF_UNIX, socket.SOCK_DGRAM)
        self._jobs_in.setblocking(False)

    def handle(self, method: str, request: bytes, deadline: float | None) -> bytes | Error:
        """As the servicer's `handle`. It blocks, without the GIL."""
        now = time.monotonic()
        give_up = min(now + MAX_WAIT_SECONDS + LONGEST_SECONDS, deadline or float("inf"))
        ours, theirs = socket.socketpair()
        with Connection(ours.detach()) as searcher:
            try:
                with theirs:
                    socket.send_fds(self._jobs_in, [b"."], [theirs.fileno()])
                if searcher.poll(max(0, min(MAX_WAIT_SECONDS, give_up - now))):
                    searcher.recv_bytes()
                    searcher.send((method, request, deadline))
                    if searcher.poll(max(0, give_up + LATE_SECONDS - time.monotonic())):
                        answered, reply = searcher.recv()
                        return bytes(reply) if answered else Error.FromString(reply)
                elif give_up > now + MAX_WAIT_SECONDS:
                    return Error(code=Error.OVERLOADED, detail=str(Overloaded()))
            except BlockingIOError:
                return Error(code=Error.OVERLOADED, detail=str(Overloaded()))
            except (EOFError, OSError):
                return Error(code=Error.UNAVAILABLE, detail="the search was cut short; try again")
        return Error(code=Error.DEADLINE_EXCEEDED, detail="the deadline passed before the answer")

    def serve(self) -> None:
        # The supervisor ends these last, once the calls in flight have their answers.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        # Threads started after this inherit both.
        os.nice(NICENESS)
        with contextlib.suppress(AttributeError, OSError):  # Linux only, and it may be forbidden.
            os.sched_setaffinity(0, self._cores)
        for _ in range(THREADS - 1):
            threading.Thread(target=self._take_jobs, daemon=True).start()
        self._take_jobs()

    def _take_jobs(self) -> None:
        while True:
            _, (descriptor,), _, _ = socket.recv_fds(self._jobs_out, 1, 1)
            with Connection(descriptor) as caller, contextlib.suppress(EOFError, OSError):
                caller.send_bytes(b"")
                method, request, deadline = caller.recv()
                try:
                    reply = self._handle(method, request, deadline)
                except Exception as error:
                    reply = Error(code=Error.INTERNAL, detail=logs.fault(error, method=method))
                if isinstance(reply, bytes):
                    caller.send((True, reply))
                else:
                    caller.send((False, reply.SerializeToString()))
