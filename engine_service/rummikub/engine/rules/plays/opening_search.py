"""Finds which of the tiles played can have been the opening, under `THEN_TABLE`.

An opening's melds count as old melds, and each one more can only rule plays out. So a meld that
fails alone is never tried with others, and an opening stops growing once it is worth enough.

Where the rest of the turn broke the opening up, it is sought for one `OpeningPlan` at a time: which
of its jokers were then kept or freed, and which rack tiles that took. With those decided, the
kernel's bound on the opening's worth is tight enough to rule most melds out.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from rummikub.engine.contract.enums import MeldKind
from rummikub.engine.rules.deadline import check_deadline
from rummikub.engine.rules.plays.opening_worth import can_be_needed, may_reach, tiles_that_count
from rummikub.engine.rules.plays.table_change import OpeningPlan, Readings, TableChange, TableRule
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.meld_patterns import melds_from
from rummikub.engine.rules.values.melds import Meld
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import (
    JOKER,
    ONE,
    Bag,
    Tile,
    bag_of,
    count,
    holds,
    number_of,
    tiles_in,
    without,
    without_jokers,
)


def readings_after_some_opening(
    rules: Rules, change: TableChange, table_rule: TableRule
) -> Readings | None:
    """Readings under which an ordinary play, legal by itself, can have followed some opening."""
    follows = cache(
        lambda opening: table_rule.allowed_readings(rules, change.after_opening(opening))
    )
    reaches = cache(lambda tiles, points: may_reach(rules, tiles, points))
    # Nearly always, the opening lies on the table as it was laid.
    finals = [reading.laid for meld in change.after.values() for reading in meld.readings]
    as_laid = _Completion(follows, reaches, (), _useful(rules, finals, change.played))
    found = as_laid.grow((), 0, change.played, rules.opening_points)
    if found is not None:
        return found
    plans = set(table_rule.opening_plans(rules, change))
    return _ByPlan(rules, follows, reaches, change.played).first_of(plans)


def _useful(rules: Rules, melds: Iterable[Meld], tiles: Bag) -> list[Meld]:
    useful = {meld for meld in melds if holds(tiles, meld.bag) and can_be_needed(rules, meld)}
    return sorted(useful, key=_best_first)


def _best_first(meld: Meld) -> tuple[int, tuple[Tile, ...], MeldKind | None]:
    return -meld.readings[0].value, meld.tiles, meld.kind


class _Completion:
    """Adds some of `melds` to the `start` of an opening."""

    def __init__(
        self,
        follows: Callable[[Table], Readings | None],
        reaches: Callable[[Bag, int], bool],
        start: Table,
        melds: list[Meld],
    ) -> None:
        self._follows, self._reaches, self._start, self._melds = follows, reaches, start, melds
        self._can_reach = cache(self._reach)

    def grow(self, opening: Table, first: int, left: Bag, short: int) -> Readings | None:
        """Adds melds from number `first` on, until the opening is no longer `short` of points."""
        readings = self._follows(opening)
        if readings is None or short <= 0:
            return readings
        for index, rest, still_short in self._steps(first, left, short):
            found = self.grow((*opening, self._melds[index]), index, rest, still_short)
            if found is not None:
                return found
        return None

    def _steps(self, first: int, left: Bag, short: int) -> Iterator[tuple[int, Bag, int]]:
        """The melds that could come next, each with the tiles left and the points still needed.

        One is given if the play can follow it alone, and more such melds can make up the points.
        """
        check_deadline(steps=4)
        for index, meld in enumerate(self._melds[first:], first):
            if holds(left, meld.bag) and self._follows((*self._start, meld)) is not None:
                rest, still_short = left - meld.bag, short - meld.readings[0].value
                if still_short <= 0 or self._can_reach(index, rest, still_short):
                    yield index, rest, still_short

    def _reach(self, first: int, left: Bag, short: int) -> bool:
        return self._reaches(left, short) and any(self._steps(first, left, short))


class _JokerMeld(NamedTuple):
    """A meld under one reading: K6 R6 J is here twice, for B6 and for O6."""

    meld: Meld
    number_tiles: Bag
    joker_faces: Bag
    joker_points: int


class _Left(NamedTuple):
    """What a plan still has to lay, and the points that this must bring."""

    number_tiles: Bag
    kept: Bag  # the faces of the jokers to be kept
    freed: int
    short: int


class _ByPlan:
    """Searches the openings of each plan: the melds of its jokers first, and then the others.

    Within a plan the kernel's bound is tight, since it is not given the tiles that are reserved,
    and takes a kept joker for the tile that it stands for.
    """

    def __init__(
        self,
        rules: Rules,
        follows: Callable[[Table], Readings | None],
        reaches: Callable[[Bag, int], bool],
        played: Bag,
    ) -> None:
        self._rules, self._follows, self._reaches = rules, follows, reaches
        self._played, self._counting = played, tiles_that_count(rules, played)
        self._plain = _useful(rules, melds_from(rules, played, 0), played)
        self._melds_for = cache(self._joker_melds)

    def first_of(self, plans: Iterable[OpeningPlan]) -> Readings | None:
        """Readings after the first opening that fits a plan, trying the fewest jokers first."""
        for plan in sorted(plans, key=lambda plan: (len(plan.kept) + plan.freed, plan[:-1])):
            check_deadline(steps=60)
            tiles = without(self._counting, plan.reserved)
            jokers = len(plan.kept) + plan.freed
            if not holds(self._played, plan.reserved) or count(tiles, JOKER) < jokers:
                continue
            points = self._rules.opening_points
            left = _Left(without_jokers(tiles), bag_of(plan.kept), plan.freed, points)
            if self._is_promising(left):
                faces = plan.replaceable.union(plan.kept) if plan.freed else frozenset(plan.kept)
                found = self._grow((), self._melds_for(jokers, faces), left)
                if found is not None:
                    return found
        return None

    def _joker_melds(self, most: int, faces: frozenset[Tile]) -> list[_JokerMeld]:
        """The melds of up to so many jokers as some `faces`, those where they score most first."""
        each = (melds_from(self._rules, self._played, n, faces) for n in range(1, most + 1))
        found = []
        for meld in _useful(self._rules, (meld for melds in each for meld in melds), self._played):
            tiles = without_jokers(meld.bag)
            for reading in meld.readings:
                points = sum([number_of(reading.faces[at]) for at in reading.joker_places])
                found.append(_JokerMeld(meld, tiles, reading.face_bag - tiles, points))
        return sorted(found, key=lambda each: -each.joker_points / each.meld.jokers)

    def _is_promising(self, left: _Left) -> bool:
        tiles = left.number_tiles + left.kept + left.freed * ONE[JOKER]
        return self._reaches(tiles, left.short)

    def _grow(self, opening: Table, melds: list[_JokerMeld], left: _Left) -> Readings | None:
        if left.short <= 0 or not (left.kept or left.freed):
            others = _Completion(self._follows, self._reaches, opening, self._plain)
            return others.grow(opening, 0, left.number_tiles, left.short)
        for chosen, still_open, rest in self._steps(melds, left):
            longer = (*opening, chosen)
            if self._follows((chosen,)) is None or not self._is_promising(rest):
                continue
            if self._follows(longer) is not None:
                found = self._grow(longer, still_open, rest)
                if found is not None:
                    return found
        return None

    def _steps(
        self, melds: list[_JokerMeld], left: _Left
    ) -> Iterator[tuple[Meld, list[_JokerMeld], _Left]]:
        """Each meld for the next joker, with the melds that may follow it and what is left then."""
        check_deadline(steps=30)
        kept = tiles_in(left.kept)
        melds = [
            each
            for each in melds
            if each.meld.jokers <= len(kept) + left.freed
            and holds(left.number_tiles, each.number_tiles)
        ]
        beyond_all_tiles = left.short - sum(map(number_of, tiles_in(left.number_tiles) + kept))
        for index, (meld, tiles, faces, points) in enumerate(melds):
            if kept and not count(faces, kept[0]):
                continue
            # From here on no freed joker scores more than those of this meld do.
            if not kept and left.freed * points < beyond_all_tiles * meld.jokers:
                return
            freed = left.freed - len(tiles_in(without(faces, left.kept)))
            if freed >= 0:
                short = left.short - meld.readings[0].value
                rest = _Left(left.number_tiles - tiles, without(left.kept, faces), freed, short)
                yield meld, melds if kept else melds[index:], rest
