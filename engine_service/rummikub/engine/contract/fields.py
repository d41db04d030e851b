# Generated from the protos by `make protos`. Do not edit.
"""Each field of each message, with its constraints."""

from typing import Any

from rummikub.engine.contract.enums import (
    BlockedScoring,
    EmptyPool,
    Ending,
    ErrorCode,
    GameScoring,
    GameType,
    Goal,
    HandShape,
    JokerMelds,
    JokerReuse,
    Level,
    MatchScoring,
    MatchWarningCode,
    MeldKind,
    MeldStatus,
    MoveReason,
    OpeningJokers,
    OpeningTurn,
    ScoreReason,
    Take,
    ViolationCause,
    ViolationCode,
    WinType,
)
from rummikub.engine.contract.field import Field, LaterValue


class AdvanceMatchRequest:
    match: Field[str] = Field("match", "match", required=True)
    turn: Field[str] = Field("turn", "turn", required=True)
    play: Field[Any] = Field("play", "play", optional=True)
    timeout: Field[Any] = Field("timeout", "timeout", optional=True)
    next_game: Field[Any] = Field("next_game", "nextGame", optional=True)
    language: Field[str | None] = Field("language", "language", optional=True, max_length=256)
    time_limit_ms: Field[int] = Field(
        "time_limit_ms", "timeLimitMs", optional=True, min=1, max=10000, default=5000
    )


class ApplyMoveRequest:
    game: Field[Any] = Field("game", "game", optional=True, required=True)
    move: Field[Any] = Field("move", "move", optional=True, required=True)
    seat: Field[int | None] = Field("seat", "seat", optional=True, min=0, max=7)
    move_number: Field[int | None] = Field(
        "move_number", "moveNumber", optional=True, min=0, max=1000000
    )
    language: Field[str | None] = Field("language", "language", optional=True, max_length=256)


class ApplyMoveResponse:
    legal: Field[bool] = Field("legal", "legal")
    violations: Field[Any] = Field("violations", "violations")
    played: Field[Any] = Field("played", "played")
    drawn_tiles: Field[Any] = Field("drawn_tiles", "drawnTiles")
    game: Field[Any] = Field("game", "game", optional=True)
    event: Field[Any] = Field("event", "event", optional=True)


class ArrangeMeldsRequest:
    rules: Field[Any] = Field("rules", "rules", optional=True)
    tiles: Field[Any] = Field("tiles", "tiles", max_items=256)
    time_limit_ms: Field[int] = Field(
        "time_limit_ms", "timeLimitMs", optional=True, min=1, max=10000, default=1000
    )


class Arrangement:
    complete: Field[bool] = Field("complete", "complete")
    melds: Field[Any] = Field("melds", "melds")
    leftover: Field[Any] = Field("leftover", "leftover")
    optimal: Field[bool] = Field("optimal", "optimal")


class BatchResult:
    verdict: Field[Any] = Field("verdict", "verdict", optional=True)
    error: Field[Any] = Field("error", "error", optional=True)


class ClosedHand:
    name: Field[str] = Field("name", "name")
    points: Field[int] = Field("points", "points")
    melds: Field[Any] = Field("melds", "melds", max_items=7)


class ClosedHandType:
    name: Field[str] = Field("name", "name", required=True, min_length=1, max_length=64)
    shape: Field[HandShape] = Field("shape", "shape", optional=True, enum=HandShape, required=True)
    meld_count: Field[int | None] = Field("meld_count", "meldCount", optional=True, min=1, max=4)
    color_count: Field[int | None] = Field("color_count", "colorCount", optional=True, min=1, max=4)
    numbers: Field[Any] = Field("numbers", "numbers", min=1, max=13, max_items=13)
    max_total: Field[int | None] = Field("max_total", "maxTotal", optional=True, min=14, max=182)
    points: Field[Any] = Field(
        "points", "points", required=True, min=0, max=100000, min_items=1, max_items=5
    )


class CompareMoveRequest:
    position: Field[Any] = Field("position", "position", optional=True)
    move: Field[Any] = Field("move", "move", optional=True, required=True)
    rules: Field[Any] = Field("rules", "rules", optional=True)
    language: Field[str | None] = Field("language", "language", optional=True, max_length=256)
    view: Field[Any] = Field("view", "view", optional=True)


