"""The ways to win this turn in the games with discards."""

from collections.abc import Iterator

from rummikub.engine.contract.enums import Take
from rummikub.engine.hints.settled_melds import settled_from
from rummikub.engine.hints.tasks import Found, Task
from rummikub.engine.rules.deadline import DeadlineExceeded, check_deadline
from rummikub.engine.rules.plays.solving import ONE_EACH
from rummikub.engine.rules.scoring.closed_hands import best_closed_hand, may_hold_closed_hand
from rummikub.engine.rules.scoring.international import final_discard_factor
from rummikub.engine.rules.values.meld_patterns import face_at, patterns_with
from rummikub.engine.rules.values.melds import Meld, read_meld
from rummikub.engine.rules.values.moves import Declare, Play
from rummikub.engine.rules.values.tiles import JOKER, ONE, Bag, Tile, bag_of, count, holds, tiles_in
from rummikub.engine.rules.variants import variant_of


def declarations(task: Task, hand: Bag, take: Take | None) -> Iterator[tuple[int, Declare]]:
    """Each closed hand that one discard leaves, with what it scores.

    It is shown and stays on the rack, so it keeps all its tiles and uses none.
    """
    if task.opened or task.use or not variant_of(task.rules).has_closed_hands:
        return
    if not may_hold_closed_hand(task.rules, hand):
        return
    for discard in dict.fromkeys(tiles_in(hand - task.keep)):
        check_deadline()
        if closed := best_closed_hand(task.rules, tiles_in(hand - ONE[discard])):
            yield closed.points * final_discard_factor(discard), Declare(take, discard)


def ways_out(task: Task, hand: Bag, take: Take | None) -> Iterator[Play]:
    """Plays that lay all of a hand but its discard, using only tiles of `task.rack`.

    The caller has the validator judge each, since a game may ask more of a win than an empty rack.
    A joker is the first discard tried, since in International it doubles the score.
    """
    if task.keep:
        return
    tiles, use = tiles_in(hand), task.use
    if len(tiles) == 1 and not use:
        yield Play((), take, tiles[0])
        return
    in_one_turn = not task.opened and variant_of(task.rules).has_closed_hands
    task = task._replace(
        opened=task.opened or in_one_turn, weights=ONE_EACH, at_least=len(tiles) - 1, use=0
    )
    if not _laid(task).score:
        return
    for discard in dict.fromkeys(reversed(tiles)):
        if not (holds(task.rack, hand - ONE[discard]) and holds(hand - ONE[discard], use)):
            continue
        rest = task._replace(rack=hand - ONE[discard])
        if not (found := _laid(rest)).score:
            continue
        yield Play(found.table, take, discard)
        # Unopened in International, new melds alone win only as a closed hand. Any other win must
        # add to the table, so each such first step is tried, and the rest laid after it.
        for touched in _first_touches(rest) if in_one_turn else ():
            if not touched.rack:
                yield Play(touched.table, take, discard)
            elif (found := _laid(touched)).score:
                yield Play(found.table, take, discard)


def _laid(task: Task) -> Found:
    """The laying of a task. Raises DeadlineExceeded if none was found, and one may yet exist."""
    found = task.strategy.lay(task)
    if not (found.score or found.proved):
        raise DeadlineExceeded
    return found


def _first_touches(task: Task) -> Iterator[Task]:
    """The task that is left after each way to put one rack tile in an old meld."""
    for index, meld in enumerate(task.table):
        for after, given, freed in _touches(task, meld):
            if count(task.rack, given):
                rack = task.rack - ONE[given] + freed
                table = (*task.table[:index], after, *task.table[index + 1 :])
                yield task._replace(table=table, rack=rack, at_least=len(tiles_in(rack)))


def _touches(task: Task, meld: Meld) -> Iterator[tuple[Meld, Tile, Bag]]:
    """Each way to put one tile in a meld: the meld after, that tile, and any joker freed.

    R4 R5 J can take R3, R7 or a joker at an end, or R6 in place of its joker.
    """
    rules = task.rules
    for reading in meld.readings:
        for place in reading.joker_places:
            swapped = read_meld(rules, settled_from(reading, (place,)).tiles, reading.kind)
            yield swapped, reading.faces[place], bag_of([JOKER])
        settled = settled_from(reading, (), False)
        laid = dict(zip(settled.cells, settled.tiles, strict=True))
        for pattern in patterns_with(rules.one_high, reading.faces[0]):
            added = set(pattern.cells).difference(laid)
            if pattern.kind == settled.kind and len(added) == len(pattern.cells) - len(laid) == 1:
                for tile in (face_at(added.pop()), JOKER):
                    longer = [laid.get(cell, tile) for cell in pattern.cells]
                    yield read_meld(rules, longer, pattern.kind), tile, 0
