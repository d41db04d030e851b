"""Which tile to throw: the one that costs the fewest futures, and helps the next player least."""

from collections.abc import Iterator
from functools import cache
from typing import TypeAlias

from rummikub.engine.bots.discard_expert.futures import SAMPLE
from rummikub.engine.bots.discard_expert.outlook import Faces, Outlook
from rummikub.engine.bots.discard_expert.parts import short_melds
from rummikub.engine.bots.discard_expert.prospects import prospects
from rummikub.engine.rules.plays.melding import best_melds
from rummikub.engine.rules.plays.opening_worth import worth
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.hand_types import HAND_SIZE
from rummikub.engine.rules.values.melds import SHORTEST, read_meld, table_bag
from rummikub.engine.rules.values.moves import Position
from rummikub.engine.rules.values.tiles import JOKER, Bag, Tile, count, tiles_in
from rummikub.engine.rules.variants import variant_of

WinChances: TypeAlias = dict[Tile, float]  # by the discard, the share of the futures that go out

_NOT_CLOSED = 0.8  # what a future counts for that forgoes a closed hand, which pays more

# Each of these is a share of the chance of going out.
_FED_LAY_OFF = 0.8  # lost by throwing a tile that the table takes to a player with one tile left
_LOST_OPENING = 0.02  # lost for each unseen tile that would have made an opening with it
_POINT_SHED = 0.001  # gained for each point that the tile would cost on the rack


def win_chances(outlook: Outlook, hand: Bag) -> WinChances:
    """For each tile that a hand might discard, the share of the futures in which it goes out."""
    tiles = tiles_in(hand)
    if len(tiles) > HAND_SIZE + 1:
        # Few futures would finish so large a rack, so its melds are taken as settled.
        hand = hand - table_bag(best_melds(outlook.rules, hand)) or hand
    by_table, closed = prospects(outlook, hand)
    share = _NOT_CLOSED if closed else 1
    chances = {}
    for tile in tiles:
        in_hand = closed.get(tile, 0)
        otherwise = by_table.get(tile, 0) & ~in_hand
        chances[tile] = (in_hand.bit_count() + share * otherwise.bit_count()) / SAMPLE
    return chances


def fits(outlook: Outlook, tile: Tile) -> bool:
    """Whether a tile would complete a meld, or could be laid off. No other is worth taking."""
    position = outlook.position
    held = {*position.rack, position.trump, tile}
    if tile == JOKER or tile in outlook.taken_by(position.table):
        return True
    shapes = _threes_with(outlook.rules.one_high, tile) + outlook.lay_offs(position.table)
    return any(len(set(faces) - held) <= (JOKER in held) for faces in shapes if tile in faces)


def best_discard(outlook: Outlook, hand: Bag, chances: WinChances) -> Tile:
    """The tile that leaves the best chance, allowing for its points and whom it would help."""
    rules, next_player = outlook.rules, outlook.opponents[0]
    variant = variant_of(rules)
    may_take = variant.may_take_discard(Position((), (), next_player.opened))
    laid_off = outlook.taken_by(outlook.position.table)
    must_open = not (outlook.position.opened or outlook.stays_closed(hand))

    def merit(tile: Tile) -> tuple[bool, float]:
        share = 1 + _POINT_SHED * variant.tile_penalty(rules, tile)
        if may_take and tile in laid_off:
            share -= _FED_LAY_OFF / max(1, next_player.rack_size)
        if must_open and count(hand, tile) == 1:
            share -= _LOST_OPENING * outlook.count_unseen(_opening_with(rules, hand, tile))
        # Where no future goes out, the shares decide.
        return tile != JOKER, share * (chances[tile] + 1 / SAMPLE)

    return max(chances, key=merit)


def _opening_with(rules: Rules, hand: Bag, tile: Tile) -> Iterator[Tile]:
    """The tiles that would make an opening with this one and another of the hand."""
    for faces in _threes_with(rules.one_high, tile):
        lacking = [face for face in faces if not count(hand, face)]
        if len(lacking) == 1 and worth(rules, [read_meld(rules, faces)]) >= rules.opening_points:
            yield lacking[0]


@cache
def _threes_with(one_high: bool, tile: Tile) -> list[Faces]:
    return [faces for faces in short_melds(one_high) if len(faces) == SHORTEST and tile in faces]
