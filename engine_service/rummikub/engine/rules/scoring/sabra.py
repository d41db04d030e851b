"""Sabra's scores, which are American's too: the winners gain what the others lose.

Under `gameScoring: PENALTIES` nobody gains.

This project's own choices: how tied winners share, and everything about resigning.
"""

from collections.abc import Sequence

from rummikub.engine.contract.enums import (
    BlockedScoring,
    Ending,
    GameScoring,
    MatchWarningCode,
    ScoreReason,
)
from rummikub.engine.rules.plays.opening_worth import can_open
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


class _SabraScoring(Scoring):
    stalemate = Ending.BLOCKED

    def tile_penalty(self, rules: Rules, tile: Tile) -> int:
        return rules.joker_penalty if tile == JOKER else number_of(tile)

    def penalty(self, rules: Rules, player: FinalRack) -> Items:
        if player.opened or not rules.unopened_penalty:
            return self._tiles_left(rules, player)
        never = Item(ScoreReason.NEVER_OPENED, rules.unopened_penalty)
        could = can_open(rules, player.rack) if player.could_open is None else player.could_open
        return (never, Item(ScoreReason.COULD_HAVE_OPENED, never.points)) if could else (never,)

    def score_game(self, rules: Rules, players: Sequence[FinalRack], win: Win) -> Result:
        winner = outright_winner(players)
        zero_sum = rules.game_scoring == GameScoring.ZERO_SUM
        penalties = [
            () if seat == winner and (zero_sum or player.is_out) else self.penalty(rules, player)
            for seat, player in enumerate(players)
        ]
        breakdown = list(map(as_loss, penalties))
        settle = _pay if zero_sum else _as_lost
        if winner is not None:
            return settle(breakdown, (winner,), Ending.OUT)

        playing = {s: points_of(penalties[s]) for s, p in enumerate(players) if not p.resigned}
        lowest = min(playing.values())
        if lowest and zero_sum and rules.blocked_scoring == BlockedScoring.DIFFERENCE:
            for seat in playing:
                breakdown[seat] += (Item(ScoreReason.BLOCKED_DIFFERENCE, lowest),)
        winners = tuple(seat for seat, penalty in playing.items() if penalty == lowest)
        return settle(breakdown, winners, self.stalemate)

    def doubt(self, rules: Rules, scores: Sequence[int], itemised: bool) -> MatchWarningCode | None:
        if could_be_penalties(scores):
            return MatchWarningCode.SCORES_LOOK_LIKE_PENALTIES
        gains = [score for score in scores if score > 0]
        if rules.game_scoring == GameScoring.PENALTIES:
            return MatchWarningCode.SCORE_ABOVE_ZERO if gains else None
        if sum(scores):
            return MatchWarningCode.SCORES_NOT_ZERO_SUM
        # Only tied winners gain together, and they share to within a point.
        return MatchWarningCode.UNEQUAL_GAINS if gains and max(gains) - min(gains) > 1 else None

    def scores_from(self, rules: Rules, penalties: Sequence[int]) -> tuple[int, ...]:
        players = [FinalRack(penalty=penalty) for penalty in penalties]
        return self.score_game(rules, players, Win()).scores


def _as_lost(breakdown: list[Items], winners: tuple[int, ...], ending: Ending) -> Result:
    return Result(tuple(breakdown), winners, ending)


def _pay(breakdown: list[Items], winners: tuple[int, ...], ending: Ending) -> Result:
    """The winners share what the others lose, any remainder going to the earliest seats."""
    lost = -sum(points_of(items) for seat, items in enumerate(breakdown) if seat not in winners)
    share, remainder = divmod(lost, len(winners))
    for place, seat in enumerate(winners):
        breakdown[seat] = (Item(ScoreReason.WINNINGS, share + (place < remainder)),)
    return Result(tuple(breakdown), winners, ending)


SABRA_SCORING: Scoring = _SabraScoring()
