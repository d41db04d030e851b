"""The protos' constraints as JSON Schema keywords, and in words where it has no keyword."""

from typing import Any

from rummikub.wire.comments import comment
from rummikub.wire.constraints import constraints_of, games_in_words

Schema = dict[str, Any]

_OF_A_LIST = {"min_items": "minItems", "max_items": "maxItems"}
_OF_A_VALUE = {
    "min": "minimum",
    "max": "maximum",
    "min_length": "minLength",
    "max_length": "maxLength",
    "max_bytes": "maxLength",  # no character is less than a byte
}


def list_bounds(field: Any) -> Schema:
    return _keywords(field, _OF_A_LIST)


def value_bounds(field: Any) -> Schema:
    """The bounds of a field's one value, or of each item of its list."""
    return _keywords(field, _OF_A_VALUE)


def _keywords(field: Any, names: dict[str, str]) -> Schema:
    given = constraints_of(field).ListFields()
    return {names[bound.name]: value for bound, value in given if bound.name in names}


def description(field: Any, *, is_sent: bool) -> str:
    """A field's comment, and those of its constraints that are given in words.

    The default is among them: as a keyword, generated clients would send it over a preset. So
    is the limit of a list that no request sends, which a later release may raise.
    """
    constraints = constraints_of(field)
    sentences = (
        comment(field.full_name),
        constraints.games and f"Only in {games_in_words(field)}.",
        not is_sent and constraints.max_items and f"At most {constraints.max_items:,} items.",
        constraints.max_tiles and f"At most {constraints.max_tiles:,} tiles in all.",
        constraints.max_bytes and f"At most {constraints.max_bytes:,} bytes.",
        constraints.default and f"The default is `{constraints.default}`.",
    )
    return " ".join(sentence for sentence in sentences if isinstance(sentence, str) and sentence)


def range_in_words(field: Any) -> str:
    """Such as "From 2 to 8.". It is empty for a field that is no number, or has no range."""
    constraints = constraints_of(field)
    if not constraints.HasField("max"):
        return ""
    return f"{'Each from' if field.is_repeated else 'From'} {constraints.min} to {constraints.max}."
