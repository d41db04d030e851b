"""Each RPC once: from a caller's arguments to its request, and from its answer to a model.

Nothing here sends anything. `Client` and `AsyncClient` both make their methods of these functions.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import EllipsisType
from typing import Any, Generic, Protocol, TypeVar, runtime_checkable

from google.protobuf.message import Message

from rummikub._models.base import Model, build
from rummikub._models.enums import Goal, Level, WinType
from rummikub._models.errors import RummikubError, each, invalid
from rummikub._models.games import Deal, DealtGame, Game, MoveOutcome, Replay, View
from rummikub._models.hints import Arrangement, Repair, Suggestion
from rummikub._models.matches import (
    MatchOutcome,
    MatchPlay,
    MatchTimeout,
    MatchUpdate,
    NextGame,
    Seat,
)
from rummikub._models.melds import MeldLike
from rummikub._models.moves import MoveLike, PositionLike, as_move, given_seat
from rummikub._models.requests import MoveRequest, position_or_view
from rummikub._models.reviews import Review
from rummikub._models.rules import Preset, RulesLike, as_rules
from rummikub._models.scores import FinalRack, HandScore, MatchScore, Result
from rummikub._models.tiles import TileLike, TilesLike, unwrapped
from rummikub._models.verdicts import BatchResult, Comparison, ErrorDetail, MeldVerdict, Verdict
from rummikub.v1 import (
    games_pb2,
    hints_pb2,
    matches_pb2,
    moves_pb2,
    reviews_pb2,
    rules_pb2,
    scores_pb2,
)
from rummikub.wire.errors import CallError
from rummikub.wire.exchanges import MAX_BATCH
from rummikub.wire.limits import MAX_BODY_BYTES

T = TypeVar("T")
A = TypeVar("A", bound=Model)

# A request's JSON is under ten times the size of its protobuf.
_BATCH_BYTES = MAX_BODY_BYTES // 10
_STEPS = {"play": MatchPlay, "timeout": MatchTimeout, "next_game": NextGame}


@dataclass(slots=True)
class Call(Generic[T]):
    """Send each of `requests` to the RPC `method`, and give `read` the answers."""

    method: str
    requests: Sequence[Message]
    answer: type[Message]
    read: Callable[..., T]
    timeout: float | None


def single(method: str, request: Message, answer: type[A], timeout: float | None) -> Call[A]:
    """A call of one request, whose answer is read as one model."""
    return Call(method, (request,), answer._kind, answer._wrap, timeout)


def validate_meld(
    meld: MeldLike,
    *,
    rules: RulesLike | None = None,
    language: str | None = None,
    timeout: float | None = None,
) -> Call[MeldVerdict]:
    """Says whether some tiles are a run or a group, and what they are worth."""
    request = build(
        moves_pb2.ValidateMeldRequest, rules=as_rules(rules), meld=meld, language=language
    )
    return single("ValidateMeld", request, MeldVerdict, timeout)


def validate_move(
    position: PositionLike | View,
    move: MoveLike,
    *,
    rules: RulesLike | None = None,
    language: str | None = None,
    timeout: float | None = None,
) -> Call[Verdict]:
    """Judges a move, which is any Move or the whole table after a play. A View brings its rules."""
    request = build(
        moves_pb2.ValidateMoveRequest,
        rules=as_rules(rules),
        **position_or_view(position),
        move=as_move(move),
        language=language,
    )
    return single("ValidateMove", request, Verdict, timeout)


def validate_batch(
    requests: Iterable[MoveRequest | Mapping[str, Any]],
    *,
    language: str | None = None,
    timeout: float | None = None,
) -> Call[tuple[BatchResult, ...]]:
    """Judges any number of moves, in as few calls as the limits allow. Each fails alone."""
    parts, size = [build(moves_pb2.ValidateBatchRequest, language=language)], 0
    unreadable: dict[int, BatchResult] = {}
    for index, item in enumerate(each(requests, "requests")):
        try:
            request = item if isinstance(item, MoveRequest) else MoveRequest.from_dict(item)
        except RummikubError as error:
            document = CallError(error.code, error.detail, error.field).to_json()
            unreadable[index] = BatchResult(error=ErrorDetail.from_dict(document))
            continue
        grown = request._message.ByteSize()
        if size and (len(parts[-1].requests) == MAX_BATCH or size + grown > _BATCH_BYTES):
            parts.append(build(moves_pb2.ValidateBatchRequest, language=language))
            size = 0
        parts[-1].requests.append(request._message)
        size += grown + 1

    def read(*answers: moves_pb2.ValidateBatchResponse) -> tuple[BatchResult, ...]:
        results = [BatchResult._wrap(result) for answer in answers for result in answer.results]
        for index, result in unreadable.items():
            results.insert(index, result)
        return tuple(results)

    return Call("ValidateBatch", parts, moves_pb2.ValidateBatchResponse, read, timeout)


def compare_move(
    position: PositionLike | View,
    move: MoveLike,
    *,
    rules: RulesLike | None = None,
    language: str | None = None,
    timeout: float | None = None,
) -> Call[Comparison]:
    """Judges one move under every Sabra preset, and finds what in `rules` would allow it."""
    request = build(
        moves_pb2.CompareMoveRequest,
        rules=as_rules(rules),
        **position_or_view(position),
        move=as_move(move),
        language=language,
    )
    return single("CompareMove", request, Comparison, timeout)


def score_hand(
    rack: TilesLike,
    *,
    opened: bool | None = None,
    rules: RulesLike | None = None,
    timeout: float | None = None,
) -> Call[HandScore]:
    """Gives a rack's penalty, and what it could meld. Unless told, its holder has opened."""
    request = build(scores_pb2.ScoreHandRequest, rules=as_rules(rules), rack=rack, opened=opened)
    return single("ScoreHand", request, HandScore, timeout)


