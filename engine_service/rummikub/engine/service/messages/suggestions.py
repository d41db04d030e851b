"""A hint or a repair, into its message."""

from typing import Any

from rummikub.engine.hints.suggestions import Suggestion
from rummikub.engine.rules.values.moves import Position
from rummikub.engine.service.messages.changes import changes_bytes
from rummikub.engine.service.messages.writing import write_move
from rummikub.v1 import hints_pb2


def suggestion_message(position: Position, suggestion: Suggestion) -> hints_pb2.Suggestion:
    message = hints_pb2.Suggestion()
    write_suggestion(position, suggestion, message)
    return message


def write_suggestion(
    position: Position, suggestion: Suggestion, into: hints_pb2.Suggestion
) -> None:
    write_found(position, suggestion, into)
    into.goes_out = suggestion.goes_out
    if suggestion.reason:
        into.reason = suggestion.reason  # type: ignore[assignment]


def write_found(position: Position, suggestion: Suggestion, into: Any) -> None:
    """The fields that a hint and a repair share. `position` is as it was sent."""
    suggestion = suggestion.counting_empty_rows(position)
    write_move(suggestion.move, into.move)
    into.played.extend(suggestion.played)
    into.optimal = suggestion.optimal
    origins = suggestion.origins(position)
    into.MergeFromString(changes_bytes(into.CHANGES_FIELD_NUMBER, suggestion.changes, origins))
