"""What the engine makes of messages, including those that only gRPC can carry."""

import time

import pytest

from rummikub.engine.rules.values import editions
from rummikub.engine.service import servicer
from rummikub.v1 import errors_pb2, moves_pb2, rules_pb2, turns_pb2
from tests.games import calls

POSITION = {"table": [{"tiles": ["O5", "O6", "O7"]}], "rack": ["O8", "K2"], "opened": True}
PLAY = {"play": {"table": [{"tiles": ["O5", "O6", "O7", "O8"]}]}}


def request(**changes):
    return moves_pb2.ValidateMoveRequest(**{"position": POSITION, "move": PLAY} | changes)


def ask(message, method="ValidateMove", deadline=None):
    return servicer.handle(method, message.SerializeToString(), deadline)


@pytest.mark.parametrize(
    ("changes", "code", "field"),
    [
        ({"position": None}, "MISSING_FIELD", "position"),
        ({"move": {}}, "MISSING_FIELD", "move"),
        ({"position": {"rack": ["K2"]}}, "MISSING_FIELD", "position.opened"),
        ({"position": POSITION | {"rack": [1, 54]}}, "UNKNOWN_TILE", "position.rack[1]"),
        ({"position": POSITION | {"rack": ["O5", "O5"]}}, "TOO_MANY_COPIES", "position"),
        ({"position": POSITION | {"pool_size": -1}}, "OUT_OF_RANGE", "position.poolSize"),
        ({"position": POSITION | {"trump": "K1"}}, "WRONG_GAME", "position.trump"),
        (
            {"position": POSITION | {"table": [{}, {"tiles": [1]}]}},
            "IMPOSSIBLE_POSITION",
            "position.table[1]",
        ),
        (
            {"move": {"play": {"table": [{"tiles": [0]}]}}},
            "UNKNOWN_TILE",
            "move.play.table[0].tiles[0]",
        ),
        ({"move": {"play": {"table": [{"kind": 9}]}}}, "INVALID_VALUE", "move.play.table[0].kind"),
        ({"move": {"play": {"table": [{}] * 129}}}, "LIMIT_EXCEEDED", "move.play.table"),
        (
            {"move": {"play": {"table": [{"tiles": [1] * 129}] * 2}}},
            "LIMIT_EXCEEDED",
            "move.play.table",
        ),
        ({"move": {"play": {"discard": "K2"}}}, "WRONG_GAME", "move.play.discard"),
        ({"move": {"declare": {}}}, "WRONG_GAME", "move.declare"),
        ({"rules": {"preset": "american"}, "move": {"pass_turn": {}}}, "WRONG_GAME", "move.pass"),
        (
            {
                "rules": {"preset": "american", "rack_size": 1},
                "position": POSITION | {"rack": [1, 2, 3]},
            },
            "IMPOSSIBLE_POSITION",
            "position.rack",
        ),
        ({"rules": {"preset": ""}}, "UNKNOWN_PRESET", "rules.preset"),
        ({"rules": {"joker_reuse": 0}}, "INVALID_VALUE", "rules.jokerReuse"),
        ({"rules": {"copies": 0}}, "OUT_OF_RANGE", "rules.copies"),
        ({"rules": {"preset": "xp", "game": "AMERICAN"}}, "WRONG_GAME", "rules.game"),
        ({"rules": {"trump_twin_bonus": 0}}, "WRONG_GAME", "rules.trumpTwinBonus"),
        ({"rules": {"game": "INTERNATIONAL", "rack_size": 7}}, "WRONG_GAME", "rules.rackSize"),
        (
            {"rules": {"game": "INTERNATIONAL", "closed_hands": [{"name": "a"}]}},
            "MISSING_FIELD",
            "rules.closedHands[0].shape",
        ),
    ],
)
def test_errors_name_the_field(changes, code, field):
    error = ask(request(**changes))
    assert (error.status, errors_pb2.Error.Code.Name(error.code), error.field) == (400, code, field)
    assert error.detail.startswith(f"{field}: ")


def test_an_option_of_another_game_names_both_games():
    error = ask(request(rules={"preset": "american", "timeout_tiles": 2}))
    assert error.detail == "rules.timeoutTiles: belongs to Sabra, and this game is American"


def test_a_field_from_a_later_release_is_never_ignored():
    message = request()
    message.rules.MergeFromString(b"\xf8\x06\x01")  # field 111, set to 1
    error = ask(message)
    assert (error.code, error.field) == (errors_pb2.Error.UNKNOWN_FIELD, "rules")


def test_bytes_that_are_no_message():
    assert servicer.handle("ValidateMove", b"\x0a\xff").code == errors_pb2.Error.MALFORMED_REQUEST


def test_a_deadline_that_has_passed():
    assert ask(request(), deadline=time.monotonic()).status == 504


def test_a_verdict_lists_at_most_100_violations():
    table = [{"tiles": [1]}] * 128
    verdict = turns_pb2.Verdict.FromString(ask(request(move={"play": {"table": table}})))
    assert (verdict.legal, len(verdict.violations), len(verdict.readings)) == (False, 100, 128)


def test_a_comparison_gives_each_sabra_preset_its_own_answer():
    three_jokers = POSITION | {"rack": ["O8", "J", "J", "J"]}
    asked = moves_pb2.CompareMoveRequest(position=three_jokers, move=PLAY)
    answer = moves_pb2.CompareMoveResponse.FromString(ask(asked, "CompareMove"))
    assert answer.legal_in == ["xp"]
    fields = [result.error.field for result in answer.results]
    assert fields == ["position"] * 2 + [""] + ["position"] * 4
    assert ask(moves_pb2.CompareMoveRequest(move=PLAY), "CompareMove").field == "position"


def test_every_preset_listed_can_be_sent_back():
    listed = ask(rules_pb2.ListPresetsRequest(), "ListPresets")
    presets = rules_pb2.ListPresetsResponse.FromString(listed).presets
    assert [preset.name for preset in presets] == list(editions.PRESETS)
    for preset in presets:
        assert turns_pb2.Verdict.FromString(
            ask(request(rules=preset.rules, move={"draw": {}}))
        ).legal


@pytest.mark.parametrize(
    "preset", ["standard", "sabra-1978", "pressman", "american", "international"]
)
@pytest.mark.parametrize("opened", [False, True])
@pytest.mark.parametrize(
    "after",
    [
        ["R4 R5 J R7 J J J J J"],
        ["R4 R5 J R7", *["B1 B2 B3"] * 9],
        ["R1 J J J J J"],
        ["R4 R5 J"] * 80,
        ["K7 J J"] * 80,
    ],
)
def test_a_table_that_no_box_could_make_is_an_illegal_move(preset, opened, after):
    position = {"table": ["R4 R5 J"], "rack": "R7 K1 K2 K9", "opened": opened}
    request = {
        "rules": {"preset": preset},
        "position": position,
        "move": {"play": {"table": after}},
    }
    for method in ("ValidateMove", "RepairMove"):
        assert "TILE_NOT_IN_RACK" in calls.codes(calls.call(method, **request))