class CompareMoveResponse:
    results: Field[Any] = Field("results", "results")
    legal_in: Field[Any] = Field("legal_in", "legalIn")
    verdict: Field[Any] = Field("verdict", "verdict", optional=True)
    error: Field[Any] = Field("error", "error", optional=True)
    would_allow: Field[Any] = Field("would_allow", "wouldAllow")


class Deal:
    rules: Field[Any] = Field("rules", "rules", optional=True)
    player_count: Field[int] = Field(
        "player_count", "playerCount", optional=True, required=True, min=2, max=8
    )
    seed: Field[str | None] = Field("seed", "seed", optional=True, min_length=1, max_bytes=256)
    first_seat: Field[int | None] = Field("first_seat", "firstSeat", optional=True, min=0, max=7)


class DealGameResponse:
    game: Field[Any] = Field("game", "game", optional=True)
    deal: Field[Any] = Field("deal", "deal", optional=True)
    commitment: Field[str] = Field("commitment", "commitment")


class Error:
    status: Field[int] = Field("status", "status")
    title: Field[str] = Field("title", "title")
    detail: Field[str] = Field("detail", "detail")
    code: Field[ErrorCode] = Field("code", "code", enum=ErrorCode)
    field: Field[str | None] = Field("field", "field", optional=True)


class FinalRack:
    rack: Field[Any] = Field("rack", "rack", max_items=256)
    penalty: Field[int | None] = Field("penalty", "penalty", optional=True, min=0, max=10000)
    opened: Field[bool] = Field("opened", "opened", optional=True, default=True)
    could_open: Field[bool | None] = Field(
        "could_open", "couldOpen", optional=True, games=(GameType.SABRA, GameType.AMERICAN)
    )
    held_trump_twin: Field[bool | None] = Field(
        "held_trump_twin", "heldTrumpTwin", optional=True, games=(GameType.INTERNATIONAL,)
    )
    resigned: Field[bool | None] = Field("resigned", "resigned", optional=True)


class Game:
    format_version: Field[int] = Field(
        "format_version", "formatVersion", optional=True, required=True, min=1, max=3
    )
    rules: Field[Any] = Field("rules", "rules", optional=True, required=True)
    players: Field[Any] = Field("players", "players", required=True, min_items=2, max_items=8)
    table: Field[Any] = Field("table", "table", max_items=128, max_tiles=256)
    pool: Field[Any] = Field("pool", "pool", max_items=256)
    trump: Field[int | None] = Field(
        "trump", "trump", optional=True, games=(GameType.AMERICAN, GameType.INTERNATIONAL)
    )
    current_seat: Field[int] = Field(
        "current_seat", "currentSeat", optional=True, required=True, min=0, max=7
    )
    move_number: Field[int] = Field("move_number", "moveNumber", min=0, max=1000000)
    result: Field[Any] = Field("result", "result", optional=True)
    drawn: Field[bool] = Field("drawn", "drawn")
    discard_seat: Field[int | None] = Field(
        "discard_seat",
        "discardSeat",
        optional=True,
        min=0,
        max=7,
        games=(GameType.AMERICAN, GameType.INTERNATIONAL),
    )
    idle_turns: Field[int] = Field("idle_turns", "idleTurns", min=0, max=20)
    last_move: Field[Any] = Field("last_move", "lastMove", optional=True)
    shuffle_key: Field[str] = Field("shuffle_key", "shuffleKey")
    final_seat: Field[int | None] = Field("final_seat", "finalSeat", optional=True, min=0, max=7)


class GameEvent:
    seat: Field[int | None] = Field("seat", "seat", optional=True)
    move: Field[Any] = Field("move", "move", optional=True)
    played: Field[Any] = Field("played", "played")
    draw_count: Field[int] = Field("draw_count", "drawCount")
    taken: Field[int | None] = Field("taken", "taken", optional=True)
    discarded: Field[int | None] = Field("discarded", "discarded", optional=True)
    move_number: Field[int] = Field("move_number", "moveNumber")
    table: Field[Any] = Field("table", "table")
    changes: Field[Any] = Field("changes", "changes")


class GameRecord:
    deal: Field[Any] = Field("deal", "deal", optional=True, required=True)
    moves: Field[Any] = Field("moves", "moves")


class JokerReading:
    index: Field[int | None] = Field("index", "index", optional=True)
    stands_for: Field[Any] = Field("stands_for", "standsFor")


