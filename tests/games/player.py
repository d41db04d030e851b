"""A careless player who knows only a view: mostly follows a hint, sometimes blunders or stalls."""

from rummikub.engine.rules.values.tiles import NAMES
from tests.games.calls import DRAW, PASS, TIMEOUT, call, play


def choose(rng, view):
    position = view["position"]
    sabra, luck = view["rules"]["game"] == "SABRA", rng.random()
    if luck < 0.04:
        return TIMEOUT
    if luck < 0.16:
        return _blunder(rng, position, sabra)
    level = rng.choice(["BEST", "MEDIUM", "EASY"])
    return call("SuggestMove", view=view, level=level)["move"]


def _blunder(rng, position, sabra):
    """Illegal as a rule, but the caller must cope with either."""
    table = [*position["table"], rng.sample(position["rack"], min(2, len(position["rack"])))]
    if sabra:
        return rng.choice([PASS, DRAW, play(*table), play(), {"timeout": {"table": table}}])
    discard = rng.choice([*position["rack"], rng.choice(NAMES[1:])])
    take = rng.choice(["TRUMP", "DISCARD", None])
    return rng.choice([DRAW, play(*table, discard=discard), play(take=take, discard=discard)])
