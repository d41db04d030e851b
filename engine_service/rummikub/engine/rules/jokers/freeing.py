"""Sabra's `TableRule`: how a joker on the table may be freed (`jokerMelds`).

Where it must then go (`jokerReuse`) is in `reuse`. The player gets the benefit of the doubt,
so this looks for any reading, and any way of telling identical tiles apart, that is legal.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, product

from rummikub.engine.contract.enums import JokerMelds, JokerReuse, ViolationCode
from rummikub.engine.rules.deadline import count_steps
from rummikub.engine.rules.jokers import reuse
from rummikub.engine.rules.jokers.replacements import from_rack, lacks_a_color, replacements
from rummikub.engine.rules.jokers.reuse import JokerOutcome
from rummikub.engine.rules.jokers.whole_melds import TablePlaces, occurrences, table_place
from rummikub.engine.rules.plays.table_change import (
    OpeningPlan,
    Readings,
    TableChange,
    blame_old_meld,
    joker_indexes,
)
from rummikub.engine.rules.values.editions import Rules, options_chosen
from rummikub.engine.rules.values.melds import Meld, Reading
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import (
    NUMBER_TILES,
    ONE,
    Tile,
    holds,
    tiles_in,
    without,
    without_jokers,
)
from rummikub.engine.rules.values.violations import Violation

# The rules that each value of `jokerMelds` includes, the loosest first.
_INCLUDED = {
    JokerMelds.FREE: (),
    JokerMelds.ANY_REPLACEMENT: (JokerMelds.ANY_REPLACEMENT,),
    JokerMelds.KEEP_MEANING: (JokerMelds.KEEP_MEANING,),
    JokerMelds.ADD_ONLY: (JokerMelds.KEEP_MEANING, JokerMelds.ADD_ONLY),
}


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


def needs_rack_replacements(rules: Rules) -> bool:
    return rules.joker_melds in (JokerMelds.KEEP_MEANING, JokerMelds.ADD_ONLY)


def allowed_readings(
    rules: Rules, change: TableChange, excused: frozenset[int] = frozenset()
) -> Readings | None:
    """Readings under which the change keeps both joker rules, if there are any.

    `excused` are final melds in which any freed joker may lie.
    """
    for finals in change.ways_to_read():
        outcomes = _outcomes(rules, change, finals)
        if reuse.allows_any(rules, change, finals, outcomes, excused):
            return finals
    return None


def opening_plans(rules: Rules, change: TableChange) -> Iterator[OpeningPlan]:
    """Each final joker that the old melds do not account for may be one of the opening's."""
    # Opening with R4 R5 J and then swapping in R6 from the rack gains nothing over opening with
    # R4 R5 R6. So where the rack must replace a joker, an opening's jokers are all kept.
    may_free = not needs_rack_replacements(rules)
    tiles = change.on_table + change.played
    replaceable = frozenset(
        NUMBER_TILES if rules.joker_melds == JokerMelds.FREE else tiles_in(tiles)
    )
    for finals in change.ways_to_read():
        faces = {
            table_place(index, place): final.faces[place]
            for index, final in finals.items()
            for place in final.joker_places
        }
        costs = reuse.rack_costs(rules, change, finals)
        for outcome in _outcomes(rules, change, finals):
            loose = [place for place in faces if not place & outcome.kept]
            spent = from_rack(rules, outcome.replacements, tiles)
            for number in range(len(loose) - outcome.freed + 1):
                most_freed = len(loose) - outcome.freed - number if may_free else 0
                for kept, freed in product(combinations(loose, number), range(most_freed + 1)):
                    meanings = tuple(sorted([faces[place] for place in kept]))
                    for cost in costs(outcome.kept + sum(kept), outcome.freed + freed):
                        yield OpeningPlan(meanings, freed, spent + cost, replaceable)


def _outcomes(rules: Rules, change: TableChange, finals: Readings) -> set[JokerOutcome]:
    """Everything that `jokerMelds` lets have happened to the table's jokers."""
    outcomes = {JokerOutcome()}
    # Only a final meld with a joker can hold a kept one.
    keepers = tuple([(index, final) for index, final in finals.items() if final.joker_places])
    options = rules.joker_melds, rules.joker_reuse, rules.both_colors
    played, on_table = change.played, change.on_table
    for meld in change.before.values():
        if meld.jokers:
            count_steps(steps=15)
            own = _meld_outcomes(*options, meld.readings, keepers)
            outcomes = {
                so_far.joined(outcome)
                for so_far in outcomes
                for outcome in own
                if not so_far.kept & outcome.kept
                and holds(
                    played, from_rack(rules, so_far.replacements + outcome.replacements, on_table)
                )
            }
    return outcomes