class LastMove:
    seat: Field[int] = Field("seat", "seat", optional=True, required=True, min=0, max=7)
    move: Field[Any] = Field("move", "move", optional=True, required=True)
    played: Field[Any] = Field("played", "played", max_items=256)
    draw_count: Field[int] = Field("draw_count", "drawCount", min=0, max=20)
    taken: Field[int | None] = Field("taken", "taken", optional=True)
    discarded: Field[int | None] = Field("discarded", "discarded", optional=True)


class ListPresetsResponse:
    presets: Field[Any] = Field("presets", "presets")


class MatchOutcome:
    legal: Field[bool] = Field("legal", "legal")
    violations: Field[Any] = Field("violations", "violations")
    match: Field[str | None] = Field("match", "match", optional=True)
    updates: Field[Any] = Field("updates", "updates")


class MatchPlay:
    seat: Field[int] = Field("seat", "seat", optional=True, required=True, min=0, max=7)
    move: Field[Any] = Field("move", "move", optional=True, required=True)


class MatchTimeout:
    stand_in: Field[Level | None] = Field("stand_in", "standIn", optional=True, enum=Level)
    table: Field[Any] = Field(
        "table", "table", max_items=128, max_tiles=256, games=(GameType.SABRA,)
    )


class MatchUpdate:
    turn: Field[str] = Field("turn", "turn")
    view: Field[Any] = Field("view", "view", optional=True)
    events: Field[Any] = Field("events", "events")
    drawn_tiles: Field[Any] = Field("drawn_tiles", "drawnTiles")
    commitment: Field[str] = Field("commitment", "commitment")
    score: Field[Any] = Field("score", "score", optional=True)
    over: Field[bool] = Field("over", "over")
    record: Field[Any] = Field("record", "record", optional=True)
    game_number: Field[int] = Field("game_number", "gameNumber")
    game_count: Field[int] = Field("game_count", "gameCount")


class MatchWarning:
    code: Field[MatchWarningCode | None] = Field(
        "code", "code", optional=True, enum=MatchWarningCode
    )
    message: Field[str] = Field("message", "message")
    game_index: Field[int | None] = Field("game_index", "gameIndex", optional=True)
    players: Field[Any] = Field("players", "players")
    score_sum: Field[int | None] = Field("score_sum", "scoreSum", optional=True)
    suggested_scores: Field[Any] = Field("suggested_scores", "suggestedScores")


class Meld:
    tiles: Field[Any] = Field("tiles", "tiles", max_items=256)
    kind: Field[MeldKind | None] = Field("kind", "kind", optional=True, enum=MeldKind)


class MeldChange:
    status: Field[MeldStatus] = Field("status", "status", enum=MeldStatus)
    old_meld_index: Field[int | None] = Field("old_meld_index", "oldMeldIndex", optional=True)
    origins: Field[Any] = Field("origins", "origins")


class Move:
    play: Field[Any] = Field("play", "play", optional=True)
    draw: Field[Any] = Field("draw", "draw", optional=True)
    pass_turn: Field[Any] = Field("pass_turn", "pass", optional=True, games=(GameType.SABRA,))
    timeout: Field[Any] = Field("timeout", "timeout", optional=True)
    declare: Field[Any] = Field(
        "declare", "declare", optional=True, games=(GameType.INTERNATIONAL,)
    )
    resign: Field[Any] = Field("resign", "resign", optional=True)

    class Play:
        table: Field[Any] = Field("table", "table", max_items=128, max_tiles=256)
        take: Field[Take | None] = Field(
            "take",
            "take",
            optional=True,
            enum=Take,
            games=(GameType.AMERICAN, GameType.INTERNATIONAL),
        )
        discard: Field[int | None] = Field(
            "discard", "discard", optional=True, games=(GameType.AMERICAN, GameType.INTERNATIONAL)
        )

    class Timeout:
        table: Field[Any] = Field(
            "table", "table", max_items=128, max_tiles=256, games=(GameType.SABRA,)
        )

    class Declare:
        take: Field[Take | None] = Field("take", "take", optional=True, enum=Take)
        discard: Field[int | None] = Field("discard", "discard", optional=True)

    class Resign:
        seat: Field[int | None] = Field("seat", "seat", optional=True, min=0, max=7)


