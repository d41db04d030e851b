"""The expert of American and International."""

from rummikub.engine.game.views import View
from rummikub.engine.hints.suggestions import Suggestion, suggest


def expert_move(view: View) -> Suggestion:
    return suggest(view.rules, view.position)
