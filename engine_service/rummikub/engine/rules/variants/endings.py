"""Which endings each game has, and how many winners each ending has."""

from rummikub.engine.contract.enums import Ending, ErrorCode
from rummikub.engine.rules.errors import RequestError, wrong_game
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.variants import VARIANTS, variant_of

_MOST_WINNERS = {Ending.OUT: 1, Ending.NO_WINNER: 0}  # a blocked game may be tied


def check_ending(rules: Rules, ending: Ending, winners: int) -> None:
    """The path of an error starts within the result."""
    if ending not in (Ending.OUT, variant_of(rules).scoring.stalemate):
        owners = [game for game, variant in VARIANTS.items() if variant.scoring.stalemate == ending]
        raise wrong_game("ending", owners, rules.game)
    if winners > _MOST_WINNERS.get(ending, winners):
        detail = f"has {winners}, too many for the ending {ending.name}"
        raise RequestError(ErrorCode.INVALID_VALUE, "winners", detail)