class Origin:
    old_meld_index: Field[int | None] = Field("old_meld_index", "oldMeldIndex", optional=True)
    index: Field[int | None] = Field("index", "index", optional=True)
    rack_index: Field[int | None] = Field("rack_index", "rackIndex", optional=True)
    taken: Field[bool | None] = Field("taken", "taken", optional=True)


class Payment:
    payer: Field[int | None] = Field("payer", "payer", optional=True)
    payee: Field[int | None] = Field("payee", "payee", optional=True)
    points: Field[int] = Field("points", "points")


class Player:
    rack: Field[Any] = Field("rack", "rack", max_items=256)
    opened: Field[bool] = Field("opened", "opened")
    discards: Field[Any] = Field(
        "discards", "discards", max_items=256, games=(GameType.AMERICAN, GameType.INTERNATIONAL)
    )
    resigned: Field[bool] = Field("resigned", "resigned")
    held_trump_twin: Field[bool] = Field("held_trump_twin", "heldTrumpTwin")


class PlayerView:
    rack_size: Field[int] = Field("rack_size", "rackSize", min=0, max=212)
    opened: Field[bool] = Field("opened", "opened")
    discards: Field[Any] = Field(
        "discards", "discards", max_items=256, games=(GameType.AMERICAN, GameType.INTERNATIONAL)
    )
    resigned: Field[bool] = Field("resigned", "resigned")


class Position:
    table: Field[Any] = Field("table", "table", max_items=128, max_tiles=256)
    rack: Field[Any] = Field("rack", "rack", max_items=256)
    opened: Field[bool] = Field("opened", "opened", optional=True, required=True)
    pool_size: Field[int | None] = Field("pool_size", "poolSize", optional=True, min=0, max=212)
    drawn: Field[bool] = Field("drawn", "drawn")
    top_discard: Field[int | None] = Field(
        "top_discard",
        "topDiscard",
        optional=True,
        games=(GameType.AMERICAN, GameType.INTERNATIONAL),
    )
    trump: Field[int | None] = Field(
        "trump", "trump", optional=True, games=(GameType.AMERICAN, GameType.INTERNATIONAL)
    )


class Preset:
    name: Field[str] = Field("name", "name")
    description: Field[str] = Field("description", "description")
    rules: Field[Any] = Field("rules", "rules", optional=True)


class PresetVerdict:
    preset: Field[str] = Field("preset", "preset")
    verdict: Field[Any] = Field("verdict", "verdict", optional=True)
    error: Field[Any] = Field("error", "error", optional=True)


class PublicMeldChange:
    status: Field[MeldStatus] = Field("status", "status", enum=MeldStatus)
    old_meld_index: Field[int | None] = Field("old_meld_index", "oldMeldIndex", optional=True)
    origins: Field[Any] = Field("origins", "origins")


class Reading:
    kind: Field[MeldKind | None] = Field("kind", "kind", optional=True, enum=MeldKind)
    value: Field[int] = Field("value", "value")
    jokers: Field[Any] = Field("jokers", "jokers")
    order: Field[Any] = Field("order", "order")


class Repair:
    move: Field[Any] = Field("move", "move", optional=True)
    played: Field[Any] = Field("played", "played")
    returned: Field[Any] = Field("returned", "returned")
    optimal: Field[bool] = Field("optimal", "optimal")
    changes: Field[Any] = Field("changes", "changes")
    violations: Field[Any] = Field("violations", "violations")


class RepairMoveRequest:
    rules: Field[Any] = Field("rules", "rules", optional=True)
    position: Field[Any] = Field("position", "position", optional=True)
    move: Field[Any] = Field("move", "move", optional=True, required=True)
    time_limit_ms: Field[int] = Field(
        "time_limit_ms", "timeLimitMs", optional=True, min=1, max=10000, default=1000
    )
    language: Field[str | None] = Field("language", "language", optional=True, max_length=256)
    view: Field[Any] = Field("view", "view", optional=True)


class ReplayGameRequest:
    deal: Field[Any] = Field("deal", "deal", optional=True, required=True)
    moves: Field[Any] = Field("moves", "moves", max_items=2000)
    events: Field[bool] = Field("events", "events", optional=True, default=False)
    language: Field[str | None] = Field("language", "language", optional=True, max_length=256)


class ReplayGameResponse:
    game: Field[Any] = Field("game", "game", optional=True)
    legal: Field[bool] = Field("legal", "legal")
    move_index: Field[int | None] = Field("move_index", "moveIndex", optional=True)
    violations: Field[Any] = Field("violations", "violations")
    commitment: Field[str] = Field("commitment", "commitment")
    events: Field[Any] = Field("events", "events")


