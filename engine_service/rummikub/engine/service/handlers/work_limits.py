"""How many steps of work a verdict may take: alone, before a search, and in a batch."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from rummikub.engine.contract.enums import ErrorCode
from rummikub.engine.rules.deadline import (
    MOST_STEPS,
    WORK,
    DeadlineExceeded,
    TooMuchWork,
    check_deadline,
    seconds_left,
    step_limit,
)
from rummikub.engine.rules.errors import RequestError

Request = TypeVar("Request")
Result = TypeVar("Result")

_STEPS_BEFORE_A_SEARCH = 5 * MOST_STEPS  # about as long as the longest search
# A batch's pool of steps and a request's first share of it, in times what one call is allowed.
_POOL = 2
_FIRST_SHARE = 0.001
_SHARE_GROWTH = 8


def too_much_work() -> RequestError:
    detail = "the answer would take more work than one call is allowed"
    return RequestError(ErrorCode.TOO_MUCH_WORK, "", detail)


@contextmanager
def judging_for_a_search(field: str) -> Iterator[None]:
    """For the verdicts that a search starts from, which no time limit can cut short."""
    try:
        with step_limit(_STEPS_BEFORE_A_SEARCH):
            yield
    except TooMuchWork:
        detail = "would take more work to judge than one call is allowed"
        raise RequestError(ErrorCode.TOO_MUCH_WORK, field, detail) from None


def share_work(
    requests: Sequence[Request],
    answer: Callable[[Request], Result],
    refuse: Callable[[RequestError], Result],
) -> list[Result]:
    """The result of each request of a batch. Where one stands in it makes no difference.

    In each round the requests still waiting start afresh, with equal shares of a pool of steps,
    larger than in the round before. It ends when the pool cannot make them larger, but a last
    request gets all that it would get alone.
    """
    work, results = WORK.get(), dict[int, Result]()
    alone, waiting = work.steps_left, list(range(len(requests)))
    pool, share = _POOL * alone, 0.0
    while waiting:
        larger = max(_FIRST_SHARE * alone, _SHARE_GROWTH * share)
        if len(waiting) == 1:
            larger = alone
        elif (all_there_is := pool // len(waiting)) < _SHARE_GROWTH * larger:
            larger = all_there_is  # A smaller share would leave too little for another round.
        if larger <= share:
            break
        share = larger
        for index in waiting:
            work.steps_left = share
            check_deadline()
            try:
                results[index] = answer(requests[index])
            except (TooMuchWork, DeadlineExceeded) as stop:
                if isinstance(stop, DeadlineExceeded) and seconds_left() <= 0:
                    raise
                work.steps_left = 0
            pool -= share - work.steps_left
        waiting = [index for index in waiting if index not in results]
    if waiting:
        detail = "the answer would take more than its share of the batch's work; send it alone"
        crowded = RequestError(ErrorCode.TOO_MUCH_WORK, "", detail)
        results |= dict.fromkeys(waiting, refuse(crowded if share < alone else too_much_work()))
    return [results[index] for index in range(len(requests))]