def score_game(
    players: Iterable[FinalRack | TilesLike | int | Mapping[str, Any]],
    *,
    win_type: WinType | str | None = None,
    closed_hand_tiles: TilesLike | None = None,
    final_discard: TileLike | None = None,
    rules: RulesLike | None = None,
    timeout: float | None = None,
) -> Call[Result]:
    """Scores a finished game. Each player is a FinalRack, or just their tiles or their penalty."""
    request = build(
        scores_pb2.ScoreGameRequest,
        rules=as_rules(rules),
        players=[_as_final_rack(player) for player in each(players, "players")],
        win_type=win_type,
        closed_hand_tiles=closed_hand_tiles,
        final_discard=final_discard,
    )
    return single("ScoreGame", request, Result, timeout)


def _as_final_rack(player: object) -> object:
    if player is None or isinstance(player, FinalRack | Mapping):
        return player
    return {"rack": unwrapped(player)} if isinstance(player, Iterable) else {"penalty": player}


def score_match(
    games: Iterable[Result | Iterable[int] | Mapping[str, Any]],
    *,
    as_given: bool | None = None,
    rules: RulesLike | None = None,
    timeout: float | None = None,
) -> Call[MatchScore]:
    """Totals and ranks a match or a tournament. Each game is a Result, or just its scores.

    Scores that no game can give are an error, unless they are to be added up `as_given`.
    """
    results = [
        game if isinstance(game, Result | Mapping) else {"scores": game}
        for game in each(games, "games")
    ]
    request = build(
        scores_pb2.ScoreMatchRequest, rules=as_rules(rules), games=results, as_given=as_given
    )
    return single("ScoreMatch", request, MatchScore, timeout)


@runtime_checkable
class Record(Protocol):
    """A deal with its moves, such as `play_game` and a match's update give."""

    @property
    def deal(self) -> Deal: ...

    @property
    def moves(self) -> Iterable[MoveLike]: ...


def _is_record(given: object) -> bool:
    return isinstance(given, Record) or (
        isinstance(given, Mapping) and given.keys() == {"deal", "moves"}
    )


