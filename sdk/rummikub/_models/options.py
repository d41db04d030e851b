# Generated from the protos by `make protos`. Do not edit.
"""The options of an edition."""

from collections.abc import Iterable, Mapping
from typing import Any

from rummikub._models.base import Model
from rummikub._models.enums import (
    BlockedScoring,
    EmptyPool,
    GameScoring,
    GameType,
    JokerMelds,
    JokerReuse,
    MatchScoring,
    OpeningJokers,
    OpeningTurn,
)
from rummikub._models.hand_types import ClosedHandType
from rummikub.v1 import rules_pb2


class Rules(Model, of=rules_pb2.Rules, strict=True):
    """A preset, and any options that override it. An option that is None is the preset's."""

    preset: str | None
    game: GameType | None
    copies: int | None
    jokers: int | None
    max_players: int | None
    rack_size: int | None
    opening_points: int | None
    opening_turn: OpeningTurn | None
    one_high: bool | None
    ordered_runs: bool | None
    joker_penalty: int | None
    match_scoring: MatchScoring | None
    blocked_scoring: BlockedScoring | None
    unopened_penalty: int | None
    joker_melds: JokerMelds | None
    joker_reuse: JokerReuse | None
    timeout_tiles: int | None
    timeout_clears_table: bool | None
    trump_twin_bonus: int | None
    closed_hands: tuple[ClosedHandType, ...]
    ascending_runs: bool | None
    max_jokers_per_meld: int | None
    opening_jokers: OpeningJokers | None
    single_meld_opening: bool | None
    both_colors: bool | None
    draw_tiles: int | None
    play_after_draw: bool | None
    empty_pool: EmptyPool | None
    game_scoring: GameScoring | None

    def __init__(
        self,
        preset: str | None = None,
        *,
        game: GameType | str | None = None,
        copies: int | None = None,
        jokers: int | None = None,
        max_players: int | None = None,
        rack_size: int | None = None,
        opening_points: int | None = None,
        opening_turn: OpeningTurn | str | None = None,
        one_high: bool | None = None,
        ordered_runs: bool | None = None,
        joker_penalty: int | None = None,
        match_scoring: MatchScoring | str | None = None,
        blocked_scoring: BlockedScoring | str | None = None,
        unopened_penalty: int | None = None,
        joker_melds: JokerMelds | str | None = None,
        joker_reuse: JokerReuse | str | None = None,
        timeout_tiles: int | None = None,
        timeout_clears_table: bool | None = None,
        trump_twin_bonus: int | None = None,
        closed_hands: Iterable[ClosedHandType | Mapping[str, Any]] = (),
        ascending_runs: bool | None = None,
        max_jokers_per_meld: int | None = None,
        opening_jokers: OpeningJokers | str | None = None,
        single_meld_opening: bool | None = None,
        both_colors: bool | None = None,
        draw_tiles: int | None = None,
        play_after_draw: bool | None = None,
        empty_pool: EmptyPool | str | None = None,
        game_scoring: GameScoring | str | None = None,
    ) -> None:
        Model.__init__(
            self,
            preset=preset,
            game=game,
            copies=copies,
            jokers=jokers,
            max_players=max_players,
            rack_size=rack_size,
            opening_points=opening_points,
            opening_turn=opening_turn,
            one_high=one_high,
            ordered_runs=ordered_runs,
            joker_penalty=joker_penalty,
            match_scoring=match_scoring,
            blocked_scoring=blocked_scoring,
            unopened_penalty=unopened_penalty,
            joker_melds=joker_melds,
            joker_reuse=joker_reuse,
            timeout_tiles=timeout_tiles,
            timeout_clears_table=timeout_clears_table,
            trump_twin_bonus=trump_twin_bonus,
            closed_hands=closed_hands,
            ascending_runs=ascending_runs,
            max_jokers_per_meld=max_jokers_per_meld,
            opening_jokers=opening_jokers,
            single_meld_opening=single_meld_opening,
            both_colors=both_colors,
            draw_tiles=draw_tiles,
            play_after_draw=play_after_draw,
            empty_pool=empty_pool,
            game_scoring=game_scoring,
        )
