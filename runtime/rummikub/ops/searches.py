"""The processes for searches and other long calls, which leave a core to verdicts.

They are processes because a waiting thread that holds the GIL stops every other thread with it.
All workers share one queue of jobs, a job being one call. What goes down the queue is a fresh
socket, so that either side sees at once when the other has died or disconnected.
"""

import asyncio
import contextlib
import os
import pickle
import select
import signal
import socket
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from rummikub.ops import cores, logs
from rummikub.ops.limits import overloaded
from rummikub.ops.time_slices import MAX_JOBS, Disconnected, TimeSlices
from rummikub.v1.errors_pb2 import Error
from rummikub.wire.errors import CallError, answer_or_raise

# The servicer's `handle`, with the checkpoint that it calls as it works.
PausableHandle = Callable[[str, bytes, float | None, Callable[[float], None]], bytes | Error]

LATE_SECONDS = 0.25  # past the deadline, for an answer that was made just in time
# Not SCHED_IDLE or sched_yield: some Linux schedulers overflow on light threads that yield.
NICENESS = 10
_READ_BYTES = 1 << 18
_QUEUE_BYTES = 1 << 20  # The usual buffer holds under 300 jobs.


class SearchPool:
    """The queue of jobs. Make it before forking: workers `call`, and search processes `serve`."""

    def __init__(self, handle: PausableHandle, processes: int) -> None:
        self._handle = handle
        self._cores = cores.to_search_on(processes)
        self._jobs_in, self._jobs_out = socket.socketpair(socket.AF_UNIX, socket.SOCK_DGRAM)
        self._jobs_in.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _QUEUE_BYTES)
        self._jobs_in.setblocking(False)
        self._jobs_out.setblocking(False)

    async def call(self, method: str, payload: bytes, deadline: float, request_id: str) -> bytes:
        """The serialised answer, or a CallError. Cancelling it stops the work."""
        job, answer = pickle.dumps((method, payload, deadline, request_id)), bytearray()
        loop, (ours, theirs) = asyncio.get_running_loop(), socket.socketpair()
        try:
            with ours, theirs:
                socket.send_fds(self._jobs_in, [b"."], [theirs.fileno()])
                theirs.close()
                ours.setblocking(False)
                async with asyncio.timeout(deadline + LATE_SECONDS - time.monotonic()):
                    await loop.sock_sendall(ours, job)
                    while chunk := await loop.sock_recv(ours, _READ_BYTES):
                        answer += chunk
            reply: bytes | CallError = pickle.loads(answer)
        except BlockingIOError:  # The queue is full.
            raise overloaded() from None
        except TimeoutError:
            raise CallError("DEADLINE_EXCEEDED", "the deadline passed before the answer") from None
        except (EOFError, OSError, pickle.UnpicklingError):
            raise CallError("UNAVAILABLE", "the work was cut short; try again") from None
        if isinstance(reply, CallError):
            raise reply
        return reply

    def serve(self, on_started: Callable[[], None]) -> None:
        """Runs one search process: takes jobs for ever, each on a thread of its own."""
        # The supervisor ends these last, once the calls in flight have their answers.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        # Threads started after this inherit both.
        os.nice(NICENESS)
        with contextlib.suppress(AttributeError, OSError):  # Linux only, and it may be forbidden.
            os.sched_setaffinity(0, self._cores)
        # A new job needs the GIL several times before its first slice, and waits this long each.
        sys.setswitchinterval(0.0002)
        slices, threads = TimeSlices(), ThreadPoolExecutor(MAX_JOBS)
        on_started()
        while True:
            _is_readable(self._jobs_out, None)
            slices.defer_to_idler_processes()
            with contextlib.suppress(BlockingIOError):  # Another process took it.
                for descriptor in socket.recv_fds(self._jobs_out, 1, 1)[1]:
                    threads.submit(self._work, socket.socket(fileno=descriptor), slices)

    def _work(self, caller: socket.socket, slices: TimeSlices) -> None:
        """Reads a job, and sends back its answer or its error."""
        with caller, contextlib.suppress(Disconnected, EOFError, OSError, pickle.UnpicklingError):
            with caller.makefile("rb") as file:
                method, payload, deadline, request_id = pickle.load(file)
            reply: bytes | CallError
            try:
                # The caller sends nothing more, so all there can be to read is its disconnect.
                with slices.job(partial(_is_readable, caller, 0), method) as checkpoint:
                    checkpoint(deadline)
                    reply = answer_or_raise(self._handle(method, payload, deadline, checkpoint))
            except CallError as error:
                reply = error
            except Exception as error:
                reply = CallError("INTERNAL", logs.fault(error, request_id=request_id))
            caller.sendall(pickle.dumps(reply))


def _is_readable(channel: socket.socket, milliseconds: int | None) -> bool:
    poll = select.poll()  # `select.select` cannot take a descriptor above 1,023.
    poll.register(channel, select.POLLIN)
    return bool(poll.poll(milliseconds))
