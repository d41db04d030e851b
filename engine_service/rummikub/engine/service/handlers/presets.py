"""The call that lists the presets."""

from rummikub.engine.rules.values.editions import DESCRIPTIONS, PRESETS
from rummikub.engine.service.messages import writing
from rummikub.v1 import rules_pb2


def list_presets(request: rules_pb2.ListPresetsRequest) -> rules_pb2.ListPresetsResponse:
    response = rules_pb2.ListPresetsResponse()
    for name, rules in PRESETS.items():
        preset = response.presets.add(name=name, description=DESCRIPTIONS[name])
        writing.write_rules(rules, preset.rules)
    return response
