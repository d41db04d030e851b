"""The calls that referee a whole game."""

from typing import Any

from rummikub.engine.game.dealing import Deal, commitment, deal_tiles, new_seed
from rummikub.engine.game.replay import replay
from rummikub.engine.game.state import MOST_MOVES, Game
from rummikub.engine.game.turns import apply
from rummikub.engine.rules import deadline
from rummikub.engine.rules.errors import BadInput, Cause, check_limit, check_range, within
from rummikub.engine.service.handlers.scores import check_seats
from rummikub.engine.service.messages.reading import read_move, read_rules, require
from rummikub.engine.service.messages.stored_games import read_game, write_game, write_public
from rummikub.engine.service.messages.writing import write_position, write_rules, write_violations
from rummikub.v1 import games_pb2 as pb

_LONGEST_SEED = 256
_LONGEST_REPLAY = 2000


def deal_game(request: pb.Deal) -> pb.DealGameResponse:
    deal = _read_deal(request)
    response = pb.DealGameResponse(
        deal=pb.Deal(player_count=deal.player_count, seed=deal.seed, first_seat=deal.first_seat),
        commitment=commitment(deal),
    )
    write_rules(deal.rules, response.deal.rules)
    write_game(deal_tiles(deal), response.game)
    return response


def apply_move(request: pb.ApplyMoveRequest) -> pb.ApplyMoveResponse:
    require(request, "game", "game")
    game = read_game(request.game)
    require(request, "move", "move")
    move = read_move(game.rules, request.move, "move")
    number = None
    if request.HasField("move_number"):
        number = check_range("moveNumber", request.move_number, 0, MOST_MOVES)
    outcome = apply(game, move, _seat(game, request), number)

    tiles: dict[str, Any] = {"played": outcome.played, "drawn_tiles": outcome.drawn_tiles}
    response = pb.ApplyMoveResponse(legal=not outcome.violations, **tiles)
    if outcome.violations:
        write_violations(outcome.violations, response.violations)
        response.game.MergeFromString(request.game.SerializeToString())
    else:
        write_game(outcome.game, response.game)
    return response


def view_game(request: pb.ViewGameRequest) -> pb.View:
    """Built up from what may be shown, so that a new secret in `Game` stays one."""
    require(request, "game", "game")
    game = read_game(request.game)
    seat = _seat(game, request)
    view = pb.View(seat=seat, current_seat=game.current_seat, move_number=game.move_number)
    write_position(game.position(seat), view.position)
    write_public(game, view)
    for player in game.players:
        view.players.add(
            rack_size=len(player.rack),
            opened=player.opened,
            discards=player.discards,
            resigned=player.resigned,
        )
    return view


def replay_game(request: pb.ReplayGameRequest) -> pb.ReplayGameResponse:
    require(request, "deal", "deal")
    with within("deal"):
        require(request.deal, "seed", "seed")
        deal = _read_deal(request.deal)
    check_limit("moves", len(request.moves), _LONGEST_REPLAY, "moves")
    moves = []
    for index, move in enumerate(request.moves):
        deadline.keep_going()
        moves.append(read_move(deal.rules, move, f"moves[{index}]"))
    game, index_at_fault, violations = replay(deal, moves)

    response = pb.ReplayGameResponse(
        legal=not violations, move_index=index_at_fault, commitment=commitment(deal)
    )
    write_violations(violations, response.violations)
    write_game(game, response.game)
    return response


def _read_deal(message: pb.Deal) -> Deal:
    rules = read_rules(message.rules)
    require(message, "player_count", "playerCount")
    check_seats(rules, "playerCount", message.player_count)
    if message.HasField("seed") and not message.seed:
        raise BadInput(Cause.INVALID_VALUE, "seed", "is empty; leave it out for a random deal")
    check_limit("seed", len(message.seed.encode()), _LONGEST_SEED, "bytes")
    first_seat = None
    if message.HasField("first_seat"):
        first_seat = check_range("firstSeat", message.first_seat, 0, message.player_count - 1)
    return Deal(rules, message.player_count, message.seed or new_seed(), first_seat)


def _seat(game: Game, request: pb.ApplyMoveRequest | pb.ViewGameRequest) -> int | None:
    if not request.HasField("seat"):
        return None
    return check_range("seat", request.seat, 0, len(game.players) - 1)
