"""The hash that lets players check a deal afterwards.

docs/games.md defines it for other languages. Published commitments depend on every detail here.
"""

from collections.abc import Iterator
from enum import Enum

from rummikub.engine.contract import fields
from rummikub.engine.game.chance import digest
from rummikub.engine.game.dealing import Deal
from rummikub.engine.game.formats import FIRST_OPTIONS, later_options

_HAND_FIELDS = ("name", "shape", "meld_count", "color_count", "numbers", "max_total", "points")


def commitment(deal: Deal) -> str:
    return digest("commitment", *map(_text, _committed(deal))).hex()


def _committed(deal: Deal) -> Iterator[object]:
    rules = deal.rules
    yield from (deal.seed, deal.player_count, deal.first_seat)
    for option in FIRST_OPTIONS:
        if option is not fields.Rules.closed_hands:
            yield getattr(rules, option.name) if rules.game in option.games else None
    for hand in rules.closed_hands:
        yield from (getattr(hand, field) for field in _HAND_FIELDS)
    for option in later_options(rules):
        yield from (option.json_name, getattr(rules, option.name))


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "true" if value else "false"
        case Enum():
            return value.name
        case tuple():
            return ",".join(map(str, value))
    return str(value)
