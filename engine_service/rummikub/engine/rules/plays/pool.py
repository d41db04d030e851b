"""Drawing, as far as a position shows it: the tiles themselves are the referee's secret."""

from rummikub.engine.rules.plays.laying import as_laid
from rummikub.engine.rules.values.moves import Position, Verdict
from rummikub.engine.rules.values.violations import Violation


def draw_up_to(position: Position, tiles: int) -> Verdict:
    """A legal move that draws so many tiles, or what is left."""
    left = position.pool_size
    if left is not None:
        tiles = min(tiles, left)
        left -= tiles
    after = position._replace(table=as_laid(position.table), pool_size=left)
    return Verdict(position=after, draw_count=tiles)


def draw(position: Position, tiles: int, pool_empty: Violation) -> Verdict:
    """A `draw`, which needs a pool."""
    if position.pool_size == 0:
        return Verdict((pool_empty,))
    return draw_up_to(position, tiles)