def _record(deal: Any, moves: Iterable[MoveLike] | None = None) -> dict[str, object]:
    """The `deal` and `moves` of a request, from a deal or from a whole record."""
    if _is_record(deal):
        whole = deal if isinstance(deal, Mapping) else {"deal": deal.deal, "moves": deal.moves}
        deal, moves = whole["deal"], whole["moves"] if moves is None else moves
    if deal is None and moves is None:
        raise invalid("deal", "deal is None; an update has a record only once its game has ended")
    if moves is None:
        raise invalid("moves", "moves is required, unless it is in a record beside the deal")
    return {"deal": deal, "moves": [as_move(move) for move in each(moves, "moves")]}


def start_match(
    seats: Iterable[Seat | Mapping[str, Any]],
    *,
    games: int | None = None,
    seed: str | None = None,
    record: Record | Mapping[str, Any] | None = None,
    time_limit_ms: int | None = None,
    rules: RulesLike | None = None,
    timeout: float | None = None,
) -> Call[MatchOutcome]:
    """Begins a match, and plays its bots until a person is on turn. Give a seed only in tests.

    A `record` is a game begun with the single calls, to go on with as the first of the match.
    """
    request = build(
        matches_pb2.StartMatchRequest,
        rules=as_rules(rules),
        seats=list(each(seats, "seats")),
        games=games,
        seed=seed,
        record=_record(record) if _is_record(record) else record,
        time_limit_ms=time_limit_ms,
    )
    return single("StartMatch", request, MatchOutcome, timeout)


def advance_match(
    match: str | None,
    turn: str,
    step: MatchPlay | MatchTimeout | NextGame,
    *,
    time_limit_ms: int | None = None,
    language: str | None = None,
    timeout: float | None = None,
) -> Call[MatchOutcome]:
    """Takes a step that was chosen at `turn`, and plays the bots until a person is on turn."""
    # No mapping will do: one that came from a player could name another seat, or a timeout.
    field = next((name for name, kind in _STEPS.items() if isinstance(step, kind)), None)
    if field is None:
        steps = "MatchPlay(seat, move), MatchTimeout() or NextGame()"
        raise invalid("step", f"step must be {steps}, not a {type(step).__name__}")
    request = build(
        matches_pb2.AdvanceMatchRequest,
        match=match,
        turn=turn,
        **{field: step},
        time_limit_ms=time_limit_ms,
        language=language,
    )
    return single("AdvanceMatch", request, MatchOutcome, timeout)


def view_match(
    match: str | None, seat: int | None = None, *, timeout: float | None = None
) -> Call[MatchUpdate]:
    """Gives one seat's update, with no events; with no seat, a spectator's."""
    request = build(matches_pb2.ViewMatchRequest, match=match, seat=seat)
    return single("ViewMatch", request, MatchUpdate, timeout)


def deal_game(
    player_count: int,
    *,
    seed: str | None = None,
    first_seat: int | None = None,
    rules: RulesLike | None = None,
    timeout: float | None = None,
) -> Call[DealtGame]:
    """Deals a game. Give a seed only in tests: players can confirm a guessable one."""
    deal = Deal(player_count, rules=rules, seed=seed, first_seat=first_seat)
    return single("DealGame", deal._message, DealtGame, timeout)


def apply_move(
    game: Game | Mapping[str, Any],
    move: MoveLike,
    *,
    seat: int | EllipsisType = ...,
    move_number: int | None = None,
    language: str | None = None,
    timeout: float | None = None,
) -> Call[MoveOutcome]:
    """Makes a move. `seat` and `move_number` catch one that is out of turn or sent twice.

    With `seat` left out, it is the move of the player on turn.
    """
    request = build(
        games_pb2.ApplyMoveRequest,
        game=game,
        move=as_move(move),
        seat=given_seat(seat),
        move_number=move_number,
        language=language,
    )
    return single("ApplyMove", request, MoveOutcome, timeout)


