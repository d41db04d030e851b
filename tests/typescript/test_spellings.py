"""The package reads tiles as the service does."""

import json
import random
from itertools import product

import pytest

from rummikub.v1.tiles_pb2 import Tile
from rummikub.wire import spellings
from rummikub.wire.errors import CallError
from rummikub.wire.notation import parse_tile

pytestmark = pytest.mark.ci

WORDS = [*spellings.COLORS, "j", "joker", "*", "g", "grün", "\N{KELVIN SIGN}", "constructor", ""]
NUMBERS = ["", "0", "1", "4", "5", "07", "13", "14", "000000007", "0000000007", "\u0667", "7.0"]
FLAGS = [True, False, False, 0, 1, "TRUE", " false", "0", 2, "yes", "", None, []]
VALUES = {
    "color": ["red", "Blue", " K ", "gelb", "red", "JOKER", "j", "green", 2, None],
    "number": [7, 7, 7.0, "07", " 13 ", 0, 14, 7.5, True, "7.0", None, {}],
    "flag": FLAGS,
    "kind": ["Joker", "WILD_CARD", "J", "TileType.Joker", "notJoker", "tile", "number", 1, True],
}


def texts():
    for word, gap, number in product(WORDS, ["", " ", "_", "-", " \t", "__"], NUMBERS):
        yield from (f"{word}{gap}{number}", f" {number}{gap}{word.upper()}\n")


def objects(rng):
    for _ in range(10_000):
        tile = {"id": 1}
        for part in ["color", "number", *rng.choices(list(VALUES), k=rng.randrange(3))]:
            key = rng.choice(spellings.KEYS[part])
            key = rng.choice([key, key, key.upper(), key.title(), f"_{key}", "-".join(key)])
            tile[key] = rng.choice(VALUES[part])
        yield tile


def name_of(value):
    try:
        return Tile.Name(parse_tile(value))
    except CallError:
        return None


def test_a_tile_is_sent_as_its_name_and_anything_else_for_the_service_to_refuse(node, tmp_path):
    tiles = [*texts(), *objects(random.Random(1)), 7, True, ["R7"], {}]
    (path := tmp_path / "tiles.json").write_text(json.dumps(tiles))
    for tile, sent in zip(tiles, node("calls.sentTiles", str(path)), strict=True):
        name = name_of(tile)
        assert sent == name if name else name_of(sent) is None, tile
