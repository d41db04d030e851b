"""What a move did to the table."""

from rummikub._models.base import Model
from rummikub._models.enums import MeldStatus
from rummikub._models.melds import Meld
from rummikub._models.moves import Move
from rummikub._models.tiles import NO_TILES, Tile, Tiles
from rummikub.v1 import games_pb2, hints_pb2, turns_pb2


class Origin(Model, of=turns_pb2.Origin):
    """Where one tile of a new table was. In an event, a tile from the rack has no field set."""

    _recurs = True
    old_meld_index: int | None = None
    index: int | None = None
    rack_index: int | None = None
    taken: bool | None = None


class MeldChange(Model, of=hints_pb2.MeldChange):
    """What became of one meld of a suggested table."""

    status: MeldStatus
    old_meld_index: int | None = None
    origins: tuple[Origin, ...] = ()


class PublicMeldChange(Model, of=games_pb2.PublicMeldChange):
    """What became of one meld of an event's table."""

    status: MeldStatus
    old_meld_index: int | None = None
    origins: tuple[Origin, ...] = ()


class GameEvent(Model, of=games_pb2.GameEvent):
    """A legal move and the table after it. It holds no secret: send it to every player."""

    seat: int
    move: Move
    played: Tiles = NO_TILES
    draw_count: int = 0
    taken: Tile | None = None
    discarded: Tile | None = None
    move_number: int = 0
    table: tuple[Meld, ...] = ()
    changes: tuple[PublicMeldChange, ...] = ()
