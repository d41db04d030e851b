"""The searches of all the turns, within one deadline.

Each search gets an equal share of the time that is left, so what one does not use goes to the rest.
Those that were cut short go round again, until none is left or the time is up.
"""

from collections.abc import Iterator, Sequence

from rummikub.engine.hints.suggestions import Suggestion
from rummikub.engine.review.turns import Turn, searched, without_searching
from rummikub.engine.rules.deadline import count_steps, search_timeout, seconds_left

# Most searches end within this. With less, the time would run out on many that were nearly done.
_SHORTEST_SHARE = 0.002


def best_plays(turns: Sequence[Turn]) -> Iterator[tuple[int, Suggestion]]:
    """Each turn's index with its best play, once, as soon as that is settled.

    So the time that the caller spends on each counts toward the deadline too.
    """
    # Small racks are the quickest to search, and the likeliest to hold a win.
    order = sorted(range(len(turns)), key=lambda index: len(turns[index].position.rack))
    waiting = {}
    for index in order:
        count_steps()
        waiting[index] = without_searching(turns[index])
    while waiting:
        for done, index in enumerate(this_round := list(waiting)):
            if (left := seconds_left()) <= 0:
                yield from waiting.items()
                return
            share = max(left / (len(this_round) - done), _SHORTEST_SHARE)
            with search_timeout(min(share, left)):
                best = waiting[index] = searched(turns[index], waiting[index])
                was_cut_short = not best.optimal and seconds_left() <= 0
            if not was_cut_short:
                yield index, waiting.pop(index)
