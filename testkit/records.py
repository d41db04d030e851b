"""The records of games as long as one likes."""

from typing import Any

import rummikub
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

LONGEST = 2000  # the most moves that a record may have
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
    """An American game with large racks, in which every play sends the whole table.

    The players meld early, and then stall for as long as the rules let them.
    """
    deal: Any = {"rules": RULES, "player_count": DEAL.player_count, "seed": DEAL.seed}
    request, game = ReplayGameRequest(deal=deal), deal_tiles(DEAL)
    for _ in range(length):
        move = slow_move(game)
        write_move(move, request.moves.add())
        game = apply(game, move).game
    return request


def hoarding(length: int) -> tuple[rummikub.Deal, list[rummikub.Move]]:
    """Two players draw the largest box, and then keep it going by putting back a tile a turn.

    Every turn is a search of a hundred tiles, whose answer lays nearly all of them.
    """
    rules = rummikub.Rules(copies=4, jokers=4, timeout_clears_table=True)
    dealt = (client := rummikub.Client()).deal_game(2, rules=rules, seed="hoarding")
    game, moves = dealt.game, list[rummikub.Move]()
    while len(moves) < length:
        rack = game.players[game.current_seat].rack
        moves.append(rummikub.Draw() if game.pool else rummikub.Timeout([rack[:1]]))
        game = client.apply_move(game, moves[-1]).game
    return dealt.deal, moves
