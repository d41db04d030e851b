"""What one cell holds: a number as a spreadsheet writes it, tiles, or other text."""

import re
import unicodedata
from decimal import Decimal

from rummikub.wire.errors import FieldError
from rummikub.wire.notation import parse_tiles

_MINUSES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))
_NUMBER = re.compile(r"[-+]? ?\d{1,15}([.,]\d{1,20})?(e[-+]?\d{1,2})?", re.IGNORECASE)
# 1.000 is one in some countries, and a thousand in others.
_THOUSANDS = re.compile(r"[-+]? ?[1-9]\d{0,2}[.,]\d{3}")
# (12) and 12-, as accountants write a negative number.
_ACCOUNTANTS = re.compile(r"\([\d.,]+\)|[\d.,]+-")


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_MINUSES)


def _decimal(text: str) -> Decimal | None:
    plain = _plain(text)
    return Decimal(plain.replace(",", ".").replace(" ", "")) if _NUMBER.fullmatch(plain) else None


def is_number(text: str) -> bool:
    return _decimal(text) is not None


def whole_number(text: str) -> int | None:
    """The number in a cell, if it is whole and can be read in only one way."""
    number = _decimal(text)
    if number is None or number != int(number) or _THOUSANDS.fullmatch(_plain(text)):
        return None
    return int(number)


def is_tiles(text: str) -> bool:
    try:
        return bool(parse_tiles(text))
    except FieldError:
        return False


def is_result(text: str) -> bool:
    return is_number(text) or is_tiles(text)


def fault_in(text: str) -> str | None:
    """Why a cell is neither a whole number nor tiles, with what to write instead."""
    plain = _plain(text)
    if whole_number(text) is not None or is_tiles(text):
        return None
    if _THOUSANDS.fullmatch(plain):
        return "which may have a decimal or a thousands separator; write it with neither"
    if is_number(text):
        return "and points are whole numbers"
    if _ACCOUNTANTS.fullmatch(plain):
        return "which may or may not be negative; write a negative number with a minus in front"
    if not plain.strip("-"):
        return "which may mean 0 or that they sat out; write 0, or leave the cell empty"
    try:
        parse_tiles(text)
    except FieldError as error:
        if re.search(r"\d", text) and text[0].isalpha():
            return f"and {error.reason}"
    return "which is neither a number nor tiles; for a player who sat out, leave the cell empty"
