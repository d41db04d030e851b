"""The record of a game as long as one likes, for benchmarks.scaling.

The game is American with large racks: the players meld early, then stall for as long as the rules
let them, and every play sends the whole table.
"""

from typing import Any

from rummikub.engine.contract.enums import Take
from rummikub.engine.game.dealing import Deal, deal_tiles
from rummikub.engine.game.state import IDLE_TURNS_TO_BLOCK, Game
from rummikub.engine.game.turns import apply
from rummikub.engine.rules.plays.melding import best_melds
from rummikub.engine.rules.values.editions import resolve
from rummikub.engine.rules.values.melds import table_bag
from rummikub.engine.rules.values.moves import Draw, Move, Play
from rummikub.engine.rules.values.tiles import bag_of, remove, tiles_in
from rummikub.engine.service.messages.writing import write_move
from rummikub.v1.games_pb2 import ReplayGameRequest

RULES: dict[str, Any] = {
    "preset": "american",
    "copies": 4,
    "rack_size": 26,
    "opening_points": 0,
}
DEAL = Deal(resolve(RULES), 3, "benchmark")


def slow_move(game: Game) -> Move:
    rack = game.players[game.current_seat].rack
    if game.drawn:
        melds = best_melds(game.rules, bag_of(rack[1:-1])) if len(game.table) < 18 else ()
        return Play(game.table + melds, discard=remove(rack, tiles_in(table_bag(melds)))[0])
    if game.idle_turns == IDLE_TURNS_TO_BLOCK - 1 or not game.players[game.current_seat].opened:
        return Draw()
    return Play(game.table, Take.DISCARD, rack[0])


def record(length: int) -> ReplayGameRequest:
    deal: Any = {"rules": RULES, "player_count": DEAL.player_count, "seed": DEAL.seed}
    request, game = ReplayGameRequest(deal=deal), deal_tiles(DEAL)
    for _ in range(length):
        move = slow_move(game)
        write_move(move, request.moves.add())
        game = apply(game, move).game
    return request
