"""Sabra, the game in today's box: a turn is one play, with any rearranging, or one draw.

It follows the 1978 rule book and the publishers' leaflets; `Rules` has an option wherever they
disagree, and for the house rules. This project's own choices: a timeout on an empty pool counts as
a pass, and one after a draw takes no tile.
"""

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import ViolationCode
from rummikub.engine.rules.errors import not_in_game
from rummikub.engine.rules.jokers import freeing
from rummikub.engine.rules.plays.accounting import account
from rummikub.engine.rules.plays.laying import choose_readings, judge_laying
from rummikub.engine.rules.plays.pool import draw, draw_up_to
from rummikub.engine.rules.values.editions import Rules, options_chosen
from rummikub.engine.rules.values.moves import (
    Declare,
    Draw,
    Move,
    Pass,
    Play,
    Position,
    Resign,
    Table,
    Timeout,
    Verdict,
)
from rummikub.engine.rules.values.tiles import bag_of, remove, tiles_in
from rummikub.engine.rules.values.violations import Violation

_NOTHING_PLAYED = Violation(ViolationCode.NOTHING_PLAYED)
_ALREADY_DRAWN = Violation(ViolationCode.ALREADY_DRAWN, options={"play_after_draw": True})
_POOL_EMPTY = Violation(ViolationCode.POOL_EMPTY)


def may_pass(position: Position) -> bool:
    return position.drawn or position.pool_size == 0


def judge(rules: Rules, position: Position, move: Move) -> Verdict:
    match move:
        case Play():
            return _play(rules, position, move)
        case Draw() if position.drawn:
            return Verdict((_ALREADY_DRAWN,))
        case Draw():
            after = position._replace(drawn=True) if rules.play_after_draw else position
            return draw(after, rules.draw_tiles, _POOL_EMPTY)
        case Pass() if not may_pass(position):
            options = options_chosen(rules, "play_after_draw")
            return Verdict((Violation(ViolationCode.PASS_NOT_ALLOWED, options=options),))
        case Pass() | Resign() | Timeout(table=()) if position.drawn:
            return draw_up_to(position._replace(drawn=False), 0)
        case Pass() | Resign():
            return draw_up_to(position, 0)
        case Timeout(table=()):
            return draw_up_to(position, rules.timeout_tiles)
        case Timeout():
            return _timeout_with_table(rules, position, move.table)
        case Declare():
            raise not_in_game(fields.Move.declare, rules.game, "move")


def _play(rules: Rules, position: Position, play: Play) -> Verdict:
    if play.take or play.discard:
        field = fields.Move.Play.take if play.take else fields.Move.Play.discard
        raise not_in_game(field, rules.game, "move.play")
    before = position.table
    laying = judge_laying(
        rules, before, play.table or before, bag_of(position.rack), freeing, position.opened
    )
    played = tiles_in(laying.played)
    readings = laying.readings if play.table else ()
    violations = laying.violations if played else [*laying.violations, _NOTHING_PLAYED]
    if violations:
        return Verdict(tuple(violations), readings, played, None, laying.opening_value)
    after = Position(laying.table, remove(position.rack, played), True, position.pool_size)
    return Verdict((), readings, played, after, laying.opening_value, not after.rack)


def _timeout_with_table(rules: Rules, position: Position, table: Table) -> Verdict:
    """The valid melds stay, the tiles of the others go into the pool, and the draw is doubled."""
    _, played_bag, _, violations = account(position.table, table, bag_of(position.rack))
    played, readings = tiles_in(played_bag), choose_readings(position.table, table, {})
    cleared = sum(len(meld.tiles) for meld in table if not meld.readings)
    if not (rules.timeout_clears_table and cleared):
        options = options_chosen(rules, "timeout_clears_table")
        violations.insert(0, Violation(ViolationCode.TIMEOUT_NOT_ALLOWED, options=options))
    if violations:
        return Verdict(tuple(violations), readings, played)
    after = position._replace(
        table=tuple(reading.laid for reading in readings if reading),
        rack=remove(position.rack, played),
        pool_size=None if position.pool_size is None else position.pool_size + cleared,
        drawn=False,
    )
    # A rack that this left empty draws even after a draw, since only a play may go out.
    penalty = 0 if position.drawn and after.rack else 2 * rules.timeout_tiles
    return draw_up_to(after, penalty)._replace(readings=readings, played=played)
