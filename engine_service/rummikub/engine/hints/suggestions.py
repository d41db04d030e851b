"""A move to make: a hint, or a bot's."""

from typing import NamedTuple

from rummikub.engine.contract.enums import Goal, MoveReason
from rummikub.engine.hints import discard_turns
from rummikub.engine.hints.best_laying import EXACT
from rummikub.engine.hints.demands import NO_DEMANDS, Demands
from rummikub.engine.hints.tasks import Found, Strategy, Task, weights_for
from rummikub.engine.rules.plays.laying import as_laid
from rummikub.engine.rules.plays.meld_changes import MeldChange, follow
from rummikub.engine.rules.plays.opening_worth import playable
from rummikub.engine.rules.plays.origins import Origins, trace
from rummikub.engine.rules.plays.table_change import by_index
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.moves import Draw, Move, Pass, Play, Position, table_of
from rummikub.engine.rules.values.tiles import Tile, bag_of, holds
from rummikub.engine.rules.variants import variant_of
from rummikub.engine.rules.variants.sabra import may_pass


class Suggestion(NamedTuple):
    """A legal move, with what it does to each meld of its table."""

    move: Move
    played: tuple[Tile, ...]
    optimal: bool
    changes: list[MeldChange]
    goes_out: bool
    reason: MoveReason | None = None  # an expert's

    def counting_empty_rows(self, sent: Position) -> "Suggestion":
        """With indexes into the table that was sent. A search is given only its melds."""
        rows = list(by_index(sent.table))
        if len(rows) == len(sent.table):
            return self
        changes = [(status, None if old is None else rows[old]) for status, old in self.changes]
        return self._replace(changes=changes)

    def origins(self, position: Position) -> list[Origins]:
        """For each of `changes`, where its tiles were in the position that was asked about."""
        if not self.changes:
            return []
        taken = position.face_up(self.move.take) if isinstance(self.move, Play) else None
        return trace(position.table, table_of(self.move), self.changes, position.rack, taken)


def suggest(
    rules: Rules,
    position: Position,
    goal: Goal = Goal.MOST_TILES,
    strategy: Strategy = EXACT,
    demands: Demands = NO_DEMANDS,
) -> Suggestion:
    """A legal move, the best found by `deadline.DEADLINE`."""
    task = task_for(rules, position, goal, strategy, demands)
    if variant_of(rules).discards:
        return from_turn(position, discard_turns.best_turn(task, position), strategy)
    return sabra_move(task, position)


def task_for(
    rules: Rules, position: Position, goal: Goal, strategy: Strategy, demands: Demands
) -> Task:
    keep, use = demands
    rack, weights = bag_of(position.rack) - keep, weights_for(rules, goal)
    return Task(rules, position.table, rack, position.opened, strategy, weights, use=use, keep=keep)


def sabra_move(task: Task, position: Position) -> Suggestion:
    found = task.strategy.lay(playing) if (playing := as_playable(task)) else Found()
    return from_laying(position, found if task.strategy.exact else found._replace(proved=False))


def as_playable(task: Task) -> Task | None:
    """A Sabra task less the tiles that may not leave the rack yet. None if it must use one."""
    if task.opened or (rack := playable(task.rules, task.rack)) == task.rack:
        return task
    return task._replace(rack=rack) if holds(rack, task.use) else None


def from_laying(position: Position, found: Found) -> Suggestion:
    """A Sabra search's play as a suggestion, or the draw or the pass if it found none."""
    score, played, table, proved = found
    if not score:
        return Suggestion(draw_or_pass(position), (), proved, [], False)
    table, changes = follow(position.table, table)
    goes_out = len(played) == len(position.rack)
    return Suggestion(Play(table), played, proved or goes_out, changes, goes_out)


def draw_or_pass(position: Position) -> Move:
    """Sabra's move that lays nothing."""
    return Pass() if may_pass(position) else Draw()


def from_turn(position: Position, turn: discard_turns.ChosenTurn, strategy: Strategy) -> Suggestion:
    """A turn of a game with discards as a suggestion."""
    move = turn.move
    changes: list[MeldChange] = []
    if isinstance(move, Play):
        table, changes = follow(position.table, as_laid(move.table or position.table))
        move = Play(table, move.take, move.discard)
    optimal = turn.wins or (turn.proved and strategy.exact)
    return Suggestion(move, turn.played, optimal, changes, turn.wins)
