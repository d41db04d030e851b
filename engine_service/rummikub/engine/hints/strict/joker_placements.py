"""Where a freed joker can lie (`jokerReuse`): each way to decide the meld around it."""

from collections.abc import Iterable, Iterator
from itertools import combinations, product

from rummikub.engine.hints.settled_melds import Part, filled
from rummikub.engine.hints.strict.partial_plays import Draft
from rummikub.engine.rules.deadline import keep_going
from rummikub.engine.rules.values.editions import JokerReuse, Rules
from rummikub.engine.rules.values.meld_patterns import Cell, Shape, face_at, shapes_with
from rummikub.engine.rules.values.melds import SHORTEST, Kind
from rummikub.engine.rules.values.tiles import JOKER, ONE, Bag, Tile, count, holds, remove, tiles_in

_SPARE = SHORTEST - 1  # more tiles than this at the end of a run could be a run of their own


def hosts(rules: Rules, draft: Draft, face: Tile) -> Iterator[Draft]:
    """The ways for one more freed joker to stand for a tile."""
    if rules.joker_reuse == JokerReuse.NEW_MELD:
        return _new_melds(rules, draft, face)
    return _with_rack_tiles(rules, draft, face)


def partners(rules: Rules, draft: Draft) -> Iterator[Draft] | None:
    """The ways to pair off an old meld that keeps another from being new, if there is one."""
    for old, claim in product(draft.unpaired, draft.claims):
        if holds(claim, old):
            return _partners(rules, draft._replace(unpaired=remove(draft.unpaired, [old])), old)
    return None


def homes(rules: Rules, draft: Draft) -> Iterator[Draft]:
    """The melds that a kept joker can lie in, for when the kernel left it among jokers alone."""
    face = draft.stand_ins[0]
    draft = draft._replace(stand_ins=draft.stand_ins[1:])
    for shape in shapes_with(rules.one_high, face):
        for cell in _cells_of(shape, face):
            for after, part in _final_melds(draft, shape, {cell: JOKER}, long=False):
                yield after._replace(fixed=(*after.fixed, part))


def _new_melds(rules: Rules, draft: Draft, face: Tile) -> Iterator[Draft]:
    for shape in shapes_with(rules.one_high, face):
        long = len(shape.cells) >= 2 * SHORTEST
        for cell in _cells_of(shape, face):
            for after, part in _final_melds(draft, shape, {cell: JOKER}, long):
                jokers = [c for c, t in zip(part.cells, part.tiles, strict=True) if t == JOKER]
                yield after._replace(
                    fixed=(*after.fixed, part),
                    homeless=max(0, after.homeless - len(set(jokers) - part.spoken_for)),
                    claims=(*after.claims, shape.face_bag),
                )


def _partners(rules: Rules, draft: Draft, old: Bag) -> Iterator[Draft]:
    faces = tiles_in(old)
    for shape in shapes_with(rules.one_high, faces[0]):
        if holds(shape.face_bag, old):
            inside = [place for place, face in enumerate(shape.faces) if face in faces]
            long = max(inside[0], len(shape.faces) - 1 - inside[-1]) > _SPARE
            for after, part in _final_melds(draft, shape, {}, long):
                claims = (*after.claims, shape.face_bag)
                yield after._replace(fixed=(*after.fixed, part), claims=claims)


def _final_melds(
    draft: Draft, shape: Shape, given: dict[Cell, Tile], long: bool
) -> Iterator[tuple[Draft, Part]]:
    """A `long` meld is no better than its halves, unless a pin or its jokers hold it together."""
    few_jokers = count(draft.most, JOKER) < SHORTEST
    for pins in _pins_inside(draft, shape):
        if long and few_jokers and not pins:
            continue
        for after, part in _fillings(draft, shape, given, pins):
            if not long or pins or part.tiles.count(JOKER) >= SHORTEST:
                yield after, part


