"""The TypeScript package's types, and the tables by which it sends a request."""

import re
from collections.abc import Iterable
from typing import Any

from google.protobuf.descriptor import FieldDescriptor

from rummikub.wire import notation, spellings
from rummikub.wire.comments import comment
from rummikub.wire.constraints import constraints_of, field_named, is_always_written
from rummikub.wire.errors import STATUS_OF_CODE, code_of_status
from rummikub.wire.routes import ROUTES, Route, messages_within
from tools.generate.contract import ENUMS, MESSAGES, TILE, enum_name, values_of
from tools.generate.typescript_files import constant, documented, pattern, write

_SCALARS = {
    FieldDescriptor.TYPE_BOOL: "boolean",
    FieldDescriptor.TYPE_INT32: "number",
    FieldDescriptor.TYPE_STRING: "string",
}
# The fields of an answer that src/answers/ fills with the app's tiles. Any other holds names.
_APP_TILE_FIELDS = {
    field_named(name)
    for name in (
        "ApplyMoveResponse.played",
        "Arrangement.leftover",
        "Meld.tiles",
        "Move.Declare.discard",
        "Move.Play.discard",
        "Position.rack",
        "Position.top_discard",
        "Position.trump",
        "Repair.played",
        "Repair.returned",
        "ScoreItem.tiles",
        "Suggestion.played",
        "Verdict.played",
        "Violation.tiles",
    )
}
# An app stores or broadcasts these, so they stay as the service wrote them.
_PLAIN = {
    "Game",
    "GameEvent",
    "GameRecord",
    "LastMove",
    "MatchUpdate",
    "Result",
    "ReviewedTurn",
    "View",
}
_ANSWERS = messages_within(route.response for route in ROUTES.values())
_TILE_KEYS = [key for keys in spellings.KEYS.values() for key in keys]


def generate() -> None:
    # A game is only sent back, and a meld has forms of its own.
    written = _sent_messages({"Game", "Meld"})
    write(
        "messages.ts",
        'import type { MeldInput, TileLike, TilesInput } from "../tiles.js";',
        *map(_enum, [TILE, *ENUMS]),
        _tile_object(),
        *(_answer(message) for message in MESSAGES if message in _ANSWERS),
        *(_request(message) for message in MESSAGES if message in written),
    )
    write(
        "spellings.ts",
        constant("COLORS", "The letter of each colour's word.", spellings.COLORS),
        pattern("JOKER_TEXT", "A joker as text.", spellings.JOKER_TEXT),
        constant("MOST_JOKERS", "The highest number after a J.", spellings.MOST_JOKERS),
        constant("TILE_KEYS", "The keys of a tile object, as they are documented.", _TILE_KEYS),
        constant("PART_OF_KEY", "What each key tells, once squashed.", spellings.PART_OF_KEY),
        constant("FLAGS", "What a joker flag may be, as text.", spellings.FLAGS),
        pattern("JOKER_KIND", "The squashed kind of a joker.", spellings.JOKER_KIND),
        pattern("DOUBTFUL_KIND", "Any other kind like this is refused.", spellings.DOUBTFUL_KIND),
        _tile_in_text(),
    )
    copied = _sent_messages({"Meld", *_PLAIN})
    statuses = range(400, 600)
    write(
        "tables.ts",
        constant("TILES", "Every tile's name.", [value.name for value in values_of(TILE)]),
        constant("STATUS_OF_CODE", "Each error's HTTP status.", STATUS_OF_CODE),
        constant(
            "CODE_OF_STATUS",
            "What a bare status means, such as a proxy's. Any other is INTERNAL.",
            {s: code_of_status(s) for s in statuses if code_of_status(s) != "INTERNAL"},
        ),
        constant(
            "FIELDS",
            "The fields of each part of a request, and their types. A record has no entry.",
            {message.name: _field_types(message) for message in MESSAGES if message in copied},
        ),
        constant(
            "ROUTES",
            "Each call. Its answer always has the key `mark`. A client may set its `defaults`.",
            {name: _route(route) for name, route in ROUTES.items()},
        ),
    )


def _tile_in_text() -> str:
    # JavaScript has no possessive quantifiers, and here they only save time.
    source = re.sub(r"([+*])\+", r"\1", notation.TILE_IN_TEXT.pattern)
    code = f"export const TILE_IN_TEXT = /{source}/gi;"
    return documented("Each tile in one string of them.", code)


def _enum(enum: Any) -> str:
    members = "".join(f'\n  | "{value.name}"' for value in values_of(enum))
    return documented(comment(enum.full_name), f"export type {enum_name(enum)} ={members};")


def _interface(about: str, head: str, members: Iterable[str]) -> str:
    if body := "\n".join(members):
        return documented(about, f"export interface {head} {{\n{body}\n}}")
    return documented(about, f"export type {head} = Record<string, never>;")


