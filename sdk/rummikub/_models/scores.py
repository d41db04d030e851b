"""Scores of hands, games and matches."""

from collections.abc import Iterable, Mapping
from typing import Any

from rummikub._models.base import Model
from rummikub._models.enums import Ending, MatchScoring, MatchWarningCode, ScoreReason, WinType
from rummikub._models.melds import ClosedHand
from rummikub._models.tiles import NO_TILES, Tiles, TilesLike
from rummikub.v1 import scores_pb2


class ScoreItem(Model, of=scores_pb2.ScoreItem):
    """One line of a score or a penalty."""

    reason: ScoreReason
    points: int
    tiles: Tiles = NO_TILES


class ScoreBreakdown(Model, of=scores_pb2.ScoreBreakdown):
    """One player's score, itemised."""

    items: tuple[ScoreItem, ...] = ()


class HandScore(Model, of=scores_pb2.ScoreHandResponse):
    """What a rack costs at the end of a game, and the most that it can meld alone."""

    penalty: int
    items: tuple[ScoreItem, ...] = ()
    meld_value: int = 0
    can_open: bool = False
    closed_hand: ClosedHand | None = None


class FinalRack(Model, of=scores_pb2.FinalRack, strict=True):
    """One player at the end of a game: the tiles left, or only the `penalty` they add up to."""

    rack: Tiles
    penalty: int | None
    opened: bool | None
    could_open: bool | None
    held_trump_twin: bool | None
    resigned: bool | None

    def __init__(
        self,
        rack: TilesLike = (),
        *,
        penalty: int | None = None,
        opened: bool | None = None,
        could_open: bool | None = None,
        held_trump_twin: bool | None = None,
        resigned: bool | None = None,
    ) -> None:
        Model.__init__(
            self,
            rack=rack,
            penalty=penalty,
            opened=opened,
            could_open=could_open,
            held_trump_twin=held_trump_twin,
            resigned=resigned,
        )


class Result(Model, of=scores_pb2.Result):
    """How a game ended, by seat. For a match, `Result([12, -12])` is enough."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]
    ending: Ending | None
    breakdown: tuple[ScoreBreakdown, ...]
    win_type: WinType | None
    closed_hand: ClosedHand | None
    player_ids: tuple[str, ...]
    match_scoring: MatchScoring | None

    def __init__(
        self,
        scores: Iterable[int],
        *,
        winners: Iterable[int] = (),
        ending: Ending | str | None = None,
        breakdown: Iterable[ScoreBreakdown | Mapping[str, Any]] = (),
        win_type: WinType | str | None = None,
        closed_hand: ClosedHand | None = None,
        player_ids: Iterable[str] = (),
        match_scoring: MatchScoring | str | None = None,
    ) -> None:
        Model.__init__(
            self,
            scores=scores,
            winners=winners,
            ending=ending,
            breakdown=breakdown,
            win_type=win_type,
            closed_hand=closed_hand,
            player_ids=player_ids,
            match_scoring=match_scoring,
        )


class Payment(Model, of=scores_pb2.Payment):
    """What one player owes another. Both are indexes into the match's `totals`."""

    payer: int
    payee: int
    points: int


class Standing(Model, of=scores_pb2.Standing):
    """One line of the standings. Ranks start at 1, and tied players share one."""

    rank: int
    player: int
    player_id: str | None = None
    total: int = 0
    games_won: int = 0
    games_played: int = 0


class MatchWarning(Model, of=scores_pb2.MatchWarning):
    """A likely mistake in a match. `game_index` is into its games, `players` into its `totals`."""

    code: MatchWarningCode
    message: str
    game_index: int | None = None
    players: tuple[int, ...] = ()
    score_sum: int | None = None
    suggested_scores: tuple[int, ...] = ()

    def __str__(self) -> str:
        game = "" if self.game_index is None else f"games[{self.game_index}]: "
        return game + self.message


class MatchScore(Model, of=scores_pb2.ScoreMatchResponse):
    """The outcome of a match. Players are numbered by seat, or in the order of `player_ids`."""

    totals: tuple[int, ...] = ()
    games_won: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    settlement: tuple[Payment, ...] = ()
    standings: tuple[Standing, ...] = ()
    player_ids: tuple[str, ...] = ()
    warnings: tuple[MatchWarning, ...] = ()
