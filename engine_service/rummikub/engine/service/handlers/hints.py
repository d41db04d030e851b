"""The calls that search: hints, repairs and arrangements."""

from contextlib import AbstractContextManager
from typing import Any

from rummikub.engine.bots.levels import choose_move
from rummikub.engine.contract import fields
from rummikub.engine.hints.arrangements import arrange
from rummikub.engine.hints.repairs import repair
from rummikub.engine.hints.suggestions import Suggestion
from rummikub.engine.hints.tasks import searching_for
from rummikub.engine.rules import deadline
from rummikub.engine.rules.values.moves import Position
from rummikub.engine.rules.values.tiles import bag_of
from rummikub.engine.rules.variants import judge
from rummikub.engine.rules.variants.positions import check_copies
from rummikub.engine.service.messages import writing
from rummikub.engine.service.messages.changes import write_changes
from rummikub.engine.service.messages.checked import (
    read,
    read_tiles,
)
from rummikub.engine.service.messages.reading import (
    read_language,
    read_move,
    read_position,
    read_rules,
)
from rummikub.v1 import hints_pb2

# Kept back from the caller's deadline, so that the answer arrives before it.
_MARGIN_SHARE, _LONGEST_MARGIN = 0.3, 0.1


def suggest_move(request: hints_pb2.SuggestMoveRequest) -> hints_pb2.Suggestion:
    rules = read_rules(request.rules)
    asked = fields.SuggestMoveRequest
    position = read_position(rules, read(request, asked.position))
    goal, level = read(request, asked.goal), read(request, asked.level)
    with _time_limit(read(request, asked.time_limit_ms)):
        suggestion = choose_move(rules, position, goal, level)
    response = hints_pb2.Suggestion(goes_out=suggestion.goes_out)
    _write(position, suggestion, response)
    return response


def repair_move(request: hints_pb2.RepairMoveRequest) -> hints_pb2.Repair:
    rules = read_rules(request.rules)
    asked = fields.RepairMoveRequest
    position = read_position(rules, read(request, asked.position))
    move, language = read_move(rules, request.move, "move"), read_language(request)
    limit = _time_limit(read(request, asked.time_limit_ms))
    # The verdict cannot be cut short as a search can, so it gets the longest time allowed.
    with searching_for(min(asked.time_limit_ms.max / 1000, deadline.seconds_left())):
        verdict = judge(rules, position, move)
    with limit:
        suggestion, returned = repair(rules, position, move, verdict)
    response: Any = hints_pb2.Repair()
    _write(position, suggestion, response)
    response.returned.extend(returned)
    writing.write_violations(verdict.violations, language, response)
    answer: hints_pb2.Repair = response
    return answer


def arrange_melds(request: hints_pb2.ArrangeMeldsRequest) -> hints_pb2.Arrangement:
    rules = read_rules(request.rules)
    tiles = bag_of(read_tiles(request, fields.ArrangeMeldsRequest.tiles))
    check_copies(rules, "tiles", tiles)
    with _time_limit(read(request, fields.ArrangeMeldsRequest.time_limit_ms)):
        melds, leftover, optimal = arrange(rules, tiles)
    typed: dict[str, Any] = {"complete": not leftover, "leftover": leftover, "optimal": optimal}
    response = hints_pb2.Arrangement(**typed)
    response.melds.extend(writing.meld_messages(melds))
    return response


def _time_limit(limit_ms: int) -> AbstractContextManager[None]:
    left = deadline.seconds_left()
    return searching_for(min(limit_ms / 1000, left - min(left * _MARGIN_SHARE, _LONGEST_MARGIN)))


def _write(position: Position, suggestion: Suggestion, into: Any) -> None:
    writing.write_move(suggestion.move, into.move)
    into.played.extend(suggestion.played)
    into.optimal = suggestion.optimal
    write_changes(suggestion.changes, suggestion.origins(position), into)
