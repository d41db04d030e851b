import json
import random

import pytest
from google.protobuf import json_format
from google.protobuf.message_factory import GetMessageClass
from google.protobuf.wrappers_pb2 import BytesValue
from hypothesis import given, settings
from hypothesis import strategies as st

from rummikub.v1 import hints_pb2, moves_pb2, turns_pb2
from rummikub.wire.errors import CallError
from rummikub.wire.routes import ROUTES

MOVE = ROUTES["ValidateMove"].request
MESSAGES = {d.name: d for route in ROUTES.values() for d in (route.request, route.response)}
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)


def fill(message, dice):
    """Sets a random choice of a message's fields, with sizes on both sides of one byte."""
    for field in message.DESCRIPTOR.fields:
        if dice.random() < 0.35:
            continue
        member = getattr(message, field.name)
        if field.message_type and field.is_repeated:
            for _ in range(dice.randrange(3)):
                fill(member.add(), dice)
        elif field.message_type:
            member.SetInParent()
            fill(member, dice)
        elif field.is_repeated:
            member.extend(scalar(field, dice) for _ in range(dice.choice([0, 1, 4, 127, 128])))
        else:
            setattr(message, field.name, scalar(field, dice))
    return message


def scalar(field, dice):
    if field.enum_type:
        # Any enum may be unspecified, but a tile.
        return dice.choice(field.enum_type.values[field.enum_type.name == "Tile" :]).number
    if field.type == field.TYPE_STRING:
        return dice.choice(["", "a:b", 'é"\n🀄', "x" * 200])
    if field.type == field.TYPE_BOOL:
        return dice.random() < 0.5
    return dice.choice([0, 1, -1, 127, 128, 300, 2**31 - 1, -(2**31)])


@pytest.mark.parametrize("name", MESSAGES)
def test_agrees_with_json_format(codec, name):
    descriptor, dice = MESSAGES[name], random.Random(name)
    kind = GetMessageClass(descriptor)
    for _ in range(20):
        message = fill(kind(), dice)
        canonical = json_format.MessageToDict(message, always_print_fields_with_no_presence=True)
        decoded = codec.decode(descriptor, message.SerializeToString())
        # As text, since in Python 0 equals False.
        assert json.dumps(decoded, sort_keys=True) == json.dumps(canonical, sort_keys=True)
        snake_case = json_format.MessageToDict(message, preserving_proto_field_name=True)
        assert kind.FromString(codec.encode(descriptor, canonical)) == message
        assert kind.FromString(codec.encode(descriptor, snake_case)) == message


def test_lenient_forms_mean_the_canonical_one(codec):
    lenient = {
        "rules": {"joker_reuse": "new_meld", "opening_points": None, "copies": "2", "jokers": 2.0},
        "position": {
            "table": ["r4,r5 6R", ["K1", {"colour": "BLUE", "value": "1"}], {"tiles": "joker"}],
            "rack": "red 7, yellow-8",
            "top_discard": {"isJoker": True},
        },
        "move": {"pass": {}, "draw": None},
    }
    assert codec.decode(MOVE, codec.encode(MOVE, lenient)) == {
        "rules": {"jokerReuse": "NEW_MELD", "copies": 2, "jokers": 2, "closedHands": []},
        "position": {
            "table": [{"tiles": ["R4", "R5", "R6"]}, {"tiles": ["K1", "B1"]}, {"tiles": ["J"]}],
            "rack": ["R7", "O8"],
            "drawn": False,
            "topDiscard": "J",
        },
        "move": {"pass": {}},
    }


def table(*melds):
    return {"move": {"play": {"table": list(melds)}}}


