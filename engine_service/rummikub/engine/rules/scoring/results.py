"""Itemised penalties and results, and what each game's way of scoring must give."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from rummikub.engine.contract.enums import Ending, MatchWarningCode, ScoreReason, WinType
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.moves import ClosedHand
from rummikub.engine.rules.values.tiles import JOKER, Tile


class Item(NamedTuple):
    reason: ScoreReason
    points: int
    tiles: tuple[Tile, ...] = ()


Items: TypeAlias = tuple[Item, ...]


class FinalRack(NamedTuple):
    rack: tuple[Tile, ...] = ()
    opened: bool = True
    resigned: bool = False
    held_trump_twin: bool = False
    penalty: int = 0  # for a rack known only by what it adds up to
    could_open: bool | None = None  # None: work it out from the rack

    @property
    def is_out(self) -> bool:
        return not self.rack and not self.penalty


class Win(NamedTuple):
    """How a player went out. Only International scores it."""

    win_type: WinType | None = None
    closed_hand: ClosedHand | None = None
    final_discard: Tile | None = None


class Result(NamedTuple):
    breakdown: tuple[Items, ...]
    winners: tuple[int, ...]
    ending: Ending
    win_type: WinType | None = None
    closed_hand: ClosedHand | None = None

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(points_of, self.breakdown))


def points_of(items: Iterable[Item]) -> int:
    return sum(item.points for item in items)


def as_loss(items: Items) -> Items:
    return tuple(item._replace(points=-item.points) for item in items)


def outright_winner(players: Sequence[FinalRack]) -> int | None:
    """The seat that went out, or the last one left. With neither, the game was blocked."""
    playing = [seat for seat, player in enumerate(players) if not player.resigned]
    if len(playing) == 1:
        return playing[0]
    return next((seat for seat in playing if players[seat].is_out), None)


def could_be_penalties(numbers: Sequence[int]) -> bool:
    """No rack is worth less than nothing, and only one player can go out."""
    return min(numbers) >= 0 and numbers.count(0) <= 1


class Scoring(ABC):
    stalemate: Ending  # how a game ends when nobody can go on

    @abstractmethod
    def tile_penalty(self, rules: Rules, tile: Tile) -> int:
        """What one tile left on the rack of a player who opened costs."""

    @abstractmethod
    def penalty(self, rules: Rules, player: FinalRack) -> Items:
        """What a player's rack costs them, in positive points."""

    @abstractmethod
    def score_game(self, rules: Rules, players: Sequence[FinalRack], win: Win) -> Result:
        """At most one of the players is out, and at least one has not resigned."""

    @abstractmethod
    def doubt(self, rules: Rules, scores: Sequence[int], itemised: bool) -> MatchWarningCode | None:
        """Why these cannot be the scores of one game."""

    def scores_from(self, rules: Rules, penalties: Sequence[int]) -> tuple[int, ...]:
        """The scores of a game with these penalties, or none if they depend on more than that."""
        return ()

    def _tiles_left(self, rules: Rules, player: FinalRack) -> Items:
        if player.penalty:
            return (Item(ScoreReason.RACK, player.penalty),)
        numbered = tuple(sorted(tile for tile in player.rack if tile != JOKER))
        jokers = (JOKER,) * (len(player.rack) - len(numbered))
        return tuple(
            Item(reason, sum(self.tile_penalty(rules, tile) for tile in tiles), tiles)
            for reason, tiles in ((ScoreReason.RACK, numbered), (ScoreReason.JOKERS, jokers))
            if tiles
        )
