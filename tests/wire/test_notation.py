import uuid

import pytest

from rummikub import Client, InvalidRequestError, Meld, Position
from rummikub.v1.tiles_pb2 import Tile
from rummikub.wire.errors import CallError
from rummikub.wire.notation import parse_tile, parse_tiles

SPELLINGS = {
    "R7": [
        "R7",
        "r7",
        "7R",
        "7r",
        " R7\t",
        "red 7",
        "Red-7",
        "RED  7",
        "R07",
        "Red_7",
        "red7",
        "7 Red",
        "07_r",
        "R 7",
        "rote 7",
        "ROOD-7",
        "7 rouge",
        {"color": "Rot", "value": "07"},
    ],
    "K2": ["schwarz 2", "Zwart2", "2noir", "k_002"],
    "B12": ["blau 12", "blauw12", "12-bleu"],
    "O4": ["gelb 4", "geel4", "oranje_4", "4 jaune"],
    "O13": ["O13", "Y13", "13y", "yellow 13", "orange-13", {"colour": "YELLOW", "value": "13"}],
    "B1": ["b1", "blue 1", {"color": "B", "number": 1, "id": "t4", "isJoker": False}],
    "K10": ["black 10", {"color": "black", "number": 10.0, "value": 10, "joker": None}],
    "J": [
        "j",
        *["Joker", "*", "J0", "J1", "j_2", "J04", "joker_2", "Joker 1", "JOKER-106"],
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
        *[
            "",
            "R",
            "7",
            "R0",
            "R14",
            "R00",
            "G7",
            "J7",
            "1J",
            "R__7",
            "R7.0",
            "**",
            "S7",
            "R7 R8",
            "\N{KELVIN SIGN}7",
            "R\u0667",
        ],
        *[7, True, None, 7.0, ["R7"], {}],
        {"color": "red"},
        {"color": "red", "number": True},
        {"color": "red", "number": 7.5},
        {"color": "red", "number": [7]},
        {"color": "red", "colour": "blue", "number": 7},
        {"color": "red", "number": 7, "value": 8},
        {"color": "red", "number": 7, "joker": 2},
        {"Color": "red", "Number": 7, "Value": 8},
        {"color": "joker", "isJoker": False},
        {"joker": True, "isJoker": False},
    ],
)
def test_never_guesses(value):
    with pytest.raises(CallError) as raised:
        parse_tile(value)
    assert raised.value.code == "UNKNOWN_TILE"


BLUE_9 = {"color": "blue", "number": 9}
FLAG_KEYS = "joker Joker isJoker IsJoker is_joker IS_JOKER _isJoker is-joker wild isWild isWildCard"
FLAG_KEYS += " isWildTile"


@pytest.mark.parametrize("key", [*FLAG_KEYS.split(), "wildcard", "is_wildcard", "isJokerTile"])
def test_a_flag_is_read_however_its_key_is_written(key):
    for values, name in [([True, 1, 1.0, "True", "1"], "J"), ([False, 0, "false", None], "B9")]:
        assert {Tile.Name(parse_tile(BLUE_9 | {key: value})) for value in values} == {name}


@pytest.mark.parametrize("key", ["type", "Type", "kind", "tileType", "tile_type", "TILE_KIND"])
def test_a_kind_says_only_that_a_tile_is_a_joker(key):
    for kind in ("JOKER", "J", "*", "joker_2", "Wild", "wild card", "JokerTile", "TileType.Joker"):
        assert Tile.Name(parse_tile(BLUE_9 | {key: kind})) == "J"
    for kind in ("normal", "tile", "wildflower", "", 1, True, {"of": "wood"}):
        assert Tile.Name(parse_tile(BLUE_9 | {key: kind})) == "B9"
        assert Tile.Name(parse_tile({key: kind, "isJoker": True})) == "J"


def test_a_colour_and_a_number_are_read_in_any_case_unless_the_exact_key_is_there():
    assert parse_tile({"Color": "Blue", "Number": 9, "IsJoker": False, 4: 4}) == parse_tile("B9")
    assert parse_tile(BLUE_9 | {"_color": 0x0000FF, "Value": 30}) == parse_tile("B9")


