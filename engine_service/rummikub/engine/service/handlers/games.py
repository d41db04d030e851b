"""The calls that referee a whole game."""

from typing import Any

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import ErrorCode
from rummikub.engine.game.commitments import commitment
from rummikub.engine.game.dealing import Deal, deal_tiles, new_seed
from rummikub.engine.game.events import event_of
from rummikub.engine.game.replay import Watcher, replay
from rummikub.engine.game.state import Game
from rummikub.engine.game.turns import apply
from rummikub.engine.game.views import players_seen
from rummikub.engine.rules import deadline
from rummikub.engine.rules.errors import RequestError, check_items, check_limit, missing, within
from rummikub.engine.rules.values.editions import Rules, resolve_new, resolve_stored
from rummikub.engine.service.messages.changes import write_event
from rummikub.engine.service.messages.checked import read, read_seat, read_unchecked
from rummikub.engine.service.messages.reading import (
    check_seats,
    read_language,
    read_move,
    read_rules,
)
from rummikub.engine.service.messages.request_types import RawMessage
from rummikub.engine.service.messages.stored_games import read_game, write_game, write_public
from rummikub.engine.service.messages.writing import (
    write_position,
    write_stored_rules,
    write_violations,
)
from rummikub.v1 import games_pb2 as pb


def deal_game(request: pb.Deal) -> pb.DealGameResponse:
    deal = _read_deal(request, read_rules(request.rules, resolve_new))
    response = pb.DealGameResponse(
        deal=pb.Deal(player_count=deal.player_count, seed=deal.seed, first_seat=deal.first_seat),
        commitment=commitment(deal),
    )
    write_stored_rules(deal.rules, response.deal.rules)
    write_game(deal_tiles(deal), response.game)
    return response


def apply_move(request: RawMessage) -> pb.ApplyMoveResponse:
    asked = fields.ApplyMoveRequest
    game = read_game(read(request, asked.game))
    move = read_move(game.rules, read(request, asked.move), "move")
    number, language = read(request, asked.move_number), read_language(request)
    outcome = apply(game, move, read_seat(request, asked.seat, len(game.players)), number)

    tiles: dict[str, Any] = {"played": outcome.played, "drawn_tiles": outcome.drawn_tiles}
    response = pb.ApplyMoveResponse(legal=not outcome.violations, **tiles)
    if outcome.violations:
        write_violations(outcome.violations, language, response)
        response.game.MergeFromString(request.game.SerializeToString())
    else:
        write_game(outcome.game, response.game)
        write_event(event_of(game.table, outcome.game), response.event)
    return response


def view_game(request: RawMessage) -> pb.View:
    """Built up from what may be shown, so that a new secret in `Game` stays one."""
    game = read_game(read(request, fields.ViewGameRequest.game))
    seat = read_seat(request, fields.ViewGameRequest.seat, len(game.players))
    view = pb.View(seat=seat, current_seat=game.current_seat, move_number=game.move_number)
    write_position(game.position(seat), view.position)
    write_public(game, view)
    for player in players_seen(game):
        view.players.add(**player._asdict())
    return view


def replay_game(request: RawMessage) -> bytes:
    return b"".join(replay_pieces(request))


def replay_pieces(request: RawMessage, *watchers: Watcher) -> list[bytes]:
    """The fields that a replay and a review share, from those that their requests share.

    Each event is serialised alone, since all at once would take long with no checkpoint.
    """
    response, events = pb.ReplayGameResponse(), []
    message = read(request, fields.ReplayGameRequest.deal)
    with within("deal"):
        if not message.HasField("seed"):
            raise missing(fields.Deal.seed)
        if not message.seed:
            raise RequestError(ErrorCode.INVALID_VALUE, "seed", "is empty; send the deal's own")
        deal = _read_deal(message, read_rules(message.rules, resolve_stored))
    check_items(fields.ReplayGameRequest.moves, len(request.moves), "moves")
    moves, language = [], read_language(request)
    for index, move in enumerate(request.moves):
        deadline.check_deadline()
        moves.append(read_move(deal.rules, move, f"moves[{index}]"))

    def tell(before: Game, after: Game) -> None:
        piece = pb.ReplayGameResponse()
        write_event(event_of(before.table, after), piece.events.add())
        events.append(piece.SerializeToString())

    if request.events:
        watchers += (tell,)
    game, index_at_fault, violations = replay(deal, moves, watchers)
    response.legal, response.commitment = not violations, commitment(deal)
    if index_at_fault is not None:
        response.move_index = index_at_fault
    write_violations(violations, language, response)
    write_game(game, response.game)
    return [response.SerializeToString(), *events]


def _read_deal(message: pb.Deal, rules: Rules) -> Deal:
    seats = read_unchecked(message, fields.Deal.player_count)
    check_seats(rules, "playerCount", seats)
    if read(message, fields.Deal.seed) == "":
        detail = "is empty; leave it out for a random deal"
        raise RequestError(ErrorCode.INVALID_VALUE, "seed", detail)
    check_limit("seed", len(message.seed.encode()), fields.Deal.seed.max_bytes, "bytes")
    first_seat = read_seat(message, fields.Deal.first_seat, seats)
    return Deal(rules, seats, message.seed or new_seed(), first_seat)
