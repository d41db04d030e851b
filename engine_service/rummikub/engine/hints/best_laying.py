"""The best tiles to lay, in any game: which search the rules call for."""

from rummikub.engine.contract.enums import MeldStatus, OpeningTurn
from rummikub.engine.hints import kernel_plays
from rummikub.engine.hints.strict import branch_and_bound
from rummikub.engine.hints.tasks import Found, Strategy, Task
from rummikub.engine.rules.deadline import seconds_left
from rummikub.engine.rules.plays.laying import as_laid
from rummikub.engine.rules.plays.meld_changes import follow
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import bag_of
from rummikub.engine.rules.variants import variant_of


def best_laying(task: Task) -> Found:
    """The best tiles to lay. Out of time, the best so far, or a simpler play that does better."""
    found = _search(task)
    if found.proved:
        return found
    found = found.or_better(kernel_plays.without_rearranging(task))
    return kernel_plays.with_timeout_fallback(task, found)


EXACT = Strategy(best_laying, exact=True, plans=True)


def _search(task: Task) -> Found:
    rules = task.rules
    if not task.opened:
        opening = kernel_plays.opening(task)
        if rules.opening_turn == OpeningTurn.NEW_MELDS_ONLY:
            return opening
        return _opening_and_table(task, opening)
    stays_whole = variant_of(rules).discards
    if (stays_whole or rules.guards_jokers) and any(meld.jokers for meld in task.table):
        return _tidied(task, branch_and_bound.best_play(task))
    if stays_whole:
        return kernel_plays.adding(task)
    found = kernel_plays.rearranging(task)
    return _tidied(task, found) if rules.limits_jokers else found


def _opening_and_table(task: Task, opening: Found) -> Found:
    """`opening` is the best that leaves the table alone. Going on to the table may beat it."""
    if task.rules.opening_points and not opening.score:
        plain = task._replace(at_least=1, use=0)
        any_opening = opening if plain == task else kernel_plays.opening(plain)
        if not any_opening.score:
            return any_opening
    better = task._replace(at_least=max(task.at_least, opening.score + 1))
    # Only the second search has to finish: it covers every play that the first might have missed.
    return opening._replace(proved=True).or_better(
        _tidied(task, branch_and_bound.best_play(better))
    )


def _tidied(task: Task, found: Found) -> Found:
    """Plays the same tiles again, leaving untouched each old meld that they do not need.

    The kernel already does so for the one partial play that it was given. But that may have freed
    the joker of R4 R5 J, say, where another way to lay the same tiles leaves it alone.
    """
    if not found.score or task.wishes:
        return found
    needed = _disturbed(task.table, found.table)
    for index in sorted(needed):
        if index not in needed or seconds_left() < 0:
            continue
        standing = [meld for i, meld in enumerate(task.table) if i == index or i not in needed]
        rest = tuple(task.table[i] for i in sorted(needed - {index}))
        same = task._replace(
            table=rest, beside=as_laid(standing), rack=bag_of(found.played), at_least=found.score
        )
        if (without_it := branch_and_bound.best_play(same)).score:
            table = same.beside + without_it.table
            found, needed = found._replace(table=table), _disturbed(task.table, table)
    return found


def _disturbed(before: Table, after: Table) -> set[int]:
    """The indexes of the old melds that do not stand."""
    standing = [old for status, old in follow(before, after)[1] if status == MeldStatus.UNTOUCHED]
    return set(range(len(before))).difference(standing)
