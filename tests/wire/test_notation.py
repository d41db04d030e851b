import pytest

from rummikub.v1.tiles_pb2 import Tile
from rummikub.wire.errors import CallError
from rummikub.wire.notation import parse_tile, parse_tiles

SPELLINGS = {
    "R7": ["R7", "r7", "7R", "7r", " R7\t", "red 7", "Red-7", "RED  7"],
    "O13": ["O13", "Y13", "13y", "yellow 13", "orange-13", {"colour": "YELLOW", "value": "13"}],
    "B1": ["b1", "blue 1", {"color": "B", "number": 1, "id": "t4", "isJoker": False}],
    "K10": ["black 10", {"color": "black", "number": 10.0, "value": 10, "joker": None}],
    "J": [
        "j",
        "Joker",
        {"joker": True},
        {"color": "JOKER", "number": 30},
        {"color": "purple", "number": 0, "isJoker": True},
    ],
}


@pytest.mark.parametrize(("name", "value"), [(n, v) for n in SPELLINGS for v in SPELLINGS[n]])
def test_spellings(name, value):
    assert Tile.Name(parse_tile(value)) == name


@pytest.mark.parametrize(
    "value",
    [
        *["", "R", "7", "R0", "R14", "R07", "G7", "J7", "R7 R8", "\N{KELVIN SIGN}7", "R\u0667"],
        *[7, True, None, 7.0, ["R7"], {}],
        {"color": "red"},
        {"color": "red", "number": True},
        {"color": "red", "number": 7.5},
        {"color": "red", "number": [7]},
        {"color": "red", "colour": "blue", "number": 7},
        {"color": "red", "number": 7, "value": 8},
        {"color": "red", "number": 7, "joker": "false"},
        {"color": "joker", "isJoker": False},
        {"joker": True, "isJoker": False},
    ],
)
def test_never_guesses(value):
    with pytest.raises(CallError) as raised:
        parse_tile(value)
    assert raised.value.code == "UNKNOWN_TILE"


@pytest.mark.parametrize(
    "value", ["R4 R5 J", " r4,R5 , joker,", "red 4, red 5, j", "red 4 5R\nJ", ("R4", "red 5", "J")]
)
def test_lists(value):
    assert [Tile.Name(tile) for tile in parse_tiles(value)] == ["R4", "R5", "J"]


def test_a_list_names_its_bad_tile():
    with pytest.raises(CallError, match='"red 14" is not a tile') as raised:
        parse_tiles("R4, red 14")
    assert raised.value.field == "[1]"
