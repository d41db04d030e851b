"""Laying tiles on the table, as far as the three games agree on it."""

from collections.abc import Iterable
from typing import NamedTuple

from rummikub.engine.contract.enums import OpeningTurn, ViolationCode
from rummikub.engine.rules.plays import opening
from rummikub.engine.rules.plays.accounting import account
from rummikub.engine.rules.plays.opening_as_laid import best_split
from rummikub.engine.rules.plays.opening_worth import best_worth, playable, worth
from rummikub.engine.rules.plays.table_change import (
    Readings,
    TableChange,
    TableRule,
    change_between,
    readings_by_habit,
)
from rummikub.engine.rules.values.editions import LARGEST_BOX, Rules
from rummikub.engine.rules.values.meld_faults import meld_fault
from rummikub.engine.rules.values.melds import Meld, Reading, table_bag
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import Bag, holds, without
from rummikub.engine.rules.values.violations import Violation


class Laying(NamedTuple):
    """The judgement of a laying. `readings` has one for each final row, or None if no meld."""

    violations: list[Violation]
    readings: tuple[Reading | None, ...]
    played: Bag
    opening_value: int | None

    @property
    def table(self) -> Table:
        return tuple([reading.laid for reading in self.readings if reading])


def judge_laying(
    rules: Rules, before: Table, after: Table, rack: Bag, table_rule: TableRule, opened: bool
) -> Laying:
    """Judges only the table before and after, since a turn may pass through anything."""
    invalid = [
        (index, meld) for index, meld in enumerate(after) if not meld.readings and meld.tiles
    ]
    on_table, played, removed, violations = account(before, after, rack)
    if invalid:
        violations[:0] = [meld_fault(rules, meld)._replace(meld_index=i) for i, meld in invalid]
    chosen: Readings = {}
    opening_value = None if opened else 0
    opens = bool(played) and not opened
    # A table with five jokers, say, is already illegal, and is more than the searches can hold.
    absurd = violations and not holds(LARGEST_BOX, table_bag(after) + removed)
    if not absurd and (opens or table_rule.may_object(rules, before, after)):
        change = change_between(before, after, played, on_table)
        # Tiles that left the table, or lie in an invalid meld, have their violation already. The
        # old melds that they may have come from are not blamed for them as well.
        misplaced = removed + sum([meld.bag for _, meld in invalid])
        if opens:
            opening_value, chosen, faults = _judge_opening(
                rules, before, after, change, table_rule, misplaced
            )
            if forbidden := played - playable(rules, played):
                violations += opening.jokers_laid(before, after, forbidden)
                # K10 K11 K12 J opens once its joker is taken back, so it is not also too low.
                if best_worth(rules, played) >= rules.opening_points:
                    faults = [f for f in faults if f.code != ViolationCode.OPENING_TOO_LOW]
        else:
            chosen, faults = _judge_change(rules, change, table_rule, misplaced)
        violations += faults
    return Laying(violations, choose_readings(before, after, chosen), played, opening_value)


def allows(
    rules: Rules, before: Table, after: Table, rack: Bag, table_rule: TableRule, opened: bool
) -> bool:
    """Whether `judge_laying` finds no fault. A search asks this, since blame is slow to place."""
    silent = _Unexplained(table_rule)
    return not judge_laying(rules, before, after, rack, silent, opened).violations


class _Unexplained:
    """A table rule that objects without working out why: its one violation is only a refusal."""

    def __init__(self, rule: TableRule) -> None:
        self.binds, self.may_object = rule.binds, rule.may_object
        self.needs_rack_replacements = rule.needs_rack_replacements
        self.allowed_readings, self.opening_plans = rule.allowed_readings, rule.opening_plans

    def violations(self, rules: Rules, change: TableChange) -> list[Violation]:
        return [Violation(ViolationCode.TABLE_REARRANGED, meld_index=0)]


def choose_readings(before: Table, after: Table, chosen: Readings) -> tuple[Reading | None, ...]:
    """The readings that a rule chose, and for the other melds their usual one."""
    readings = [
        (next(iter(readings_by_habit(meld, before))) if meld.jokers else meld.readings[0])
        if meld.readings
        else None
        for meld in after
    ]
    for index, reading in chosen.items():
        readings[index] = reading
    return tuple(readings)


def as_laid(table: Iterable[Meld]) -> Table:
    """Valid melds as they usually read, each in order and with its kind."""
    return tuple([meld.readings[0].laid for meld in table if meld.tiles])


def _judge_change(
    rules: Rules, change: TableChange, table_rule: TableRule, misplaced: Bag
) -> tuple[Readings, list[Violation]]:
    if not table_rule.binds(rules):
        return {}, []
    if misplaced:
        change = _clear_of(change, misplaced)
    readings = table_rule.allowed_readings(rules, change)
    return ({}, table_rule.violations(rules, change)) if readings is None else (readings, [])


def _judge_opening(
    rules: Rules,
    before: Table,
    after: Table,
    change: TableChange,
    table_rule: TableRule,
    misplaced: Bag,
) -> tuple[int, Readings, list[Violation]]:
    """An opening's value, readings and faults, by the edition's `openingTurn`.

    `misplaced` are the tiles that left the table or lie in an invalid meld.
    """
    if rules.opening_turn == OpeningTurn.NEW_MELDS_ONLY:
        value, readings, faults = opening.new_melds_only(rules, change)
        if misplaced:
            clear = _clear_of(change, misplaced).before
            used = ViolationCode.TABLE_USED_BEFORE_OPENING
            faults = [f for f in faults if f.code == used and f.old_meld_index in clear]
        return value, readings, faults
    if rules.opening_turn == OpeningTurn.THEN_TABLE:
        if not misplaced:
            return opening.then_table(rules, change, table_rule)
        value = best_worth(rules, change.played)
    else:
        if not misplaced:
            return opening.new_melds_and_table(rules, before, after, change, table_rule)
        value = worth(rules, best_split(rules, after, change.played).values())
    return value, *_judge_change(rules, change, table_rule, misplaced)


def _clear_of(change: TableChange, misplaced: Bag) -> TableChange:
    """The change less the old melds that the misplaced tiles may have come from."""
    before = {i: old for i, old in change.before.items() if without(old.bag, misplaced) == old.bag}
    return change._replace(before=before)