class Result:
    scores: Field[Any] = Field(
        "scores", "scores", required=True, min=-1000000, max=1000000, min_items=2, max_items=8
    )
    winners: Field[Any] = Field("winners", "winners", min=0, max=7)
    ending: Field[Ending | None] = Field("ending", "ending", optional=True, enum=Ending)
    breakdown: Field[Any] = Field("breakdown", "breakdown")
    win_type: Field[WinType | None] = Field(
        "win_type", "winType", optional=True, enum=WinType, games=(GameType.INTERNATIONAL,)
    )
    closed_hand: Field[Any] = Field(
        "closed_hand", "closedHand", optional=True, games=(GameType.INTERNATIONAL,)
    )
    player_ids: Field[Any] = Field("player_ids", "playerIds", min_length=1, max_length=64)
    match_scoring: Field[MatchScoring | None] = Field(
        "match_scoring", "matchScoring", optional=True, enum=MatchScoring
    )


class ReviewGameRequest:
    deal: Field[Any] = Field("deal", "deal", optional=True, required=True)
    moves: Field[Any] = Field("moves", "moves", max_items=2000)
    events: Field[bool] = Field("events", "events", optional=True, default=False)
    language: Field[str | None] = Field("language", "language", optional=True, max_length=256)
    time_limit_ms: Field[int] = Field(
        "time_limit_ms", "timeLimitMs", optional=True, min=1, max=10000, default=5000
    )


class ReviewGameResponse:
    game: Field[Any] = Field("game", "game", optional=True)
    legal: Field[bool] = Field("legal", "legal")
    move_index: Field[int | None] = Field("move_index", "moveIndex", optional=True)
    violations: Field[Any] = Field("violations", "violations")
    commitment: Field[str] = Field("commitment", "commitment")
    events: Field[Any] = Field("events", "events")
    turns: Field[Any] = Field("turns", "turns")
    unproved_turns: Field[Any] = Field("unproved_turns", "unprovedTurns")


class ReviewedTurn:
    seat: Field[int | None] = Field("seat", "seat", optional=True)
    move: Field[Any] = Field("move", "move", optional=True)
    played: Field[Any] = Field("played", "played")
    best: Field[Any] = Field("best", "best", optional=True)
    missed_win: Field[bool] = Field("missed_win", "missedWin")


class RuleChange:
    option: Field[str] = Field("option", "option")
    value: Field[str] = Field("value", "value")
    rules: Field[Any] = Field("rules", "rules", optional=True)


