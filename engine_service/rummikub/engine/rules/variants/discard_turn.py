"""The turn of American and International: take one tile, meld if you like, discard one tile.

This project's own choice: a timeout discards the tile drawn last.
"""

from typing import NamedTuple

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import Take, ViolationCause, ViolationCode
from rummikub.engine.rules.errors import not_in_game
from rummikub.engine.rules.plays.laying import Laying
from rummikub.engine.rules.plays.pool import draw, draw_up_to
from rummikub.engine.rules.values.editions import Rules, options_chosen
from rummikub.engine.rules.values.moves import (
    Declare,
    Draw,
    Pass,
    Play,
    Position,
    Resign,
    Timeout,
    Verdict,
)
from rummikub.engine.rules.values.tiles import (
    ONE,
    Bag,
    Tile,
    bag_of,
    holds,
    remove,
    tiles_in,
    without,
)
from rummikub.engine.rules.values.violations import Violation

_ALREADY_DRAWN = Violation(ViolationCode.ALREADY_DRAWN)
_POOL_EMPTY = {
    game: Violation(ViolationCode.POOL_EMPTY, options={"game": game})
    for game in fields.Move.Play.discard.games
}
_NOT_AVAILABLE = {
    Take.DISCARD: ViolationCode.DISCARD_NOT_AVAILABLE,
    Take.TRUMP: ViolationCode.TRUMP_NOT_AVAILABLE,
}
_BLOCKED = Violation(ViolationCode.POOL_EMPTY, cause=ViolationCause.GAME_BLOCKED)


class BegunTurn(NamedTuple):
    """A turn that has taken its tile."""

    position: Position
    move: Play | Declare
    # The rack with the tile taken, even one taken wrongly, so that playing it is no second fault.
    hand: tuple[Tile, ...]
    violations: list[Violation]

    @property
    def bag(self) -> Bag:
        return bag_of(self.hand)

    def goes_out(self, played: Bag) -> bool:
        """Whether no more than the final discard is left."""
        return len(tiles_in(without(self.bag, played))) <= 1

    def trump_refused(self, rules: Rules) -> list[Violation]:
        """The violation of taking the trump, if the turn does."""
        trump = self.position.trump
        if self.move.take != Take.TRUMP or trump is None:
            return []
        options = options_chosen(rules, "game")
        return [Violation(ViolationCode.TRUMP_NOT_AVAILABLE, tiles=(trump,), options=options)]

    def end(self, laying: Laying, violations: list[Violation]) -> Verdict:
        """The verdict, once the game has added its own violations."""
        played, discard = tiles_in(laying.played), self.move.discard
        sent_table = isinstance(self.move, Play) and self.move.table
        verdict = Verdict(
            (*self.violations, *laying.violations, *violations, *self._discard(laying.played)),
            laying.readings if sent_table else (),
            played,
            opening_value=laying.opening_value,
        )
        if verdict.violations or discard is None:
            return verdict
        after = Position(
            laying.table,
            remove(self.hand, (*played, discard)),
            self.position.opened or bool(played),
            self.position.pool_size,
            top_discard=discard,
            trump=None if self.move.take == Take.TRUMP else self.position.trump,
        )
        return verdict._replace(position=after, goes_out=not after.rack)

    def _discard(self, played: Bag) -> list[Violation]:
        discard, left = self.move.discard, without(self.bag, played)
        if discard is None:
            cause = None if left else ViolationCause.NO_TILE_LEFT
            return [Violation(ViolationCode.DISCARD_REQUIRED, cause=cause)]
        if holds(left, ONE[discard]):
            return []
        cause = ViolationCause.COPIES_USED_UP if discard in self.hand else None
        return [Violation(ViolationCode.TILE_NOT_IN_RACK, tiles=(discard,), cause=cause)]


def begin(position: Position, move: Play | Declare, may_take_discard: bool) -> BegunTurn:
    """Takes the tile that a move asks for, and notes any fault in that."""
    if move.take is None:
        missing = [] if position.drawn else [Violation(ViolationCode.DRAW_REQUIRED)]
        return BegunTurn(position, move, position.rack, missing)
    violations = [_ALREADY_DRAWN] if position.drawn else []
    tile, code = position.face_up(move.take), _NOT_AVAILABLE[move.take]
    if tile is None:
        violations.append(Violation(code))
        return BegunTurn(position, move, position.rack, violations)
    if move.take == Take.DISCARD and not may_take_discard:
        violations.append(Violation(code, tiles=(tile,)))
    return BegunTurn(position, move, (*position.rack, tile), violations)


def judge_without_laying(
    rules: Rules, position: Position, move: Draw | Pass | Timeout | Resign
) -> Verdict:
    """The moves that lay nothing."""
    match move:
        case Draw() if position.drawn:
            return Verdict((_ALREADY_DRAWN,))
        case Draw():
            return draw(position._replace(drawn=True), 1, _POOL_EMPTY[rules.game])
        case Timeout(table=()) if position.drawn:
            discard = position.rack[-1] if position.rack else None
            after = position._replace(rack=position.rack[:-1], drawn=False, top_discard=discard)
            return draw_up_to(after, 0)
        case Timeout(table=()):
            return draw(position._replace(top_discard=None), 1, _BLOCKED)
        case Timeout():
            raise not_in_game(fields.Move.Timeout.table, rules.game, "move.timeout")
        case Pass():
            raise not_in_game(fields.Move.pass_turn, rules.game, "move")
        case Resign():
            return draw_up_to(position, 0)
