"""The calls that judge melds and moves, and list the presets."""

from rummikub.engine.rules.deadline import keep_going
from rummikub.engine.rules.errors import BadInput, check_limit
from rummikub.engine.rules.values.editions import DESCRIPTIONS, PRESETS, STANDARD, Rules
from rummikub.engine.rules.values.meld_faults import meld_fault
from rummikub.engine.rules.values.moves import Verdict
from rummikub.engine.rules.variants import judge
from rummikub.engine.service.messages import reading, writing
from rummikub.engine.service.messages.errors import refusal_of
from rummikub.engine.service.messages.verdicts import as_field, serialised
from rummikub.v1 import moves_pb2, rules_pb2

MOST_REQUESTS = 1000
_Result = moves_pb2.BatchResult
_SABRA_PRESETS = [rules for rules in PRESETS.values() if rules.game == STANDARD.game]


def validate_meld(request: moves_pb2.ValidateMeldRequest) -> moves_pb2.ValidateMeldResponse:
    rules = reading.read_rules(request.rules)
    reading.require(request, "meld", "meld")
    meld = reading.read_one_meld(rules, request.meld, "meld")
    if not meld.readings:
        response = moves_pb2.ValidateMeldResponse()
        writing.write_violations([meld_fault(rules, meld)], response.violations)
        return response
    best = meld.readings[0]
    return moves_pb2.ValidateMeldResponse(
        valid=True,
        meld=writing.meld_message(best.tiles, best.kind),
        value=best.value,
        jokers=writing.reading_message(best).jokers,
        order=best.order,
    )


def validate_move(request: moves_pb2.ValidateMoveRequest) -> bytes:
    rules = reading.read_rules(request.rules) if request.HasField("rules") else STANDARD
    return serialised(_judge(rules, request))


def validate_batch(request: moves_pb2.ValidateBatchRequest) -> bytes:
    check_limit("requests", len(request.requests), MOST_REQUESTS, "requests")
    results = []
    for one in request.requests:
        keep_going()
        try:
            result = as_field(_Result.VERDICT_FIELD_NUMBER, validate_move(one))
        except BadInput as error:
            result = _Result(error=refusal_of(error)).SerializeToString()
        results.append(as_field(moves_pb2.ValidateBatchResponse.RESULTS_FIELD_NUMBER, result))
    return b"".join(results)


def compare_move(request: moves_pb2.CompareMoveRequest) -> moves_pb2.CompareMoveResponse:
    response = moves_pb2.CompareMoveResponse()
    errors = []
    for rules in _SABRA_PRESETS:
        result = response.results.add(preset=rules.preset)
        try:
            result.verdict.MergeFromString(serialised(_judge(rules, request)))
        except BadInput as error:
            errors.append(error)
            result.error.CopyFrom(refusal_of(error))
    if len(errors) == len(_SABRA_PRESETS):
        raise errors[0]
    response.legal_in.extend(result.preset for result in response.results if result.verdict.legal)
    return response


def list_presets(request: rules_pb2.ListPresetsRequest) -> rules_pb2.ListPresetsResponse:
    response = rules_pb2.ListPresetsResponse()
    for name, rules in PRESETS.items():
        preset = response.presets.add(name=name, description=DESCRIPTIONS[name])
        writing.write_rules(rules, preset.rules)
    return response


def _judge(
    rules: Rules, request: moves_pb2.ValidateMoveRequest | moves_pb2.CompareMoveRequest
) -> Verdict:
    position = reading.read_position(rules, request)
    return judge(rules, position, reading.read_move(rules, request.move, "move"))
