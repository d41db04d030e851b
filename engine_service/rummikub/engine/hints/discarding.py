"""Which tile a hint discards, of those that its laying leaves on the rack."""

from rummikub.engine.hints.tasks import Task
from rummikub.engine.rules.plays.solving import ONE_EACH
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.tiles import HIGHEST, JOKER, Tile, color_of, number_of, tiles_in
from rummikub.engine.rules.variants import variant_of


def least_useful(task: Task, tiles: tuple[Tile, ...]) -> Tile:
    """The tile least likely to meld with the others, and a joker last of all.

    A strategy that does not plan, or a task that counts points, sheds the dearest tile instead.
    """
    penalty = variant_of(task.rules).tile_penalty
    plans = task.strategy.plans and task.weights == ONE_EACH
    held = tiles + tiles_in(task.keep)

    def worth(tile: Tile) -> tuple[bool, int, int]:
        others = set(held) - {tile, JOKER} if plans else set()
        use = sum(_closeness(task.rules, tile, other) for other in others)
        spare = plans and held.count(tile) > 1  # a second copy is half as useful
        return tile == JOKER, use // 2 if spare else use, -penalty(task.rules, tile)

    return min(tiles, key=worth)


def _closeness(rules: Rules, tile: Tile, other: Tile) -> int:
    """How many different tiles would make a meld with these two: for R4 R5, it is R3 and R6."""
    low, high = sorted((number_of(tile), number_of(other)))
    if color_of(tile) != color_of(other):
        return 2 if low == high else 0
    if rules.one_high and low == 1 and high >= HIGHEST - 1:
        return 1
    at_an_end = low == 1 or (high == HIGHEST and not rules.one_high)
    return {1: 1 if at_an_end else 2, 2: 1}.get(high - low, 0)
