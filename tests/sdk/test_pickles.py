"""What users have pickled keeps loading, wherever the private modules move."""

import io
import pickle
from pathlib import Path

from rummikub import (
    Color,
    ErrorCode,
    IllegalMoveError,
    InvalidRequestError,
    Layout,
    Level,
    Pass,
    Play,
    Position,
    Rules,
    Suggestion,
    Tile,
    Tiles,
)

VALUES = [
    Position(["R4 R5 R6"], "R7 J", opened=True),
    Suggestion(move=Play(["R4 R5 R6 R7"]), played="R7"),
    Rules("xp", opening_points=25),
    Level.EASY,
    Color.RED,
    Tile.R7,
    Tiles("R7 J"),
    Layout([[Tile.R7]], [], [], None),
    InvalidRequestError("no such tile", ErrorCode.UNKNOWN_TILE, 400, "rack[1]"),
    IllegalMoveError(0, Pass(), ()),
]


def test_a_stored_pickle_loads():
    """The file holds VALUES as an earlier release pickled them. Never write it again."""
    stored = pickle.loads(Path(__file__).with_name("stored.pickle").read_bytes())
    assert repr(stored) == repr(VALUES)


def test_a_pickle_names_no_private_module():
    class PublicOnly(pickle.Unpickler):
        def find_class(self, module, name):
            assert module in ("rummikub", "builtins")
            return super().find_class(module, name)

    assert repr(PublicOnly(io.BytesIO(pickle.dumps(VALUES))).load()) == repr(VALUES)
