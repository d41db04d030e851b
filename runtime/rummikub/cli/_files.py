"""Requests from files as people save them: JSON or JSON Lines, in any Unicode encoding."""

import io
import json
import re
import select
import sys
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple

import charset_normalizer

from rummikub.wire import json_text
from rummikub.wire.errors import CallError

# Besides spaces: the byte order marks of files that were joined, and DOS's end of file.
_PADDING = " \t\n\xa0\ufeff\x1a"
_NOT_PADDING = re.compile(f"[^{_PADDING}]")
_NEXT_DOCUMENT = re.compile(r"\n\ufeff?(?=\{)")
# This only finds where a value ends. `json_text` reads it, as it does for a server.
_SCANNER = json.JSONDecoder(parse_int=str, parse_float=str)
_TICK_SECONDS = 0.1
_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]


class InterruptibleFile(io.FileIO):
    """Waits in ticks: Python would hold a Ctrl-C from just before a read until input came."""

    def readinto(self, buffer: Any) -> int:
        while sys.platform != "win32" and not select.select([self], [], [], _TICK_SECONDS)[0]:
            pass
        return super().readinto(buffer)


class Entry(NamedTuple):
    """A request, or the CallError that it could not be read. `item` counts from 1 within a list."""

    line: int
    value: object
    item: int | None = None


def entries(stream: "io.BufferedReader[Any]") -> Iterator[Entry]:
    # Lines are answered as they come, so the start must tell. That of a request is all ASCII.
    start = charset_normalizer.from_bytes(stream.peek()[:8], cp_isolation=_UNICODE).best()
    encoding = start.encoding if start else "utf_8"
    # A bad byte spoils only its own line.
    errors = "surrogateescape" if encoding == "utf_8" else "replace"
    with io.TextIOWrapper(stream, encoding, errors) as text:
        for entry in _values(enumerate(text, 1)):
            items = entry.value
            if isinstance(items, dict) and items.keys() - {"language"} == {"requests"}:
                items = _requests_of(items)
            if isinstance(items, list):
                yield from (Entry(entry.line, item, count) for count, item in enumerate(items, 1))
            else:
                yield entry


def _requests_of(batch: dict[str, Any]) -> object:
    """A batch's requests, with its language in each that gives none."""
    requests, language = batch["requests"], batch.get("language")
    if language is None or not isinstance(requests, list):
        return requests
    return [
        one | {"language": language} if isinstance(one, dict) and not one.get("language") else one
        for one in requests
    ]


def _values(numbered: Iterator[tuple[int, str]]) -> Iterator[Entry]:
    """Reads JSON Lines as they come. Any other layout is told apart once the file has ended."""
    first = next(((number, line) for number, line in numbered if line.strip(_PADDING)), None)
    if first is None:
        return
    if _is_whole(first[1]):
        yield from _lines(chain([first], numbered))
        return
    lines = [first, *numbered]
    text = "".join(line for _, line in lines)
    spans_lines = first[1].strip(_PADDING) in ("{", "[") or _end_of_value(text.lstrip(_PADDING), 0)
    if not spans_lines and any(line[0] == "{" and _is_whole(line) for _, line in lines):
        yield from _lines(lines)
    else:
        yield from _documents(text, first[0])


def _end_of_value(text: str, start: int) -> int | None:
    try:
        return _SCANNER.raw_decode(text, start)[1]
    except (ValueError, RecursionError):
        return None


def _is_whole(line: str) -> bool:
    line = line.strip(_PADDING)
    return _end_of_value(line, 0) == len(line)


def _lines(numbered: Iterable[tuple[int, str]]) -> Iterator[Entry]:
    for number, line in numbered:
        if line := line.strip(_PADDING):
            yield _entry(number, line)


def _documents(text: str, line: int) -> Iterator[Entry]:
    """Values that span lines. After a broken one, the next starts with a brace in the margin."""
    start = end = 0
    while found := _NOT_PADDING.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        if whole := _end_of_value(text, start):
            end = whole
        else:
            following = _NEXT_DOCUMENT.search(text, start)
            end = following.end() if following else len(text)
        yield _entry(line, text[start:end])


def _entry(line: int, text: str) -> Entry:
    try:
        return Entry(line, json_text.loads(text.encode(errors="surrogateescape")))
    except CallError as error:
        # The parser counts from the start of the value, and the user from the start of the file.
        def in_file(at: re.Match[str]) -> str:
            return f"at line {int(at[1].replace(',', '')) + line - 1}, column"

        error.detail = re.sub(r"at line ([\d,]+), column", in_file, error.detail)
        return Entry(line, error)
