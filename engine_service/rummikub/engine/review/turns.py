"""One move of a recorded game, and the biggest play that there was in its place."""

from typing import NamedTuple

from rummikub.engine.contract.enums import Take
from rummikub.engine.game.state import Game, LastMove
from rummikub.engine.hints.suggestions import Suggestion, draw_or_pass, suggest
from rummikub.engine.rules.plays.meld_changes import follow
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.moves import Declare, Draw, Move, Play, Position, Table
from rummikub.engine.rules.variants import variant_of


class Turn(NamedTuple):
    """One move of a record, with the position that it was made in."""

    rules: Rules
    position: Position  # the mover's, before the move
    made: LastMove
    table_after: Table
    went_out: bool
    on_turn: bool  # anyone else can only resign

    def misses_a_win(self, best: Suggestion) -> bool:
        return best.goes_out and not self.went_out


def turn_between(before: Game, after: Game) -> Turn:
    made = after.last_move
    assert made is not None
    # A declared hand stays on its rack.
    went_out = isinstance(made.move, Declare) or not after.players[made.seat].rack
    on_turn = made.seat == before.current_seat
    return Turn(before.rules, before.position(made.seat), made, after.table, went_out, on_turn)


def without_searching(turn: Turn) -> Suggestion:
    """A legal move that does as well as the one made."""
    move, played = turn.made.move, turn.made.played
    if not turn.on_turn or isinstance(move, Declare):
        return Suggestion(move, (), True, [], turn.went_out)
    if not isinstance(move, Play):
        return Suggestion(_laying_nothing(turn.rules, turn.position), (), False, [], False)
    table, changes = follow(turn.position.table, turn.table_after) if played else ((), [])
    play = Play(table, move.take, move.discard)
    return Suggestion(play, played, turn.went_out, changes, turn.went_out)


def _laying_nothing(rules: Rules, position: Position) -> Move:
    if variant_of(rules).discards:
        return Play(discard=position.rack[-1]) if position.drawn else Draw()
    return draw_or_pass(position)


def searched(turn: Turn, known: Suggestion) -> Suggestion:
    """The hint for a turn, unless it is cut short and `known` does better."""
    if not turn.on_turn:
        return known
    hint = suggest(turn.rules, turn.position)
    if isinstance(hint.move, Draw) and _laid_after_taking_the_discard(turn.made):
        # A hint draws first if the discard adds nothing to its play. With no pool, it takes it.
        hint = suggest(turn.rules, turn.position._replace(pool_size=0))
    return max(hint, known, key=_size)


def _laid_after_taking_the_discard(made: LastMove) -> bool:
    return isinstance(made.move, Play) and made.move.take == Take.DISCARD and bool(made.played)


def _size(suggestion: Suggestion) -> tuple[bool, int]:
    """All wins are alike, since a declared hand lays no tile."""
    return suggestion.goes_out, 0 if suggestion.goes_out else len(suggestion.played)
