"""A move as everyone at the table saw it, and what it did to the table."""

from typing import NamedTuple

from rummikub.engine.game.state import Game, LastMove
from rummikub.engine.rules.plays.meld_changes import MeldChange, changes_of
from rummikub.engine.rules.plays.origins import Origins, trace
from rummikub.engine.rules.values.moves import Table, table_of


class Event(NamedTuple):
    last_move: LastMove
    move_number: int
    table: Table
    changes: list[MeldChange]
    origins: list[Origins]


def event_of(before: Table, game: Game) -> Event:
    """The event of a game's last move. It reads no rack and no pool, so it can reveal neither."""
    last_move = game.last_move
    assert last_move is not None
    # A timeout's invalid melds are traced too, or a tile that left with them might seem to stay.
    cleared = [meld for meld in table_of(last_move.move) if not meld.readings]
    after, kept = (*game.table, *cleared), len(game.table)
    changes = changes_of(before, after)
    origins = trace(before, after, changes, None, last_move.taken)
    return Event(last_move, game.move_number, game.table, changes[:kept], origins[:kept])
