"""Finds which of the final melds can have been the opening, under `NEW_MELDS_AND_TABLE`."""

from functools import cache
from itertools import accumulate

from rummikub.engine.rules.deadline import check_deadline
from rummikub.engine.rules.plays.opening_worth import can_be_needed, worth
from rummikub.engine.rules.plays.table_change import (
    Melds,
    Readings,
    TableChange,
    TableRule,
    change_between,
)
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.melds import table_bag
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import Bag, common, holds, number_of


def best_split(rules: Rules, after: Table, played: Bag) -> Melds:
    """The final melds that are worth the most as an opening, of those made of the tiles played.

    With one R7 played, "R7 R8 R9" and "K7 B7 R7" may each be all from the rack, but not both.
    """
    melds = _candidates(rules, after, played)
    # Low numbers first, remembering only the tiles that a later meld could want. That keeps
    # unrelated melds from multiplying each other's cases.
    order = sorted(melds, key=lambda index: number_of(min(melds[index].tiles)))
    wanted = [0, *accumulate(melds[index].bag for index in reversed(order))]
    best: dict[Bag, tuple[int, Melds]] = {played: (0, {})}  # by the tiles left
    for index in order:
        check_deadline(steps=40 + 5 * len(best))
        wanted.pop()
        meld, cases = melds[index], list(best.items())
        for left, (_, chosen) in best.items():
            if holds(left, meld.bag):
                more = chosen | {index: meld}
                cases.append((left - meld.bag, (worth(rules, more.values()), more)))
        cases.sort(key=lambda case: (case[1][0], -len(case[1][1])))
        best = {common(left, wanted[-1]): opening for left, opening in cases}
    return dict(sorted(max(best.values(), key=lambda opening: opening[0])[1].items()))


def rest_of_turn(before: Table, after: Table, played: Bag, opening: Melds) -> TableChange:
    """The ordinary play that is left once some final melds are taken as the opening."""
    rest = played - table_bag(opening.values())
    return change_between(before, after, rest, table_bag(before), ignored=opening)


def readings_beside_some_opening(
    rules: Rules, before: Table, after: Table, played: Bag, table_rule: TableRule
) -> Readings | None:
    """Readings under which some final melds are an opening, and the rest of the turn is legal.

    Each meld more that is taken from the rest can only rule plays out. So a meld that fails alone
    is never tried with others, and an opening stops growing once it is worth enough.
    """
    melds = _candidates(rules, after, played)

    @cache
    def rest(chosen: tuple[int, ...]) -> Readings | None:
        opening = {index: melds[index] for index in chosen}
        return table_rule.allowed_readings(rules, rest_of_turn(before, after, played, opening))

    def grow(chosen: tuple[int, ...], others: list[int], left: Bag) -> Readings | None:
        check_deadline(steps=10)
        others = [index for index in others if holds(left, melds[index].bag)]
        if worth(rules, [melds[index] for index in (*chosen, *others)]) < rules.opening_points:
            return None
        if (readings := rest(chosen)) is None:
            return None
        if worth(rules, [melds[index] for index in chosen]) >= rules.opening_points:
            return readings | {index: melds[index].readings[0] for index in chosen}
        others = [index for index in others if rest((*chosen, index)) is not None]
        for place, index in enumerate(others):
            found = grow((*chosen, index), others[place + 1 :], left - melds[index].bag)
            if found is not None:
                return found
        return None

    useful = [index for index, meld in melds.items() if can_be_needed(rules, meld)]
    return grow((), sorted(useful, key=lambda index: -worth(rules, [melds[index]])), played)


def _candidates(rules: Rules, after: Table, played: Bag) -> Melds:
    return {
        index: meld
        for index, meld in enumerate(after)
        if meld.readings and holds(played, meld.bag) and worth(rules, [meld])
    }