class Rules:
    preset: Field[str] = Field(
        "preset",
        "preset",
        optional=True,
        default="classic",
        later_values=(LaterValue("classic", 3, tuple(GameType)),),
    )
    game: Field[GameType] = Field(
        "game", "game", optional=True, enum=GameType, default=GameType.SABRA
    )
    copies: Field[int] = Field("copies", "copies", optional=True, min=1, max=4, default=2)
    jokers: Field[int] = Field("jokers", "jokers", optional=True, min=0, max=4, default=2)
    max_players: Field[int] = Field(
        "max_players", "maxPlayers", optional=True, min=2, max=8, default=4
    )
    rack_size: Field[int] = Field("rack_size", "rackSize", optional=True, min=1, max=30, default=14)
    opening_points: Field[int] = Field(
        "opening_points", "openingPoints", optional=True, min=0, max=60, default=30
    )
    opening_turn: Field[OpeningTurn] = Field(
        "opening_turn",
        "openingTurn",
        optional=True,
        enum=OpeningTurn,
        default=OpeningTurn.NEW_MELDS_ONLY,
        later_values=(LaterValue(OpeningTurn.NEW_MELDS_AND_TABLE, 2, (GameType.SABRA,)),),
    )
    one_high: Field[bool] = Field("one_high", "oneHigh", optional=True, default=False)
    ordered_runs: Field[bool] = Field("ordered_runs", "orderedRuns", optional=True, default=False)
    joker_penalty: Field[int] = Field(
        "joker_penalty", "jokerPenalty", optional=True, min=0, max=1000, default=30
    )
    match_scoring: Field[MatchScoring] = Field(
        "match_scoring",
        "matchScoring",
        optional=True,
        enum=MatchScoring,
        default=MatchScoring.POINTS,
    )
    blocked_scoring: Field[BlockedScoring] = Field(
        "blocked_scoring",
        "blockedScoring",
        optional=True,
        enum=BlockedScoring,
        default=BlockedScoring.DIFFERENCE,
        games=(GameType.SABRA, GameType.AMERICAN),
    )
    unopened_penalty: Field[int] = Field(
        "unopened_penalty",
        "unopenedPenalty",
        optional=True,
        min=0,
        max=1000,
        default=0,
        games=(GameType.SABRA, GameType.AMERICAN),
    )
    joker_melds: Field[JokerMelds] = Field(
        "joker_melds",
        "jokerMelds",
        optional=True,
        enum=JokerMelds,
        default=JokerMelds.FREE,
        games=(GameType.SABRA,),
        later_values=(LaterValue(JokerMelds.ANY_REPLACEMENT, 2, tuple(GameType)),),
    )
    joker_reuse: Field[JokerReuse] = Field(
        "joker_reuse",
        "jokerReuse",
        optional=True,
        enum=JokerReuse,
        default=JokerReuse.ANYWHERE,
        games=(GameType.SABRA,),
    )
    timeout_tiles: Field[int] = Field(
        "timeout_tiles",
        "timeoutTiles",
        optional=True,
        min=0,
        max=10,
        default=3,
        games=(GameType.SABRA,),
        later_values=(LaterValue(0, 2, tuple(GameType)),),
    )
    timeout_clears_table: Field[bool] = Field(
        "timeout_clears_table",
        "timeoutClearsTable",
        optional=True,
        default=False,
        games=(GameType.SABRA,),
    )
    trump_twin_bonus: Field[int] = Field(
        "trump_twin_bonus",
        "trumpTwinBonus",
        optional=True,
        min=0,
        max=1000,
        default=0,
        games=(GameType.INTERNATIONAL,),
    )
    closed_hands: Field[Any] = Field(
        "closed_hands", "closedHands", max_items=100, games=(GameType.INTERNATIONAL,)
    )
    ascending_runs: Field[bool] = Field(
        "ascending_runs", "ascendingRuns", optional=True, default=False, since_format=2
    )
    max_jokers_per_meld: Field[int] = Field(
        "max_jokers_per_meld",
        "maxJokersPerMeld",
        optional=True,
        min=1,
        max=4,
        default=4,
        games=(GameType.SABRA,),
        since_format=2,
    )
    opening_jokers: Field[OpeningJokers] = Field(
        "opening_jokers",
        "openingJokers",
        optional=True,
        enum=OpeningJokers,
        default=OpeningJokers.COUNT,
        games=(GameType.SABRA,),
        since_format=2,
    )
    single_meld_opening: Field[bool] = Field(
        "single_meld_opening",
        "singleMeldOpening",
        optional=True,
        default=False,
        games=(GameType.SABRA,),
        since_format=2,
    )
    both_colors: Field[bool] = Field(
        "both_colors",
        "bothColors",
        optional=True,
        default=False,
        games=(GameType.SABRA,),
        since_format=2,
    )
    draw_tiles: Field[int] = Field(
        "draw_tiles",
        "drawTiles",
        optional=True,
        min=1,
        max=5,
        default=1,
        games=(GameType.SABRA,),
        since_format=2,
    )
    play_after_draw: Field[bool] = Field(
        "play_after_draw",
        "playAfterDraw",
        optional=True,
        default=False,
        games=(GameType.SABRA,),
        since_format=2,
    )
    empty_pool: Field[EmptyPool] = Field(
        "empty_pool",
        "emptyPool",
        optional=True,
        enum=EmptyPool,
        default=EmptyPool.PLAY_ON,
        games=(GameType.SABRA,),
        since_format=2,
    )
    game_scoring: Field[GameScoring] = Field(
        "game_scoring",
        "gameScoring",
        optional=True,
        enum=GameScoring,
        default=GameScoring.ZERO_SUM,
        games=(GameType.SABRA,),
        since_format=2,
    )


class ScoreBreakdown:
    items: Field[Any] = Field("items", "items", max_items=16)


