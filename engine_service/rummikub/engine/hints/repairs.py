"""The legal move that keeps the most of what a player tried to lay."""

from dataclasses import replace
from typing import NamedTuple

from rummikub.engine.contract.enums import Take
from rummikub.engine.hints import discard_turns
from rummikub.engine.hints.best_laying import EXACT
from rummikub.engine.hints.suggestions import Suggestion, from_turn, sabra_move
from rummikub.engine.hints.tasks import Task
from rummikub.engine.rules.plays.meld_changes import changes_of
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.melds import read_meld, table_bag
from rummikub.engine.rules.values.moves import (
    Declare,
    Move,
    Play,
    Position,
    Timeout,
    Verdict,
    table_of,
)
from rummikub.engine.rules.values.tiles import Bag, Tile, bag_of, common, tiles_in, without
from rummikub.engine.rules.variants import variant_of


class Repair(NamedTuple):
    suggestion: Suggestion
    returned: tuple[Tile, ...] = ()


def repair(rules: Rules, position: Position, move: Move, verdict: Verdict) -> Repair:
    """`verdict` is the validator's on the move. Tiles that the player never had are ignored."""
    if verdict.legal:
        move = _with_kinds(rules, move, verdict)
        changes = changes_of(position.table, table_of(move))
        return Repair(Suggestion(move, verdict.played, True, changes, verdict.goes_out))
    table = move.table if isinstance(move, Play) else ()
    before, rack = table_bag(position.table), bag_of(position.rack)
    laid = without(table_bag(table), before)
    # The player's own melds stand where they can.
    wishes = [meld.readings[0] for meld in table if meld.readings]
    task = Task(
        rules, position.table, common(laid, rack), position.opened, EXACT, wishes=tuple(wishes)
    )
    if variant_of(rules).discards:
        turn_ends = move if isinstance(move, Play | Declare) else Play()
        take, discard = turn_ends.take, turn_ends.discard
        face_up = position.face_up(take)
        tried = common(laid, rack + bag_of([face_up] if face_up else []))
        turn = _turn(task, position, laid, take, discard, isinstance(move, Declare))
        suggestion = from_turn(position, turn, EXACT)
    else:
        tried, suggestion = task.rack, sabra_move(task, position)
    return Repair(suggestion, tiles_in(without(tried, bag_of(suggestion.played))))


def _with_kinds(rules: Rules, move: Move, verdict: Verdict) -> Move:
    """A legal move as it was, less its empty rows, and with the kind that each meld was read as."""
    if not isinstance(move, Play | Timeout):
        return move
    melds = [
        read_meld(rules, meld.tiles, reading.kind) if reading else meld
        for meld, reading in zip(move.table, verdict.readings, strict=True)
        if meld.tiles
    ]
    return replace(move, table=tuple(melds))


def _turn(
    task: Task,
    position: Position,
    laid: Bag,
    take: Take | None,
    discard: Tile | None,
    declares: bool,
) -> discard_turns.ChosenTurn:
    """Keeps the player's own take and discard where it can, and never takes what they did not."""
    hands = discard_turns.hands_of(task.rules, position, bag_of(position.rack))
    take = None if position.drawn else take
    if take not in hands:
        return discard_turns.draw(position)
    hand = hands[take]
    task = task._replace(rack=common(laid, hand))
    win, proved = discard_turns.find_win(task, position, {take: (hand, task.rack)}, declares)
    if win:
        return win
    if take == Take.TRUMP:
        return discard_turns.draw(position, proved)
    turn = discard_turns.lay_and_discard(task, position, hand, take, proved, discard)
    if take and task.rack and not turn.played and position.pool_size != 0:
        return discard_turns.draw(position, turn.proved)
    return turn
