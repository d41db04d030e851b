"""What the load runs share: an HTTP client that costs little, and a server's processes (Linux)."""

import asyncio
import re
import time
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any, NamedTuple

from testkit import calls
from testkit.traffic import Case

TIMEOUT_SECONDS = 30
_LENGTH = re.compile(rb"content-length: (\d+)")


class Answer(NamedTuple):
    """The status is 0, and the body says why, when no answer came."""

    status: int
    head: bytes
    body: bytes

    def fault(self, case: Case) -> str | None:
        """How it differs from a case's right answer, if it does."""
        if (self.status, self.body) == (case.status, case.answer):
            return None
        return f"{case.route.name}: {self.status} {self.body[:200]!r}, not {case.answer[:200]!r}"


class Connection:
    """One request at a time, kept alive. It never tries a request again."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.own_port, self.opened = 0, 0.0

    async def send(self, case: Case) -> Answer:
        route = case.route
        body = case.body if route.http_method == "POST" else b""
        return await self.request(route.http_method, route.path, body)

    async def request(self, verb: str, path: str, body: bytes = b"") -> Answer:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                reader, writer = await self._open()
                writer.write(request_bytes(verb, path, body))
                head = await reader.readuntil(b"\r\n\r\n")
                (length,) = _LENGTH.findall(head)
                return Answer(int(head[9:12]), head, await reader.readexactly(int(length)))
        except (OSError, EOFError) as error:
            self.close()
            return Answer(0, b"", repr(error).encode())

    async def _open(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        """Like any client's pool, it does not reuse what the server has closed."""
        if self._streams is None or self._streams[0].at_eof() or self._streams[1].is_closing():
            self.close()
            self.opened = time.monotonic()
            self._streams = await asyncio.open_connection("127.0.0.1", self._port)
            self.own_port = self._streams[1].get_extra_info("sockname")[1]
        return self._streams

    def close(self) -> None:
        if self._streams is not None:
            self._streams[1].close()
            self._streams = None


def request_bytes(verb: str, path: str, body: bytes) -> bytes:
    start = f"{verb} {path} HTTP/1.1\r\nhost: localhost\r\ncontent-length: {len(body)}\r\n\r\n"
    return start.encode() + body


async def on_schedule(
    rate: float, count: int, one: Callable[[float], Coroutine[Any, Any, None]]
) -> None:
    """Starts each call when it is due, whether or not the last has ended, and tells it when."""
    began = time.monotonic()
    async with asyncio.TaskGroup() as requests:
        for index in range(count):
            due = began + index / rate
            while (wait := due - time.monotonic()) > 0:
                await asyncio.sleep(max(wait, 0.001))
            requests.create_task(one(due))


def processes(leader: int) -> dict[int, float]:
    """The CPU seconds so far of each process of a server, by the id of its first."""
    return calls.cpu_seconds(leader)


def megabytes(leader: int, measure: str) -> float:
    """`measure` is a line of /proc/PID/status, summed over a server's processes."""
    texts = (Path(f"/proc/{pid}/status").read_text() for pid in processes(leader))
    return sum(int(kb) for text in texts for kb in re.findall(rf"{measure}:\s*(\d+)", text)) / 1024


def claim(holds: bool, text: str) -> bool:
    """Prints whether a claim holds, and gives that back."""
    print(f"{'ok    ' if holds else 'FAILED'}  {text}", flush=True)
    return holds
