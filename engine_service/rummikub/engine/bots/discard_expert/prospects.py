"""In which futures a hand goes out by melds, for each tile that it might discard.

Each held tile goes into one part or is thrown away, and the parts must add up to the size of the
rack, which a draw and a discard do not change. One pass decides the tiles in turn, and one back
over the same steps joins what comes before each tile to what comes after it.
"""

from collections import defaultdict
from heapq import nlargest
from typing import NamedTuple, TypeAlias

from rummikub.engine.bots.discard_expert.futures import (
    EVERY,
    SAMPLE,
    SPARE_TURN,
    ByCount,
    Futures,
    at_some_count,
)
from rummikub.engine.bots.discard_expert.outlook import Outlook, swaps
from rummikub.engine.bots.discard_expert.parts import (
    Parts,
    laid_off,
    laid_off_unheld,
    near,
    new_melds,
)
from rummikub.engine.rules.deadline import check_deadline, count_steps
from rummikub.engine.rules.values.hand_types import HAND_SIZE
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import JOKER, ONE, Bag, Tile, bag_of, count, holds, tiles_in
from rummikub.engine.rules.variants import variant_of

Prospects: TypeAlias = dict[Tile, Futures]  # by the discard

_WIDEST = 48  # ways to have used the tiles so far that are followed up. It bounds the time


class _Part(NamedTuple):
    held: Bag
    shift: int  # its size, as a shift of `ByCount`
    complete: ByCount


def prospects(outlook: Outlook, hand: Bag) -> tuple[Prospects, Prospects]:
    """The futures in which a hand goes out with the table's help, and those as a closed hand."""
    position, size = outlook.position, min(len(tiles_in(hand)) - 1, HAND_SIZE)
    may_close = outlook.stays_closed(hand)
    # A game with closed hands keeps the trump for them.
    table_trump = None if variant_of(outlook.rules).has_closed_hands else position.trump
    for_table = _swapped(position.table, _with(hand, table_trump))
    for_closing = _with(hand, position.trump) if may_close else 0
    held = {*tiles_in(for_table), *tiles_in(for_closing)}
    order, melds = _in_order(outlook, held), new_melds(outlook, held)

    def going_out(tiles: Bag, trump: Tile | None, kinds: list[Parts], unheld: ByCount) -> Prospects:
        lacked = trump if trump and not count(hand, trump) else None
        won = _by_discard(tiles, size, _by_first_tile(kinds, order, lacked), unheld)
        # The trump can stand in for its twin, but not for nothing.
        return {tile: won[tile] & SPARE_TURN if tile == trump else won[tile] for tile in won}

    closed = going_out(for_closing, position.trump, [melds], EVERY) if may_close else {}
    if may_close and not position.table:
        return {}, closed
    kinds = [melds, laid_off(outlook, held)]
    return going_out(for_table, table_trump, kinds, laid_off_unheld(outlook, held)), closed


def _with(hand: Bag, trump: Tile | None) -> Bag:
    return hand + ONE[trump] if trump else hand


def _swapped(table: Table, hand: Bag) -> Bag:
    """The hand with a joker for each tile that can be swapped for one on the table."""
    for faces in swaps(table):
        if tile := next((face for face in faces if count(hand, face)), None):
            hand += ONE[JOKER] - ONE[tile]
    return hand


def _in_order(outlook: Outlook, held: set[Tile]) -> list[Tile]:
    """Each tile soon after those near it, so that few ways to use them are open at once."""
    todo = {tile: near(outlook.rules.one_high, tile) & held for tile in sorted(held - {JOKER})}
    order: list[Tile] = []
    touched: set[Tile] = set()
    while todo:
        order.append(min(todo, key=lambda tile: (tile not in touched, len(todo[tile] - touched))))
        touched |= todo.pop(order[-1])
    return [*order, JOKER]


def _by_first_tile(
    kinds: list[Parts], order: list[Tile], trump: Tile | None
) -> dict[Tile, list[_Part]]:
    """The parts, each under whichever of its tiles is decided first."""
    by_tile: dict[Tile, list[_Part]] = {tile: [] for tile in order}
    for parts in kinds:
        count_steps()
        for (used, size), complete in parts.items():
            in_time = complete & SPARE_TURN if trump in used else complete
            by_tile[min(used, key=order.index)].append(_Part(bag_of(used), SAMPLE * size, in_time))
    return by_tile


def _by_discard(hand: Bag, size: int, parts: dict[Tile, list[_Part]], unheld: ByCount) -> Prospects:
    """The pass forward and the pass back. `size` tiles must go out, with `unheld` laid off."""
    # For the tiles left undecided, the futures in which the others leave each count unfilled.
    waiting = {hand: EVERY << SAMPLE * size}
    layers: list[tuple[Tile, dict[Bag, ByCount], list[tuple[Bag, Bag, _Part]]]] = []
    for tile in parts:
        for copies in range(count(hand, tile), 0, -1):
            check_deadline()
            due = {left: waiting.pop(left) for left in list(waiting) if count(left, tile) == copies}
            if len(due) > _WIDEST:
                due = dict(nlargest(_WIDEST, due.items(), key=lambda way: way[1].bit_count()))
            steps = []
            for left, unfilled in due.items():
                waiting[left - ONE[tile]] = waiting.get(left - ONE[tile], 0) | unfilled
                for part in parts[tile]:
                    if holds(left, part.held) and (then := unfilled >> part.shift & part.complete):
                        rest = left - part.held
                        waiting[rest] = waiting.get(rest, 0) | then
                        steps.append((left, rest, part))
            layers.append((tile, due, steps))

    # For the tiles left undecided, the futures in which they can fill each count.
    fills: dict[Bag, ByCount] = defaultdict(int, {0: unheld})
    without_it: dict[Tile, ByCount] = defaultdict(int)
    for tile, due, steps in reversed(layers):
        count_steps()
        for left, unfilled in due.items():
            fills[left] = fills[left - ONE[tile]]
            without_it[tile] |= unfilled & fills[left]
        for left, rest, part in steps:
            fills[left] |= (fills[rest] & part.complete) << part.shift
    return {tile: at_some_count(by_count) for tile, by_count in without_it.items()}
