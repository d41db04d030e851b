"""Deals and records, to and from their messages."""

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import ErrorCode
from rummikub.engine.game.dealing import Deal, new_seed
from rummikub.engine.rules.deadline import check_deadline
from rummikub.engine.rules.errors import RequestError, check_items, check_limit, missing, within
from rummikub.engine.rules.values.editions import Rules, resolve_stored
from rummikub.engine.rules.values.moves import Move
from rummikub.engine.service.messages.checked import read, read_seat, read_unchecked
from rummikub.engine.service.messages.reading import check_seats, read_move, read_rules
from rummikub.engine.service.messages.request_types import RawMessage
from rummikub.engine.service.messages.writing import write_stored_rules
from rummikub.v1 import games_pb2 as pb


def read_deal(message: pb.Deal, rules: Rules) -> Deal:
    seats = read_unchecked(message, fields.Deal.player_count)
    check_seats(rules, "playerCount", seats)
    seed = read_seed(message)
    return Deal(rules, seats, seed, read_seat(message, fields.Deal.first_seat, seats))


def read_seed(request: RawMessage) -> str:
    """The `seed` of any request that may have one, or else a new one."""
    if read(request, fields.Deal.seed) == "":
        detail = "is empty; leave it out for a random deal"
        raise RequestError(ErrorCode.INVALID_VALUE, "seed", detail)
    check_limit("seed", len(request.seed.encode()), fields.Deal.seed.max_bytes, "bytes")
    return request.seed or new_seed()


def read_record(record: RawMessage) -> tuple[Deal, list[Move]]:
    """The `deal` and the `moves` of any message that has both."""
    message = read(record, fields.ReplayGameRequest.deal)
    with within("deal"):
        if not message.HasField("seed"):
            raise missing(fields.Deal.seed)
        if not message.seed:
            raise RequestError(ErrorCode.INVALID_VALUE, "seed", "is empty; send the deal's own")
        deal = read_deal(message, read_rules(message.rules, resolve_stored))
    check_items(fields.ReplayGameRequest.moves, len(record.moves), "moves")
    moves = []
    for index, move in enumerate(record.moves):
        check_deadline()
        moves.append(read_move(deal.rules, move, f"moves[{index}]"))
    return deal, moves


def write_deal(deal: Deal, into: pb.Deal) -> None:
    into.CopyFrom(
        pb.Deal(player_count=deal.player_count, seed=deal.seed, first_seat=deal.first_seat)
    )
    write_stored_rules(deal.rules, into.rules)