def view_game(
    game: Game | Mapping[str, Any], seat: int | None = None, *, timeout: float | None = None
) -> Call[View]:
    """Gives what one seat may know of a game; with no seat, what a spectator may."""
    request = build(games_pb2.ViewGameRequest, game=game, seat=seat)
    return single("ViewGame", request, View, timeout)


def replay_game(
    deal: Deal | Record | Mapping[str, Any],
    moves: Iterable[MoveLike] | None = None,
    *,
    events: bool | None = None,
    language: str | None = None,
    timeout: float | None = None,
) -> Call[Replay]:
    """Plays a deal and its moves again, up to the first illegal one. A record needs no `moves`."""
    record = _record(deal, moves)
    request = build(games_pb2.ReplayGameRequest, **record, events=events, language=language)
    return single("ReplayGame", request, Replay, timeout)


def review_game(
    deal: Deal | Record | Mapping[str, Any],
    moves: Iterable[MoveLike] | None = None,
    *,
    time_limit_ms: int | None = None,
    events: bool | None = None,
    language: str | None = None,
    timeout: float | None = None,
) -> Call[Review]:
    """Sets each move beside the biggest play that there was. A record needs no `moves`."""
    request = build(
        reviews_pb2.ReviewGameRequest,
        **_record(deal, moves),
        events=events,
        language=language,
        time_limit_ms=time_limit_ms,
    )
    return single("ReviewGame", request, Review, timeout)


def suggest_move(
    position: PositionLike | View,
    *,
    goal: Goal | str | None = None,
    level: Level | str | None = None,
    alternatives: int | None = None,
    keep: TilesLike | None = None,
    use: TilesLike | None = None,
    time_limit_ms: int | None = None,
    rules: RulesLike | None = None,
    timeout: float | None = None,
) -> Call[Suggestion]:
    """Finds the biggest play, or a computer player's move. A seat's View needs no `rules`.

    The move leaves the tiles of `keep` on the rack, and plays those of `use`. In Sabra,
    `alternatives` says how many of the next best plays to list too.
    """
    request = build(
        hints_pb2.SuggestMoveRequest,
        rules=as_rules(rules),
        **position_or_view(position),
        goal=goal,
        level=level,
        alternatives=alternatives,
        keep=keep,
        use=use,
        time_limit_ms=time_limit_ms,
    )
    return single("SuggestMove", request, Suggestion, timeout)


def repair_move(
    position: PositionLike | View,
    move: MoveLike,
    *,
    time_limit_ms: int | None = None,
    rules: RulesLike | None = None,
    language: str | None = None,
    timeout: float | None = None,
) -> Call[Repair]:
    """Turns an illegal play into the legal one that keeps the most of its tiles."""
    request = build(
        hints_pb2.RepairMoveRequest,
        rules=as_rules(rules),
        **position_or_view(position),
        move=as_move(move),
        time_limit_ms=time_limit_ms,
        language=language,
    )
    return single("RepairMove", request, Repair, timeout)


def arrange_melds(
    tiles: TilesLike,
    *,
    time_limit_ms: int | None = None,
    rules: RulesLike | None = None,
    timeout: float | None = None,
) -> Call[Arrangement]:
    """Makes melds from a bag of tiles, leaving as few as possible."""
    request = build(
        hints_pb2.ArrangeMeldsRequest,
        rules=as_rules(rules),
        tiles=tiles,
        time_limit_ms=time_limit_ms,
    )
    return single("ArrangeMelds", request, Arrangement, timeout)


def list_presets(*, timeout: float | None = None) -> Call[tuple[Preset, ...]]:
    """Lists the presets with all their options, the default first."""

    def read(answer: rules_pb2.ListPresetsResponse) -> tuple[Preset, ...]:
        return tuple(map(Preset._wrap, answer.presets))

    request = rules_pb2.ListPresetsRequest()
    return Call("ListPresets", (request,), rules_pb2.ListPresetsResponse, read, timeout)
