"""Where a freed joker must end the turn (`jokerReuse`)."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import NamedTuple

from rummikub.engine.rules.deadline import keep_going
from rummikub.engine.rules.jokers.whole_melds import Spots, spot
from rummikub.engine.rules.plays.table_change import Change, Readings, joker_indexes
from rummikub.engine.rules.values.editions import JokerReuse, Rules
from rummikub.engine.rules.values.melds import Kind, Meld, Reading
from rummikub.engine.rules.values.tiles import JOKER, ONE, Bag, holds
from rummikub.engine.rules.values.violations import Code, Violation

_DEMANDS = {
    JokerReuse.NEW_MELD: "go into a new meld",
    JokerReuse.TWO_RACK_TILES: "lie with two tiles from the rack, played for it alone",
    JokerReuse.RACK_TILES_FIRST: "make a meld with two tiles from the rack, played for it alone",
}


class Fate(NamedTuple):
    """What became of the jokers of some old melds."""

    kept: Spots = 0  # the kept jokers, and the rest of any meld that had to stay whole
    freed: int = 0
    replacements: Bag = 0
    meanings: tuple[Bag, ...] = ()  # the faces of those melds, where NEW_MELD needs them

    def joined(self, other: "Fate") -> "Fate":
        return Fate(
            self.kept | other.kept,
            self.freed + other.freed,
            self.replacements + other.replacements,
            self.meanings + other.meanings,
        )


class _Joker(NamedTuple):
    meld_index: int
    place: int


def allows_any(
    rules: Rules, change: Change, finals: Readings, fates: set[Fate], excused: frozenset[int]
) -> bool:
    """Whether under one of these fates the freed jokers can be those in acceptable melds."""
    if not fates or rules.joker_reuse == JokerReuse.ANYWHERE or any(not f.freed for f in fates):
        return bool(fates)
    jokers = [_Joker(i, place) for i, final in finals.items() for place in final.joker_places]
    accepts = (_NewMelds if rules.joker_reuse == JokerReuse.NEW_MELD else _RackTiles)(
        rules, change, finals
    ).accept
    for fate in fates:
        keep_going()
        # The jokers that are neither kept nor freed came from the rack.
        loose = [joker for joker in jokers if not spot(*joker) & fate.kept]
        for freed in combinations(loose, fate.freed):
            if accepts(fate, freed, [joker for joker in freed if joker.meld_index not in excused]):
                return True
    return False


def misused(rules: Rules, index: int, meld: Meld) -> Violation:
    message = f"the freed joker in {meld} must {_DEMANDS[rules.joker_reuse]}"
    return Violation(Code.JOKER_MISUSED, message, index, None, joker_indexes(meld), meld.tiles)


class _NewMelds:
    """NEW_MELD: melds are new if as many old melds can be paired off without them as with them."""

    def __init__(self, rules: Rules, change: Change, finals: Readings) -> None:
        self._plain = tuple(meld.bag for meld in change.before.values() if not meld.jokers)
        self._containing = cache(
            lambda faces: [i for i, final in finals.items() if holds(final.face_bag, faces)]
        )
        self._most_pairs = cache(self._pair_off)

    def accept(self, fate: Fate, freed: Iterable[_Joker], judged: list[_Joker]) -> bool:
        new = frozenset(joker.meld_index for joker in judged)
        return self._most_pairs(fate.meanings, new) == self._most_pairs(fate.meanings, frozenset())

    def _pair_off(self, meanings: tuple[Bag, ...], left_out: frozenset[int]) -> int:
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

    def __init__(self, rules: Rules, change: Change, finals: Readings) -> None:
        self._played, self._finals = change.played, finals
        self._as_meld = rules.joker_reuse == JokerReuse.RACK_TILES_FIRST
        self._pairs = cache(self._pairs_for)
        self._can_serve = cache(self._serve)

    def accept(self, fate: Fate, freed: Iterable[_Joker], judged: list[_Joker]) -> bool:
        taken = fate.kept + sum(spot(*joker) for joker in freed)
        neediest_first = tuple(sorted(judged, key=lambda joker: len(self._pairs(joker))))
        return self._can_serve(neediest_first, taken, self._played - fate.replacements)

    def _pairs_for(self, joker: _Joker) -> list[tuple[Spots, Bag]]:
        index, final = joker.meld_index, self._finals[joker.meld_index]
        from_rack = [
            place
            for place, tile in enumerate(final.tiles)
            if place != joker.place and holds(self._played, ONE[tile])
        ]
        return [
            (spot(index, one) | spot(index, two), ONE[final.tiles[one]] + ONE[final.tiles[two]])
            for one, two in combinations(from_rack, 2)
            if not self._as_meld or _make_a_meld(final, (joker.place, one, two))
        ]

    def _serve(self, jokers: tuple[_Joker, ...], taken: Spots, rack: Bag) -> bool:
        if not jokers:
            return True
        keep_going()
        return any(
            self._can_serve(jokers[1:], taken | spots, rack - tiles)
            for spots, tiles in self._pairs(jokers[0])
            if not taken & spots and holds(rack, tiles)
        )


def _make_a_meld(final: Reading, places: tuple[int, int, int]) -> bool:
    together = final.kind == Kind.GROUP or max(places) - min(places) == 2
    return together and any(final.tiles[place] != JOKER for place in places)
