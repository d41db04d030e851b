"""Editions."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from rummikub._models.base import Model
from rummikub._models.options import Rules
from rummikub.v1 import rules_pb2

RulesLike: TypeAlias = Rules | str | Mapping[str, Any]


def as_rules(rules: RulesLike | None) -> object:
    return {"preset": rules} if isinstance(rules, str) else rules


class Preset(Model, of=rules_pb2.Preset):
    """A named edition, with every option of its game filled in."""

    name: str
    description: str
    rules: Rules
