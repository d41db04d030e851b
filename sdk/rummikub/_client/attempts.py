"""One call's deadline, and whether and when to try it again.

httpx retries only connecting, and gRPC only its own calls. One policy here serves every transport.
"""

import random
import time

from rummikub._models.enums import ErrorCode
from rummikub._models.errors import RummikubError, UnavailableError, error_for, error_from, invalid
from rummikub.wire.errors import CallError

_LONGEST_TIMEOUT = 86_400  # seconds: a day
_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 2.0
_MOST_DOUBLINGS = 8  # past the longest pause, and short of a power too large for a float
_MOST_JITTER = 1.25  # times the pause, so that clients refused together do not return together
# Its own generator, so that a retry does not disturb a caller's seeded `random`.
_JITTER = random.SystemRandom()


def checked_timeout(seconds: float) -> float:
    if type(seconds) is bool or not (
        isinstance(seconds, int | float) and 0 < seconds <= _LONGEST_TIMEOUT
    ):
        detail = f"timeout must be a number of seconds, over 0 and at most {_LONGEST_TIMEOUT:,}"
        raise invalid("timeout", detail)
    return seconds


class Attempts:
    """What is left of one call: its time, and its retries."""

    __slots__ = ("_deadline", "_failures", "_retries", "_timeout")

    def __init__(self, timeout: float, retries: int) -> None:
        self._timeout = timeout
        self._deadline = time.monotonic() + timeout
        self._retries = retries
        self._failures = 0

    def seconds_left(self) -> float:
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise self._too_late()
        return left

    def pause_after(self, failure: CallError | TimeoutError) -> float:
        """The seconds to wait before the next attempt. Raises the error if there is to be none."""
        if isinstance(failure, TimeoutError):
            raise self._too_late() from None
        error = error_from(failure)
        if not isinstance(error, UnavailableError) or self._failures >= self._retries:
            raise error from None
        backoff = min(_FIRST_PAUSE * 2 ** min(self._failures, _MOST_DOUBLINGS), _LONGEST_PAUSE)
        pause = max(error.retry_after or 0, backoff) * _JITTER.uniform(1, _MOST_JITTER)
        if time.monotonic() + pause >= self._deadline:
            raise error from None
        self._failures += 1
        return pause

    def _too_late(self) -> RummikubError:
        detail = f"there was no answer within the timeout of {self._timeout:g} s"
        return error_for(504, ErrorCode.DEADLINE_EXCEEDED, detail)
