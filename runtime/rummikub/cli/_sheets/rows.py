"""A file's rows, from a workbook or from text."""

import csv
import io
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator

import charset_normalizer
from python_calamine import CalamineError, SheetVisibleEnum, load_workbook

from rummikub.cli._sheets.cells import is_result
from rummikub.cli._sheets.values import Row, check_size, malformed

MOST_BYTES, _MOST_CELLS = 16 << 20, 200_000  # as text, an empty cell would take a byte
_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MARKS = b"\0\xef\xbb\xbf\xfe\xff"  # without these, ASCII is the same in UTF-8 and in UTF-16
# A line that opens an object, or an array. A title in square brackets does not match.
_JSON_LINE = re.compile(rb'^[ \t]*(\{|\[\s*([]\[{]|[\d"].*,.*\]\s*$|\Z))', re.MULTILINE)
# Excel obeys this first line, and does not show it.
_SEPARATOR_LINE = re.compile(r'"?sep=([^"\r\n])"?[,;\t ]*\r?\n?', re.IGNORECASE)
# Besides spaces: those of no width, the byte order marks of joined files, and DOS's end of file.
_PADDING = " \t\n\u3000\u200b\u200e\u200f\ufeff\x1a"
_SAMPLE = 20_000  # characters


def is_sheet(name: str, start: bytes) -> bool:
    """Whether a file that begins so is a sheet rather than JSON. A pipe has no name to go by."""
    plain = start.translate(None, _MARKS)
    is_json = _JSON_LINE.search(plain) or not plain.strip() or name.endswith((".json", ".jsonl"))
    return start.startswith((_ZIP, _XLS)) or not is_json


def worksheets(content: bytes) -> dict[str, list[Row]]:
    """The rows that hold anything, by worksheet. Text is one worksheet with no name."""
    check_size(len(content), MOST_BYTES, "bytes")
    if not content.startswith((_ZIP, _XLS)):
        return {"": _rows(_records(content))}
    try:
        if content.startswith(_ZIP):
            parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
            check_size(sum(part.file_size for part in parts), MOST_BYTES, "bytes once unpacked")
        workbook, found = load_workbook(io.BytesIO(content)), {}
        for about in workbook.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible:
                sheet = workbook.get_sheet_by_name(about.name)
                height, width = sheet.end or (0, 0)
                check_size((height + 1) * (width + 1), MOST_BYTES, "cells, with the empty ones")
                found[about.name] = _rows(sheet.to_python(skip_empty_area=False))
    except (CalamineError, zipfile.BadZipFile, UnicodeError, NotImplementedError) as error:
        raise malformed(f"it cannot be read as .xlsx, .xls or .ods ({error})") from None
    return found


def _rows(records: Iterable[Iterable[object]]) -> list[Row]:
    rows, filled = [], 0
    for number, record in enumerate(records, 1):
        texts = ((column, _text(value)) for column, value in enumerate(record, 1) if value != "")
        if cells := {column: text for column, text in texts if text}:
            rows.append(Row(number, cells))
            check_size(filled := filled + len(cells), _MOST_CELLS, "filled cells")
    return rows


def _text(value: object) -> str:
    text = f"{value:.12g}" if isinstance(value, float) else str(value)
    return unicodedata.normalize("NFC", text).replace("\xa0", " ").strip(_PADDING)


def _records(content: bytes) -> Iterator[list[str]]:
    # With no sample to judge, the first encoding that fits is taken. A sheet has too few words to
    # judge by, and some in UTF-8 would pass for Windows-1252.
    decoded = charset_normalizer.from_bytes(
        content, steps=1, chunk_size=0, cp_isolation=["utf_8", "utf_16", "cp1252"]
    ).best()
    if decoded is None:
        raise malformed('it is not in UTF-8, UTF-16 or Windows-1252; save it as "CSV UTF-8"')
    text = str(decoded).replace("\0", "")
    if declared := _SEPARATOR_LINE.match(text):
        text, delimiter = text[declared.end() :], declared[1]
    else:
        delimiter = max("\t;,", key=lambda sign: _fit(text[:_SAMPLE], sign))
    number = 1
    try:
        for record in _split(text, delimiter, strict=True):
            yield record
            number += 1
    except csv.Error as error:
        detail = f"a cell that opens with a quotation mark does not end with one ({error})"
        raise malformed(detail, number) from None


def _split(text: str, delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _fit(text: str, delimiter: str) -> tuple[int, int]:
    """How much of the text it makes numbers and tiles of. A comma often does so by chance."""
    cells = [_text(cell) for record in _split(text, delimiter) if record[1:] for cell in record]
    return sum(map(len, filter(is_result, cells))) * (1 if delimiter == "," else 4), len(cells)
