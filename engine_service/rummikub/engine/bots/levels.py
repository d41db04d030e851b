"""How each level plays. docs/bots.md describes them."""

from rummikub.engine.bots import discard_expert, sabra_expert
from rummikub.engine.bots.hard import hard_move
from rummikub.engine.contract.enums import Goal, Level
from rummikub.engine.game.views import View
from rummikub.engine.hints.best_laying import EXACT
from rummikub.engine.hints.kernel_plays import adding, with_timeout_fallback, without_rearranging
from rummikub.engine.hints.suggestions import Suggestion, suggest
from rummikub.engine.hints.tasks import Found, Strategy, Task
from rummikub.engine.rules.variants import variant_of


def choose_move(view: View, goal: Goal, level: Level) -> Suggestion:
    if level in STRATEGIES:
        return suggest(view.rules, view.position, goal, STRATEGIES[level])
    if variant_of(view.rules).discards:
        return discard_expert.expert_move(view)
    return hard_move(view) if level == Level.HARD else sabra_expert.expert_move(view)


def _easy(task: Task) -> Found:
    """Adds to the table and lays new melds, and breaks nothing up."""
    return with_timeout_fallback(task, without_rearranging(task))


def _medium(task: Task) -> Found:
    """As `_easy`, but once it has opened in Sabra it may break up one meld."""
    if not task.opened or variant_of(task.rules).discards:
        return _easy(task)
    return with_timeout_fallback(task, _breaking_one(task))


def _breaking_one(task: Task) -> Found:
    """The best play that breaks up at most one meld, and that one without a joker."""
    best = adding(task)
    for index, meld in enumerate(task.table):
        if not meld.jokers:
            better = task._replace(at_least=max(task.at_least, best.score + 1))
            best = best.or_better(adding(better, index))
    return best


STRATEGIES = {
    Level.BEST: EXACT,
    Level.MEDIUM: Strategy(_medium, exact=False, plans=True),
    Level.EASY: Strategy(_easy, exact=False, plans=False),
}
