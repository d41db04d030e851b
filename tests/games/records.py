"""Records of games with every kind of move in them."""

import random

from tests.games import player
from tests.games.calls import DRAW, call

# Small racks and no opening, so that wins come early and often.
SMALL = {"preset": "classic", "rackSize": 4, "openingPoints": 0}


def careless_game(rules, seed, most_moves=60):
    """Hints of every level, with needless draws, timeouts and resignations."""
    dice = random.Random(f"{rules} {seed}")
    dealt = call("DealGame", rules=rules, playerCount=3, seed=f"careless {seed}")
    game, moves = dealt["game"], []
    while "result" not in game and len(moves) < most_moves:
        view, luck = call("ViewGame", game=game, seat=game["currentSeat"]), dice.random()
        if luck < 0.02:
            move = {"resign": {"seat": dice.randrange(3)}}
        elif luck < 0.25:
            move = DRAW
        elif luck < 0.4 and "topDiscard" in view["position"]:
            cannot_draw = view["position"] | {"poolSize": 0}
            move = _hint_or_draw(view["rules"], cannot_draw)
        else:
            move = player.choose(dice, view)
        outcome = call("ApplyMove", game=game, move=move)
        game = outcome["game"]
        moves += [move] if outcome["legal"] else []
    return {"deal": dealt["deal"], "moves": moves}


def _hint_or_draw(rules, position):
    if not position["opened"]:
        return DRAW
    return call("SuggestMove", rules=rules, position=position, level="MEDIUM")["move"]
