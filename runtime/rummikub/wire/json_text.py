# cython: language_level=3, annotation_typing=False
"""A request's JSON text, read strictly."""

import json
import re
from itertools import accumulate
from typing import Any

import orjson

from rummikub.wire import gil, limits
from rummikub.wire.errors import CallError, FieldError, clip

MAX_NESTING = limits.MAX_NESTING  # json_text.pxd makes this one a C number
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_ALL_BUT_BRACKETS = re.compile(r'[^][{}"]+|"[^"\\]*(?:\\.[^"\\]*)*"?')  # a string may be cut off
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}


def loads(body: bytes) -> object:
    """Raises CallError for malformed text, a key given twice, or nesting past the limit."""
    if body.startswith(_BYTE_ORDER_MARK):
        body = body[len(_BYTE_ORDER_MARK) :]
    try:
        value = orjson.loads(body)
    except orjson.JSONDecodeError:
        return _load_slowly(body)
    # orjson keeps the last of two equal keys. Every key has its colon, so if as many keys were
    # kept as the text has colons, none was lost.
    if _count_keys([value], 0) == body.count(b":"):
        return value
    return _load_slowly(body)


def check_nesting(text: str) -> None:
    """Raises CallError for nesting past the limit, without parsing the text."""
    brackets = _ALL_BUT_BRACKETS.sub("", text)
    if max(accumulate(_DEPTH_CHANGE[each] for each in brackets), default=0) > MAX_NESTING:
        raise _too_deep() from None


def _count_keys(items: Any, depth: int) -> int:
    if depth > MAX_NESTING:
        raise _too_deep()
    keys = 0
    for item in items:
        if type(item) is list:
            keys += _count_keys(item, depth + 1)
        elif type(item) is dict:
            keys += len(item) + _count_keys(item.values(), depth + 1)
    return keys


def _too_deep() -> CallError:
    return CallError("LIMIT_EXCEEDED", f"the request is nested past the limit of {MAX_NESTING}")


def _load_slowly(body: bytes) -> object:
    """Finds the fault. It lets NaN and lone surrogates by, for the codec to refuse by field."""
    try:
        pairs = json.loads(body.decode(), object_pairs_hook=tuple, parse_int=_integer)
    except RecursionError:
        raise _too_deep() from None
    except UnicodeDecodeError as error:
        reason = f"it is not UTF-8 at byte {error.start:,}"
    except json.JSONDecodeError as error:
        # The depth at which the parser runs out of stack depends on the version of Python.
        check_nesting(error.doc[: error.pos])
        where = f"line {error.lineno:,}, column {error.colno:,}"
        reason = f"{error.msg.removesuffix(' at')} at {where}" if body.strip() else "it is empty"
    else:
        return _without_repeats(pairs, 1)
    raise CallError("MALFORMED_REQUEST", f"the request is not JSON: {reason}")


def _integer(digits: str) -> int | float:
    """A very long one is read as a float, since `int` refuses thousands of digits."""
    return int(digits) if len(digits) < 20 else float(digits)


def _without_repeats(value: Any, depth: int) -> object:
    """Objects arrive as tuples of pairs, and leave as dicts."""
    if not isinstance(value, (tuple, list)):
        return value
    if depth > MAX_NESTING:
        raise _too_deep()
    gil.share()
    if isinstance(value, list):
        items = []
        for item in value:
            try:
                items.append(_without_repeats(item, depth + 1))
            except FieldError as error:
                raise error.under(f"[{len(items)}]") from None
        return items
    members = {}
    for key, item in value:
        if key in members:
            raise FieldError("DUPLICATE_FIELD", "is given twice", clip(key))
        try:
            members[key] = _without_repeats(item, depth + 1)
        except FieldError as error:
            raise error.under(clip(key)) from None
    return members
