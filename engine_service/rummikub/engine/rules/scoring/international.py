"""International's scores, from the 1978 rule book, with its signs turned so that higher is better.

This project's own choices: what the tiles of a losing rack cost, and that the last player left
when the others have resigned scores a plain win.
"""

from collections.abc import Sequence

from rummikub.engine.contract.enums import Ending, MatchWarningCode, ScoreReason, WinType
from rummikub.engine.rules.scoring.results import (
    FinalRack,
    Item,
    Items,
    Result,
    Scoring,
    Win,
    as_loss,
    could_be_penalties,
    outright_winner,
    points_of,
)
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.tiles import JOKER, Tile, number_of

_NEVER_OPENED = 100
_PLAIN_WIN = 100
_GREAT_WIN = 200
_DEAREST_TILE = 10


def final_discard_factor(discard: Tile | None) -> int:
    """Going out by discarding a joker doubles every score."""
    return 2 if discard == JOKER else 1


class _InternationalScoring(Scoring):
    stalemate = Ending.NO_WINNER

    def tile_penalty(self, rules: Rules, tile: Tile) -> int:
        if tile == JOKER:
            return rules.joker_penalty
        return number_of(tile) if 1 < number_of(tile) < _DEAREST_TILE else _DEAREST_TILE

    def penalty(self, rules: Rules, player: FinalRack) -> Items:
        if player.opened:
            return self._tiles_left(rules, player)
        return (Item(ScoreReason.NEVER_OPENED, _NEVER_OPENED),)

    def score_game(self, rules: Rules, players: Sequence[FinalRack], win: Win) -> Result:
        winner = outright_winner(players)
        others_opened = any(p.opened for seat, p in enumerate(players) if seat != winner)
        breakdown = []
        for seat, player in enumerate(players):
            if seat == winner:
                items: Items = (Item(ScoreReason.WIN, _win_points(win, others_opened)),)
            else:
                items = as_loss(self.penalty(rules, player))
            if player.held_trump_twin and rules.trump_twin_bonus:
                items += (Item(ScoreReason.TRUMP_TWIN, rules.trump_twin_bonus),)
            if again := final_discard_factor(win.final_discard) - 1:
                items += (Item(ScoreReason.JOKER_DISCARD, again * points_of(items), (JOKER,)),)
            breakdown.append(items)
        if winner is None:
            return Result(tuple(breakdown), (), self.stalemate)
        return Result(tuple(breakdown), (winner,), Ending.OUT, win.win_type, win.closed_hand)

    def doubt(self, rules: Rules, scores: Sequence[int], itemised: bool) -> MatchWarningCode | None:
        if itemised:  # the test below is a guess, and a breakdown shows where the points came from
            return None
        # The twin's bonus, or a joker that costs nothing, can keep a loser from going below zero.
        losers_may_be_spared = rules.trump_twin_bonus or not rules.joker_penalty
        if not could_be_penalties(scores) or (losers_may_be_spared and max(scores) >= _PLAIN_WIN):
            return None
        return MatchWarningCode.SCORES_LOOK_LIKE_PENALTIES


def _win_points(win: Win, others_opened: bool) -> int:
    if win.closed_hand:
        return win.closed_hand.points
    if win.win_type == WinType.FOOT or (win.win_type == WinType.OPEN and not others_opened):
        return _GREAT_WIN
    return _PLAIN_WIN


INTERNATIONAL_SCORING: Scoring = _InternationalScoring()