# The search for an opening asks about the same melds many times over.
@lru_cache(maxsize=512)
def _meld_outcomes(
    freeing: JokerMelds,
    reuse: JokerReuse,
    both_colors: bool,
    readings: tuple[Reading, ...],
    keepers: tuple[tuple[int, Reading], ...],
) -> set[JokerOutcome]:
    finals = dict(keepers)
    return {
        outcome
        for old in readings
        for outcome in _reading_outcomes(freeing, reuse, both_colors, old, finals)
    }


def _reading_outcomes(
    freeing: JokerMelds, reuse: JokerReuse, both_colors: bool, old: Reading, finals: Readings
) -> Iterator[JokerOutcome]:
    meaning = (old.face_bag,) if reuse == JokerReuse.NEW_MELD else ()
    for kept, freed in _kept_and_freed(freeing, old, finals):
        needed = 0 if freeing == JokerMelds.FREE else replacements(old, freed, both_colors)
        yield JokerOutcome(kept, len(freed), needed, meaning)


def _kept_and_freed(
    freeing: JokerMelds, old: Reading, finals: Readings
) -> Iterator[tuple[TablePlaces, Sequence[int]]]:
    """Each way in which some of a meld's jokers were kept: where, and the places of the others."""
    jokers = old.joker_places
    if freeing == JokerMelds.ADD_ONLY:
        yield 0, jokers
        for occurrence in occurrences(old, finals):
            if len(occurrence.replaced) < len(jokers):
                yield occurrence.covered, occurrence.replaced
        return
    # Each joker is freed, which is no place at all, or kept where a final joker has its face.
    for covered in product(*([0, *_places_meaning(old.faces[place], finals)] for place in jokers)):
        yield sum(covered), [place for place, kept in zip(jokers, covered, strict=True) if not kept]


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
    for rule in _INCLUDED[rules.joker_melds]:
        culprits = _culprits(replace(anywhere, joker_melds=rule), lawful)
        for index, meld in culprits.items():
            broken = rule == JokerMelds.ADD_ONLY
            found.append(_broken(index, meld) if broken else _not_replaced(rules, change, index))
        before = {index: meld for index, meld in lawful.before.items() if index not in culprits}
        lawful = lawful._replace(before=before)
    return found + _misused(replace(rules, joker_melds=JokerMelds.FREE) if found else rules, change)


def _culprits(rules: Rules, change: TableChange) -> dict[int, Meld]:
    return change.culprits(lambda part: allowed_readings(rules, part))


def _not_replaced(rules: Rules, change: TableChange, index: int) -> Violation:
    """Blames an old meld, and names the tiles that would have freed its jokers."""
    meld = change.before[index]
    # K6 J J may be a run or a group. The player meant it as whichever its K6 now lies in.
    heirs = [new for new in change.after.values() if holds(new.bag, without_jokers(meld.bag))]
    kinds = {new.readings[0].kind for new in heirs}
    reading = max(meld.readings, key=lambda reading: reading.kind in kinds)
    needed = sorted({tile for place in reading.joker_places for tile in reading.stands_for(place)})
    with_fourth = rules.both_colors and lacks_a_color(reading)
    if meld.jokers > 1 and not with_fourth:
        to_play = (from_rack(rules, ONE[tile], change.on_table) for tile in needed)
        needed = list(tiles_in(without(sum(to_play), change.played))) or needed
    options = options_chosen(rules, "joker_melds", *(["both_colors"] if with_fourth else []))
    violation = blame_old_meld(ViolationCode.JOKER_NOT_REPLACED, index, meld)
    indexes = joker_indexes(meld) if violation.tile_indexes else ()
    return violation._replace(tile_indexes=indexes, tiles=tuple(needed), options=options)


def _broken(index: int, meld: Meld) -> Violation:
    return blame_old_meld(ViolationCode.JOKER_MELD_BROKEN, index, meld)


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
