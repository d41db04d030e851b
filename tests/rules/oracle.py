"""The rules for a play taken literally, trying every reading and every identity of every tile.

It shares only the readings of single melds with the engine, and is far too slow for real tables.
"""

from collections import Counter
from functools import cache
from itertools import combinations, permutations, product

from rummikub.engine.contract.enums import (
    GameType,
    JokerMelds,
    JokerReuse,
    MeldKind,
    OpeningJokers,
    OpeningTurn,
)
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.melds import read_meld
from rummikub.engine.rules.values.tiles import JOKER, color_of, number_of, tile_of


def is_legal(rules, before, after, opened):
    """For valid melds whose tiles are accounted for."""
    played = _tiles(after) - _tiles(before)
    if opened:
        return _ordinary(rules, before, after)
    if rules.opening_jokers == OpeningJokers.FORBID and played[JOKER]:
        return False
    if rules.opening_turn == OpeningTurn.NEW_MELDS_ONLY:
        return _only_new_melds(rules, before, after)
    if rules.opening_turn == OpeningTurn.NEW_MELDS_AND_TABLE:
        return any(
            worth(rules, opening) >= rules.opening_points and _ordinary(rules, before, rest)
            for opening, rest in final_openings(after, played)
        )
    return any(
        worth(rules, opening) >= rules.opening_points
        and _ordinary(rules, (*before, *opening), after)
        for opening in sets_of_melds(rules, list(played.elements()))
    )


def opening_value(rules, before, after):
    """Of a play that may go on to the table."""
    played = _tiles(after) - _tiles(before)
    if rules.opening_turn == OpeningTurn.THEN_TABLE:
        return max(worth(rules, melds) for melds in sets_of_melds(rules, list(played.elements())))
    return max(worth(rules, melds) for melds, _ in final_openings(after, played))


def worth(rules, melds):
    values = [
        0 if meld.jokers and rules.opening_jokers != OpeningJokers.COUNT else meld.readings[0].value
        for meld in melds
    ]
    return max([0, *values]) if rules.single_meld_opening else sum(values)


def final_openings(after, played):
    """Each set of final melds that the tiles played can have made, and the other final melds."""
    for chosen in product((False, True), repeat=len(after)):
        opening = [meld for meld, yes in zip(after, chosen, strict=True) if yes]
        if not _tiles(opening) - played:
            yield opening, [meld for meld, yes in zip(after, chosen, strict=True) if not yes]


def every_meld(rules, tiles):
    """Each meld that some of the tiles make, once for each meaning."""
    jokers = min(tiles.count(JOKER), rules.max_jokers_per_meld)
    numbered = sorted(tile for tile in tiles if tile != JOKER)
    found = {
        meld
        for trait in (color_of, number_of)
        for value in set(map(trait, numbered))
        for size in range(1, 8)
        for chosen in combinations(sorted({t for t in numbered if trait(t) == value}), size)
        for meld in _with_jokers(rules.one_high, chosen, jokers)
    }
    return sorted(found, key=lambda meld: (meld.tiles, meld.kind))


@cache
def _with_jokers(one_high, chosen, jokers):
    found, rules = set(), Rules(one_high=one_high)
    for extra, order in product(range(jokers + 1), (chosen, (*chosen[1:], chosen[0]))):
        size = len(chosen) + extra
        for places in combinations(range(size), extra):
            rest = iter(order)
            written = [JOKER if place in places else next(rest) for place in range(size)]
            found |= {r.laid for r in read_meld(rules, written).readings}
    return found


def _tiles(table):
    return Counter(tile for meld in table for tile in meld.tiles)


def sets_of_melds(rules, tiles):
    def grow(melds, left):
        yield ()
        for index, meld in enumerate(melds):
            if not Counter(meld.tiles) - left:
                for more in grow(melds[index:], left - Counter(meld.tiles)):
                    yield (meld, *more)

    return grow(every_meld(rules, tiles), Counter(tiles))


def _only_new_melds(rules, before, after):
    for same in permutations(range(len(after)), len(before)):
        value = worth(rules, [meld for i, meld in enumerate(after) if i not in same])
        if value >= rules.opening_points and all(
            any(
                (was.tiles, was.faces) == (now.tiles, now.faces)
                for was, now in product(old.readings, after[index].readings)
            )
            for old, index in zip(before, same, strict=True)
        ):
            return True
    return False


def _ordinary(rules, before, after):
    return any(
        _Story(rules, olds, news, moved).holds()
        for olds in product(*(meld.readings for meld in before))
        for news in product(*(meld.readings for meld in after))
        for moved in _identities(olds, news)
    )


