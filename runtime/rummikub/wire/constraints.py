"""What the protos' options say of a field: see constraints.proto."""

from functools import cache
from typing import Any

from rummikub.v1 import constraints_pb2
from rummikub.v1.constraints_pb2 import Constraints
from rummikub.wire.routes import SERVICE

_NOT_SHARED = ("required", "always_set", "games", "since_format", "later_values")


def field_named(name: str) -> Any:
    """The descriptor of a field such as `Position.table`."""
    return SERVICE.file.pool.FindFieldByName(f"{SERVICE.file.package}.{name}")


@cache
def constraints_of(field: Any) -> Constraints:
    """A field's own constraints, with the bounds of any field that it is `like`."""
    own = field.GetOptions().Extensions[constraints_pb2.constraints]
    merged = Constraints()
    if own.like:
        merged.CopyFrom(constraints_of(field_named(own.like)))
        for name in _NOT_SHARED:
            merged.ClearField(name)  # type: ignore[arg-type]
    merged.MergeFrom(own)
    return merged


def is_always_written(field: Any) -> bool:
    """Whether every answer that holds a field's message has the field."""
    constraints = constraints_of(field)
    return not field.has_presence or constraints.required or constraints.always_set


def games_in_words(field: Any) -> str:
    """Such as "Sabra and American". It is empty for a field that every game has."""
    return " and ".join(game.title() for game in constraints_of(field).games)
