"""The ways to win this turn in the games with discards."""

from collections.abc import Iterator

from rummikub.engine.hints.best_laying import best_laying
from rummikub.engine.hints.settled_melds import part_of
from rummikub.engine.hints.tasks import ONE_EACH, Found, Task
from rummikub.engine.rules.deadline import OutOfTime, keep_going
from rummikub.engine.rules.scoring.closed_hands import best_closed_hand
from rummikub.engine.rules.values.meld_patterns import face_at, shapes_with
from rummikub.engine.rules.values.melds import Meld, read_meld
from rummikub.engine.rules.values.moves import Declare, Play, Take
from rummikub.engine.rules.values.tiles import JOKER, ONE, Bag, Tile, bag_of, count, holds, tiles_in
from rummikub.engine.rules.variants import variant_of


def declarations(task: Task, hand: Bag, take: Take | None) -> Iterator[tuple[int, Declare]]:
    """Each closed hand that one discard leaves, with what it scores."""
    if task.opened or not variant_of(task.rules).has_closed_hands:
        return
    for discard in dict.fromkeys(tiles_in(hand)):
        keep_going()
        if closed := best_closed_hand(task.rules, tiles_in(hand - ONE[discard])):
            yield closed.points * (2 if discard == JOKER else 1), Declare(take, discard)


def ways_out(task: Task, hand: Bag, take: Take | None) -> Iterator[Play]:
    """Plays that lay all of a hand but the discard, from `task.rack`. The game may ask for more.

    A joker is the first discard tried, since in International it doubles the score.
    """
    tiles = tiles_in(hand)
    if len(tiles) == 1:
        yield Play((), take, tiles[0])
        return
    in_one_turn = not task.opened and variant_of(task.rules).has_closed_hands
    task = task._replace(
        opened=task.opened or in_one_turn, weights=ONE_EACH, at_least=len(tiles) - 1
    )
    if not _laid(task).score:
        return
    for discard in dict.fromkeys(reversed(tiles)):
        if not holds(task.rack, hand - ONE[discard]):
            continue
        rest = task._replace(rack=hand - ONE[discard])
        if not (found := _laid(rest)).score:
            continue
        yield Play(found.table, take, discard)
        # New melds alone win only as a closed hand, so try with a tile on the table first.
        for touched in _first_touches(rest) if in_one_turn else ():
            if not touched.rack:
                yield Play(touched.table, take, discard)
            elif (found := _laid(touched)).score:
                yield Play(found.table, take, discard)


def _laid(task: Task) -> Found:
    found = best_laying(task)
    if not (found.score or found.proved):
        raise OutOfTime
    return found


def _first_touches(task: Task) -> Iterator[Task]:
    for index, meld in enumerate(task.table):
        for after, given, freed in _touches(task, meld):
            if count(task.rack, given):
                rack = task.rack - ONE[given] + freed
                table = (*task.table[:index], after, *task.table[index + 1 :])
                yield task._replace(table=table, rack=rack, at_least=len(tiles_in(rack)))


def _touches(task: Task, meld: Meld) -> Iterator[tuple[Meld, Tile, Bag]]:
    """A meld with one tile added or swapped in, that tile, and the joker that it frees."""
    rules = task.rules
    for reading in meld.readings:
        for place in reading.joker_places:
            swapped = read_meld(rules, part_of(reading, (place,)).tiles, reading.kind)
            yield swapped, reading.faces[place], bag_of([JOKER])
        part = part_of(reading, (), False)
        laid = dict(zip(part.cells, part.tiles, strict=True))
        for shape in shapes_with(rules.one_high, reading.faces[0]):
            added = set(shape.cells).difference(laid)
            if shape.kind == part.kind and len(added) == len(shape.cells) - len(laid) == 1:
                for tile in (face_at(added.pop()), JOKER):
                    longer = [laid.get(cell, tile) for cell in shape.cells]
                    yield read_meld(rules, longer, shape.kind), tile, 0
