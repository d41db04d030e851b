"""Melds that stay whole: their tiles lie together, in their places, inside one final meld.

R4 R5 R6 stays whole in R3 R4 R5 R6 R7, and not in R2 R3 R4 beside R5 R6 R7. In the games with
discards every meld must, and this module is their `TableRule`.
"""

from collections.abc import Iterator
from itertools import accumulate, combinations
from operator import or_
from typing import NamedTuple, TypeAlias

from rummikub.engine.contract.enums import MeldKind, ViolationCode
from rummikub.engine.rules.deadline import check_deadline
from rummikub.engine.rules.plays.table_change import (
    OpeningPlan,
    Readings,
    TableChange,
    blame_old_meld,
)
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.melds import Meld, Reading
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import JOKER, holds
from rummikub.engine.rules.values.violations import Violation

# A set of places on the final table, one bit for each.
TablePlaces: TypeAlias = int
_BITS_TO_A_MELD = 16


def table_place(meld_index: int, place: int) -> TablePlaces:
    return 1 << _BITS_TO_A_MELD * meld_index + place


class Occurrence(NamedTuple):
    """Where an old meld may lie whole within a final one, as a substring occurs in a string.

    R4 R5 J covers three places of R3 R4 R5 R6, R6 replacing J.
    """

    meld_index: int
    covered: TablePlaces
    replaced: tuple[int, ...]  # its places at which a joker has given way to the tile it meant


def occurrences(old: Reading, finals: Readings) -> Iterator[Occurrence]:
    """Each way in which an old meld lies whole within a final one."""
    for index, final in finals.items():
        if final.kind != old.kind or not holds(final.face_bag, old.face_bag):
            continue
        places = _places(old, final)
        pairs = [(was, final.tiles[place]) for was, place in zip(old.tiles, places, strict=False)]
        if pairs and all(was in (now, JOKER) for was, now in pairs):
            covered = sum(table_place(index, place) for place in places)
            replaced = tuple(i for i, (was, now) in enumerate(pairs) if was != now)
            yield Occurrence(index, covered, replaced)


def _places(old: Reading, final: Reading) -> list[int]:
    if old.kind == MeldKind.GROUP:
        return [final.faces.index(face) for face in old.faces]
    # The run is found by its second tile, since a first tile of R1 is at both ends of R1 to R13 R1.
    start = final.faces.index(old.faces[1]) - 1
    places = range(start, start + len(old.faces))
    return list(places) if start >= 0 and final.faces[start : places.stop] == old.faces else []


def _occurrences_of(meld: Meld, finals: Readings) -> list[Occurrence]:
    return [occurrence for reading in meld.readings for occurrence in occurrences(reading, finals)]


def _all_fit(choices: list[list[Occurrence]], taken: TablePlaces = 0) -> bool:
    """Whether each meld can have one of its occurrences, no two sharing a tile."""
    # Only the places that a later meld could want are remembered, which keeps unrelated parts of
    # the table from multiplying each other's cases.
    wanted = [0, *accumulate(map(_union, reversed(choices)), or_)]
    cases = {taken}
    for of_one_meld in choices:
        check_deadline(steps=10 + len(cases))
        wanted.pop()
        cases = {
            (case | occurrence.covered) & wanted[-1]
            for case in cases
            for occurrence in of_one_meld
            if not case & occurrence.covered
        }
    return bool(cases)


def _union(of_one_meld: list[Occurrence]) -> TablePlaces:
    covered = 0
    for occurrence in of_one_meld:
        covered |= occurrence.covered
    return covered


def _choices(change: TableChange, finals: Readings) -> list[list[Occurrence]]:
    """The occurrences of each old meld, with melds that might want the same tiles side by side."""

    def neighbours_together(meld: Meld) -> tuple[int, int]:
        reading = meld.readings[0]
        return reading.kind, reading.faces[0] if reading.kind == MeldKind.RUN else reading.value

    melds = sorted(change.before.values(), key=neighbours_together)
    return [_occurrences_of(meld, finals) for meld in melds]


def can_add_to_table(change: TableChange) -> bool:
    """Whether the change can be read as adding a tile to an old meld, or swapping a joker."""
    for finals in change.ways_to_read():
        choices = _choices(change, finals)
        for position, of_one_meld in enumerate(choices):
            others = choices[:position] + choices[position + 1 :]
            for index, covered, replaced in of_one_meld:
                places = (table_place(index, place) for place in range(len(finals[index].tiles)))
                added = [0] if replaced else [p for p in places if not p & covered]
                if any(_all_fit(others, covered | extra) for extra in added):
                    return True
    return False


def binds(rules: Rules) -> bool:
    return True


def may_object(rules: Rules, before: Table, after: Table) -> bool:
    return before is not after


def needs_rack_replacements(rules: Rules) -> bool:
    return True


def opening_plans(rules: Rules, change: TableChange) -> Iterator[OpeningPlan]:
    """Swapping an opening's joker gains nothing over opening with the tile, so all are kept."""
    for finals in change.ways_to_read():
        faces = sorted(final.faces[at] for final in finals.values() for at in final.joker_places)
        for jokers in range(len(faces) + 1):
            yield from map(OpeningPlan, combinations(faces, jokers))


def allowed_readings(rules: Rules, change: TableChange) -> Readings | None:
    return next((way for way in change.ways_to_read() if _all_fit(_choices(change, way))), None)


def violations(rules: Rules, change: TableChange) -> list[Violation]:
    return [
        blame_old_meld(ViolationCode.TABLE_REARRANGED, index, meld)
        for index, meld in change.culprits(lambda part: allowed_readings(rules, part)).items()
    ]
