"""The plays that no rule about the table's jokers can forbid, so that the kernel finds them."""

from collections.abc import Sequence
from dataclasses import replace

from rummikub.engine import kernel
from rummikub.engine.contract.enums import OpeningTurn
from rummikub.engine.hints.arrangements import in_layers
from rummikub.engine.hints.settled_melds import settled_from
from rummikub.engine.hints.strict import branch_and_bound
from rummikub.engine.hints.tasks import Found, Task, read_melds
from rummikub.engine.rules.plays.laying import as_laid
from rummikub.engine.rules.plays.opening_worth import every_meld_adds, worth
from rummikub.engine.rules.plays.solving import solve, weight_of
from rummikub.engine.rules.values.melds import Reading, table_bag
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import Bag, holds, tiles_in


def rearranging(task: Task) -> Found:
    """The best play where anything goes."""
    wished = [meld.readings[0] for meld in task.table]
    wished[:0] = task.wishes
    return _found(task, _solve(task, table_bag(task.table), wished), wished)


def score_at_most(task: Task) -> int:
    """What the best play would score if anything went. No table is laid out, so it is quick."""
    solution = solve(
        task.rules.without_joker_limit,
        table_bag(task.table) + task.use,
        task.rack - task.use,
        weights=task.weights,
        lay_out=False,
    )
    if not solution.proved:
        return weight_of(task.weights, tiles_in(task.rack))
    return 0 if solution.score < 0 else solution.score + weight_of(task.weights, tiles_in(task.use))


def opening(task: Task) -> Found:
    """The best opening that leaves the table alone."""
    if not every_meld_adds(task.rules):
        # The kernel adds up every meld. So this is a strict search, beside an empty table.
        rules = replace(task.rules, opening_turn=OpeningTurn.NEW_MELDS_AND_TABLE)
        found = branch_and_bound.best_play(task._replace(rules=rules, table=()))
        return found._replace(table=(*as_laid(task.table), *found.table)) if found.score else found
    solution = _solve(task, 0, task.wishes, points=task.rules.opening_points)
    return _found(task, solution, task.wishes, task.table)


def adding(task: Task, broken: int | None = None) -> Found:
    """The best play that only adds to the table, but for the one meld that it may break up."""
    whole = [meld.readings[0] for index, meld in enumerate(task.table) if index != broken]
    loose = () if broken is None else (task.table[broken],)
    wished = [*task.wishes, *(meld.readings[0] for meld in loose)]
    solution = _solve(task, table_bag(loose), wished, [settled_from(reading) for reading in whole])
    return _found(task, solution, whole + wished)


def without_rearranging(task: Task) -> Found:
    return adding(task) if task.opened else opening(task)


def with_timeout_fallback(task: Task, found: Found) -> Found:
    """If the search for `found` ran out of time, plain melds from the rack may do better."""
    return found if found.proved else found.or_better(_timeout_fallback(task))


def _timeout_fallback(task: Task) -> Found:
    melds = in_layers(task.rules, task.rack)
    played = tiles_in(table_bag(melds))
    score = weight_of(task.weights, played)
    is_enough = task.opened or worth(task.rules, melds) >= task.rules.opening_points
    if score < task.at_least or not is_enough or not holds(table_bag(melds), task.use):
        return Found(proved=False)
    return Found(score, played, (*as_laid(task.table), *melds), False)


def _solve(
    task: Task,
    loose: Bag,
    wished: Sequence[Reading],
    pinned: Sequence[kernel.Laid] = (),
    points: int = 0,
) -> kernel.Solution:
    """The kernel must meld the table's `loose` tiles, and those that the play must use."""
    used = tiles_in(task.use)
    weight = weight_of(task.weights, used)
    solution = solve(
        task.rules,
        loose + task.use,
        task.rack - task.use,
        weights=task.weights,
        pinned=pinned,
        wished=wished,
        points=points,
        at_least=max(0, task.at_least - weight),
    )
    if not used or solution.score < 0:
        return solution
    return solution._replace(
        score=solution.score + weight, played=tuple(sorted(solution.played + used))
    )


def _found(
    task: Task, solution: kernel.Solution, melds: Sequence[Reading], beside: Table = ()
) -> Found:
    score, proved, played, standing, others = solution
    if score <= 0:
        return Found(0, (), (), proved)
    table = (
        *as_laid(beside),
        *[melds[index].laid for index in standing],
        *read_melds(task.rules, others),
    )
    return Found(score, played, table, proved)
