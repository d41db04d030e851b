"""The calls that referee a whole game."""

from typing import Any

from rummikub.engine.contract import fields
from rummikub.engine.game.commitments import commitment
from rummikub.engine.game.dealing import deal_tiles
from rummikub.engine.game.events import event_of
from rummikub.engine.game.replay import Watcher, replay
from rummikub.engine.game.state import Game
from rummikub.engine.game.turns import apply
from rummikub.engine.rules.values.editions import resolve_new
from rummikub.engine.service.messages.changes import event_bytes
from rummikub.engine.service.messages.checked import read, read_seat
from rummikub.engine.service.messages.deals import read_deal, read_record, write_deal
from rummikub.engine.service.messages.pieces import as_field
from rummikub.engine.service.messages.reading import read_language, read_move, read_rules
from rummikub.engine.service.messages.request_types import RawMessage
from rummikub.engine.service.messages.stored_games import read_game, write_game
from rummikub.engine.service.messages.views import views_bytes
from rummikub.engine.service.messages.writing import write_violations
from rummikub.v1 import games_pb2 as pb


def deal_game(request: pb.Deal) -> pb.DealGameResponse:
    deal = read_deal(request, read_rules(request.rules, resolve_new))
    response = pb.DealGameResponse(commitment=commitment(deal))
    write_deal(deal, response.deal)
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
        response.event.MergeFromString(event_bytes(event_of(game.table, outcome.game)))
    return response


def view_game(request: RawMessage) -> bytes:
    game = read_game(read(request, fields.ViewGameRequest.game))
    seat = read_seat(request, fields.ViewGameRequest.seat, len(game.players))
    return next(views_bytes(game, [seat]))


def replay_game(request: RawMessage) -> bytes:
    return b"".join(replay_pieces(request))


def replay_pieces(request: RawMessage, *watchers: Watcher) -> list[bytes]:
    """The fields that a replay and a review share, from those that their requests share.

    Each event is serialised alone, since all at once would take long with no checkpoint.
    """
    response, events = pb.ReplayGameResponse(), []
    (deal, moves), language = read_record(request), read_language(request)

    def tell(before: Game, after: Game) -> None:
        event = event_bytes(event_of(before.table, after))
        events.append(as_field(response.EVENTS_FIELD_NUMBER, event))

    if request.events:
        watchers += (tell,)
    game, index_at_fault, violations = replay(deal, moves, watchers)
    response.legal, response.commitment = not violations, commitment(deal)
    if index_at_fault is not None:
        response.move_index = index_at_fault
    write_violations(violations, language, response)
    write_game(game, response.game)
    return [response.SerializeToString(), *events]
