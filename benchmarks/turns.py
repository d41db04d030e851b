"""The turns of bots' games."""

from collections.abc import Iterator
from itertools import count

from rummikub.engine.game.dealing import Deal, deal_tiles
from rummikub.engine.game.turns import apply
from rummikub.engine.hints.suggestions import suggest
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.moves import Position

STRICT_PRESETS = ("tournament", "sabra-1978", "dutch-sabra", "pressman")


def from_games(rules: Rules) -> Iterator[Position]:
    """Every turn of games between the best bots, with two players up to as many as can play."""
    for number in count():
        players = 2 + number % (rules.max_players - 1)
        game = deal_tiles(Deal(rules, players, f"solver {number}"))
        while not game.result:
            position = game.position(game.current_seat)
            yield position
            game = apply(game, suggest(rules, position).move).game
