"""The schemas of tiles and melds as a request may write them."""

from rummikub.gateway.openapi.constraints import Schema
from rummikub.wire.constraints import constraints_of, field_named
from rummikub.wire.spellings import HIGHEST, KEYS

# Every list of tiles is `like` this one.
MOST_TILES = constraints_of(field_named("Meld.tiles")).max_items


def ref(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def lenient_schemas() -> dict[str, Schema]:
    color = {"type": "string", "description": "Black, blue, orange (or yellow), red or joker."}
    number = {
        "description": f"From 1 to {HIGHEST}.",
        "anyOf": [{"type": "integer", "minimum": 1, "maximum": HIGHEST}, {"type": "string"}],
    }
    flag = {
        "type": "boolean",
        "description": "If true, the colour and number mean nothing. 1, 0 and text are read too.",
    }
    kind = {"description": "`joker`, `wild` or `wildcard` makes it a joker. Others are ignored."}
    parts: dict[str, Schema] = {"color": color, "number": number, "flag": flag, "kind": kind}
    return {
        "TileInput": {
            "description": (
                "A tile: its name, other text such as `r7`, `7R`, `red 7`, `rot_07` or `joker`, "
                "or an object. `B` is always blue, and a bare number is refused."
            ),
            "anyOf": [ref("Tile"), {"type": "string", "minLength": 1}, ref("TileObject")],
            "examples": ["R7", "red 7", {"color": "red", "number": 7}],
        },
        "TileObject": {
            "description": (
                "A tile as an app stores it. Its keys may be in any case, and have underscores. "
                "Other keys, such as `id`, are ignored."
            ),
            "type": "object",
            "properties": {
                key: parts[part] | ({"description": f"Another name for `{keys[0]}`."} if n else {})
                for part, keys in KEYS.items()
                for n, key in enumerate(keys)
            },
            "examples": [{"color": "red", "number": 7, "id": 31}, {"joker": True}],
        },
        "TilesInput": {
            "description": (
                f"At most {MOST_TILES} tiles: an array, or one string split by spaces or commas."
            ),
            "anyOf": [
                {"type": "array", "items": ref("TileInput"), "maxItems": MOST_TILES},
                {"type": "string"},
            ],
            "examples": ["R7 B9 J", ["R7", "B9", "J"]],
        },
        "MeldInput": {
            "description": "A meld: just its tiles, or an object that may also give its kind.",
            "anyOf": [ref("TilesInput"), ref("MeldObject")],
            "examples": ["R4 R5 R6", ["R4", "R5", "J"], {"tiles": "R9 J J", "kind": "GROUP"}],
        },
    }
