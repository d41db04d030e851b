"""The first decision about each joker on the table: is it kept, or freed (`jokerMelds`)?"""

from collections.abc import Iterator
from itertools import combinations

from rummikub.engine.contract.enums import JokerMelds, JokerReuse
from rummikub.engine.hints.settled_melds import settled_from
from rummikub.engine.hints.strict.partial_plays import PartialPlay, unconstrained
from rummikub.engine.hints.tasks import Task
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.melds import Reading, table_bag
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import bag_of, holds
from rummikub.engine.rules.variants import variant_of


def starting_play(task: Task, opening: Table = ()) -> PartialPlay:
    """Nothing decided but the opening, whose melds are then old melds like any other."""
    rules, melds = task.rules, task.table + opening
    partial = unconstrained(task)
    partial = partial._replace(least=partial.least + table_bag(opening))
    if variant_of(rules).discards:
        return partial._replace(
            undecided=tuple([meld for meld in melds if meld.jokers]),
            pinned=tuple([settled_from(meld.readings[0]) for meld in melds if not meld.jokers]),
        )
    if not rules.guards_jokers:
        return partial._replace(wished=tuple([meld.readings[0] for meld in melds]))
    return partial._replace(
        undecided=tuple([meld for meld in melds if meld.jokers]),
        wished=tuple([meld.readings[0] for meld in melds if not meld.jokers]),
        unpaired=tuple([meld.bag for meld in melds if not meld.jokers]),
    )


def ways_to_decide(rules: Rules, partial: PartialPlay) -> list[PartialPlay]:
    """Each way to keep or free the jokers of the next meld, those that free the fewest first.

    The joker of K6 R6 J may be kept or freed, and either as B6 or as O6.
    """
    meld = partial.undecided[0]
    partial = partial._replace(undecided=partial.undecided[1:])
    decided = (
        way
        for count in range(meld.jokers + 1)
        for reading in meld.readings
        for freed in combinations(reading.joker_places, count)
        for way in _freeing(rules, partial, reading, freed)
    )
    return list({_essence(way): way for way in decided}.values())


def _essence(partial: PartialPlay) -> object:
    """What one decision can change. Two ways that agree on this lead to the same plays."""
    return (
        partial.least,
        partial.pinned[-1:],
        partial.stand_ins,
        partial.unplaced,
        partial.unpaired[-1:],
    )


def _freeing(
    rules: Rules, partial: PartialPlay, reading: Reading, freed: tuple[int, ...]
) -> Iterator[PartialPlay]:
    """The play with the jokers at the places `freed` freed, if the rack allows that."""
    variant = variant_of(rules)
    if variant.table_rule.needs_replacements(rules):
        replacements = bag_of(reading.faces[place] for place in freed)
        if not holds(partial.unclaimed, replacements):
            return
        partial = partial._replace(least=partial.least + replacements)
    if rules.joker_reuse != JokerReuse.ANYWHERE:
        partial = partial._replace(unplaced=partial.unplaced + len(freed))
    pairs_melds = rules.joker_reuse == JokerReuse.NEW_MELD
    if pairs_melds:
        partial = partial._replace(unpaired=(*partial.unpaired, reading.face_bag))
    kept = [reading.faces[place] for place in reading.joker_places if place not in freed]
    if variant.discards or (kept and rules.joker_melds == JokerMelds.ADD_ONLY):
        yield partial._replace(
            pinned=(*partial.pinned, settled_from(reading, freed, not pairs_melds))
        )
    else:
        as_faces = settled_from(reading, reading.joker_places)
        yield partial._replace(
            stand_ins=(*partial.stand_ins, *kept), wished=(as_faces, *partial.wished)
        )
