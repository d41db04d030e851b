"""The three games: each one's judge, scoring and traits.

Judging and scoring go through a `Variant` without knowing which it is. The referee and the hints
do differ from game to game, and branch on the traits, such as `discards`.
"""

from collections.abc import Callable
from dataclasses import dataclass

from rummikub.engine.contract.enums import GameType
from rummikub.engine.rules.jokers import freeing, whole_melds
from rummikub.engine.rules.plays.table_change import TableRule
from rummikub.engine.rules.scoring.international import INTERNATIONAL_SCORING
from rummikub.engine.rules.scoring.results import Scoring
from rummikub.engine.rules.scoring.sabra import SABRA_SCORING
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.moves import Move, Position, Verdict
from rummikub.engine.rules.values.tiles import Tile
from rummikub.engine.rules.variants import american, international, sabra


@dataclass(frozen=True)
class Variant:
    """One of the three games."""

    judge: Callable[[Rules, Position, Move], Verdict]
    scoring: Scoring
    table_rule: TableRule
    discards: bool = False  # a turn is take, meld, discard, and a trump is dealt
    may_take_discard: Callable[[Position], bool] = lambda position: False
    first_player_starts_drawn: bool = False
    has_closed_hands: bool = False

    def tile_penalty(self, rules: Rules, tile: Tile) -> int:
        return self.scoring.tile_penalty(rules, tile)


VARIANTS = {
    GameType.SABRA: Variant(sabra.judge, SABRA_SCORING, freeing),
    GameType.AMERICAN: Variant(
        american.judge,
        SABRA_SCORING,
        whole_melds,
        discards=True,
        may_take_discard=american.may_take_discard,
    ),
    GameType.INTERNATIONAL: Variant(
        international.judge,
        INTERNATIONAL_SCORING,
        whole_melds,
        discards=True,
        may_take_discard=international.may_take_discard,
        first_player_starts_drawn=True,
        has_closed_hands=True,
    ),
}


def variant_of(rules: Rules) -> Variant:
    return VARIANTS[rules.game]


def judge(rules: Rules, position: Position, move: Move) -> Verdict:
    """The verdict on a move from a position that `check_position` accepts."""
    return VARIANTS[rules.game].judge(rules, position, move)
