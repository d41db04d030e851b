"""Where a freed joker must end the turn (`jokerReuse`)."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import combinations
from typing import NamedTuple

from rummikub.engine.contract.enums import JokerReuse, MeldKind, ViolationCode
from rummikub.engine.rules.deadline import check_deadline
from rummikub.engine.rules.jokers.replacements import from_rack
from rummikub.engine.rules.jokers.whole_melds import TablePlaces, table_place
from rummikub.engine.rules.plays.table_change import Readings, TableChange, joker_indexes
from rummikub.engine.rules.values.editions import CLASSIC, Rules, options_chosen
from rummikub.engine.rules.values.melds import Meld, Reading
from rummikub.engine.rules.values.tiles import JOKER, ONE, Bag, holds
from rummikub.engine.rules.values.violations import Violation


class JokerOutcome(NamedTuple):
    """What may have become of the jokers of some old melds.

    If R4 R5 J became R4 R5 R6, one joker is `freed`, and under KEEP_MEANING its replacement is R6.
    """

    kept: TablePlaces = 0  # where the kept jokers lie, with any meld that had to stay whole
    freed: int = 0
    replacements: Bag = 0
    meanings: tuple[Bag, ...] = ()  # the faces of those melds, where NEW_MELD needs them

    def joined(self, other: "JokerOutcome") -> "JokerOutcome":
        return JokerOutcome(
            self.kept | other.kept,
            self.freed + other.freed,
            self.replacements + other.replacements,
            self.meanings + other.meanings,
        )


class _Joker(NamedTuple):
    """Where a joker lies on the final table."""

    meld_index: int
    place: int


def _jokers_of(finals: Readings) -> list[_Joker]:
    return [_Joker(i, place) for i, final in finals.items() for place in final.joker_places]


def allows_any(
    rules: Rules,
    change: TableChange,
    finals: Readings,
    outcomes: set[JokerOutcome],
    excused: frozenset[int],
) -> bool:
    """Whether, for some outcome, the jokers that it freed can all be ones in acceptable melds.

    Jokers look alike, so any that is not kept may be a freed one, or one from the rack.
    """
    if (
        not outcomes
        or rules.joker_reuse == JokerReuse.ANYWHERE
        or any(not outcome.freed for outcome in outcomes)
    ):
        return bool(outcomes)
    jokers = _jokers_of(finals)
    accepts = (_NewMelds if rules.joker_reuse == JokerReuse.NEW_MELD else _RackTiles)(
        rules, change, finals
    ).accept
    for outcome in outcomes:
        check_deadline(steps=10)
        loose = [joker for joker in jokers if not table_place(*joker) & outcome.kept]
        for freed in combinations(loose, outcome.freed):
            if accepts(
                outcome, freed, [joker for joker in freed if joker.meld_index not in excused]
            ):
                return True
    return False


def rack_costs(
    rules: Rules, change: TableChange, finals: Readings
) -> Callable[[TablePlaces, int], set[Bag]]:
    """What it can take from the rack to reuse so many freed jokers, none of them at some places."""
    if rules.joker_reuse in (JokerReuse.ANYWHERE, JokerReuse.NEW_MELD):
        return lambda kept, freed: {0}
    return cache(_RackTiles(rules, change, finals).costs)


def misused(rules: Rules, index: int, meld: Meld) -> Violation:
    code, options = ViolationCode.JOKER_MISUSED, options_chosen(rules, "joker_reuse") or {}
    # Whoever named no rules may expect the looser ones of most apps, so the refusal points to them.
    if (rules.preset, rules.joker_reuse) == (CLASSIC.preset, CLASSIC.joker_reuse):
        options["preset"] = rules.preset
    return Violation(code, meld, index, None, joker_indexes(meld), meld.tiles, options=options)


class _NewMelds:
    """NEW_MELD: melds are new if as many old melds can be paired off without them as with them.

    An old meld pairs with a final meld that holds all its faces. K1 K2 K3 J is not new if it is the
    only partner for an old K1 K2 K3, and is new if another K1 K2 K3 lies beside it.
    """

    def __init__(self, rules: Rules, change: TableChange, finals: Readings) -> None:
        self._plain = tuple(meld.bag for meld in change.before.values() if not meld.jokers)
        self._containing = cache(
            lambda faces: [i for i, final in finals.items() if holds(final.face_bag, faces)]
        )
        self._most_pairs = cache(self._pair_off)

    def accept(self, outcome: JokerOutcome, freed: Iterable[_Joker], judged: list[_Joker]) -> bool:
        new = frozenset(joker.meld_index for joker in judged)
        return self._most_pairs(outcome.meanings, new) == self._most_pairs(
            outcome.meanings, frozenset()
        )

    def _pair_off(self, meanings: tuple[Bag, ...], left_out: frozenset[int]) -> int:
        """The size of the largest matching, found by augmenting paths."""
        partner: dict[int, Bag] = {}

        def pair(faces: Bag, tried: set[int]) -> bool:
            for index in self._containing(faces):
                if index not in tried:
                    tried.add(index)
                    if index not in partner or pair(partner[index], tried):
                        partner[index] = faces
                        return True
            return False

        return sum(pair(faces, set(left_out)) for faces in self._plain + meanings)


class _RackTiles:
    """TWO_RACK_TILES and RACK_TILES_FIRST: each freed joker has two rack tiles of its own."""

    def __init__(self, rules: Rules, change: TableChange, finals: Readings) -> None:
        self._rules, self._finals = rules, finals
        self._played, self._on_table = change.played, change.on_table
        self._as_meld = rules.joker_reuse == JokerReuse.RACK_TILES_FIRST
        self._pairs = cache(self._pairs_for)
        self._can_serve = cache(self._serve)

    def accept(self, outcome: JokerOutcome, freed: Iterable[_Joker], judged: list[_Joker]) -> bool:
        taken = outcome.kept + sum(table_place(*joker) for joker in freed)
        neediest_first = tuple(sorted(judged, key=lambda joker: len(self._pairs(joker))))
        spent = from_rack(self._rules, outcome.replacements, self._on_table)
        return self._can_serve(neediest_first, taken, self._played - spent)

    def costs(self, kept: TablePlaces, count: int) -> set[Bag]:
        """Each bag of rack tiles that could serve so many freed jokers, away from `kept`."""
        loose = [joker for joker in _jokers_of(self._finals) if not table_place(*joker) & kept]
        costs: set[Bag] = set()
        for freed in combinations(loose, count):
            ways = {(kept + sum(table_place(*joker) for joker in freed), 0)}
            for joker in freed:
                check_deadline(steps=3)
                ways = {
                    (taken | covered, cost + tiles)
                    for taken, cost in ways
                    for covered, tiles in self._pairs(joker)
                    if not taken & covered and holds(self._played, cost + tiles)
                }
            costs.update(cost for _, cost in ways)
        return costs

    def _pairs_for(self, joker: _Joker) -> list[tuple[TablePlaces, Bag]]:
        """The pairs of played tiles in a joker's meld that could serve it: places, and tiles."""
        index, final = joker.meld_index, self._finals[joker.meld_index]
        played = [
            place
            for place, tile in enumerate(final.tiles)
            if place != joker.place and holds(self._played, ONE[tile])
        ]
        return [
            (
                table_place(index, one) | table_place(index, two),
                ONE[final.tiles[one]] + ONE[final.tiles[two]],
            )
            for one, two in combinations(played, 2)
            if not self._as_meld or _make_a_meld(final, (joker.place, one, two))
        ]

    def _serve(self, jokers: tuple[_Joker, ...], taken: TablePlaces, rack: Bag) -> bool:
        """Whether each joker can have a pair of its own from `rack`, on places not `taken`."""
        if not jokers:
            return True
        check_deadline(steps=2)
        return any(
            self._can_serve(jokers[1:], taken | covered, rack - tiles)
            for covered, tiles in self._pairs(jokers[0])
            if not taken & covered and holds(rack, tiles)
        )


def _make_a_meld(final: Reading, places: tuple[int, int, int]) -> bool:
    together = final.kind == MeldKind.GROUP or max(places) - min(places) == 2
    return together and any(final.tiles[place] != JOKER for place in places)
