"""The calls that score a rack and a game."""

from collections.abc import Iterator
from typing import Any

from google.protobuf.message import Message

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import ErrorCode
from rummikub.engine.contract.field import Field
from rummikub.engine.rules.deadline import MOST_STEPS
from rummikub.engine.rules.errors import RequestError, within
from rummikub.engine.rules.plays.melding import best_melds_within, value_of
from rummikub.engine.rules.plays.opening_worth import can_open
from rummikub.engine.rules.scoring import game_ends
from rummikub.engine.rules.scoring.closed_hands import best_closed_hand
from rummikub.engine.rules.scoring.results import FinalRack, Win, points_of
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.tiles import Tile, bag_of
from rummikub.engine.rules.variants import variant_of
from rummikub.engine.rules.variants.positions import check_copies
from rummikub.engine.service.messages.checked import read, read_tile, read_tiles
from rummikub.engine.service.messages.reading import check_seats, read_rules
from rummikub.engine.service.messages.results import write_items, write_result
from rummikub.engine.service.messages.writing import write_closed_hand
from rummikub.v1 import scores_pb2 as pb

_ENDED = fields.ScoreGameRequest


def score_hand(request: pb.ScoreHandRequest) -> pb.ScoreHandResponse:
    rules = read_rules(request.rules)
    rack = _rack(rules, request, fields.ScoreHandRequest.rack)
    could_open = can_open(rules, rack)
    value = value_of(best_melds_within(MOST_STEPS // 3, rules, bag_of(rack), rules.opening_points))
    player = FinalRack(rack, read(request, fields.ScoreHandRequest.opened), could_open=could_open)
    items = variant_of(rules).scoring.penalty(rules, player)
    response = pb.ScoreHandResponse(penalty=points_of(items), meld_value=value, can_open=could_open)
    write_items(items, response)
    if hand := best_closed_hand(rules, rack):
        write_closed_hand(hand, response.closed_hand)
    return response


def score_game(request: pb.ScoreGameRequest) -> pb.Result:
    rules = read_rules(request.rules)
    check_seats(rules, "players", len(request.players))
    players = []
    for seat, message in enumerate(request.players):
        with within(f"players[{seat}]"):
            players.append(_final_rack(rules, message))
    out = game_ends.seat_out(players)
    game_ends.check_trump_twins(rules, players)
    win = _win(rules, request, out)
    response = pb.Result()
    write_result(rules, variant_of(rules).scoring.score_game(rules, players, win), response)
    return response


def _rack(rules: Rules, message: Message, field: Field[Any]) -> tuple[Tile, ...]:
    rack = read_tiles(message, field)
    check_copies(rules, field.json_name, bag_of(rack))
    return rack


def _final_rack(rules: Rules, message: pb.FinalRack) -> FinalRack:
    if message.rack and message.HasField("penalty"):
        raise RequestError(
            ErrorCode.DUPLICATE_FIELD, "penalty", "cannot be given together with a rack"
        )
    player = FinalRack(
        _rack(rules, message, fields.FinalRack.rack),
        read(message, fields.FinalRack.opened),
        message.resigned,
        message.held_trump_twin,
        read(message, fields.FinalRack.penalty) or 0,
        read(message, fields.FinalRack.could_open),
    )
    game_ends.check_final_rack(rules, player, opened_was_given=message.HasField("opened"))
    return player


def _win_fields(request: pb.ScoreGameRequest) -> Iterator[Field[Any]]:
    if request.HasField("win_type"):
        yield _ENDED.win_type
    if request.closed_hand_tiles:
        yield _ENDED.closed_hand_tiles
    if request.HasField("final_discard"):
        yield _ENDED.final_discard


def _win(rules: Rules, request: pb.ScoreGameRequest, out: int | None) -> Win:
    if out is None or not game_ends.has_win_types(rules):
        game_ends.check_no_win(rules, _win_fields(request))
        return Win()
    winner = request.players[out]
    opened = winner.opened if winner.HasField("opened") else None
    win_type = game_ends.checked_win_type(read(request, _ENDED.win_type), out, opened)
    if discard := read_tile(request, _ENDED.final_discard):
        check_copies(rules, "finalDiscard", bag_of([discard]))
    tiles = _rack(rules, request, _ENDED.closed_hand_tiles)
    return Win(win_type, game_ends.winning_hand(rules, win_type, tiles), discard)
