"""Matches and tournaments: totals, standings and who pays whom."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from rummikub.engine.contract.enums import Ending, ErrorCode, GameScoring, MatchScoring, ScoreReason
from rummikub.engine.rules.deadline import count_steps
from rummikub.engine.rules.errors import RequestError
from rummikub.engine.rules.scoring.results import Scoring
from rummikub.engine.rules.values.editions import CLASSIC, PRESETS, Rules

_NOBODY_GAINS = replace(CLASSIC, game_scoring=GameScoring.PENALTIES)


class MatchGame(NamedTuple):
    rules: Rules
    scoring: Scoring
    players: Sequence[int]  # who sat in each seat, numbered from 0 across the match
    scores: Sequence[int]
    winners: Sequence[int] | None  # seats; None: the top score won
    itemised: bool  # it has a breakdown that adds up, as the engine's own results have


class Standing(NamedTuple):
    rank: int
    player: int
    total: int = 0
    games_won: int = 0
    games_played: int = 0


class Payment(NamedTuple):
    payer: int
    payee: int
    points: int


def rules_shown_by(ending: Ending | None, reasons: Container[int]) -> Rules:
    """Rules that score a game as its breakdown shows, for a match that is sent without any."""
    if ending == Ending.NO_WINNER or ScoreReason.WIN in reasons:
        return PRESETS["international"]
    return CLASSIC if ScoreReason.WINNINGS in reasons else _NOBODY_GAINS


def match_scoring_shown_by(of_games: Iterable[MatchScoring | None]) -> MatchScoring | None:
    """That of the games which have one, for a match without rules. They must all agree."""
    shown = None
    for index, its in enumerate(of_games):
        if shown and its and its != shown:
            detail = f"is {its.name}, and an earlier game's is {shown.name}; send the rules"
            raise RequestError(ErrorCode.INVALID_VALUE, f"games[{index}].matchScoring", detail)
        shown = shown or its
    return shown


def winners_named(seats: Sequence[int], ending: Ending | None) -> Sequence[int] | None:
    """A game's `MatchGame.winners`. If it names none, the top score won, unless nobody did."""
    return seats if seats or ending == Ending.NO_WINNER else None


def standings(
    match_scoring: MatchScoring, games: Sequence[MatchGame], before: Sequence[Standing] = ()
) -> list[Standing]:
    """From first to last. Tied players share a rank, and the next rank skips as many.

    `before` has every player's standing after any earlier games.
    """
    players = range(len(before) or max(max(game.players) for game in games) + 1)
    totals, won, played = ([0] * len(players) for _ in range(3))
    for _, player, *so_far in before:
        totals[player], won[player], played[player] = so_far
    for game in games:
        count_steps()
        top = max(game.scores)
        for seat, (player, score) in enumerate(zip(game.players, game.scores, strict=True)):
            totals[player] += score
            won[player] += score == top if game.winners is None else seat in game.winners
            played[player] += 1

    wins_count = match_scoring == MatchScoring.WINS_THEN_POINTS
    merits = [(won[player] if wins_count else 0, totals[player]) for player in players]
    ranks: dict[tuple[int, int], int] = {}
    return [
        Standing(ranks.setdefault(merits[p], place), p, totals[p], won[p], played[p])
        for place, p in enumerate(sorted(players, key=merits.__getitem__, reverse=True), 1)
    ]


def settlement(totals: Sequence[int]) -> Iterator[Payment]:
    """Of each two players, the lower total pays the higher the difference."""
    for one, other in combinations(range(len(totals)), 2):
        if totals[one] < totals[other]:
            yield Payment(one, other, totals[other] - totals[one])
        elif totals[one] > totals[other]:
            yield Payment(other, one, totals[one] - totals[other])
