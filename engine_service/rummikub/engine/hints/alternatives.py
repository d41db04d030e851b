"""The plays of a Sabra position, best first, one for each bag of rack tiles.

This is Lawler's method. A *range* is the plays that lay at least some tiles and at most others: a
task's `use` and `rack`. Once its best play is listed, the rest of it is split into smaller ranges,
and the next play is the best of any range. After R4 R5 J there are three: the plays without R4,
those with R4 but not R5, and those with both but no joker. None lays all three and more, for it
would have been the better play.
"""

from collections.abc import Iterator
from enum import IntEnum, auto
from heapq import heappop, heappush
from itertools import count as counting
from typing import NamedTuple

from rummikub.engine.contract.enums import Goal, OpeningTurn
from rummikub.engine.hints.best_laying import EXACT
from rummikub.engine.hints.demands import Demands
from rummikub.engine.hints.kernel_plays import score_at_most
from rummikub.engine.hints.suggestions import Suggestion, as_playable, from_laying, task_for
from rummikub.engine.hints.tasks import Found, Task
from rummikub.engine.rules.deadline import seconds_left
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.moves import Position
from rummikub.engine.rules.values.tiles import ONE, Tile, bag_of, count, tiles_in


class Alternatives(NamedTuple):
    plays: list[Suggestion]
    proved: bool  # no better play is missing, and a list shorter than was asked for has them all


class _Stage(IntEnum):
    """How far a range is searched. Of two with the same score, the further is taken up first."""

    BEST_PLAY = auto()
    OWN_BOUND = auto()  # the kernel's, which is far quicker to find than a play and its table
    PARENTS_BOUND = auto()


class _Range(NamedTuple):
    """A range that waits in the heap, which orders it by its first three fields."""

    rank: int  # minus the most that it can score, so that the best comes first
    stage: _Stage
    serial: int  # settles ties
    task: Task
    best: Found = Found()


def alternatives(
    rules: Rules, position: Position, goal: Goal, demands: Demands, hint: Suggestion, wanted: int
) -> Alternatives:
    """The best plays but the hint's. Out of time, it is those found so far."""
    plays: list[Found] = []
    proved = True
    for found in _best_first(task_for(rules, position, goal, EXACT, demands)):
        proved = found.proved
        if found.score and found.played != hint.played:
            plays.append(found)
            if len(plays) == wanted:
                break
    plays.sort(key=lambda found: -found.score)  # those that are not proved may be out of order
    return Alternatives([from_laying(position, found) for found in plays], proved)


def _best_first(whole: Task) -> Iterator[Found]:
    """Every play, the best first, and last a play of nothing.

    Each is `proved` if no later one does better, and the last if none is missing.
    """
    serials, proved = counting(), True
    uses_table = whole.opened or whole.rules.opening_turn != OpeningTurn.NEW_MELDS_ONLY
    playable = as_playable(whole)
    ranges = [_Range(0, _Stage.OWN_BOUND, next(serials), playable)] if playable else []
    while ranges:
        rank, stage, serial, task, best = heappop(ranges)
        if stage == _Stage.BEST_PLAY:
            yield best._replace(proved=proved)
            for rest in _without(task, best.played):
                heappush(ranges, _Range(rank, _Stage.PARENTS_BOUND, next(serials), rest))
        elif seconds_left() < 0:
            proved = False
        elif stage == _Stage.PARENTS_BOUND and uses_table:
            if bound := score_at_most(task):
                heappush(ranges, _Range(max(rank, -bound), _Stage.OWN_BOUND, serial, task))
        else:
            best = task.strategy.lay(task)
            proved = proved and best.proved
            if best.score:
                heappush(ranges, _Range(-best.score, _Stage.BEST_PLAY, serial, task, best))
    yield Found(proved=proved)


def _without(task: Task, played: tuple[Tile, ...]) -> Iterator[Task]:
    """A range less its best play, as ranges that share no play."""
    laid, use = bag_of(played), task.use
    for tile in dict.fromkeys(tiles_in(laid - use)):
        too_many = count(task.rack, tile) - count(laid, tile) + 1
        yield task._replace(rack=task.rack - ONE[tile] * too_many, use=use)
        use += ONE[tile] * (count(laid, tile) - count(use, tile))
