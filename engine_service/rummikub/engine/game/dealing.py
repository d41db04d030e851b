"""The deal: who gets which tiles, and who starts."""

import secrets
from typing import NamedTuple

from rummikub.engine.contract.enums import ErrorCode
from rummikub.engine.game.chance import digest, shuffled, stream
from rummikub.engine.game.state import Game, Player
from rummikub.engine.rules.errors import RequestError
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.tiles import JOKER, number_of, tiles_in
from rummikub.engine.rules.variants import variant_of


class Deal(NamedTuple):
    """Everything that decides a deal."""

    rules: Rules
    player_count: int
    seed: str
    first_seat: int | None = None  # None: the players draw for it


def new_seed() -> str:
    return secrets.token_hex(16)


def deal_tiles(deal: Deal) -> Game:
    """The game before its first move. Stored seeds depend on the order of these draws."""
    rules, variant = deal.rules, variant_of(deal.rules)
    pool = shuffled(tiles_in(rules.box), stream("deal", deal.seed))
    in_racks = deal.player_count * rules.rack_size
    needed = in_racks + variant.discards + variant.first_player_starts_drawn
    if needed >= len(pool):
        detail = (
            f"{deal.player_count} players with racks of {rules.rack_size} are dealt {needed} "
            f"tiles, and the box of {len(pool)} must leave a pool"
        )
        raise RequestError(ErrorCode.IMPOSSIBLE_GAME, "playerCount", detail)

    first = first_seat_of(deal)
    players = (Player(()),) * deal.player_count
    game = Game(rules, players, pool, first, digest("key", deal.seed).hex())
    if variant.discards:
        game = game._replace(trump=pool[in_racks], pool=pool[:in_racks] + pool[in_racks + 1 :])
    for seat in range(deal.player_count):
        game = game.with_draw(seat, rules.rack_size)
    if variant.first_player_starts_drawn:
        game = game.with_draw(first, 1)._replace(drawn=True)
    return game


def first_seat_of(deal: Deal) -> int:
    return _draw_for_first(deal) if deal.first_seat is None else deal.first_seat


def _draw_for_first(deal: Deal) -> int:
    """The seat that draws the highest number, with ties drawing again.

    Its shuffles are apart from the deal, so naming the first player changes nobody's tiles.
    """
    words = stream("first", deal.seed)
    seats = list(range(deal.player_count))
    while len(seats) > 1:
        tiles = (tile for tile in shuffled(tiles_in(deal.rules.box), words) if tile != JOKER)
        drawn = {seat: number_of(next(tiles)) for seat in seats}
        seats = [seat for seat in seats if drawn[seat] == max(drawn.values())]
    return seats[0]
