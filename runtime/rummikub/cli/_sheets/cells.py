"""What one cell holds: a number as a spreadsheet writes it, tiles, or other text."""

import re
import unicodedata
from decimal import Decimal

from rummikub.cli._sheets.values import Cell
from rummikub.wire.errors import FieldError
from rummikub.wire.notation import parse_tiles

_MINUSES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))
_NUMBER = re.compile(r"[-+]? ?\d{1,15}([.,]\d{1,20})?(e[-+]?\d{1,2})?", re.IGNORECASE)
# 1.000 is one in some countries, and a thousand in others.
_THOUSANDS = re.compile(r"[-+]? ?[1-9]\d{0,2}[.,]\d{3}")
# What is a slip away from a result, such as G3, 4O, (12), 5+7 or 12 pts. A time or a date is not.
_NEARLY = re.compile(r"(?i)[a-z]\d\d?( .*)?|\W?\d[\do +]*([.,]\d+ ?)?(\W|p|pts?|points?)?")
_LETTER_O = re.compile(r"\d+ ?[oO]")


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_MINUSES)


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(_plain(text)))


def whole_number(text: str) -> int | None:
    """The number in a cell, if it is whole and can be read in only one way."""
    if not is_number(text) or _THOUSANDS.fullmatch(_plain(text)):
        return None
    number = Decimal(_plain(text).replace(",", ".").replace(" ", ""))
    return int(number) if number == int(number) else None


def is_tiles(text: str) -> bool:
    try:
        return bool(parse_tiles(text))
    except FieldError:
        return False


def is_result(text: str) -> bool:
    """Or so nearly one that it is to be refused, rather than passed over as words."""
    return is_number(text) or bool(_NEARLY.fullmatch(text)) or is_tiles(text)


def has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def check_cells(cells: list[Cell]) -> None:
    # 3O is a tile only on a sheet that has other tiles, and no points.
    sure = [cell.text for cell in cells if not _LETTER_O.fullmatch(cell.text)]
    in_tiles = any(map(is_tiles, sure)) and not any(map(whole_number, sure))
    for cell in cells:
        if _LETTER_O.fullmatch(cell.text) and not in_tiles:
            raise cell.error("with the letter O; write a zero, or for a tile put the O first")
        if whole_number(cell.text) is None and not is_tiles(cell.text):
            raise cell.error(
                "which is neither a whole number, such as 0, -12 or 1000, nor tiles, such as R7 J. "
                "An empty cell sat out, and --players leaves out a column"
            )
