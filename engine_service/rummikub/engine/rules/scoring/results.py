"""What a rack costs and what a game scores: the interface, and Sabra's way, which is American's.

This project's own choices: how tied winners share, and everything about resigning.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from rummikub.engine.rules.plays.melding import can_open
from rummikub.engine.rules.values.editions import BlockedScoring, Rules
from rummikub.engine.rules.values.moves import ClosedHand, WinType
from rummikub.engine.rules.values.tiles import JOKER, Tile, number_of


class Reason(IntEnum):
    RACK = 1
    JOKERS = 2
    NEVER_OPENED = 3
    COULD_HAVE_OPENED = 4
    BLOCKED_DIFFERENCE = 5
    WINNINGS = 6
    WIN = 7
    TRUMP_TWIN = 8
    JOKER_DISCARD = 9


class Ending(IntEnum):
    OUT = 1
    BLOCKED = 2
    NO_WINNER = 3


class Item(NamedTuple):
    reason: Reason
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

    def _tiles_left(self, rules: Rules, player: FinalRack) -> Items:
        if player.penalty:
            return (Item(Reason.RACK, player.penalty),)
        numbered = tuple(sorted(tile for tile in player.rack if tile != JOKER))
        jokers = (JOKER,) * (len(player.rack) - len(numbered))
        return tuple(
            Item(reason, sum(self.tile_penalty(rules, tile) for tile in tiles), tiles)
            for reason, tiles in ((Reason.RACK, numbered), (Reason.JOKERS, jokers))
            if tiles
        )


class _SabraScoring(Scoring):
    stalemate = Ending.BLOCKED

    def tile_penalty(self, rules: Rules, tile: Tile) -> int:
        return rules.joker_penalty if tile == JOKER else number_of(tile)

    def penalty(self, rules: Rules, player: FinalRack) -> Items:
        if player.opened or not rules.unopened_penalty:
            return self._tiles_left(rules, player)
        never = Item(Reason.NEVER_OPENED, rules.unopened_penalty)
        could = can_open(rules, player.rack) if player.could_open is None else player.could_open
        return (never, Item(Reason.COULD_HAVE_OPENED, never.points)) if could else (never,)

    def score_game(self, rules: Rules, players: Sequence[FinalRack], win: Win) -> Result:
        winner = outright_winner(players)
        penalties = [
            () if seat == winner else self.penalty(rules, player)
            for seat, player in enumerate(players)
        ]
        breakdown = list(map(as_loss, penalties))
        if winner is not None:
            return _pay(breakdown, (winner,), Ending.OUT)

        playing = {s: points_of(penalties[s]) for s, p in enumerate(players) if not p.resigned}
        lowest = min(playing.values())
        if lowest and rules.blocked_scoring == BlockedScoring.DIFFERENCE:
            for seat in playing:
                breakdown[seat] += (Item(Reason.BLOCKED_DIFFERENCE, lowest),)
        winners = tuple(seat for seat, penalty in playing.items() if penalty == lowest)
        return _pay(breakdown, winners, self.stalemate)


def _pay(breakdown: list[Items], winners: tuple[int, ...], ending: Ending) -> Result:
    """The winners share what the others lose, any remainder going to the earliest seats."""
    lost = -sum(points_of(items) for seat, items in enumerate(breakdown) if seat not in winners)
    share, remainder = divmod(lost, len(winners))
    for place, seat in enumerate(winners):
        breakdown[seat] = (Item(Reason.WINNINGS, share + (place < remainder)),)
    return Result(tuple(breakdown), winners, ending)


SABRA_SCORING: Scoring = _SabraScoring()