class ScoreGameRequest:
    rules: Field[Any] = Field("rules", "rules", optional=True)
    players: Field[Any] = Field("players", "players", required=True, min_items=2, max_items=8)
    win_type: Field[WinType | None] = Field(
        "win_type", "winType", optional=True, enum=WinType, games=(GameType.INTERNATIONAL,)
    )
    closed_hand_tiles: Field[Any] = Field(
        "closed_hand_tiles", "closedHandTiles", max_items=256, games=(GameType.INTERNATIONAL,)
    )
    final_discard: Field[int | None] = Field(
        "final_discard", "finalDiscard", optional=True, games=(GameType.INTERNATIONAL,)
    )


class ScoreHandRequest:
    rules: Field[Any] = Field("rules", "rules", optional=True)
    rack: Field[Any] = Field("rack", "rack", max_items=256)
    opened: Field[bool] = Field("opened", "opened", optional=True, default=True)


class ScoreHandResponse:
    penalty: Field[int] = Field("penalty", "penalty")
    items: Field[Any] = Field("items", "items")
    meld_value: Field[int] = Field("meld_value", "meldValue")
    can_open: Field[bool] = Field("can_open", "canOpen")
    closed_hand: Field[Any] = Field("closed_hand", "closedHand", optional=True)


class ScoreItem:
    reason: Field[ScoreReason] = Field("reason", "reason", enum=ScoreReason)
    points: Field[int] = Field("points", "points")
    tiles: Field[Any] = Field("tiles", "tiles", max_items=256)


class ScoreMatchRequest:
    rules: Field[Any] = Field("rules", "rules", optional=True)
    games: Field[Any] = Field("games", "games", required=True, min_items=1, max_items=1000)
    as_given: Field[bool] = Field("as_given", "asGiven", optional=True, default=False)


class ScoreMatchResponse:
    totals: Field[Any] = Field("totals", "totals", max_items=256)
    games_won: Field[Any] = Field("games_won", "gamesWon")
    winners: Field[Any] = Field("winners", "winners")
    settlement: Field[Any] = Field("settlement", "settlement")
    standings: Field[Any] = Field("standings", "standings")
    player_ids: Field[Any] = Field("player_ids", "playerIds")
    warnings: Field[Any] = Field("warnings", "warnings")


class Seat:
    bot: Field[Level | None] = Field("bot", "bot", optional=True, enum=Level)


class Standing:
    rank: Field[int] = Field("rank", "rank")
    player: Field[int | None] = Field("player", "player", optional=True)
    player_id: Field[str | None] = Field("player_id", "playerId", optional=True)
    total: Field[int] = Field("total", "total")
    games_won: Field[int] = Field("games_won", "gamesWon")
    games_played: Field[int] = Field("games_played", "gamesPlayed")


class StartMatchRequest:
    rules: Field[Any] = Field("rules", "rules", optional=True)
    seats: Field[Any] = Field("seats", "seats", required=True, min_items=2, max_items=8)
    games: Field[int | None] = Field("games", "games", optional=True, min=1, max=1000)
    seed: Field[str | None] = Field("seed", "seed", optional=True, min_length=1, max_bytes=256)
    record: Field[Any] = Field("record", "record", optional=True)
    time_limit_ms: Field[int] = Field(
        "time_limit_ms", "timeLimitMs", optional=True, min=1, max=10000, default=5000
    )


class SuggestMoveRequest:
    rules: Field[Any] = Field("rules", "rules", optional=True)
    position: Field[Any] = Field("position", "position", optional=True)
    goal: Field[Goal] = Field("goal", "goal", optional=True, enum=Goal, default=Goal.MOST_TILES)
    level: Field[Level] = Field("level", "level", optional=True, enum=Level, default=Level.BEST)
    time_limit_ms: Field[int] = Field(
        "time_limit_ms", "timeLimitMs", optional=True, min=1, max=10000, default=1000
    )
    view: Field[Any] = Field("view", "view", optional=True)
    alternatives: Field[int] = Field(
        "alternatives",
        "alternatives",
        optional=True,
        min=0,
        max=50,
        default=0,
        games=(GameType.SABRA,),
    )
    keep: Field[Any] = Field("keep", "keep", max_items=256)
    use: Field[Any] = Field("use", "use", max_items=256)


class Suggestion:
    move: Field[Any] = Field("move", "move", optional=True)
    played: Field[Any] = Field("played", "played")
    optimal: Field[bool] = Field("optimal", "optimal")
    changes: Field[Any] = Field("changes", "changes")
    goes_out: Field[bool] = Field("goes_out", "goesOut")
    reason: Field[MoveReason | None] = Field("reason", "reason", optional=True, enum=MoveReason)
    alternatives: Field[Any] = Field("alternatives", "alternatives")
    alternatives_proved: Field[bool | None] = Field(
        "alternatives_proved", "alternativesProved", optional=True
    )


