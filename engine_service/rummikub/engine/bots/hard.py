"""The level that plays to win, and still keeps the game moving."""

from rummikub.engine.bots import sabra_expert
from rummikub.engine.game.views import View
from rummikub.engine.hints.suggestions import Suggestion, suggest
from rummikub.engine.rules.values.moves import Draw

FULL_RACK = 16


def hard_move(view: View) -> Suggestion:
    own = sabra_expert.expert_move(view)
    if isinstance(own.move, Draw) and len(view.position.rack) >= FULL_RACK:
        return suggest(view.rules, view.position)
    return own
