"""`turn`, the text by which a caller says at which moment of which match a step was chosen.

It is made of nothing that depends on where the hidden tiles lie.
"""

import re
from collections.abc import Iterator

from rummikub.engine.contract.enums import ErrorCode, ViolationCause, ViolationCode
from rummikub.engine.game.turns import stale_move
from rummikub.engine.match.state import Match
from rummikub.engine.rules.errors import RequestError
from rummikub.engine.rules.values.violations import Violation

_NAME = re.compile("([0-9a-f]{16})-([0-9]{1,9})-([0-9]{1,9})")


def turn_name(match: Match) -> str:
    return f"{match.id}-{match.game_number}-{match.game.move_number}"


def stale_turn(match: Match, turn: str) -> Iterator[Violation]:
    """The violation of a turn that is not the match's own."""
    if not (named := _NAME.fullmatch(turn)):
        detail = "is not a turn; send an update's `turn` as it is"
        raise RequestError(ErrorCode.INVALID_VALUE, "turn", detail)
    if named[1] != match.id:
        yield Violation(ViolationCode.STALE_MOVE, cause=ViolationCause.OTHER_MATCH)
    elif (number := int(named[2])) != match.game_number:
        cause, required = ViolationCause.OTHER_GAME, match.game_number
        yield Violation(ViolationCode.STALE_MOVE, required=required, actual=number, cause=cause)
    else:
        yield from stale_move(match.game, int(named[3]))
