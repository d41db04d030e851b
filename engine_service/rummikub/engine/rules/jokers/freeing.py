"""Sabra's `TableRule`: how a joker on the table may be freed (`jokerMelds`).

Where it must then go (`jokerReuse`) is in `reuse`. The player gets the benefit of the doubt,
so this looks for any reading, and any way of telling identical tiles apart, that is legal.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product

from rummikub.engine.contract.enums import JokerMelds, JokerReuse, ViolationCode
from rummikub.engine.rules.jokers import reuse
from rummikub.engine.rules.jokers.reuse import JokerOutcome
from rummikub.engine.rules.jokers.whole_melds import homes, table_place
from rummikub.engine.rules.plays.table_change import (
    Readings,
    TableChange,
    blame_old_meld,
    joker_indexes,
)
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.melds import Meld, Reading
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import ONE, Tile, bag_of, holds
from rummikub.engine.rules.values.violations import Violation
from rummikub.engine.rules.values.wording import listed


def binds(rules: Rules) -> bool:
    return rules.guards_jokers


def may_object(rules: Rules, before: Table, after: Table) -> bool:
    """No joker rule can be broken while every meld with a joker still stands."""
    if not rules.guards_jokers:
        return False
    standing = [meld.readings[0].laid for meld in after if meld.jokers and meld.readings]
    try:
        for meld in before:
            if meld.jokers:
                standing.remove(meld.readings[0].laid)
    except ValueError:
        return True
    return False


def needs_replacements(rules: Rules) -> bool:
    return rules.joker_melds != JokerMelds.FREE


def allowed_readings(
    rules: Rules, change: TableChange, excused: frozenset[int] = frozenset()
) -> Readings | None:
    """`excused` are final melds in which any freed joker may lie."""
    for finals in change.ways_to_read():
        outcomes = _outcomes(rules, change, finals)
        if reuse.allows_any(rules, change, finals, outcomes, excused):
            return finals
    return None


def _outcomes(rules: Rules, change: TableChange, finals: Readings) -> set[JokerOutcome]:
    """Everything that `jokerMelds` lets have happened to the table's jokers."""
    outcomes = {JokerOutcome()}
    # Only a final meld with a joker can hold a kept one.
    keepers = tuple([(index, final) for index, final in finals.items() if final.joker_places])
    for meld in change.before.values():
        if meld.jokers:
            own = _meld_outcomes(rules.joker_melds, rules.joker_reuse, meld.readings, keepers)
            outcomes = {
                so_far.joined(outcome)
                for so_far in outcomes
                for outcome in own
                if not so_far.kept & outcome.kept
                and holds(change.played, so_far.replacements + outcome.replacements)
            }
    return outcomes


# The search for an opening asks about the same melds many times over.
@lru_cache(maxsize=512)
def _meld_outcomes(
    freeing: JokerMelds,
    reuse: JokerReuse,
    readings: tuple[Reading, ...],
    keepers: tuple[tuple[int, Reading], ...],
) -> set[JokerOutcome]:
    finals = dict(keepers)
    return {
        outcome for old in readings for outcome in _reading_outcomes(freeing, reuse, old, finals)
    }


def _reading_outcomes(
    freeing: JokerMelds, reuse: JokerReuse, old: Reading, finals: Readings
) -> Iterator[JokerOutcome]:
    faces = [old.faces[place] for place in old.joker_places]
    meaning = (old.face_bag,) if reuse == JokerReuse.NEW_MELD else ()
    if freeing == JokerMelds.ADD_ONLY:
        yield JokerOutcome(0, len(faces), bag_of(faces), meaning)
        for home in homes(old, finals):
            if len(home.replacements) < len(faces):
                yield JokerOutcome(
                    home.covered, len(home.replacements), bag_of(home.replacements), meaning
                )
        return
    # Each joker is freed, which is no place at all, or kept where a final joker has its face.
    for covered in product(*([0, *_places_meaning(face, finals)] for face in faces)):
        freed = [face for face, kept in zip(faces, covered, strict=True) if not kept]
        replacements = 0 if freeing == JokerMelds.FREE else bag_of(freed)
        yield JokerOutcome(sum(covered), len(freed), replacements, meaning)


def _places_meaning(face: Tile, finals: Readings) -> list[int]:
    return [
        table_place(index, place)
        for index, final in finals.items()
        for place in final.joker_places
        if final.faces[place] == face
    ]


def violations(rules: Rules, change: TableChange) -> list[Violation]:
    """Tightens the rules a step at a time, so that each old meld is blamed at most once."""
    found = []
    anywhere = replace(rules, joker_reuse=JokerReuse.ANYWHERE)
    lawful = change._replace(before={i: meld for i, meld in change.before.items() if meld.jokers})
    for step, blame in ((JokerMelds.KEEP_MEANING, _not_replaced), (JokerMelds.ADD_ONLY, _broken)):
        if rules.joker_melds >= step:
            culprits = _culprits(replace(anywhere, joker_melds=step), lawful)
            found += [blame(change, index, meld) for index, meld in culprits.items()]
            before = {index: meld for index, meld in lawful.before.items() if index not in culprits}
            lawful = lawful._replace(before=before)
    return found + _misused(replace(rules, joker_melds=JokerMelds.FREE) if found else rules, change)


def _culprits(rules: Rules, change: TableChange) -> dict[int, Meld]:
    return change.culprits(lambda part: allowed_readings(rules, part))


def _not_replaced(change: TableChange, index: int, meld: Meld) -> Violation:
    reading = meld.readings[0]
    meanings = {tile for place in reading.joker_places for tile in reading.stands_for(place)}
    if meld.jokers == 1:
        needed = sorted(meanings)
        subject = f"the joker of {meld} stands for {listed(needed, 'or')}"
    else:
        needed = sorted(
            meanings - {t for t in meanings if holds(change.played, ONE[t])} or meanings
        )
        subject = f"a joker of {meld} stands for {listed(needed, 'or')}"
    message = f"{subject}: to free it, play that tile from the rack"
    violation = blame_old_meld(ViolationCode.JOKER_NOT_REPLACED, message, index, meld)
    indexes = joker_indexes(meld) if violation.tile_indexes else ()
    return violation._replace(tile_indexes=indexes, tiles=tuple(needed))


def _broken(change: TableChange, index: int, meld: Meld) -> Violation:
    message = f"{meld} has a joker, so it must stay whole until the joker is replaced"
    return blame_old_meld(ViolationCode.JOKER_MELD_BROKEN, message, index, meld)


def _misused(rules: Rules, change: TableChange) -> list[Violation]:
    """Blames as few final melds as will do, and one that was already there last of all."""
    if allowed_readings(rules, change) is not None:
        return []
    old_bags = [meld.bag for meld in change.before.values()]
    suspects = [index for index, meld in change.after.items() if meld.jokers]
    blamed = frozenset(suspects)
    for index in sorted(suspects, key=lambda index: change.after[index].bag not in old_bags):
        if allowed_readings(rules, change, blamed - {index}) is not None:
            blamed -= {index}
    return [reuse.misused(rules, index, change.after[index]) for index in sorted(blamed)]
