"""How long a call may search."""

from contextlib import AbstractContextManager

from rummikub.engine.rules import deadline
from rummikub.engine.rules.deadline import search_timeout

# Kept back from the caller's deadline, so that the answer arrives before it.
_MARGIN_SHARE, _LONGEST_MARGIN = 0.3, 0.1


def time_limit(limit_ms: int) -> AbstractContextManager[None]:
    """Limits the searches in its block to a request's `timeLimitMs`, within its deadline."""
    return search_timeout(search_seconds(limit_ms, deadline.seconds_left()))


def search_seconds(limit_ms: int, left: float) -> float:
    """How long to search when the caller will wait `left` seconds more."""
    return min(limit_ms / 1000, left - min(left * _MARGIN_SHARE, _LONGEST_MARGIN))
