"""What a caller demands of a hint: tiles to `keep` on the rack, and tiles to `use`."""

from typing import NamedTuple

from rummikub.engine.rules.values.moves import Declare, Move, Play, Position
from rummikub.engine.rules.values.tiles import Bag, Tile, bag_of, holds


class Demands(NamedTuple):
    """The rack holds both bags at once."""

    keep: Bag = 0  # neither laid nor discarded
    use: Bag = 0  # laid on the table

    def met_by(self, position: Position, move: Move, played: tuple[Tile, ...]) -> bool:
        hand, gone = bag_of(position.rack), bag_of(played)
        if isinstance(move, Play | Declare):
            hand += bag_of(filter(None, [position.face_up(move.take)]))
            gone += bag_of(filter(None, [move.discard]))
        return holds(hand - gone, self.keep) and holds(bag_of(played), self.use)


NO_DEMANDS = Demands()
