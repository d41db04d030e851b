"""Single JSON values and keys, checked and refused by name."""

import difflib
import re

from rummikub.wire.errors import FieldError, clip, describe

_INT32 = range(-(2**31), 2**31)
_DIGITS = re.compile(r"-?[0-9]{1,18}")


def boolean(value: object) -> bool:
    if not isinstance(value, bool):
        raise FieldError("INVALID_VALUE", f"must be true or false, not {describe(value)}")
    return value


def integer(value: object) -> int:
    """As in proto3 JSON, a whole number may also be written 30.0 or "30"."""
    number = int(value) if isinstance(value, str) and _DIGITS.fullmatch(value) else value
    if isinstance(number, int | float) and not isinstance(number, bool):
        if number < _INT32.start or number >= _INT32.stop:
            raise FieldError("OUT_OF_RANGE", f"{describe(value)} is far out of range")
        if number % 1 == 0:
            return int(number)
    raise FieldError("INVALID_VALUE", f"must be a whole number, not {describe(value)}")


def text(value: object) -> bytes:
    if not isinstance(value, str):
        raise FieldError("INVALID_VALUE", f"must be a string, not {describe(value)}")
    try:
        return value.encode()
    except UnicodeEncodeError:
        raise FieldError("INVALID_VALUE", "is not valid Unicode: it has a lone surrogate") from None


def enum(value: object, numbers: dict[str, int]) -> int:
    """As in proto3 JSON, a value may be given by its name or by its number."""
    if isinstance(value, str) and value.isascii():
        number = numbers.get(value.upper())
        if number is not None:
            return number
    elif type(value) in (int, float) and value in numbers.values():
        return integer(value)
    names = ", ".join(name for name, number in numbers.items() if number)
    raise FieldError("INVALID_VALUE", f"must be one of {names}, not {describe(value)}")


def unknown_field(key: object, known: list[str]) -> FieldError:
    name = clip(str(key)) or '""'
    folded = {field.lower(): field for field in known}
    nearest = difflib.get_close_matches(name.lower().replace("_", ""), folded, n=1)
    if nearest:
        advice = f"did you mean {folded[nearest[0]]}?"
    else:
        advice = f"the fields here are {', '.join(known)}" if known else "there are none here"
    return FieldError("UNKNOWN_FIELD", f"is not a known field; {advice}", name)
