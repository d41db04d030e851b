"""Engine values from tile notation: `melds` are split by commas, and may start with a kind."""

from rummikub.engine.contract.enums import MeldKind
from rummikub.engine.rules.values.editions import resolve
from rummikub.engine.rules.values.melds import read_meld
from rummikub.engine.rules.values.moves import Play, Position
from rummikub.engine.rules.values.tiles import NAMES
from rummikub.engine.rules.variants import judge
from rummikub.engine.rules.variants.positions import check_position


def edition(preset="standard", **options):
    return resolve({"preset": preset, **options})


def tile(name):
    return NAMES.index(name) if name else None


def tiles(text):
    return tuple(map(tile, text.split()))


def meld(rules, text):
    kind, _, names = text.rpartition(":")
    return read_meld(rules, tiles(names), MeldKind[kind.strip()] if kind else None)


def melds(rules, text):
    return tuple(meld(rules, part) for part in text.split(",")) if text else ()


def position(rules, table, rack, opened=True, **more):
    made = Position(melds(rules, table), tiles(rack), opened, **more)
    check_position(rules, made)
    return made


def play(rules, table, rack, after, opened=True, take=None, discard="", **more):
    before = position(rules, table, rack, opened, **more)
    return judge(rules, before, Play(melds(rules, after), take, tile(discard)))


def codes(verdict):
    return [violation.code.name for violation in verdict.violations]