def _tile_object() -> str:
    types = {
        "color": "string | null | undefined",
        "number": "number | string | null | undefined",
        "flag": "boolean | number | string | null | undefined",
        "kind": "unknown",
    }
    return _interface(
        "An object that the service reads as a tile. Any other keys stay with the app.",
        "TileObject",
        (
            f"  readonly {form}?: {types[part]};"
            for part, keys in spellings.KEYS.items()
            for key in keys
            for form in sorted(
                {key, key[0].upper() + key[1:], re.sub("(?=[A-Z])", "_", key).lower()}
            )
        ),
    )


def _name(message: Any) -> str:
    # An `Error` would shadow JavaScript's own.
    return "Problem" if message.name == "Error" else str(message.name)


def _scalar(field: Any) -> str:
    return enum_name(field.enum_type) if field.enum_type else _SCALARS[field.type]


def _returns_tiles(message: Any) -> bool:
    """Whether an answer holds any of the app's own tiles, and so takes their type."""
    return any(
        field in _APP_TILE_FIELDS
        for each in messages_within([message], _PLAIN)
        for field in each.fields
    )


def _answer(message: Any) -> str:
    generic = _returns_tiles(message)
    members = [_answer_member(field, generic) for field in message.fields]
    if message.name == "Violation":
        members.append(
            documented(
                "The tiles to highlight: those at `tileIndexes`, or else those of `tiles` that were"
                " sent. This package adds it.",
                "highlight: T[];",
                "  ",
            )
        )
    head = _name(message) + ("<T = Tile>" if generic else "")
    return _interface(comment(message.full_name), head, members)


def _answer_member(field: Any, generic: bool) -> str:
    about = comment(field.full_name)
    if inner := field.message_type:
        kind = _name(inner) + ("<T>" if generic and _returns_tiles(inner) else "")
    elif field == field_named("Violation.tiles"):
        kind = "(T | Tile)"
        about += " One that is not in the move or the position, such as a gap's, is a name."
    else:
        kind = "T" if field in _APP_TILE_FIELDS else _scalar(field)
    optional = "" if is_always_written(field) else "?"
    brackets = "[]" if field.is_repeated else ""
    return documented(about, f"{field.json_name}{optional}: {kind}{brackets};", "  ")


def _sent_messages(skipped: set[str]) -> set[Any]:
    """Those within a request's body, less some and what only they hold."""
    return messages_within([r.request for r in ROUTES.values() if r.http_method == "POST"], skipped)


def _sends_tiles(message: Any) -> bool:
    """Whether a request can hold the app's own tiles, and so takes their type."""
    within = messages_within([message], _PLAIN)
    return any(field.enum_type == TILE for each in within for field in each.fields)


def _field_types(message: Any) -> dict[str, str]:
    def item(field: Any) -> str:
        if field.message_type:
            return str(field.message_type.name)
        return "Tile" if field.enum_type == TILE else "scalar"

    return {f.json_name: item(f) + ("[]" if f.is_repeated else "") for f in message.fields}


def _request_name(message: Any) -> str:
    return _name(message) + ("Input" if message in _ANSWERS and message.name != "Game" else "")


def _request(message: Any) -> str:
    generic = _sends_tiles(message)
    head = _request_name(message) + ("<T = TileLike>" if generic else "")
    members = (_request_member(field, "T" if generic else "Tile") for field in message.fields)
    return _interface(comment(message.full_name), head, members)


def _request_member(field: Any, tile: str) -> str:
    about, constraints = comment(field.full_name), constraints_of(field)
    if field.enum_type == TILE:
        kind = f"TilesInput<{tile}>" if field.is_repeated else tile
    else:
        inner = field.message_type
        kind = _request_name(inner) if inner else _scalar(field)
        kind += f"<{tile}>" if inner and _sends_tiles(inner) else ""
        kind = f"readonly {kind}[]" if field.is_repeated else kind
    if field.name == "rules":
        kind += " | string"
        about += " Text is a preset's name."
    if constraints.HasField("min"):
        about += f" From {constraints.min} to {constraints.max}."
    if constraints.HasField("default"):
        about += f" @defaultValue {constraints.default}"
    member = f": {kind};" if constraints.required else f"?: {kind} | undefined;"
    return documented(about, field.json_name + member, "  ")


def _route(route: Route) -> dict[str, object]:
    answer: Any = route.response
    return {
        "method": route.http_method,
        "path": route.path,
        "request": route.request.name,
        "defaults": [key for key in ("rules", "language") if key in route.request.fields_by_name],
        "mark": next(field.json_name for field in answer.fields if is_always_written(field)),
    }
