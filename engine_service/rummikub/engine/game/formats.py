"""Which options a stored game, a deal and a commitment hold.

Format 1 holds each of its options always. A later option is held only by a game that uses it, so
that every other game is stored, and committed to, exactly as before the option existed. The same
goes for a later value of an old option: only a game that uses it has the later format.
"""

from functools import lru_cache
from typing import Any

from rummikub.engine.contract import fields
from rummikub.engine.contract.field import Field
from rummikub.engine.rules.values.editions import OPTIONS, Rules

NEWEST_FORMAT = fields.Game.format_version.max
FIRST_OPTIONS = [option for option in OPTIONS.values() if option.since_format == 1]
_LATER_OPTIONS = sorted(
    (option for option in OPTIONS.values() if option.since_format > 1),
    key=lambda option: option.json_name,
)
_LATER_VALUES = [(option, later) for option in OPTIONS.values() for later in option.later_values]


def later_options(rules: Rules) -> list[Field[Any]]:
    """Those that the rules use, which is to set them to other than their default. By name."""
    return [option for option in _LATER_OPTIONS if getattr(rules, option.name) != option.default]


def stored_options(rules: Rules) -> list[Field[Any]]:
    return [option for option in FIRST_OPTIONS if rules.game in option.games] + later_options(rules)


@lru_cache(maxsize=256)
def format_version(rules: Rules) -> int:
    """The oldest format that can hold a game with these rules."""
    formats = [option.since_format for option in later_options(rules)]
    for option, later in _LATER_VALUES:
        if getattr(rules, option.name) == later.value:
            formats.append(later.since_format)
    return max(formats, default=1)