@pytest.mark.parametrize(
    ("value", "code", "field"),
    [
        ([], "MALFORMED_REQUEST", None),
        (None, "MALFORMED_REQUEST", None),
        (table(["R4", "R5", "R14"]), "UNKNOWN_TILE", "move.play.table[0].tiles[2]"),
        (table("J", "R4 G5"), "UNKNOWN_TILE", "move.play.table[1].tiles[1]"),
        (table([46]), "UNKNOWN_TILE", "move.play.table[0].tiles[0]"),
        (table([None]), "UNKNOWN_TILE", "move.play.table[0].tiles[0]"),
        (table(["TILE_UNSPECIFIED"]), "UNKNOWN_TILE", "move.play.table[0].tiles[0]"),
        (table(None), "INVALID_VALUE", "move.play.table[0]"),
        (table({"tiles": "J", "kind": 3}), "INVALID_VALUE", "move.play.table[0].kind"),
        (table({"tiles": "J", "row": 1}), "UNKNOWN_FIELD", "move.play.table[0].row"),
        ({"position": {"table": "R4 R5 R6"}}, "INVALID_VALUE", "position.table"),
        ({"position": {"opened": "true"}}, "INVALID_VALUE", "position.opened"),
        ({"position": {"opened": 1}}, "INVALID_VALUE", "position.opened"),
        ({"position": []}, "INVALID_VALUE", "position"),
        ({"position": {"poolSize": 1, "pool_size": 1}}, "DUPLICATE_FIELD", "position.poolSize"),
        ({"move": {"draw": {}, "pass_turn": {}}}, "DUPLICATE_FIELD", "move"),
        ({"move": {"draw": True}}, "INVALID_VALUE", "move.draw"),
        ({"rules": {"copies": True}}, "INVALID_VALUE", "rules.copies"),
        ({"rules": {"copies": 1.5}}, "INVALID_VALUE", "rules.copies"),
        ({"rules": {"copies": float("nan")}}, "INVALID_VALUE", "rules.copies"),
        ({"rules": {"copies": "٢"}}, "INVALID_VALUE", "rules.copies"),
        ({"rules": {"copies": float("inf")}}, "OUT_OF_RANGE", "rules.copies"),
        ({"rules": {"copies": 2**31}}, "OUT_OF_RANGE", "rules.copies"),
        ({"rules": {"game": True}}, "INVALID_VALUE", "rules.game"),
        ({"rules": {"preset": 7}}, "INVALID_VALUE", "rules.preset"),
        ({"rules": {"preset": "\ud800"}}, "INVALID_VALUE", "rules.preset"),
        ({"rules": {"\ud800": None}}, "UNKNOWN_FIELD", "rules.\\ud800"),
        (
            {"rules": {"closedHands": [{"points": [1, "x"]}]}},
            "INVALID_VALUE",
            "rules.closedHands[0].points[1]",
        ),
    ],
)
def test_refuses_by_name(codec, value, code, field):
    with pytest.raises(CallError) as raised:
        codec.encode(MOVE, value)
    assert (raised.value.status, raised.value.code, raised.value.field) == (400, code, field)
    assert raised.value.detail.encode().startswith((field or "the request").encode())


def test_names_the_nearest_field(codec):
    with pytest.raises(CallError, match=r"position\.opend: .* did you mean opened\?"):
        codec.encode(MOVE, {"position": {"opend": True}})


def test_repeats_little_of_a_long_value(codec):
    long = "x" * 100_000
    for value in ({long: 1}, table([long]), {"rules": {"copies": 10**5000}}):
        with pytest.raises(CallError) as raised:
            codec.encode(MOVE, value)
        assert len(json.dumps(raised.value.to_json())) < 400


KEYS = st.sampled_from(
    [
        "rules",
        "position",
        "move",
        "play",
        "table",
        "tiles",
        "rack",
        "kind",
        "opened",
        "copies",
        "preset",
        "color",
        "number",
        "joker",
    ]
)
LEAVES = st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.just("R7")
VALUES = st.recursive(LEAVES, lambda v: st.lists(v, max_size=3) | st.dictionaries(KEYS, v))


@seeded
@given(value=VALUES, place=st.sampled_from(["rules", "position", "move"]))
def test_any_value_is_a_message_or_an_error(codec, value, place):
    for request in ({place: value}, table(value), table([value])):
        try:
            moves_pb2.ValidateMoveRequest.FromString(codec.encode(MOVE, request))
        except CallError as error:
            assert error.status == 400


def test_damaged_bytes_are_a_value_or_an_error(codec):
    dice, refused = random.Random(1), 0
    for _ in range(1000):
        payload = bytearray(fill(turns_pb2.Position(), dice).SerializeToString() + b"\x18\x01")
        payload[dice.randrange(len(payload))] = dice.choice([0xFF, dice.randrange(256)])
        try:
            codec.decode(turns_pb2.Position.DESCRIPTOR, bytes(payload[: dice.randrange(400)]))
        except CallError:
            refused += 1
    assert 100 < refused < 1000


def test_a_message_may_hold_its_own_kind_but_not_without_end(codec):
    def nested(depth):
        payload = b""
        for _ in range(depth):
            # The tag of `alternatives`, then a size and the bytes: a BytesValue less its own tag.
            payload = b"\x3a" + (BytesValue(value=payload).SerializeToString()[1:] or b"\0")
        return payload

    descriptor = hints_pb2.Suggestion.DESCRIPTOR
    [inner] = codec.decode(descriptor, nested(2))["alternatives"]
    assert len(inner["alternatives"]) == 1
    with pytest.raises(CallError, match="not a Suggestion"):
        codec.decode(descriptor, nested(20_000))


def test_reads_what_a_newer_or_another_encoder_writes(codec):
    # Field 99 as a number, as bytes and as 32 bits.
    unknown_fields = b"\x98\x06\x01" + b"\x9a\x06\x02hi" + b"\x9d\x061234"
    # Field 6 twice, with J and with K1, and field 1 with a code that no release has.
    unpacked_tiles, new_code = b"\x30\x35\x30\x01", b"\x08\x63"
    decoded = codec.decode(
        turns_pb2.Violation.DESCRIPTOR, unpacked_tiles + unknown_fields + new_code
    )
    assert decoded == {"code": 99, "message": "", "tileIndexes": [], "tiles": ["J", "K1"]}
