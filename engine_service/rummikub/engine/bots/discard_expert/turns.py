"""An expert's turn: whether to take the discard, what to throw, and whether to lay anything."""

from math import sqrt

from rummikub.engine.bots.discard_expert.discarding import best_discard, fits, win_chances
from rummikub.engine.bots.discard_expert.laying import least_opening, safely_shed
from rummikub.engine.bots.discard_expert.outlook import Outlook, outlook_of
from rummikub.engine.bots.reasons import reason_not_to_lay
from rummikub.engine.contract.enums import Goal, MoveReason, Take
from rummikub.engine.game.views import View
from rummikub.engine.hints import discard_turns
from rummikub.engine.hints.best_laying import EXACT
from rummikub.engine.hints.discard_turns import ChosenTurn
from rummikub.engine.hints.suggestions import Suggestion, from_turn
from rummikub.engine.hints.tasks import Task, weights_for
from rummikub.engine.rules.deadline import DeadlineExceeded
from rummikub.engine.rules.values.melds import table_bag
from rummikub.engine.rules.values.moves import Draw, Play, Position, Table
from rummikub.engine.rules.values.tiles import ONE, Bag, Tile, bag_of, tiles_in

_DRAW_GAIN = 0.028  # what a draw adds to the chance of going out, for each unit of its square root
_NEARLY_OUT = 5  # tiles on an opponent's rack
_CHANCE_KEPT = 0.95  # at least, by shedding points


def expert_move(view: View) -> Suggestion:
    outlook, position = outlook_of(view), view.position
    task = Task(view.rules, position.table, bag_of(position.rack), position.opened, EXACT)
    if position.pool_size is not None and position.pool_size <= len(outlook.opponents):
        # The game may be over before its next turn, and then only points count.
        task = task._replace(weights=weights_for(view.rules, Goal.MOST_POINTS))
        turn, why_lay = discard_turns.best_turn(task, position), MoveReason.POOL_NEARLY_EMPTY
    else:
        try:
            turn = _planned_turn(outlook, task)
            why_lay = MoveReason.OPPONENT_NEARLY_OUT if position.opened else MoveReason.OPENS
        except DeadlineExceeded:
            turn = discard_turns.best_turn(task, position)
            why_lay = MoveReason.MAKES_PROGRESS if position.opened else MoveReason.OPENS
    reason = _reason(task, position, turn, why_lay)
    return from_turn(position, turn, EXACT)._replace(optimal=turn.wins, reason=reason)


def _planned_turn(outlook: Outlook, task: Task) -> ChosenTurn:
    """A win if there is one, and else the draw or the turn that leaves the best chance."""
    position = outlook.position
    hands = discard_turns.hands_of(task.rules, position, task.rack)
    win, _ = discard_turns.find_win(task, position, {take: (h, h) for take, h in hands.items()})
    if win:
        return win
    if len(position.rack) <= position.drawn:  # it has no tile to go on with, and so no plan
        return discard_turns.best_turn(task, position)
    take = None if position.drawn else Take.DISCARD
    offered = position.face_up(take)
    if take not in hands or (offered and not fits(outlook, offered)):
        return discard_turns.draw(position)
    hand = hands[take]
    chances = win_chances(outlook, hand)
    discard = best_discard(outlook, hand, chances)
    # It never throws the tile that it took, since that gains nothing.
    if offered and chances[discard] - chances[offered] <= _DRAW_GAIN * sqrt(chances[discard]):
        return discard_turns.draw(position)
    to_lay = task._replace(rack=hand - ONE[discard])
    table = _table_after(outlook, to_lay, discard, chances[discard])
    return ChosenTurn(Play(table, take, discard), tiles_in(_laid(task.table, table)))


def _table_after(outlook: Outlook, task: Task, discard: Tile, chance: float) -> Table:
    """What it lays: an opening if it needs one, or spare points if an opponent is nearly out."""
    hand = task.rack + ONE[discard]
    if not task.opened:
        return task.table if outlook.stays_closed(hand) else least_opening(outlook, task)
    if all(player.rack_size > _NEARLY_OUT for player in outlook.opponents):
        return task.table
    table = safely_shed(outlook, task)
    if laid := _laid(task.table, table):
        after = outlook._replace(position=outlook.position._replace(table=table))
        if win_chances(after, hand - laid)[discard] >= _CHANCE_KEPT * chance:
            return table
    return task.table


def _laid(before: Table, after: Table) -> Bag:
    return table_bag(after) - table_bag(before)


def _reason(
    task: Task, position: Position, turn: ChosenTurn, why_lay: MoveReason
) -> MoveReason | None:
    if turn.wins:
        return MoveReason.GOES_OUT
    if turn.played:
        return why_lay
    if not position.drawn:
        draws = isinstance(turn.move, Draw)
        return MoveReason.DRAWS_FROM_POOL if draws else MoveReason.TAKES_DISCARD
    most = discard_turns.lay_and_discard(task, position, task.rack, None, True)
    return reason_not_to_lay(position, bool(most.played), most.proved)
