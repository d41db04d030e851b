"""The calls that score a rack and a game."""

from collections.abc import Iterator, Sequence
from typing import Any

from google.protobuf.message import Message

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import ErrorCode, WinType
from rummikub.engine.contract.field import Field
from rummikub.engine.rules.deadline import MOST_STEPS
from rummikub.engine.rules.errors import (
    RequestError,
    check_game_has,
    within,
)
from rummikub.engine.rules.plays.melding import best_melds_within, value_of
from rummikub.engine.rules.plays.opening_worth import can_open
from rummikub.engine.rules.scoring.closed_hands import best_closed_hand
from rummikub.engine.rules.scoring.results import FinalRack, Win, points_of
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.hand_types import HAND_SIZE
from rummikub.engine.rules.values.moves import ClosedHand
from rummikub.engine.rules.values.tiles import Tile, bag_of
from rummikub.engine.rules.variants import variant_of
from rummikub.engine.rules.variants.positions import check_copies
from rummikub.engine.service.messages.checked import (
    read,
    read_tile,
    read_tiles,
)
from rummikub.engine.service.messages.reading import (
    check_seats,
    read_rules,
)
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
    out = _seat_out(players)
    _check_twins(rules, players)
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
    if player.held_trump_twin:
        check_game_has(fields.FinalRack.held_trump_twin, rules.game)
    if player.could_open:
        check_game_has(fields.FinalRack.could_open, rules.game)
    if player.resigned and player.is_out:
        raise RequestError(
            ErrorCode.INVALID_VALUE, "resigned", "needs the rack or penalty that was left"
        )

    if player.could_open and not message.HasField("opened"):
        raise RequestError(ErrorCode.MISSING_FIELD, "opened", "is required together with couldOpen")
    if player.opened or rules.game not in fields.FinalRack.could_open.games:
        return player
    if player.could_open is None and player.penalty and rules.unopened_penalty:
        detail = "is required for a player who never opened, unless their rack is given"
        raise RequestError(ErrorCode.MISSING_FIELD, "couldOpen", detail)
    claimed = player.could_open
    if player.rack and claimed is not None and claimed != can_open(rules, player.rack):
        detail = f"contradicts the rack, which {'cannot' if claimed else 'can'} open"
        raise RequestError(ErrorCode.INVALID_VALUE, "couldOpen", detail)
    return player


def _seat_out(players: Sequence[FinalRack]) -> int | None:
    if all(player.resigned for player in players):
        raise RequestError(
            ErrorCode.IMPOSSIBLE_GAME, "players", "have all resigned; the last one wins"
        )
    out = [seat for seat, player in enumerate(players) if player.is_out]
    if len(out) > 1:
        detail = f"has no tiles left, like players[{out[0]}], and only one player can go out"
        raise RequestError(ErrorCode.IMPOSSIBLE_GAME, f"players[{out[1]}]", detail)
    return out[0] if out else None


def _check_twins(rules: Rules, players: Sequence[FinalRack]) -> None:
    holders = [seat for seat, player in enumerate(players) if player.held_trump_twin]
    twins = max(rules.copies, rules.jokers) - 1
    if len(holders) > twins:
        detail = f"is set for {len(holders)} players, and the box has twins for {twins}"
        raise RequestError(
            ErrorCode.IMPOSSIBLE_GAME, f"players[{holders[-1]}].heldTrumpTwin", detail
        )


def _win_fields(request: pb.ScoreGameRequest) -> Iterator[Field[Any]]:
    if request.HasField("win_type"):
        yield _ENDED.win_type
    if request.closed_hand_tiles:
        yield _ENDED.closed_hand_tiles
    if request.HasField("final_discard"):
        yield _ENDED.final_discard


def _win(rules: Rules, request: pb.ScoreGameRequest, out: int | None) -> Win:
    if out is None or rules.game not in _ENDED.win_type.games:
        for field in _win_fields(request):
            check_game_has(field, rules.game)
            detail = "needs a winner: give them an empty rack, even for a closed hand"
            raise RequestError(ErrorCode.INVALID_VALUE, field.json_name, detail)
        return Win()

    win_type = read(request, _ENDED.win_type)
    if win_type is None:
        raise RequestError(ErrorCode.MISSING_FIELD, "winType", "is required when a player went out")
    winner, needs_opening = request.players[out], win_type == WinType.OPEN
    if winner.HasField("opened") and winner.opened != needs_opening:
        when = "opened on an earlier turn" if needs_opening else "had not opened before that turn"
        detail = f"contradicts the winType {win_type.name}, which is for a player who {when}"
        raise RequestError(ErrorCode.INVALID_VALUE, f"players[{out}].opened", detail)
    if discard := read_tile(request, _ENDED.final_discard):
        check_copies(rules, "finalDiscard", bag_of([discard]))
    return Win(win_type, _closed_hand(rules, request, win_type), discard)


def _closed_hand(
    rules: Rules, request: pb.ScoreGameRequest, win_type: WinType
) -> ClosedHand | None:
    field = _ENDED.closed_hand_tiles.json_name
    tiles = _rack(rules, request, _ENDED.closed_hand_tiles)
    if win_type != WinType.HAND:
        if tiles:
            raise RequestError(
                ErrorCode.INVALID_VALUE, field, f"is for a HAND win, not {win_type.name}"
            )
        return None
    if not tiles:
        raise RequestError(ErrorCode.MISSING_FIELD, field, "is required for a HAND win")
    if len(tiles) != HAND_SIZE:
        raise RequestError(
            ErrorCode.INVALID_VALUE, field, f"must be {HAND_SIZE} tiles, not {len(tiles)}"
        )
    if hand := best_closed_hand(rules, tiles):
        return hand
    raise RequestError(ErrorCode.INVALID_VALUE, field, "fits no type in the table of closed hands")
