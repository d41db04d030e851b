"""The deal, and the commitment that lets players check it afterwards."""

import secrets
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from rummikub.engine.game.chance import digest, shuffled, stream
from rummikub.engine.game.state import Game, Player
from rummikub.engine.rules.errors import BadInput, Cause
from rummikub.engine.rules.values.editions import Rules, options_of
from rummikub.engine.rules.values.tiles import JOKER, number_of, tiles_in
from rummikub.engine.rules.variants import variant_of

# The options that the first stored format had, in the order that a commitment takes them. This
# list is closed. A later option needs a default in `Rules` that plays as before it existed, and
# joins a commitment, at the end and by name, only when it has another value.
FIRST_OPTIONS = (
    "preset",
    "game",
    "copies",
    "jokers",
    "max_players",
    "rack_size",
    "opening_points",
    "opening_turn",
    "one_high",
    "ordered_runs",
    "joker_penalty",
    "match_scoring",
    "blocked_scoring",
    "unopened_penalty",
    "joker_melds",
    "joker_reuse",
    "timeout_tiles",
    "timeout_clears_table",
    "trump_twin_bonus",
)
_HAND_FIELDS = ("name", "shape", "meld_count", "color_count", "numbers", "max_total", "points")


class Deal(NamedTuple):
    rules: Rules
    player_count: int
    seed: str
    first_seat: int | None = None  # None: the players draw for it


def new_seed() -> str:
    return secrets.token_hex(16)


def deal_tiles(deal: Deal) -> Game:
    rules, variant = deal.rules, variant_of(deal.rules)
    pool = shuffled(tiles_in(rules.box), stream("deal", deal.seed))
    in_racks = deal.player_count * rules.rack_size
    needed = in_racks + variant.discards + variant.first_player_starts_drawn
    if needed >= len(pool):
        detail = (
            f"{deal.player_count} players with racks of {rules.rack_size} are dealt {needed} "
            f"tiles, and the box of {len(pool)} must leave a pool"
        )
        raise BadInput(Cause.IMPOSSIBLE_GAME, "playerCount", detail)

    first = _draw_for_first(deal) if deal.first_seat is None else deal.first_seat
    players = (Player(()),) * deal.player_count
    game = Game(rules, players, pool, first, digest("key", deal.seed).hex())
    if variant.discards:
        game = game._replace(trump=pool[in_racks], pool=pool[:in_racks] + pool[in_racks + 1 :])
    for seat in range(deal.player_count):
        game = game.with_draw(seat, rules.rack_size)
    if variant.first_player_starts_drawn:
        game = game.with_draw(first, 1)._replace(drawn=True)
    return game


def _draw_for_first(deal: Deal) -> int:
    """Apart from the deal, so that naming the first player changes nobody's tiles."""
    words = stream("first", deal.seed)
    seats = list(range(deal.player_count))
    while len(seats) > 1:
        tiles = (tile for tile in shuffled(tiles_in(deal.rules.box), words) if tile != JOKER)
        drawn = {seat: number_of(next(tiles)) for seat in seats}
        seats = [seat for seat in seats if drawn[seat] == max(drawn.values())]
    return seats[0]


def commitment(deal: Deal) -> str:
    return digest("commitment", *map(_text, _committed(deal))).hex()


def _committed(deal: Deal) -> Iterator[object]:
    yield from (deal.seed, deal.player_count, deal.first_seat)
    in_game = options_of(deal.rules.game)
    for option in FIRST_OPTIONS:
        yield getattr(deal.rules, option) if option in in_game else None
    for hand in deal.rules.closed_hands:
        yield from (getattr(hand, field) for field in _HAND_FIELDS)


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "true" if value else "false"
        case Enum():
            return value.name
        case tuple():
            return ",".join(map(str, value))
    return str(value)
