"""A player's first play: melds from the rack alone, worth `openingPoints` together."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import permutations
from typing import NamedTuple

from rummikub.engine.contract.enums import ViolationCode
from rummikub.engine.rules.plays.accounting import locate
from rummikub.engine.rules.plays.opening_as_laid import (
    best_split,
    readings_beside_some_opening,
    rest_of_turn,
)
from rummikub.engine.rules.plays.opening_search import readings_after_some_opening
from rummikub.engine.rules.plays.opening_worth import an_opening, best_worth, too_low, worth
from rummikub.engine.rules.plays.table_change import (
    Readings,
    TableChange,
    TableRule,
    blame_old_meld,
    same_meaning,
)
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.melds import Meld, Reading
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import Bag, holds
from rummikub.engine.rules.values.violations import TriedOpening, Violation


class Opening(NamedTuple):
    """The judgement of a first play."""

    value: int
    readings: Readings
    violations: list[Violation]


def new_melds_only(rules: Rules, change: TableChange) -> Opening:
    """The melds on the table stay as they are, and the others are the opening."""
    standing = _standing(change)
    readings = dict(standing.values())
    used = [
        blame_old_meld(ViolationCode.TABLE_USED_BEFORE_OPENING, index, meld)
        for index, meld in change.before.items()
        if index not in standing
    ]
    new = {index: meld for index, meld in change.after.items() if index not in readings}
    readings |= {index: meld.readings[0] for index, meld in new.items()}
    value = worth(rules, _from_the_rack(new.values(), change.played))
    # K10 K11 K12 added to an old K7 K8 K9 could have opened alone. So the one fault is that they
    # used the table, and the opening is not also called too low.
    if (best_worth(rules, change.played) if used else value) >= rules.opening_points:
        return Opening(value, readings, used)
    return Opening(value, readings, [*used, too_low(rules, value, change.played)])


def then_table(rules: Rules, change: TableChange, table_rule: TableRule) -> Opening:
    """An opening, then an ordinary play for which its melds are table melds like any other."""
    # The player's own melds may beat the best that was found in time.
    as_laid = worth(rules, _from_the_rack(change.after.values(), change.played))
    value = max(as_laid, best_worth(rules, change.played))
    judged = _each_part_alone(rules, change, table_rule, value)
    if judged.violations or not table_rule.binds(rules):
        return judged
    readings = readings_after_some_opening(rules, change, table_rule)
    if readings is not None:
        return judged._replace(readings=readings)
    opening = an_opening(rules, change.played)
    faults = table_rule.violations(rules, change.after_opening(opening))
    return judged._replace(violations=_after(opening, faults))


def new_melds_and_table(
    rules: Rules, before: Table, after: Table, change: TableChange, table_rule: TableRule
) -> Opening:
    """Some final melds are the opening, and the turn without them is an ordinary play."""
    opening = best_split(rules, after, change.played)
    value = worth(rules, opening.values())
    held_back_by = []
    if value < rules.opening_points and value < best_worth(rules, change.played):
        held_back_by = ["opening_turn"]
    judged = _each_part_alone(rules, change, table_rule, value, *held_back_by)
    if not judged.violations and table_rule.binds(rules):
        readings = readings_beside_some_opening(rules, before, after, change.played, table_rule)
        if readings is not None:
            return judged._replace(readings=readings)
        faults = table_rule.violations(rules, rest_of_turn(before, after, change.played, opening))
        return judged._replace(violations=_after(tuple(opening.values()), faults))
    as_valued = {index: meld.readings[0] for index, meld in opening.items()}
    return judged._replace(readings=judged.readings | as_valued)


def jokers_laid(before: Table, after: Table, forbidden: Bag) -> list[Violation]:
    """Points at the jokers that had to stay on the rack."""
    return [
        Violation(ViolationCode.JOKER_IN_OPENING, after[index], index, None, indexes, tiles)
        for index, indexes, tiles in locate(forbidden, after, before)
    ]


def _from_the_rack(melds: Iterable[Meld], played: Bag) -> Iterator[Meld]:
    """Those that the tiles played can make, taken in order."""
    for meld in melds:
        if holds(played, meld.bag):
            played -= meld.bag
            yield meld


def _each_part_alone(
    rules: Rules, change: TableChange, table_rule: TableRule, value: int, *options: str
) -> Opening:
    """Judges the opening's value, and the play as that of a player who has opened.

    Having to open can only rule plays out, so both must pass before the two are tried together.
    """
    low = [too_low(rules, value, change.played, *options)] if value < rules.opening_points else []
    readings = table_rule.allowed_readings(rules, change) if table_rule.binds(rules) else {}
    if readings is None:
        return Opening(value, {}, low + table_rule.violations(rules, change))
    return Opening(value, readings, low)


def _after(opening: Table, faults: list[Violation]) -> list[Violation]:
    """The faults of the rest of a turn, each with the opening that it follows."""

    def tried(fault: Violation) -> TriedOpening:
        on_a_table = fault.meld_index is not None or fault.old_meld_index is not None
        return TriedOpening(opening, None if on_a_table else opening.index(fault.meld))

    return [fault._replace(opening=tried(fault)) for fault in faults]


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
        standing |= max(pairings, key=lambda pairs: (len(pairs), -_forgone(change, pairs)))
    return standing


def _pair(change: TableChange, pairs: "zip[tuple[int, int]]") -> dict[int, tuple[int, Reading]]:
    return {
        old: (new, reading)
        for old, new in pairs
        for reading in reversed(change.after[new].readings)
        if any(same_meaning(reading, was) for was in change.before[old].readings)
    }


def _forgone(change: TableChange, pairs: dict[int, tuple[int, Reading]]) -> int:
    """What the paired melds would have added to the opening."""
    return sum(change.after[new].readings[0].value for new, _ in pairs.values())
