"""What a seat can work out from its view: which tiles are unseen, and what the table will take."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rummikub.engine.bots.discard_expert.futures import ONE_COPY, Supply
from rummikub.engine.contract.enums import HandShape
from rummikub.engine.game.views import PlayerView, View
from rummikub.engine.hints.settled_melds import settled_from
from rummikub.engine.rules.values.caches import CACHE_SIZE
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.hand_types import HAND_SIZE
from rummikub.engine.rules.values.meld_patterns import face_at, patterns_with
from rummikub.engine.rules.values.melds import SHORTEST, Meld, table_bag
from rummikub.engine.rules.values.moves import Position, Table
from rummikub.engine.rules.values.tiles import JOKER, Bag, Tile, bag_of, count, tiles_in, without

Faces: TypeAlias = tuple[Tile, ...]

_JOKER_SUPPLY: Supply = 1  # what an unseen joker adds to every tile's: it fills any gap, but once


class Outlook(NamedTuple):
    rules: Rules
    position: Position
    opponents: list[PlayerView]  # from the next to play
    unseen: Bag  # in the pool or on another rack

    def supplies(self) -> list[Supply]:
        """How likely each tile is to turn up, indexed by the tile."""
        wild = _JOKER_SUPPLY * count(self.unseen, JOKER)
        return [ONE_COPY * count(self.unseen, tile) + wild for tile in range(JOKER + 1)]

    def count_unseen(self, tiles: Iterable[Tile]) -> int:
        """How many unseen tiles are one of these."""
        return sum([count(self.unseen, tile) for tile in tiles])

    def lay_offs(self, table: Table) -> list[Faces]:
        """What some melds can take that is too short to stand alone."""
        return [faces for meld in table for faces in _lay_offs(meld, self.rules.one_high)]

    def taken_by(self, table: Table) -> set[Tile]:
        """The number tiles that can be added to some melds, or swapped for their jokers."""
        added = {faces[0] for faces in self.lay_offs(table) if len(faces) == 1}
        return added.union(*swaps(table))

    def stays_closed(self, hand: Bag) -> bool:
        """Whether any melds with this hand's jokers would be a closed hand, so it need not open."""
        if self.position.opened or len(tiles_in(hand)) != HAND_SIZE + 1:
            return False
        return any(
            kind.shape == HandShape.MELDS
            and count(hand, JOKER) < len(kind.points)
            and not (kind.meld_count or kind.color_count or kind.numbers or kind.max_total)
            for kind in self.rules.closed_hands
        )


def outlook_of(view: View) -> Outlook:
    rules, position = view.rules, view.position
    discards = [tile for player in view.players for tile in player.discards]
    if position.top_discard and position.top_discard not in discards:
        discards.append(position.top_discard)
    seen = table_bag(position.table) + bag_of(filter(None, (*position.rack, position.trump)))
    # Where only the position is known, one opponent is assumed, who is far from going out.
    opponents = view.opponents or [PlayerView(rules.rack_size, opened=bool(position.table))]
    return Outlook(rules, position, opponents, without(rules.box, seen + bag_of(discards)))


def swaps(table: Table) -> list[Faces]:
    """For each joker on the table, the tiles that could take its place."""
    readings = [meld.readings[0] for meld in table if meld.jokers]
    return [reading.stands_for(place) for reading in readings for place in reading.joker_places]


@lru_cache(maxsize=CACHE_SIZE)
def _lay_offs(meld: Meld, one_high: bool) -> tuple[Faces, ...]:
    """R4 R5 R6 takes R3, R7, R2 with R3, and R7 with R8."""
    found: dict[Faces, None] = {}
    for reading in meld.readings:
        laid = set(settled_from(reading, (), False).cells)
        for kind, cells, _, _ in patterns_with(one_high, reading.faces[0]):
            if kind == reading.kind and 0 < len(cells) - len(laid) < SHORTEST:
                added = [cell for cell in cells if cell not in laid]
                at_one_end = added[-1] - added[0] < len(added)
                if at_one_end and laid.issubset(cells):
                    found[tuple(map(face_at, added))] = None
    return tuple(found)