def _places(readings):
    return [(m, p) for m, reading in enumerate(readings) for p in range(len(reading.tiles))]


def _identities(olds, news):
    """Every way to say where each tile of the old table went."""
    ways = []
    for tile in {tile for old in olds for tile in old.tiles}:
        was = [(m, p) for m, p in _places(olds) if olds[m].tiles[p] == tile]
        now = [(m, p) for m, p in _places(news) if news[m].tiles[p] == tile]
        ways.append([list(zip(was, to, strict=True)) for to in permutations(now, len(was))])
    for way in product(*ways):
        yield {was: now for pairs in way for was, now in pairs}


class _Story:
    """One reading of both tables, with one identity for each tile."""

    def __init__(self, rules, olds, news, moved):
        self.rules, self.olds, self.news, self.moved = rules, olds, news, moved
        self.from_rack = [place for place in _places(news) if place not in moved.values()]

    def holds(self):
        jokers = [(m, p) for m, p in self.moved if self.olds[m].tiles[p] == JOKER]
        changed = {j for j in jokers if self.face(self.moved[j]) != self.olds[j[0]].faces[j[1]]}
        return any(
            changed <= set(freed) and self.with_freed(jokers, freed)
            for size in range(len(jokers) + 1)
            for freed in combinations(jokers, size)
        )

    def face(self, place):
        return self.news[place[0]].faces[place[1]]

    def with_freed(self, jokers, freed):
        sabra = self.rules.game == GameType.SABRA
        if sabra and self.rules.joker_melds == JokerMelds.FREE:
            return self.reused(freed, ())
        whole = set(range(len(self.olds)))
        if sabra:
            keeping = {m for m, p in jokers if (m, p) not in freed}
            whole = keeping if self.rules.joker_melds == JokerMelds.ADD_ONLY else set()
        needed = [self.olds[m].faces[p] for m, p in freed] + self.fourth_colors(freed)
        sources = self.from_rack
        if self.rules.joker_melds == JokerMelds.ANY_REPLACEMENT:
            sources = _places(self.news)
        candidates = [
            [(m, p) for m, p in sources if self.news[m].tiles[p] == tile] for tile in needed
        ]
        return any(
            len(set(replacements)) == len(needed)
            and all(self.whole(m, dict(zip(freed, replacements, strict=False))) for m in whole)
            and self.reused(freed, replacements)
            for replacements in product(*candidates)
        )

    def fourth_colors(self, freed):
        olds = [self.olds[m] for m in {m for m, _ in freed} if self.rules.both_colors]
        return [
            tile
            for old in olds
            if old.kind == MeldKind.GROUP
            for color in range(4)
            if (tile := tile_of(color, number_of(old.faces[0]))) not in old.faces
        ]

    def whole(self, m, replaced):
        old = self.olds[m]
        places = [replaced.get((m, p)) or self.moved[m, p] for p in range(len(old.tiles))]
        first = places[0]
        if any(index != first[0] for index, _ in places):
            return False
        return old.kind == MeldKind.GROUP or all(
            p == first[1] + i for i, (_, p) in enumerate(places)
        )

    def reused(self, freed, replacements):
        reuse, homes = self.rules.joker_reuse, [self.moved[joker] for joker in freed]
        if reuse == JokerReuse.ANYWHERE or not freed:
            return True
        if reuse == JokerReuse.NEW_MELD:
            pairings = list(self.pairings(0, frozenset()))
            most = max(map(len, pairings))
            return any(len(p) == most and not p & {m for m, _ in homes} for p in pairings)
        spare = [place for place in self.from_rack if place not in replacements]
        choices = [
            [
                pair
                for pair in combinations([place for place in spare if place[0] == home[0]], 2)
                if reuse == JokerReuse.TWO_RACK_TILES or self.meld_alone((home, *pair))
            ]
            for home in homes
        ]
        return any(len(set(sum(pairs, ()))) == 2 * len(homes) for pairs in product(*choices))

    def meld_alone(self, places):
        only_jokers = all(self.news[m].tiles[p] == JOKER for m, p in places)
        in_any_order = Rules(one_high=self.rules.one_high)
        return not only_jokers and read_meld(in_any_order, map(self.face, places)).readings

    def pairings(self, m, paired):
        if m == len(self.olds):
            yield paired
            return
        yield from self.pairings(m + 1, paired)
        for index, new in enumerate(self.news):
            if index not in paired and not Counter(self.olds[m].faces) - Counter(new.faces):
                yield from self.pairings(m + 1, paired | {index})