def _with_rack_tiles(rules: Rules, draft: Draft, face: Tile) -> Iterator[Draft]:
    """Pins the stretch that a joker and its two rack tiles span; the kernel may add to it."""
    apart = rules.joker_reuse == JokerReuse.TWO_RACK_TILES
    rack = draft.unclaimed
    held = set(tiles_in(rack))
    for shape in shapes_with(rules.one_high, face):
        if len(shape.cells) > SHORTEST and (shape.kind == Kind.GROUP or not apart):
            continue
        from_rack = [
            (cell, tile)
            for cell, real in zip(shape.cells, shape.faces, strict=True)
            for tile in (real, JOKER)
            if tile in held
        ]
        if len(from_rack) < 2:
            continue
        for pins, cell in product(_pins_inside(draft, shape), _cells_of(shape, face)):
            pinned = [pinned_cell for pin in pins for pinned_cell in pin.cells]
            ends = {shape.cells[0], shape.cells[-1]}.difference(pinned, [cell])
            for pair in combinations(from_rack, 2):
                three = dict([(cell, JOKER), *pair])
                tiles = ONE[pair[0][1]] + ONE[pair[1][1]]
                if len(three) < SHORTEST or not ends <= three.keys() or not holds(rack, tiles):
                    continue
                claimed = draft._replace(least=draft.least + tiles, homeless=draft.homeless - 1)
                for after, part in _fillings(claimed, shape, three, pins):
                    yield after._replace(pinned=(*after.pinned, part))
        if apart and count(rack, JOKER) > 1 and len(shape.cells) == SHORTEST:
            yield from _among_jokers(rules, draft, shape, face)


def _among_jokers(rules: Rules, draft: Draft, shape: Shape, face: Tile) -> Iterator[Draft]:
    """Two jokers from the rack can serve a third, but then the meld needs a fourth tile."""
    three = dict.fromkeys(shape.cells, JOKER)
    claimed = draft._replace(least=draft.least + 2 * ONE[JOKER], homeless=draft.homeless - 1)
    for longer in shapes_with(rules.one_high, face):
        if longer.kind == shape.kind and three.keys() < set(longer.cells):
            for after, part in _final_melds(claimed, longer, three, long=False):
                yield after._replace(pinned=(*after.pinned, part))


def _cells_of(shape: Shape, face: Tile) -> list[Cell]:
    return [cell for cell, there in zip(shape.cells, shape.faces, strict=True) if there == face]


def _pins_inside(draft: Draft, shape: Shape) -> list[tuple[Part, ...]]:
    """Each set of pinned melds that could lie side by side in a shape, the empty set first."""
    sets: list[tuple[Part, ...]] = [()]
    for pin in draft.pinned:
        if pin.kind == shape.kind and pin.cells and set(pin.cells).issubset(shape.cells):
            sets += [
                (*others, pin)
                for others in sets
                if all(set(pin.cells).isdisjoint(other.cells) for other in others)
            ]
    return sets


def _fillings(
    draft: Draft, shape: Shape, given: dict[Cell, Tile], pins: Iterable[Part]
) -> Iterator[tuple[Draft, Part]]:
    """The ways to lay a shape around some pins and given tiles, and the draft without them."""
    keep_going()
    tiles, spoken_for, pinned = dict(given), set[Cell](), list(draft.pinned)
    for pin in pins:
        pinned.remove(pin)
        spoken_for |= pin.spoken_for
        for cell, tile in zip(pin.cells, pin.tiles, strict=True):
            if tiles.setdefault(cell, tile) != tile:
                return
    if not spoken_for.isdisjoint(given):
        return
    draft = draft._replace(pinned=tuple(pinned))
    left, needed = draft.most - draft.placed, sum([ONE[tile] for tile in tiles.values()])
    if not holds(left, needed):
        return
    # A new meld's joker is not spoken for: it is counted among the freed ones there.
    spoken_for.update(given if len(given) > 1 else ())
    ways = [(tiles, left - needed, draft.stand_ins, spoken_for)]
    for cell in shape.cells:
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
        ways = longer
    for laid, _, stand_ins, taken in ways:
        part = filled(shape, laid, taken)
        if part.tiles.count(JOKER) < len(part.tiles):
            yield draft._replace(stand_ins=stand_ins), part