class TriedOpening:
    melds: Field[Any] = Field("melds", "melds")
    meld_index: Field[int | None] = Field("meld_index", "meldIndex", optional=True)


class ValidateBatchRequest:
    requests: Field[Any] = Field("requests", "requests", max_items=1000)
    language: Field[str | None] = Field("language", "language", optional=True, max_length=256)


class ValidateBatchResponse:
    results: Field[Any] = Field("results", "results")


class ValidateMeldRequest:
    rules: Field[Any] = Field("rules", "rules", optional=True)
    meld: Field[Any] = Field("meld", "meld", optional=True, required=True)
    language: Field[str | None] = Field("language", "language", optional=True, max_length=256)


class ValidateMeldResponse:
    valid: Field[bool] = Field("valid", "valid")
    meld: Field[Any] = Field("meld", "meld", optional=True)
    value: Field[int] = Field("value", "value")
    jokers: Field[Any] = Field("jokers", "jokers")
    order: Field[Any] = Field("order", "order")
    violations: Field[Any] = Field("violations", "violations")


class ValidateMoveRequest:
    rules: Field[Any] = Field("rules", "rules", optional=True)
    position: Field[Any] = Field("position", "position", optional=True)
    move: Field[Any] = Field("move", "move", optional=True, required=True)
    language: Field[str | None] = Field("language", "language", optional=True, max_length=256)
    view: Field[Any] = Field("view", "view", optional=True)


class Verdict:
    legal: Field[bool] = Field("legal", "legal")
    violations: Field[Any] = Field("violations", "violations", max_items=100)
    readings: Field[Any] = Field("readings", "readings")
    played: Field[Any] = Field("played", "played")
    opening_value: Field[int | None] = Field("opening_value", "openingValue", optional=True)
    goes_out: Field[bool] = Field("goes_out", "goesOut")
    win_type: Field[WinType | None] = Field("win_type", "winType", optional=True, enum=WinType)
    position: Field[Any] = Field("position", "position", optional=True)
    draw_count: Field[int] = Field("draw_count", "drawCount")
    closed_hand: Field[Any] = Field("closed_hand", "closedHand", optional=True)


class View:
    rules: Field[Any] = Field("rules", "rules", optional=True)
    position: Field[Any] = Field("position", "position", optional=True, required=True)
    current_seat: Field[int | None] = Field(
        "current_seat", "currentSeat", optional=True, min=0, max=7
    )
    move_number: Field[int] = Field("move_number", "moveNumber")
    players: Field[Any] = Field("players", "players", required=True, min_items=2, max_items=8)
    last_move: Field[Any] = Field("last_move", "lastMove", optional=True)
    result: Field[Any] = Field("result", "result", optional=True)
    seat: Field[int | None] = Field("seat", "seat", optional=True, min=0, max=7)
    final_seat: Field[int | None] = Field("final_seat", "finalSeat", optional=True, min=0, max=7)


class ViewGameRequest:
    game: Field[Any] = Field("game", "game", optional=True, required=True)
    seat: Field[int | None] = Field("seat", "seat", optional=True, min=0, max=7)


class ViewMatchRequest:
    match: Field[str] = Field("match", "match", required=True)
    seat: Field[int | None] = Field("seat", "seat", optional=True, min=0, max=7)


class Violation:
    code: Field[ViolationCode] = Field("code", "code", enum=ViolationCode)
    message: Field[str] = Field("message", "message")
    meld_index: Field[int | None] = Field("meld_index", "meldIndex", optional=True)
    old_meld_index: Field[int | None] = Field("old_meld_index", "oldMeldIndex", optional=True)
    tile_indexes: Field[Any] = Field("tile_indexes", "tileIndexes")
    tiles: Field[Any] = Field("tiles", "tiles")
    required: Field[int | None] = Field("required", "required", optional=True)
    actual: Field[int | None] = Field("actual", "actual", optional=True)
    options: Field[Any] = Field("options", "options", optional=True)
    cause: Field[ViolationCause | None] = Field(
        "cause", "cause", optional=True, enum=ViolationCause
    )
    opening: Field[Any] = Field("opening", "opening", optional=True)
