# cython: language_level=3, annotation_typing=False
"""A table after a play as a person would lay it: each meld where it was, and new ones last."""

from array import array
from typing import TypeAlias

from rummikub.engine.contract.enums import MeldStatus
from rummikub.engine.rules.plays.table_change import same_meaning
from rummikub.engine.rules.values.melds import Meld
from rummikub.engine.rules.values.moves import Table

MeldChange: TypeAlias = tuple[MeldStatus, int | None]  # with the index of the meld that it was

_UNTOUCHED, _CHANGED = MeldStatus.UNTOUCHED, MeldStatus.CHANGED
_NEW: MeldChange = (MeldStatus.NEW, None)


def follow(before: Table, after: Table) -> tuple[Table, list[MeldChange]]:
    """The melds after, put in order, and what became of each."""
    matches, others = _match_melds(before, after)
    table = [after[new] for new, _ in matches] + [after[new] for new in others]
    return tuple(table), [change for _, change in matches] + [_NEW] * len(others)


def changes_of(before: Table, after: Table) -> list[MeldChange]:
    """What became of each meld, in the order given."""
    changes = dict(_match_melds(before, after)[0])
    return [changes.get(new, _NEW) for new in range(len(after))]


def _match_melds(before: Table, after: Table) -> tuple[list[tuple[int, MeldChange]], list[int]]:
    """Matches old melds to final ones: equal melds first, then those that share the most tiles.

    Gives each match as its index in `after` and its change, and then the indexes of the new melds.
    R4 R5 R6 R7 lives on as R4 R5 R6, but not as K7 B7 R7, with which it shares only one tile.
    """
    unclaimed = array("q", [meld.tile_bits for meld in after])
    matches: list[tuple[int, MeldChange] | None] = [None] * len(before)
    first = 0  # the melds that stand mostly come first, and in their old order
    for old in range(len(before)):
        was = before[old].tile_bits
        while first < len(after) and not unclaimed[first]:
            first += 1
        for new in range(first, len(after)):
            now = unclaimed[new]
            if was == now and _same(before[old], after[new]):
                matches[old], unclaimed[new] = (new, (_UNTOUCHED, old)), 0
                break
    likeness = []
    for old in range(len(before)):
        was = 0 if matches[old] else before[old].tile_bits
        for new in range(first, len(after) if was else 0):
            now = unclaimed[new]
            if (shared := was & now) & shared - 1:  # two tiles or more
                likeness.append((-_count_bits(shared), old, new))
    for _, old, new in sorted(likeness):
        if matches[old] is None and unclaimed[new]:
            matches[old], unclaimed[new] = (new, (_CHANGED, old)), 0
    return list(filter(None, matches)), [new for new in range(len(after)) if unclaimed[new]]


def _count_bits(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


def _same(old: Meld, new: Meld) -> bool:
    """Whether they have the same tiles, and those mean the same."""
    if old.bag != new.bag:
        return False
    if not old.jokers:
        return True
    for was in old.readings:
        for now in new.readings:
            if same_meaning(was, now):
                return True
    return False
