"""A seat's view, to and from its message. A request may have a position and rules in its place."""

from collections.abc import Iterable, Iterator

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import ErrorCode
from rummikub.engine.game.state import Game
from rummikub.engine.game.view_checks import check_view
from rummikub.engine.game.views import PlayerView, View, players_seen
from rummikub.engine.rules.errors import RequestError, check_game_has, within
from rummikub.engine.rules.values.editions import Rules, resolve_new
from rummikub.engine.service.messages.checked import read, read_seat, read_tiles
from rummikub.engine.service.messages.reading import check_seats, read_position, read_rules
from rummikub.engine.service.messages.request_types import RawMessage
from rummikub.engine.service.messages.stored_games import read_last_move, write_public
from rummikub.engine.service.messages.writing import write_position
from rummikub.v1 import games_pb2 as pb


def views_bytes(game: Game, seats: Iterable[int | None]) -> Iterator[bytes]:
    """Each seat's view. It is built up from what may be shown, so a new secret stays one."""
    public = pb.View(current_seat=game.current_seat, move_number=game.move_number)
    write_public(game, public)
    for player in players_seen(game):
        public.players.add(**player._asdict())
    shared = public.SerializeToString()
    for seat in seats:
        own = pb.View(seat=seat)
        write_position(game.position(seat), own.position)
        yield shared + own.SerializeToString()


def read_start(request: RawMessage) -> View:
    """The `view` of any request that may have one, or else its `position` and `rules`."""
    if not request.HasField("view"):
        rules = read_rules(request.rules, resolve_new)
        return View(rules, read_position(rules, bare_position(request)))
    for name in ("position", "rules"):
        if request.HasField(name):
            detail = "cannot be sent with a view, which has its own"
            raise RequestError(ErrorCode.INVALID_VALUE, name, detail)
    with within("view"):
        return _view(request.view)


def bare_position(request: RawMessage) -> RawMessage:
    if not request.HasField("position"):
        raise RequestError(ErrorCode.MISSING_FIELD, "position", "is required, or else a view")
    return request.position


def _view(message: RawMessage) -> View:
    """An error's path starts at the view's own fields."""
    rules = read_rules(message.rules)
    if message.HasField("result"):
        raise RequestError(ErrorCode.GAME_OVER, "result", "is set, so the game is over")
    position = read(message, fields.View.position)
    seats = len(message.players)
    check_seats(rules, "players", seats)
    seat = read_seat(message, fields.View.seat, seats)
    if seat is None:
        raise RequestError(ErrorCode.MISSING_FIELD, "seat", "is required: a spectator has no rack")
    read_seat(message, fields.View.current_seat, seats)
    players = tuple([_player(rules, each, index) for index, each in enumerate(message.players)])
    view = View(
        rules,
        read_position(rules, position),
        seat,
        players,
        read_last_move(rules, message.last_move) if message.HasField("last_move") else None,
        read_seat(message, fields.View.final_seat, seats),
    )
    check_view(view)
    return view


def _player(rules: Rules, message: pb.PlayerView, index: int) -> PlayerView:
    with within(f"players[{index}]"):
        discards = read_tiles(message, fields.PlayerView.discards) if message.discards else ()
        if discards:
            check_game_has(fields.PlayerView.discards, rules.game)
        rack_size = read(message, fields.PlayerView.rack_size)
        return PlayerView(rack_size, message.opened, discards, message.resigned)
