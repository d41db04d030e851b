"""The calls that run a whole match."""

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import ErrorCode
from rummikub.engine.game.dealing import Deal, deal_tiles
from rummikub.engine.game.replay import replay
from rummikub.engine.game.state import Game
from rummikub.engine.match.dealing import first_deal, new_match
from rummikub.engine.match.state import Match
from rummikub.engine.match.steps import (
    NextGame,
    Outcome,
    PersonMove,
    StandIn,
    Step,
    advance,
    play_bots,
)
from rummikub.engine.rules.deadline import seconds_left
from rummikub.engine.rules.errors import RequestError, check_game_has, missing, within
from rummikub.engine.rules.values.editions import resolve_new
from rummikub.engine.rules.values.moves import Move, Timeout
from rummikub.engine.rules.wording.messages import message
from rummikub.engine.service.handlers.time_limits import search_seconds
from rummikub.engine.service.handlers.work_limits import judging_for_a_search
from rummikub.engine.service.messages.checked import read, read_seat
from rummikub.engine.service.messages.deals import read_record, read_seed
from rummikub.engine.service.messages.pieces import as_field
from rummikub.engine.service.messages.reading import (
    check_seats,
    read_language,
    read_move,
    read_rules,
    read_timeout,
)
from rummikub.engine.service.messages.request_types import RawMessage
from rummikub.engine.service.messages.stored_matches import read_match, write_match
from rummikub.engine.service.messages.updates import log_of, updates_bytes
from rummikub.engine.service.messages.writing import write_violations
from rummikub.v1 import matches_pb2 as pb


def start_match(request: RawMessage) -> bytes:
    asked = fields.StartMatchRequest
    if not request.seats:
        raise missing(asked.seats)
    seed, games = read_seed(request), read(request, asked.games)
    deal, game, moves = _resumed(request) if request.HasField("record") else _dealt(request, seed)
    bots = []
    for index, seat in enumerate(request.seats):
        with within(f"seats[{index}]"):
            bots.append(read(seat, fields.Seat.bot))
    match = new_match(tuple(bots), games or len(bots), seed, deal, game)
    return _legal(play_bots(Outcome(match), _seconds(request)), log_of(moves))


def advance_match(request: RawMessage) -> pb.MatchOutcome | bytes:
    match, log = read_match(request.match)
    if not request.turn:
        raise missing(fields.AdvanceMatchRequest.turn)
    step, language = _read_step(match, request), read_language(request)
    outcome = advance(match, request.turn, step, _seconds(request))
    if not outcome.violations:
        return _legal(outcome, b"" if isinstance(step, NextGame) else log)
    refusal = pb.MatchOutcome()
    write_violations(outcome.violations, language, refusal)
    return refusal


def view_match(request: pb.ViewMatchRequest) -> bytes:
    match, log = read_match(request.match)
    seat = read_seat(request, fields.ViewMatchRequest.seat, len(match.bots))
    return next(updates_bytes(match, log, [seat]))


def _dealt(request: RawMessage, seed: str) -> tuple[Deal, Game, list[Move]]:
    rules = read_rules(request.rules, resolve_new)
    check_seats(rules, "seats", len(request.seats))
    deal = first_deal(rules, len(request.seats), seed)
    try:
        return deal, deal_tiles(deal), []
    except RequestError as error:
        raise RequestError(error.code, "seats", error.detail) from None


def _resumed(request: RawMessage) -> tuple[Deal, Game, list[Move]]:
    if request.HasField("rules"):
        detail = "cannot be sent with a record, which has its own"
        raise RequestError(ErrorCode.INVALID_VALUE, "rules", detail)
    with within("record"), judging_for_a_search("moves"):
        deal, moves = read_record(request.record)
        game, index, violations = replay(deal, moves)
        if violations:
            detail = f"is illegal: {message(violations[0])}"
            raise RequestError(ErrorCode.IMPOSSIBLE_GAME, f"moves[{index}]", detail)
    if len(request.seats) != deal.player_count:
        detail = f"must be the record's {deal.player_count} players, not {len(request.seats):,}"
        raise RequestError(ErrorCode.INVALID_VALUE, "seats", detail)
    return deal, game, moves


def _read_step(match: Match, request: RawMessage) -> Step:
    rules = match.game.rules
    match request.WhichOneof("action"):
        case "play":
            with within("play"):
                seat = read_seat(request.play, fields.MatchPlay.seat, len(match.bots))
                return PersonMove(seat, read_move(rules, request.play.move, "move"))
        case "timeout":
            with within("timeout"):
                level = read(request.timeout, fields.MatchTimeout.stand_in)
                if (timeout := read_timeout(rules, request.timeout)) != Timeout():
                    check_game_has(fields.MatchTimeout.table, rules.game)
                    if level:
                        detail = "cannot be sent with a standIn, who finds the table as it was"
                        raise RequestError(ErrorCode.INVALID_VALUE, "table", detail)
                return StandIn(level) if level else timeout
        case "next_game":
            return NextGame()
    detail = "is required, or else timeout or nextGame"
    raise RequestError(ErrorCode.MISSING_FIELD, "play", detail)


def _seconds(request: RawMessage) -> float:
    return search_seconds(read(request, fields.AdvanceMatchRequest.time_limit_ms), seconds_left())


def _legal(outcome: Outcome, log_before: bytes) -> bytes:
    match, _, moves = outcome
    log = log_before + log_of(made.event.last_move.move for made in moves)
    pieces = [pb.MatchOutcome(legal=True, match=write_match(match, log)).SerializeToString()]
    for update in updates_bytes(match, log, range(len(match.bots)), moves):
        pieces.append(as_field(pb.MatchOutcome.UPDATES_FIELD_NUMBER, update))
    return b"".join(pieces)
