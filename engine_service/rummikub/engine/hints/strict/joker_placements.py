"""Each way to decide the meld around a joker.

This lists the melds that could satisfy `jokerReuse`, and so states that rule a second time. The
validator still judges every table, so a mistake here can lose a play but never allow one.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial as bind
from itertools import combinations, product

from rummikub.engine.contract.enums import JokerReuse, MeldKind
from rummikub.engine.hints.settled_melds import SettledMeld, filled
from rummikub.engine.hints.strict.joker_bounds import PatternFilter
from rummikub.engine.hints.strict.partial_plays import PartialPlay
from rummikub.engine.hints.strict.roles import Role, faces_of
from rummikub.engine.rules.deadline import check_deadline
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.meld_patterns import Cell, MeldPattern, face_at, patterns_with
from rummikub.engine.rules.values.melds import SHORTEST
from rummikub.engine.rules.values.tiles import (
    JOKER,
    ONE,
    Bag,
    Tile,
    bag_of,
    count,
    holds,
    remove,
    tiles_in,
    without,
)

# Three more tiles at the end of a run could be a run of their own, so two is the most worth adding.
_SPARE = SHORTEST - 1


def for_freed_joker(
    rules: Rules, partial: PartialPlay, role: Role, pattern_filter: PatternFilter
) -> Iterator[PartialPlay]:
    """The melds in which one more freed joker can take this role."""
    for face in faces_of(role):
        patterns = [p for p in patterns_with(rules.one_high, face) if p.kind == role[0]]
        if rules.joker_reuse == JokerReuse.NEW_MELD:
            yield from _new_melds(partial, patterns, face, pattern_filter)
        else:
            yield from _with_rack_tiles(rules, partial, patterns, face, pattern_filter)


def for_unpaired_meld(rules: Rules, partial: PartialPlay) -> Iterator[PartialPlay] | None:
    """Under NEW_MELD, the other final melds that an old meld could have become.

    K1 K2 K3 J is new only if the old K1 K2 K3 lives on elsewhere, which takes second copies of its
    tiles. None if no fixed meld holds an old one that is still unpaired.
    """
    for olds, claim in product(partial.unpaired, partial.claims):
        if any(holds(claim, old) for old in olds):
            others = remove(partial.unpaired, [olds])
            if len(olds) > 1:
                return (partial._replace(unpaired=(*others, (old,))) for old in olds)
            return _partners(rules, partial._replace(unpaired=others), olds[0])
    return None


def for_kept_joker(rules: Rules, partial: PartialPlay) -> Iterator[PartialPlay]:
    """The melds that a kept joker can lie in.

    The kernel sees it as a number tile, so it may lay R6 J J, which is really three jokers.
    """
    face = partial.stand_ins[0]
    partial = partial._replace(stand_ins=partial.stand_ins[1:])
    for pattern in patterns_with(rules.one_high, face):
        for cell in _cells_of(pattern, face):
            for after, settled in _final_melds(partial, pattern, {cell: JOKER}, long=False):
                yield after._replace(fixed=(*after.fixed, settled))


def _new_melds(
    partial: PartialPlay, patterns: list[MeldPattern], face: Tile, pattern_filter: PatternFilter
) -> Iterator[PartialPlay]:
    """Under NEW_MELD: fixes each whole meld in which the freed joker stands for `face`."""
    for pattern in patterns:
        long = len(pattern.cells) >= 2 * SHORTEST
        for cell in _cells_of(pattern, face):
            fits = bind(pattern_filter.fits, pattern, cell)
            for after, settled in _final_melds(partial, pattern, {cell: JOKER}, long, fits):
                laid = zip(settled.cells, settled.tiles, strict=True)
                jokers = [where for where, tile in laid if tile == JOKER]
                yield after._replace(
                    fixed=(*after.fixed, settled),
                    unplaced=max(0, after.unplaced - len(set(jokers) - settled.reserved)),
                    claims=(*after.claims, pattern.face_bag),
                )


def _partners(rules: Rules, partial: PartialPlay, old: Bag) -> Iterator[PartialPlay]:
    """Fixes each final meld that holds all the faces of an old one."""
    faces = tiles_in(old)
    at_hand = without(partial.most, partial.placed) + bag_of(partial.stand_ins)
    at_hand += sum([bag_of(pin.faces) for pin in partial.pinned])
    for pattern in patterns_with(rules.one_high, faces[0]):
        if not holds(pattern.face_bag, old):
            continue
        if len(tiles_in(without(pattern.face_bag, at_hand))) <= count(at_hand, JOKER):
            inside = [place for place, face in enumerate(pattern.faces) if face in faces]
            long = max(inside[0], len(pattern.faces) - 1 - inside[-1]) > _SPARE
            for after, settled in _final_melds(partial, pattern, {}, long):
                claims = (*after.claims, pattern.face_bag)
                yield after._replace(fixed=(*after.fixed, settled), claims=claims)


def _final_melds(
    partial: PartialPlay,
    pattern: MeldPattern,
    given: dict[Cell, Tile],
    long: bool,
    fits: Callable[[tuple[SettledMeld, ...]], bool] = lambda pins: True,
) -> Iterator[tuple[PartialPlay, SettledMeld]]:
    """Each way to lay a pattern with the `given` tiles in it, and the play without its tiles.

    A `long` run, such as R1 to R6, plays the same tiles as its two halves, which are listed too.
    So it is listed only where it may not split: around a pinned meld, or with three jokers.
    """
    few_jokers = count(partial.most, JOKER) < SHORTEST
    for pins in _pins_inside(partial, pattern):
        if (long and few_jokers and not pins) or not fits(pins):
            continue
        for after, settled in _fillings(partial, pattern, given, pins):
            if not long or pins or settled.tiles.count(JOKER) >= SHORTEST:
                yield after, settled


def _with_rack_tiles(
    rules: Rules,
    partial: PartialPlay,
    patterns: list[MeldPattern],
    face: Tile,
    pattern_filter: PatternFilter,
) -> Iterator[PartialPlay]:
    """Pins the shortest meld that holds the joker and two rack tiles. The kernel may add to it.

    With R4 and R5 on the rack and the joker as R6, that is R4 R5 J. Under TWO_RACK_TILES the three
    may lie apart, so R3 and R5 from the rack give R3 R4 R5 J, with an R4 from anywhere.
    """
    apart = rules.joker_reuse == JokerReuse.TWO_RACK_TILES
    rack = partial.unclaimed
    held = set(tiles_in(rack))
    # A pattern is worth pinning only if it ends in one of the three, or in a pinned meld.
    may_end = {face, *held, *[end for pin in partial.pinned for end in pin.faces]}
    for pattern in patterns:
        if len(pattern.cells) > SHORTEST and (pattern.kind == MeldKind.GROUP or not apart):
            continue
        if JOKER not in held and not (pattern.faces[0] in may_end and pattern.faces[-1] in may_end):
            continue
        from_rack = [
            (cell, tile)
            for cell, real in zip(pattern.cells, pattern.faces, strict=True)
            for tile in (real, JOKER)
            if tile in held
        ]
        if len(from_rack) < 2:
            continue
        for pins, cell in product(_pins_inside(partial, pattern), _cells_of(pattern, face)):
            pinned = [pinned_cell for pin in pins for pinned_cell in pin.cells]
            ends = {pattern.cells[0], pattern.cells[-1]}.difference(pinned, [cell])
            for one, other in combinations(from_rack, 2):
                if not ends <= {one[0], other[0]}:
                    continue
                three = dict([(cell, JOKER), one, other])
                tiles = ONE[one[1]] + ONE[other[1]]
                if len(three) < SHORTEST or not holds(rack, tiles):
                    continue
                if not pattern_filter.fits(pattern, cell, pins):
                    break
                claimed = partial._replace(
                    least=partial.least + tiles, unplaced=partial.unplaced - 1
                )
                for after, settled in _fillings(claimed, pattern, three, pins):
                    settled = _reserved_between(settled, min(three), max(three))
                    yield after._replace(pinned=(*after.pinned, settled))
        if apart and count(rack, JOKER) > 1 and len(pattern.cells) == SHORTEST:
            yield from _among_jokers(rules, partial, pattern, face)


def _reserved_between(meld: SettledMeld, first: Cell, last: Cell) -> SettledMeld:
    """Reserves the number tiles between a freed joker and its two rack tiles.

    The freed jokers of one run can share out its rack tiles in any way. So each may as well take
    those nearest to it, and then no tile between them serves another.
    """
    laid = zip(meld.cells, meld.tiles, strict=True)
    between = [cell for cell, tile in laid if first < cell < last and tile != JOKER]
    return meld._replace(reserved=meld.reserved.union(between))


def _among_jokers(
    rules: Rules, partial: PartialPlay, pattern: MeldPattern, face: Tile
) -> Iterator[PartialPlay]:
    """The two rack tiles may both be jokers. J J J is no meld, so it needs more: J J J R7."""
    three = dict.fromkeys(pattern.cells, JOKER)
    claimed = partial._replace(least=partial.least + 2 * ONE[JOKER], unplaced=partial.unplaced - 1)
    for longer in patterns_with(rules.one_high, face):
        if longer.kind == pattern.kind and three.keys() < set(longer.cells):
            for after, settled in _final_melds(claimed, longer, three, long=False):
                yield after._replace(pinned=(*after.pinned, settled))


def _cells_of(pattern: MeldPattern, face: Tile) -> list[Cell]:
    return [cell for cell, there in zip(pattern.cells, pattern.faces, strict=True) if there == face]


def _pins_inside(partial: PartialPlay, pattern: MeldPattern) -> list[tuple[SettledMeld, ...]]:
    """Each set of pinned melds that could lie side by side in a pattern, the empty set first."""
    sets: list[tuple[SettledMeld, ...]] = [()]
    for pin in partial.pinned:
        if pin.kind == pattern.kind and pin.cells and set(pin.cells).issubset(pattern.cells):
            sets += [
                (*others, pin)
                for others in sets
                if all(set(pin.cells).isdisjoint(other.cells) for other in others)
            ]
    return sets


def _fillings(
    partial: PartialPlay,
    pattern: MeldPattern,
    given: dict[Cell, Tile],
    pins: Iterable[SettledMeld],
) -> Iterator[tuple[PartialPlay, SettledMeld]]:
    """The ways to fill a pattern's other cells, once `pins` and the `given` tiles lie in it.

    A cell takes its own tile, any joker, or a kept joker that stands for that tile.
    """
    check_deadline()
    tiles, reserved, pinned = dict(given), set[Cell](), list(partial.pinned)
    for pin in pins:
        pinned.remove(pin)
        reserved |= pin.reserved
        for cell, tile in zip(pin.cells, pin.tiles, strict=True):
            if tiles.setdefault(cell, tile) != tile:
                return
    if not reserved.isdisjoint(given):
        return
    partial = partial._replace(pinned=tuple(pinned))
    left, needed = partial.most - partial.placed, sum([ONE[tile] for tile in tiles.values()])
    if not holds(left, needed):
        return
    # A joker given with its two rack tiles is now placed, and they serve no other. A joker given
    # alone is left for `_new_melds` to count, with any other freed jokers in that meld.
    reserved.update(given if len(given) > 1 else ())
    ways = [(tiles, left - needed, partial.stand_ins, reserved)]
    for cell in pattern.cells:
        if cell in tiles:
            continue
        face, longer = face_at(cell), []
        for laid, left, stand_ins, taken in ways:
            for tile in (face, JOKER):
                if count(left, tile):
                    longer.append((laid | {cell: tile}, left - ONE[tile], stand_ins, taken))
            if face in stand_ins:
                others = remove(stand_ins, [face])
                longer.append((laid | {cell: JOKER}, left, others, taken | {cell}))
        if not (ways := longer):
            return
    for laid, _, stand_ins, taken in ways:
        settled = filled(pattern, laid, taken)
        if settled.tiles.count(JOKER) < len(settled.tiles):
            yield partial._replace(stand_ins=stand_ins), settled
