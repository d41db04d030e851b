"""What can become of the melds on the table, and of their jokers (`jokerMelds`)."""

from collections.abc import Iterator
from itertools import combinations

from rummikub.engine.hints.settled_melds import part_of
from rummikub.engine.hints.strict.partial_plays import Draft, unconstrained
from rummikub.engine.hints.tasks import Task
from rummikub.engine.rules.values.editions import JokerMelds, JokerReuse, Rules
from rummikub.engine.rules.values.melds import Reading, table_bag
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import bag_of, holds
from rummikub.engine.rules.variants import variant_of


def first_draft(task: Task, opening: Table = ()) -> Draft:
    """Nothing decided but the opening, whose melds are then old melds like any other."""
    rules, melds = task.rules, task.table + opening
    draft = unconstrained(task)
    draft = draft._replace(least=draft.least + table_bag(opening))
    if variant_of(rules).discards:
        return draft._replace(
            undecided=tuple([meld for meld in melds if meld.jokers]),
            pinned=tuple([part_of(meld.readings[0]) for meld in melds if not meld.jokers]),
        )
    if not rules.guards_jokers:
        return draft._replace(wished=tuple([meld.readings[0] for meld in melds]))
    return draft._replace(
        undecided=tuple([meld for meld in melds if meld.jokers]),
        wished=tuple([meld.readings[0] for meld in melds if not meld.jokers]),
        unpaired=tuple([meld.bag for meld in melds if not meld.jokers]),
    )


def fates(rules: Rules, draft: Draft) -> list[Draft]:
    """Each way to decide the next meld's jokers, those that free the fewest first."""
    meld = draft.undecided[0]
    draft = draft._replace(undecided=draft.undecided[1:])
    decided = (
        fate
        for count in range(meld.jokers + 1)
        for reading in meld.readings
        for freed in combinations(reading.joker_places, count)
        for fate in _fate(rules, draft, reading, freed)
    )
    return list({_essence(fate): fate for fate in decided}.values())


def _essence(draft: Draft) -> object:
    return draft.least, draft.pinned[-1:], draft.stand_ins, draft.homeless, draft.unpaired[-1:]


def _fate(rules: Rules, draft: Draft, reading: Reading, freed: tuple[int, ...]) -> Iterator[Draft]:
    variant = variant_of(rules)
    if variant.table_rule.needs_replacements(rules):
        replacements = bag_of(reading.faces[place] for place in freed)
        if not holds(draft.unclaimed, replacements):
            return
        draft = draft._replace(least=draft.least + replacements)
    if rules.joker_reuse != JokerReuse.ANYWHERE:
        draft = draft._replace(homeless=draft.homeless + len(freed))
    pairs_melds = rules.joker_reuse == JokerReuse.NEW_MELD
    if pairs_melds:
        draft = draft._replace(unpaired=(*draft.unpaired, reading.face_bag))
    kept = [reading.faces[place] for place in reading.joker_places if place not in freed]
    if variant.discards or (kept and rules.joker_melds == JokerMelds.ADD_ONLY):
        yield draft._replace(pinned=(*draft.pinned, part_of(reading, freed, not pairs_melds)))
    else:
        as_faces = part_of(reading, reading.joker_places)
        yield draft._replace(stand_ins=(*draft.stand_ins, *kept), wished=(as_faces, *draft.wished))
