"""The facts of a likely mistake in a match."""

from collections.abc import Sequence
from typing import NamedTuple

from rummikub.engine.contract.enums import MatchWarningCode


class MatchWarning(NamedTuple):
    code: MatchWarningCode
    players: Sequence[int]
    game_index: int | None = None
    score_sum: int | None = None
    suggested_scores: Sequence[int] = ()
