"""The calls that search: hints, repairs and arrangements."""

from contextlib import AbstractContextManager
from functools import cache
from typing import Any, TypeAlias

from rummikub.engine.hints.arrangements import arrange
from rummikub.engine.hints.meld_changes import MeldChange
from rummikub.engine.hints.repairs import repair
from rummikub.engine.hints.suggestions import Suggestion, suggest
from rummikub.engine.hints.tasks import Goal, Level, searching_for
from rummikub.engine.rules import deadline
from rummikub.engine.rules.errors import check_range
from rummikub.engine.rules.values.tiles import bag_of
from rummikub.engine.rules.variants import judge
from rummikub.engine.rules.variants.positions import check_copies
from rummikub.engine.service.messages import reading, writing
from rummikub.v1 import hints_pb2

DEFAULT_TIME_LIMIT_MS = 1000
LONGEST_TIME_LIMIT_MS = 10_000
# Kept back from the caller's deadline, so that the answer arrives before it.
_MARGIN_SHARE, _LONGEST_MARGIN = 0.3, 0.1

_Request: TypeAlias = (
    hints_pb2.SuggestMoveRequest | hints_pb2.RepairMoveRequest | hints_pb2.ArrangeMeldsRequest
)


def suggest_move(request: hints_pb2.SuggestMoveRequest) -> hints_pb2.Suggestion:
    rules = reading.read_rules(request.rules)
    position = reading.read_position(rules, request)
    goal = reading.read_enum(Goal, request, "goal", "goal") or Goal.MOST_TILES
    level = reading.read_enum(Level, request, "level", "level") or Level.BEST
    with _time_limit(request):
        suggestion = suggest(rules, position, goal, level)
    response = hints_pb2.Suggestion(goes_out=suggestion.goes_out)
    _write(suggestion, response)
    return response


def repair_move(request: hints_pb2.RepairMoveRequest) -> hints_pb2.Repair:
    rules = reading.read_rules(request.rules)
    position = reading.read_position(rules, request)
    move = reading.read_move(rules, request.move, "move")
    limit = _time_limit(request)
    # The verdict cannot be cut short as a search can, so it gets the longest time allowed.
    with searching_for(min(LONGEST_TIME_LIMIT_MS / 1000, deadline.seconds_left())):
        verdict = judge(rules, position, move)
    with limit:
        suggestion, returned = repair(rules, position, move, verdict)
    response: Any = hints_pb2.Repair()
    _write(suggestion, response)
    response.returned.extend(returned)
    writing.write_violations(verdict.violations, response.violations)
    answer: hints_pb2.Repair = response
    return answer


def arrange_melds(request: hints_pb2.ArrangeMeldsRequest) -> hints_pb2.Arrangement:
    rules = reading.read_rules(request.rules)
    tiles = bag_of(reading.read_tiles(request.tiles, "tiles"))
    check_copies(rules, "tiles", tiles)
    with _time_limit(request):
        melds, leftover, optimal = arrange(rules, tiles)
    fields: dict[str, Any] = {"complete": not leftover, "leftover": leftover, "optimal": optimal}
    response = hints_pb2.Arrangement(**fields)
    writing.write_melds(melds, response.melds)
    return response


def _time_limit(request: _Request) -> AbstractContextManager[None]:
    limit = DEFAULT_TIME_LIMIT_MS
    if request.HasField("time_limit_ms"):
        limit = check_range("timeLimitMs", request.time_limit_ms, 1, LONGEST_TIME_LIMIT_MS)
    left = deadline.seconds_left()
    return searching_for(min(limit / 1000, left - min(left * _MARGIN_SHARE, _LONGEST_MARGIN)))


def _write(suggestion: Suggestion, into: Any) -> None:
    writing.write_move(suggestion.move, into.move)
    into.played.extend(suggestion.played)
    into.optimal = suggestion.optimal
    into.changes.extend(map(_change_message, suggestion.changes))


@cache
def _change_message(change: MeldChange) -> hints_pb2.MeldChange:
    status, old_meld_index = change
    number = hints_pb2.MeldChange.Status.Value(status.name)
    return hints_pb2.MeldChange(status=number, old_meld_index=old_meld_index)
