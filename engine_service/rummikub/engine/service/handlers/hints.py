"""The calls that search: hints, repairs and arrangements."""

from typing import Any

from rummikub.engine.bots.choices import choose_within
from rummikub.engine.contract import fields
from rummikub.engine.hints.alternatives import alternatives
from rummikub.engine.hints.arrangements import arrange
from rummikub.engine.hints.repairs import repair
from rummikub.engine.rules.errors import check_game_has, within
from rummikub.engine.rules.values.tiles import bag_of
from rummikub.engine.rules.variants import judge
from rummikub.engine.rules.variants.positions import check_copies
from rummikub.engine.service.handlers.time_limits import time_limit
from rummikub.engine.service.handlers.work_limits import judging_for_a_search
from rummikub.engine.service.messages import writing
from rummikub.engine.service.messages.checked import read, read_tiles
from rummikub.engine.service.messages.demands import read_demands
from rummikub.engine.service.messages.reading import (
    read_language,
    read_move,
    read_rules,
)
from rummikub.engine.service.messages.request_types import RawMessage
from rummikub.engine.service.messages.suggestions import (
    suggestion_message,
    write_found,
    write_suggestion,
)
from rummikub.engine.service.messages.views import read_start
from rummikub.v1 import hints_pb2


def suggest_move(request: RawMessage) -> hints_pb2.Suggestion:
    asked = fields.SuggestMoveRequest
    view = read_start(request)
    sent = view.position
    view = view._replace(position=sent.without_empty_rows())
    goal, level = read(request, asked.goal), read(request, asked.level)
    demands, wanted = read_demands(request, view), read(request, asked.alternatives)
    if wanted:
        check_game_has(asked.alternatives, view.rules.game)
    limit = time_limit(read(request, asked.time_limit_ms))
    with within("view" if view.players else ""), limit:
        suggestion = choose_within(view, goal, level, demands)
        if wanted:
            others = alternatives(view.rules, view.position, goal, demands, suggestion, wanted)
    response = suggestion_message(sent, suggestion)
    if wanted:
        for other in others.plays:
            write_suggestion(sent, other, response.alternatives.add())
        response.alternatives_proved = others.proved
        response.optimal &= others.proved
    return response


def repair_move(request: RawMessage) -> hints_pb2.Repair:
    rules, position, *_ = read_start(request)
    move, language = read_move(rules, request.move, "move"), read_language(request)
    limit_ms = read(request, fields.RepairMoveRequest.time_limit_ms)
    with judging_for_a_search("move"):
        verdict = judge(rules, position, move)
    with time_limit(limit_ms):
        suggestion, returned = repair(rules, position.without_empty_rows(), move, verdict)
    response: Any = hints_pb2.Repair()
    write_found(position, suggestion, response)
    response.returned.extend(returned)
    writing.write_violations(verdict.violations, language, response)
    answer: hints_pb2.Repair = response
    return answer


def arrange_melds(request: hints_pb2.ArrangeMeldsRequest) -> hints_pb2.Arrangement:
    rules = read_rules(request.rules)
    tiles = bag_of(read_tiles(request, fields.ArrangeMeldsRequest.tiles))
    check_copies(rules, "tiles", tiles)
    with time_limit(read(request, fields.ArrangeMeldsRequest.time_limit_ms)):
        melds, leftover, optimal = arrange(rules, tiles)
    typed: dict[str, Any] = {"complete": not leftover, "leftover": leftover, "optimal": optimal}
    response = hints_pb2.Arrangement(**typed)
    response.melds.extend(writing.meld_messages(melds))
    return response
