"""A player's first play: melds from the rack alone, worth `openingPoints` together."""

from collections import Counter
from itertools import accumulate, permutations
from typing import NamedTuple

from rummikub.engine.contract.enums import ViolationCode
from rummikub.engine.rules.plays.melding import best_melds, meld_value
from rummikub.engine.rules.plays.opening_search import readings_after_some_opening
from rummikub.engine.rules.plays.table_change import (
    Readings,
    TableChange,
    TableRule,
    blame_old_meld,
    same_meaning,
)
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.melds import Reading
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import Tile, holds, tiles_in
from rummikub.engine.rules.values.violations import Violation


class Opening(NamedTuple):
    value: int
    readings: Readings
    violations: list[Violation]


def new_melds_only(rules: Rules, change: TableChange) -> Opening:
    """The melds on the table stay as they are, and the others are the opening."""
    standing = _standing(change)
    readings = dict(standing.values())
    used = [
        blame_old_meld(
            ViolationCode.TABLE_USED_BEFORE_OPENING,
            f"{meld} must stay as it is until the turn after the opening",
            index,
            meld,
        )
        for index, meld in change.before.items()
        if index not in standing
    ]
    value, from_rack = 0, change.played
    for index, meld in change.after.items():
        if index not in readings:
            readings[index] = meld.readings[0]
            if holds(from_rack, meld.bag):
                value, from_rack = value + readings[index].value, from_rack - meld.bag
    # K10 K11 K12 added to an old K7 K8 K9 could have opened alone. So the one fault is that they
    # used the table, and the opening is not also called too low.
    enough = meld_value(rules, tiles_in(change.played)) if used else value
    return Opening(value, readings, used + _too_low(rules, value) * (enough < rules.opening_points))


def then_table(rules: Rules, change: TableChange, table_rule: TableRule) -> Opening:
    """An opening, then an ordinary play for which its melds are table melds like any other."""
    played = tiles_in(change.played)
    value = meld_value(rules, played)
    too_low = _too_low(rules, value) * (value < rules.opening_points)
    if not table_rule.binds(rules):
        return Opening(value, {}, too_low)
    # Having to open can only rule plays out, so this must be legal for a player who has opened.
    readings = table_rule.allowed_readings(rules, change)
    if readings is None:
        return Opening(value, {}, too_low + table_rule.violations(rules, change))
    if too_low:
        return Opening(value, readings, too_low)
    opened = readings_after_some_opening(rules, change, table_rule)
    if opened is not None:
        return Opening(value, opened, [])
    opening = _an_opening(rules, played)
    context = f"no opening leaves this play legal: after {', '.join(map(str, opening))},"
    faults = table_rule.violations(rules, change.after_opening(opening))
    return Opening(value, readings, [f._replace(message=f"{context} {f.message}") for f in faults])


def _an_opening(rules: Rules, tiles: tuple[Tile, ...]) -> Table:
    melds = sorted(best_melds(rules, tiles), key=lambda meld: -meld.readings[0].value)
    worth = accumulate(meld.readings[0].value for meld in melds)
    return tuple(melds[: 1 + sum(total < rules.opening_points for total in worth)])


def _too_low(rules: Rules, value: int) -> list[Violation]:
    message = f"the opening is worth {value} of the {rules.opening_points} needed"
    return [
        Violation(
            ViolationCode.OPENING_TOO_LOW, message, required=rules.opening_points, actual=value
        )
    ]


def _standing(change: TableChange) -> dict[int, tuple[int, Reading]]:
    """For each old meld that still stands: the final meld it is, and how that must be read."""
    standing: dict[int, tuple[int, Reading]] = {}
    # Only melds with jokers are left to pair, so there are at most four of them.
    for bag in Counter(meld.bag for meld in change.before.values() if meld.jokers):
        olds = [index for index, meld in change.before.items() if meld.bag == bag]
        news = [index for index, meld in change.after.items() if meld.bag == bag]
        pairings = (
            _pair(change, zip(old_order, new_order, strict=False))
            for old_order in permutations(olds)
            for new_order in permutations(news)
        )
        standing |= max(pairings, key=lambda pairs: (len(pairs), -_worth(change, pairs)))
    return standing


def _pair(change: TableChange, pairs: "zip[tuple[int, int]]") -> dict[int, tuple[int, Reading]]:
    return {
        old: (new, reading)
        for old, new in pairs
        for reading in reversed(change.after[new].readings)
        if any(same_meaning(reading, was) for was in change.before[old].readings)
    }


def _worth(change: TableChange, pairs: dict[int, tuple[int, Reading]]) -> int:
    """What the paired melds would have added to the opening."""
    return sum(change.after[new].readings[0].value for new, _ in pairs.values())
