"""Players by name: the bots' levels, and scripts of other styles."""

from collections.abc import Callable
from functools import partial
from itertools import combinations

from rummikub.engine.bots.hard import FULL_RACK
from rummikub.engine.bots.levels import choose_move
from rummikub.engine.contract.enums import Goal, Level
from rummikub.engine.game.views import View
from rummikub.engine.hints.best_laying import EXACT
from rummikub.engine.hints.suggestions import draw_or_pass, sabra_move, suggest
from rummikub.engine.hints.tasks import Task
from rummikub.engine.rules.plays.opening_worth import an_opening, can_open
from rummikub.engine.rules.values.melds import table_bag
from rummikub.engine.rules.values.moves import Move, Play
from rummikub.engine.rules.values.tiles import bag_of, tiles_in, without_jokers

Player = Callable[[View], Move]

LATE_WITHIN_TILES, LATE_POOL = 5, 12
WARY_OF_TILES, WARY_POOL = 3, 4


def level(name: Level, view: View) -> Move:
    return choose_move(view, Goal.MOST_TILES, name).move


def best(view: View) -> Move:
    return suggest(view.rules, view.position).move


def hoarder(view: View) -> Move:
    """Opens as soon as it can, and then draws until it can go out or the pool is empty."""
    position = view.position
    return _out_or_draw(view) if position.opened and position.pool_size else best(view)


def late(view: View) -> Move:
    """A hoarder that opens with just enough melds, once it is near going out or the pool is low."""
    position = view.position
    if position.opened or not position.pool_size:
        return hoarder(view)
    if can_open(view.rules, position.rack) and (position.pool_size < LATE_POOL or _is_near(view)):
        return _just_opening(view)
    return _out_or_draw(view)


def sparing(view: View) -> Move:
    """The floor for `HARD`: it opens late, draws below a full rack, and else lays the least."""
    position = view.position
    if not position.pool_size:
        return best(view)
    is_full, move = len(position.rack) >= FULL_RACK, _out_or_draw(view)
    if isinstance(move, Play):
        return move
    if position.opened:
        return _least(view) if is_full else move
    is_due = can_open(view.rules, position.rack) and (is_full or _is_near(view))
    return _just_opening(view) if is_due else move


def wary(view: View) -> Move:
    """A hoarder that unloads when an opponent is nearly out or the pool nearly empty."""
    threatened = any(each.opened and each.rack_size <= WARY_OF_TILES for each in view.opponents)
    return best(view) if threatened or (view.position.pool_size or 0) < WARY_POOL else hoarder(view)


def stubborn(view: View) -> Move:
    """A hoarder that never unloads: with the pool empty it passes until it can go out."""
    return _out_or_draw(view) if view.position.opened else best(view)


def _is_near(view: View) -> bool:
    """Whether the biggest play would leave only a few tiles, once opened."""
    as_opened = _task(view, len(view.position.rack) - LATE_WITHIN_TILES)._replace(opened=True)
    return bool(EXACT.lay(as_opened).score)


def _just_opening(view: View) -> Move:
    """Just enough melds to open with, and no joker if that can be helped."""
    rules, rack = view.rules, bag_of(view.position.rack)
    if can_open(rules, tiles_in(without_jokers(rack))):
        rack = without_jokers(rack)
    opening = table_bag(an_opening(rules, rack))
    return sabra_move(_task(view)._replace(rack=opening), view.position).move


def _least(view: View) -> Move:
    """The fewest tiles of the biggest play that are a play themselves. It draws if it has none."""
    biggest = suggest(view.rules, view.position)
    for size in range(1, len(biggest.played)):
        for tiles in combinations(biggest.played, size):
            found = sabra_move(_task(view, size)._replace(rack=bag_of(tiles)), view.position)
            if found.played:
                return found.move
    return biggest.move


def _out_or_draw(view: View) -> Move:
    """The play that goes out if there is one, and else the draw or the pass."""
    position = view.position
    found = sabra_move(_task(view, len(position.rack)), position)
    return found.move if found.goes_out else draw_or_pass(position)


def _task(view: View, at_least: int = 1) -> Task:
    table, rack, opened = view.position[:3]
    return Task(view.rules, table, bag_of(rack), opened, EXACT, at_least=max(at_least, 1))


PLAYERS: dict[str, Player] = {
    **{each.name: partial(level, each) for each in Level},
    **{script.__name__: script for script in (hoarder, late, sparing, wary, stubborn)},
}
