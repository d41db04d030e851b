"""The first decision about each joker on the table: is it kept, or freed (`jokerMelds`)?"""

from collections.abc import Iterator
from itertools import combinations

from rummikub.engine.contract.enums import JokerMelds, JokerReuse, OpeningTurn
from rummikub.engine.hints.settled_melds import settled_from
from rummikub.engine.hints.strict.partial_plays import PartialPlay, unconstrained
from rummikub.engine.hints.tasks import Task
from rummikub.engine.rules.jokers.replacements import from_rack, replacements
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.melds import Reading, table_bag
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import holds
from rummikub.engine.rules.variants import variant_of


def starting_play(task: Task, opening: Table = ()) -> PartialPlay:
    """Nothing decided but the opening, whose melds stay as laid or count as old melds."""
    rules, melds = task.rules, task.table
    partial = unconstrained(task)
    partial = partial._replace(least=partial.least + table_bag(opening))
    if rules.opening_turn == OpeningTurn.NEW_MELDS_AND_TABLE:
        partial = partial._replace(fixed=tuple([settled_from(m.readings[0]) for m in opening]))
    elif opening:
        melds += opening
        partial = partial._replace(on_table=partial.on_table + table_bag(opening))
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
        unpaired=tuple([(meld.bag,) for meld in melds if not meld.jokers]),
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
    ways = {(_essence(way), way.unpaired[-1:]): way for way in decided}
    merged: dict[object, PartialPlay] = {}
    for (essence, _), way in ways.items():
        merged[essence] = _either(merged[essence], way) if essence in merged else way
    return list(merged.values())


def _either(one: PartialPlay, other: PartialPlay) -> PartialPlay:
    """Two ways that differ only in what the old meld meant, to be decided if it matters."""
    return one._replace(unpaired=(*one.unpaired[:-1], one.unpaired[-1] + other.unpaired[-1]))


def _essence(partial: PartialPlay) -> object:
    """What one decision can change, apart from `unpaired`."""
    return partial.least, partial.on_table, partial.pinned[-1:], partial.stand_ins, partial.unplaced


def _freeing(
    rules: Rules, partial: PartialPlay, reading: Reading, freed: tuple[int, ...]
) -> Iterator[PartialPlay]:
    """The play with the jokers at the places `freed` freed, if the rack allows that."""
    variant = variant_of(rules)
    if freed and (variant.discards or rules.joker_melds != JokerMelds.FREE):
        needed = replacements(reading, freed, rules.both_colors)
        played = from_rack(rules, needed, partial.on_table)
        if not holds(partial.unclaimed, played):
            return
        on_table = partial.on_table - (needed - played)
        partial = partial._replace(least=partial.least + played, on_table=on_table)
    if rules.joker_reuse != JokerReuse.ANYWHERE:
        partial = partial._replace(unplaced=partial.unplaced + len(freed))
    pairs_melds = rules.joker_reuse == JokerReuse.NEW_MELD
    if pairs_melds:
        partial = partial._replace(unpaired=(*partial.unpaired, (reading.face_bag,)))
    kept = [reading.faces[place] for place in reading.joker_places if place not in freed]
    if variant.discards or (kept and rules.joker_melds == JokerMelds.ADD_ONLY):
        # Which colour was the group's fourth depends on what its kept joker stands for.
        any_color = not (pairs_melds or (freed and rules.both_colors))
        yield partial._replace(pinned=(*partial.pinned, settled_from(reading, freed, any_color)))
    else:
        as_faces = settled_from(reading, reading.joker_places)
        yield partial._replace(
            stand_ins=(*partial.stand_ins, *kept), wished=(as_faces, *partial.wished)
        )
