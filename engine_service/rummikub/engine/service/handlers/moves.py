"""The calls that judge melds and moves."""

from collections.abc import Iterator
from typing import Any

from rummikub.engine.contract import fields
from rummikub.engine.hints.rule_changes import changes_that_allow
from rummikub.engine.rules.errors import RequestError, check_items, within
from rummikub.engine.rules.values.editions import CLASSIC, PRESETS, Rules, option_text, resolve_new
from rummikub.engine.rules.values.meld_faults import meld_fault
from rummikub.engine.rules.variants import judge
from rummikub.engine.rules.variants.positions import check_copies
from rummikub.engine.rules.wording.languages import ENGLISH, Language
from rummikub.engine.service.handlers.work_limits import share_work
from rummikub.engine.service.messages import writing
from rummikub.engine.service.messages.checked import read
from rummikub.engine.service.messages.errors import error_message
from rummikub.engine.service.messages.pieces import as_field
from rummikub.engine.service.messages.reading import (
    options_given,
    read_language,
    read_move,
    read_one_meld,
    read_position,
    read_rules,
)
from rummikub.engine.service.messages.request_types import RawMessage
from rummikub.engine.service.messages.verdicts import serialised
from rummikub.engine.service.messages.views import bare_position, read_start
from rummikub.v1 import moves_pb2

_Result = moves_pb2.BatchResult
_RESULTS = moves_pb2.ValidateBatchResponse.RESULTS_FIELD_NUMBER
_SABRA_PRESETS = [rules for rules in PRESETS.values() if rules.game == CLASSIC.game]


def validate_meld(request: moves_pb2.ValidateMeldRequest) -> moves_pb2.ValidateMeldResponse:
    rules, language = read_rules(request.rules), read_language(request)
    message = read(request, fields.ValidateMeldRequest.meld)
    with within("meld"):
        meld = read_one_meld(rules, message)
        check_copies(rules, "", meld.bag)
    if not meld.readings:
        response = moves_pb2.ValidateMeldResponse()
        writing.write_violations([meld_fault(rules, meld)], language, response)
        return response
    best = meld.readings[0]
    return moves_pb2.ValidateMeldResponse(
        valid=True,
        meld=writing.meld_message(best.tiles, best.kind),
        value=best.value,
        jokers=writing.reading_message(best).jokers,
        order=best.order,
    )


def validate_move(request: RawMessage, language: Language = ENGLISH) -> bytes:
    """`language` is for a request that gives none."""
    rules, position, *_ = read_start(request)
    move = read_move(rules, request.move, "move")
    if request.language:
        language = read_language(request)
    return serialised(judge(rules, position, move), language)


def validate_batch(request: RawMessage) -> bytes:
    check_items(fields.ValidateBatchRequest.requests, len(request.requests), "requests")
    language = read_language(request)

    def result_of(one: RawMessage) -> bytes:
        try:
            verdict = validate_move(one, language)
        except RequestError as error:
            return _failure(error)
        return as_field(_RESULTS, as_field(_Result.VERDICT_FIELD_NUMBER, verdict))

    return b"".join(share_work(request.requests[:], result_of, _failure))


def _failure(error: RequestError) -> bytes:
    return as_field(_RESULTS, _Result(error=error_message(error)).SerializeToString())


def compare_move(request: RawMessage) -> moves_pb2.CompareMoveResponse:
    """A move's verdict under each Sabra preset and the caller's rules, and what would allow it."""
    response = moves_pb2.CompareMoveResponse()
    start: RawMessage = request.view if request.HasField("view") else request
    # A bare position that these rules cannot hold may be fine under others, so it is read later.
    rules = read_rules(start.rules, resolve_new) if start is request else read_start(request).rules
    language, position = read_language(request), bare_position(start)
    results: list[Any] = [response.results.add(preset=each.preset) for each in _SABRA_PRESETS]
    errors = []
    for edition, result in zip([*_SABRA_PRESETS, rules], [*results, response], strict=True):
        try:
            result.verdict.MergeFromString(_verdict(edition, position, request.move, language))
        except RequestError as error:
            errors.append(error)
            result.error.CopyFrom(error_message(error))
    response.legal_in.extend(result.preset for result in results if result.verdict.legal)
    none_judged = len(errors) > len(results)
    # A caller who sends no rules asks about the presets, and expects an error if they all fail.
    if not response.verdict.legal and (start.HasField("rules") or not none_judged):
        response.would_allow.extend(_rule_changes(rules, start, request.move))
    if none_judged and not response.would_allow:
        raise errors[-1]
    return response


def _rule_changes(
    rules: Rules, start: RawMessage, sent: RawMessage
) -> Iterator[moves_pb2.RuleChange]:
    """`start` is the message that has the position and its rules: the request, or its view."""
    position = read_position(rules, start.position, checked=False)
    move = read_move(rules, sent, "move")
    for option, value in changes_that_allow(options_given(start.rules), position, move):
        change = moves_pb2.RuleChange(option=option.json_name, value=option_text(value))
        change.rules.MergeFromString(start.rules.SerializeToString())
        setattr(change.rules, option.name, value)
        yield change


def _verdict(rules: Rules, position: RawMessage, move: RawMessage, language: Language) -> bytes:
    verdict = judge(rules, read_position(rules, position), read_move(rules, move, "move"))
    return serialised(verdict, language)
