"""The reasons that the experts of all three games share."""

from rummikub.engine.contract.enums import MoveReason
from rummikub.engine.rules.values.moves import Position


def reason_not_to_lay(position: Position, could_play: bool, proved: bool) -> MoveReason | None:
    """None if time ran out before it was known whether there was anything to lay."""
    if could_play:
        return MoveReason.HOLDS_BACK if position.opened else MoveReason.WAITS_TO_OPEN
    return MoveReason.NOTHING_TO_PLAY if proved else None
