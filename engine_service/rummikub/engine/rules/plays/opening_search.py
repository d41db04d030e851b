"""Finds which of the tiles played can have been the opening, under `THEN_TABLE`."""

from collections.abc import Iterable, Iterator
from functools import cache

from rummikub.engine.contract.enums import MeldKind
from rummikub.engine.rules.deadline import keep_going
from rummikub.engine.rules.plays.opening_worth import can_be_needed, tiles_that_count, worth_at_most
from rummikub.engine.rules.plays.table_change import Readings, TableChange, TableRule
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.meld_patterns import melds_from
from rummikub.engine.rules.values.melds import Meld
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import (
    JOKER,
    NUMBER_TILES,
    ONE,
    Bag,
    Tile,
    count,
    holds,
    tiles_in,
)


def readings_after_some_opening(
    rules: Rules, change: TableChange, table_rule: TableRule
) -> Readings | None:
    """Readings under which an ordinary play, legal by itself, can have followed some opening.

    An opening's melds count as old melds, and each one more can only rule plays out. So a meld that
    fails alone is never tried with others, and an opening stops growing once it is worth enough.
    """
    search = _Search(rules, change, table_rule)
    finals = [reading for meld in change.after.values() for reading in meld.readings]
    # Nearly always, the opening lies on the table as it was laid.
    found = search.widen([final.laid for final in finals], change.played)
    if found is not None:
        return found
    spare = tiles_that_count(rules, _spare_tiles(rules, change, table_rule))
    # Opening with R4 R5 J and then swapping in R6 from the rack gains nothing over opening with
    # R4 R5 R6. So where jokers need replacing, an opening's jokers mean what they mean at the end.
    joker_faces = set(NUMBER_TILES)
    if table_rule.needs_rack_replacements(rules):
        joker_faces = {final.faces[place] for final in finals for place in final.joker_places}
    for jokers in range(count(spare, JOKER) + 1):
        found = search.widen(melds_from(rules, spare, jokers, joker_faces), spare)
        if found is not None:
            break
    return found


def _spare_tiles(rules: Rules, change: TableChange, table_rule: TableRule) -> Bag:
    """The tiles played, less those that the play cannot do without, such as replacements."""
    spare = 0
    for tile in set(tiles_in(change.played)):
        for copies in range(count(change.played, tile), 0, -1):
            less = change.as_if_on_table(copies * ONE[tile])
            if table_rule.allowed_readings(rules, less) is not None:
                spare += copies * ONE[tile]
                break
    return spare


class _Search:
    def __init__(self, rules: Rules, change: TableChange, table_rule: TableRule) -> None:
        self._rules, self._points = rules, rules.opening_points
        self._melds: list[Meld] = []
        self._follows = cache(
            lambda opening: table_rule.allowed_readings(rules, change.after_opening(opening))
        )
        self._most_from = cache(lambda left: worth_at_most(rules, left))

    def widen(self, melds: Iterable[Meld], tiles: Bag) -> Readings | None:
        """Searches again, with more melds to choose from."""
        if self._most_from(tiles) < self._points:
            return None
        more = {
            meld for meld in melds if holds(tiles, meld.bag) and can_be_needed(self._rules, meld)
        }
        self._melds += sorted(more.difference(self._melds), key=_best_first)
        self._can_reach = cache(self._reach)
        return self._grow((), 0, tiles, self._points)

    def _grow(self, opening: Table, first: int, left: Bag, short: int) -> Readings | None:
        """Adds melds from number `first` on, until the opening is no longer `short` of points."""
        readings: Readings | None = self._follows(opening)
        if readings is None or short <= 0:
            return readings
        for index, rest, still_short in self._steps(first, left, short):
            found = self._grow((*opening, self._melds[index]), index, rest, still_short)
            if found is not None:
                return found
        return None

    def _steps(self, first: int, left: Bag, short: int) -> Iterator[tuple[int, Bag, int]]:
        """The melds that could come next, each with the tiles left and the points still needed.

        One is given if the play can follow it alone, and more such melds can make up the points.
        """
        keep_going()
        for index, meld in enumerate(self._melds[first:], first):
            if holds(left, meld.bag) and self._follows((meld,)) is not None:
                rest, still_short = left - meld.bag, short - meld.readings[0].value
                if still_short <= 0 or self._can_reach(index, rest, still_short):
                    yield index, rest, still_short

    def _reach(self, first: int, left: Bag, short: int) -> bool:
        return self._most_from(left) >= short and any(self._steps(first, left, short))


def _best_first(meld: Meld) -> tuple[int, tuple[Tile, ...], MeldKind | None]:
    return -meld.readings[0].value, meld.tiles, meld.kind
