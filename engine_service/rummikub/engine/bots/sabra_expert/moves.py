"""Turns the tiles that were chosen into a legal move, with its reason."""

from rummikub.engine.bots.reasons import reason_not_to_lay
from rummikub.engine.bots.sabra_expert.outlook import Outlook
from rummikub.engine.contract.enums import MoveReason
from rummikub.engine.hints.best_laying import EXACT
from rummikub.engine.hints.suggestions import Suggestion, draw_or_pass, sabra_move
from rummikub.engine.hints.tasks import Task
from rummikub.engine.rules.values.moves import Position
from rummikub.engine.rules.values.tiles import Bag, tiles_in


def play_of(outlook: Outlook, tiles: Bag, reason: MoveReason) -> Suggestion | None:
    """The play of just these tiles, if the rules allow one."""
    task = task_of(outlook, tiles)._replace(at_least=len(tiles_in(tiles)))
    return as_play(sabra_move(task, outlook.position), reason)


def as_play(found: Suggestion, reason: MoveReason) -> Suggestion | None:
    if not found.played:
        return None
    reason = MoveReason.GOES_OUT if found.goes_out else reason
    return found._replace(optimal=found.goes_out, reason=reason)


def no_play(position: Position, could_play: bool, proved: bool) -> Suggestion:
    """The draw or the pass, which is known to be the best move only if it is the only one."""
    reason = reason_not_to_lay(position, could_play, proved)
    return Suggestion(draw_or_pass(position), (), proved and not could_play, [], False, reason)


def task_of(outlook: Outlook, tiles: Bag) -> Task:
    return Task(outlook.rules, outlook.position.table, tiles, outlook.position.opened, EXACT)
