"""A level's move within a caller's demands."""

from rummikub.engine.bots.levels import STRATEGIES, choose_move
from rummikub.engine.contract.enums import Goal, Level
from rummikub.engine.game.views import View
from rummikub.engine.hints.demands import NO_DEMANDS, Demands
from rummikub.engine.hints.suggestions import Suggestion, suggest


def choose_within(view: View, goal: Goal, level: Level, demands: Demands) -> Suggestion:
    """The level's own move if it has one that meets the demands, and else the best that does."""
    if demands == NO_DEMANDS:
        return choose_move(view, goal, level)
    rules, position = view.rules, view.position
    if level != Level.BEST:
        if level not in STRATEGIES:
            own = choose_move(view, goal, level)
        else:
            own = suggest(rules, position, goal, STRATEGIES[level], demands)
        if demands.met_by(position, own.move, own.played):
            return own
    return suggest(rules, position, goal, demands=demands)