@pytest.mark.parametrize(
    ("flags", "detail"),
    [
        ({"isJoker": False, "Type": "joker"}, "isJoker and Type disagree"),
        ({"joker": True, "wild": 0}, "joker and wild disagree"),
        ({"isWild": True, "IsWild": False}, "isWild and IsWild disagree"),
        ({"color": "joker", "wild": False}, "color and wild disagree"),
        ({"is_wild": "maybe"}, 'is_wild is "maybe": it must be true or false'),
        ({"joker": True, "wild": []}, "wild is an array"),
        ({"kind": "NOT_JOKER"}, 'kind is "NOT_JOKER": write "joker" for a joker'),
        ({"_" * 5000 + "wild": 2}, "is 2"),
    ],
)
def test_a_doubtful_flag_is_named(flags, detail):
    with pytest.raises(CallError) as raised:
        parse_tiles(["R1", BLUE_9 | flags])
    assert (raised.value.code, raised.value.field) == ("UNKNOWN_TILE", "[1]")
    assert detail in raised.value.detail and len(raised.value.detail) < 200


@pytest.mark.parametrize(
    "value",
    [
        "R4 R5 J",
        " r4,R5 , joker,",
        "red 4, red 5, j",
        "red 4 5R\nJ",
        "4 rot 5 rot *",
        "4 red red 5 joker 2",
        "R 4, 5 R, Joker 1 ,",
        ("R4", "red 5", "J"),
    ],
)
def test_lists(value):
    assert [Tile.Name(tile) for tile in parse_tiles(value)] == ["R4", "R5", "J"]


def test_a_list_names_its_bad_tile():
    with pytest.raises(CallError, match='"red 14" is not a tile') as raised:
        parse_tiles("R4, red 14")
    assert raised.value.field == "[1]"


def test_a_number_after_a_joker_belongs_to_the_next_colour():
    for joker in ("J", "joker", "*"):
        assert parse_tiles(f"4 red {joker} 6 red") == parse_tiles("R4 J R6")


@pytest.mark.parametrize(
    ("tiles", "field", "detail"),
    [
        ("R4 G5", "[1]", '"G5" is not a tile: G could be green, grey or gelb; write K (black)'),
        ("R4 green 5", "[1]", '"green 5" is not a tile: the box has no green; send whichever'),
        ("5 GRÜN", "[0]", "the box has no green"),
        ([{"color": "vert", "value": 5}], "[0]", 'color is "vert": the box has no green'),
        ([17], "[0]", "17 is not a tile: a number alone could be a value, an id or an index"),
        ("red 4 5 6", "[1]", '"5" is not a tile: a number alone'),
        ("4 5 6 red", "[0]", '"4" is not a tile: a number alone'),
        ("R0", "[0]", "if it is a joker, write J"),
        ([{"color": "red", "value": 0}], "[0]", 'if it is a joker, add "joker": true'),
        ([{"number": "00"}], "[0]", 'if it is a joker, add "joker": true'),
        ("J4 J5 J6", "[1]", "or O for jaune"),
        ([{"color": "red", "value": {}}], "[0]", "the tile's value is an object: it must be a num"),
        ([{"color": 2, "value": 1}], "[0]", "the tile's color is 2: it must be black, blue"),
        ([object()], "[0]", "a value of type object is not a tile: write a colour"),
        ("R" + "0" * 5000 + "7", "[0]", "write a colour"),
    ],
)
def test_a_refusal_gives_the_cause_and_the_cure(tiles, field, detail):
    with pytest.raises(CallError) as raised:
        parse_tiles(tiles)
    assert (raised.value.code, raised.value.field) == ("UNKNOWN_TILE", field)
    assert detail in raised.value.detail


@pytest.mark.parametrize("own", ["m1", 7, None, {"row": [1]}, uuid.UUID(int=1)])
def test_an_id_on_a_meld_or_a_tile_is_skipped(own):
    tiles = [{"id": own, "color": "red", "number": number} for number in (4, 5, 6)]
    assert Client().validate_meld({"id": own, "tiles": tiles}).meld == Meld("R4 R5 R6", "RUN")


def test_only_a_meld_or_a_tile_has_an_id():
    with pytest.raises(InvalidRequestError, match="id: is not a known field"):
        Position.from_dict({"id": 1, "opened": True})


def test_an_enum_may_be_its_number():
    assert Meld("R4 J J", 2) == Meld("R4 J J", 2.0) == Meld("R4 J J", "GROUP")
    for kind in (3, -1, 1.5, True, "1"):
        with pytest.raises(InvalidRequestError, match="kind: must be one of RUN, GROUP"):
            Meld("R4 J J", kind)
