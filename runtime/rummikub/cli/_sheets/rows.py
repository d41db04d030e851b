"""A sheet's rows, from a file as a spreadsheet saved it."""

import csv
import io
import json
import re
import unicodedata
from itertools import islice
from pathlib import PurePath

from rummikub.cli._sheets.values import Row, malformed

_DELIMITERS = ",;\t"
_SUFFIXES = (".csv", ".tsv")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .numbers; .xls
# A line that opens an object, or an array. A title in square brackets does not match.
_JSON_LINE = re.compile(r'^[ \t\ufeff]*(\{|\[\s*([]\[{]|[\d"].*,.*\]\s*$|\Z))', re.MULTILINE)
# Excel obeys this first line, and does not show it.
_SEPARATOR_LINE = re.compile(r'"?sep=([^"\n])"?[,;\t ]*\n', re.IGNORECASE)
# Besides spaces: those of no width, the byte order marks of joined files, and DOS's end of file.
_PADDING = " \t\n\u3000\u200b\u200e\u200f\ufeff\x1a"
_SAMPLE_LINES, _SAMPLE_WIDTH = 30, 1000
_BYTES_QUOTED = 12  # on each side of one that cannot be decoded
_SAVE_AS = 'save it as "CSV UTF-8"'


def is_sheet(name: str, start: bytes) -> bool:
    """Whether a file that begins so is a sheet rather than JSON. A pipe has no name to go by."""
    text = _glimpse(start)
    suffix = PurePath(name).suffix.lower()
    if start.startswith(_WORKBOOKS):
        return True
    if _JSON_LINE.search(text) or suffix.startswith(".json"):
        return False
    return suffix in _SUFFIXES or any(sign in text.strip() for sign in (*_DELIMITERS, "sep="))


def opens_with_a_word(start: bytes) -> bool:
    """No request does, but a title may, and a pipe may bring the rest of its sheet later."""
    return _glimpse(start).lstrip()[:1].isalpha()


def _glimpse(start: bytes) -> str:
    """A file's first bytes as text. They may end within a character."""
    return start.decode(json.detect_encoding(start), "replace")


def rows_of(content: bytes) -> list[Row]:
    """The rows that hold anything."""
    text = _text_of(content)
    if declared := _SEPARATOR_LINE.match(text):
        text, delimiter = text[declared.end() :], declared[1]
    else:
        delimiter = _delimiter_of(text)
    records = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows, number = [], 0
    try:
        for number, record in enumerate(records, 1):
            trimmed = (cell.strip(_PADDING) for cell in record)
            if cells := {column: cell for column, cell in enumerate(trimmed) if cell}:
                rows.append(Row(number, cells))
    except csv.Error as error:
        detail = f"a cell that opens with a quotation mark does not end with one ({error})"
        raise malformed(detail, number + 1) from None
    return rows


def _text_of(content: bytes) -> str:
    if content.startswith(_WORKBOOKS):
        raise malformed(f"it is a workbook, such as .xlsx or .ods, and not text; {_SAVE_AS}")
    try:
        text = io.TextIOWrapper(io.BytesIO(content), json.detect_encoding(content)).read()
    except UnicodeDecodeError as error:
        start, end = max(error.start - _BYTES_QUOTED, 0), error.end + _BYTES_QUOTED
        near = error.object[start:end].decode("ascii", "replace")
        detail = f"it is not Unicode text, near {near!r}: it may be in Windows-1252; {_SAVE_AS}"
        raise malformed(detail) from None
    return unicodedata.normalize("NFC", text).replace("\xa0", " ").replace("\0", "")


def _delimiter_of(text: str) -> str:
    """Only the delimiter is detected: every spreadsheet quotes in the same way."""
    import clevercsv  # late, since it is slow to load and JSON has no use for it

    filled = (line for line in text.split("\n") if line.strip(_DELIMITERS + _PADDING))
    sample = "\n".join(line[:_SAMPLE_WIDTH] for line in islice(filled, _SAMPLE_LINES))
    try:
        dialect = clevercsv.Detector().detect(sample, delimiters=_DELIMITERS) if sample else None
    except clevercsv.Error as error:
        raise malformed(f"it cannot be read as CSV ({error}); {_SAVE_AS}") from None
    return (dialect and dialect.delimiter) or ","
