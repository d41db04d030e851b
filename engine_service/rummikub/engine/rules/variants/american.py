"""American, from the 1978 rule book: draw, meld and discard, with nothing rearranged.

This project's own choices: a joker that is swapped out stays on the table, and a player may lay
off in the turn of their opening.
"""

from rummikub.engine.contract import fields
from rummikub.engine.rules.errors import not_in_game
from rummikub.engine.rules.jokers import whole_melds
from rummikub.engine.rules.plays.laying import judge_laying
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.moves import Declare, Move, Play, Position, Verdict
from rummikub.engine.rules.variants import discard_turn


def may_take_discard(position: Position) -> bool:
    return position.opened


def judge(rules: Rules, position: Position, move: Move) -> Verdict:
    if isinstance(move, Declare):
        raise not_in_game(fields.Move.declare, rules.game, "move")
    if not isinstance(move, Play):
        return discard_turn.judge_without_laying(rules, position, move)
    turn = discard_turn.begin(position, move, may_take_discard(position))
    before = position.table
    laying = judge_laying(
        rules, before, move.table or before, turn.bag, whole_melds, position.opened
    )
    wins = turn.goes_out(laying.played)
    return turn.end(laying, [] if wins else turn.trump_refused(rules))
