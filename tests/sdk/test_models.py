import contextlib
import copy
import dataclasses
import enum
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rummikub
from rummikub import (
    Color,
    Deal,
    Declare,
    Draw,
    Game,
    InvalidRequestError,
    Meld,
    Move,
    Pass,
    Play,
    Position,
    Resign,
    Rules,
    Tile,
    Tiles,
    Timeout,
    Verdict,
)
from tests.sdk.scenarios import ANSWERS, RUN

MOVES = {
    Play(["K1 K2 K3", "J R5 B5"]): "play K1 K2 K3 | J R5 B5",
    Play(take="trump", discard="y7"): "take the trump, discard O7",
    Draw(): "draw",
    Pass(): "pass",
    Timeout(): "time out",
    Timeout(["K1 K2"]): "time out leaving K1 K2",
    Declare(discard="J"): "declare, discard J",
    Resign(seat=0): "resign",
}


def round_trips(model):
    kind = Move if isinstance(model, Move) else type(model)
    return [
        kind.from_json(model.to_json()),
        kind.from_json(b"\xef\xbb\xbf" + model.to_json().encode()),
        kind.from_dict(model.to_dict()),
        kind.from_bytes(model.to_bytes()),
        pickle.loads(pickle.dumps(model)),
        copy.deepcopy(model),
        dataclasses.replace(model),
        model.replace(),
    ]


@pytest.mark.parametrize("name", ANSWERS)
def test_every_answer_can_be_stored(name, local):
    answer = ANSWERS[name][0](local)
    for model in answer if isinstance(answer, tuple) else [answer]:
        assert set(round_trips(model)) == {model}
        assert repr(model).startswith(f"{type(model).__name__}(")


@pytest.mark.parametrize("move", MOVES, ids=str)
def test_a_move_comes_back_as_its_kind(move):
    assert [(type(loaded), loaded) for loaded in round_trips(move)] == [(type(move), move)] * 8
    assert str(move) == MOVES[move]


def test_one_kind_of_move_does_not_load_another():
    with pytest.raises(InvalidRequestError, match="a Pass, not a Draw"):
        Draw.from_json('{"pass": {}}')


@pytest.mark.parametrize("written", ["R7", "r7", "7R", "Red 7", {"color": "red", "number": 7}])
def test_a_tile_as_people_write_it(written):
    tile = Tile(written)
    assert tile is Tile.R7
    assert (tile, tile.color, tile.number, tile.is_joker) == ("R7", Color.RED, 7, False)


def test_the_joker_has_no_colour_or_number():
    assert (Tile.J.color, Tile.J.number, Tile("joker").is_joker) == (None, None, True)


def test_sorting_a_rack():
    rack = Tiles("J R2 K10 B2 K2 O13 K9")
    assert str(rack.sorted_by_color()) == "K2 K9 K10 B2 O13 R2 J"
    assert str(rack.sorted_by_number()) == "K2 B2 R2 K9 K10 O13 J"
    assert pickle.loads(pickle.dumps(rack)) == rack == tuple(str(rack).split())


def test_any_spelling_gives_an_equal_model():
    tiles = (tile for tile in [Tile.B6, "yellow 2", {"color": "black", "number": 12}])
    assert Position([("b3", "4B", Tile.B5)], tiles, opened=True) == RUN
    assert Position([Meld(Meld("B3,B4,B5"))], RUN.rack, opened=True) == RUN
    assert Position.from_dict({"table": ["B3 B4 B5"], "rack": "B6 O2 K12", "opened": True}) == RUN


def test_a_meld_stands_for_its_tiles(local):
    meld = Meld("K1 K2 J", "run")
    assert Tiles(meld) == Position(rack=meld, opened=True).rack == meld.tiles
    assert local.score_game([meld, 0]).scores == (-33, 33)


def test_models_are_frozen():
    with pytest.raises(dataclasses.FrozenInstanceError):
        RUN.opened = False
    with pytest.raises(dataclasses.FrozenInstanceError):
        del RUN.rack
    changed = RUN.replace(rack="J", pool_size=0)
    assert (changed.rack, changed.pool_size, changed.table) == (("J",), 0, RUN.table)
    assert changed.replace(pool_size=None).pool_size is None
    assert str(RUN) == "table B3 B4 B5, rack B6 O2 K12"


def test_verdicts_print_in_notation(local):
    assert str(local.validate_move(RUN, ["B3 B4 B5 B6"])) == "legal: plays B6"
    assert str(local.validate_meld("B5 B4 B3")) == "valid: B3 B4 B5 is worth 12"
    refused = local.validate_move(RUN, ["B3 B4 B5", "O2 K12"])
    assert str(refused) == f"illegal: {refused.violations[0].message}"


def endless():
    nested = []
    nested.append(nested)
    return nested


@pytest.mark.parametrize(
    ("make", "code", "field"),
    [
        (lambda: Tile("G7"), "UNKNOWN_TILE", None),
        (lambda: Tile(7), "UNKNOWN_TILE", None),
        (lambda: Tiles("R1 R14"), "UNKNOWN_TILE", "[1]"),
        (lambda: Position(["R1 R2 X"], opened=True), "UNKNOWN_TILE", "table[0].tiles[2]"),
        (lambda: Position("R1 R2 R3", opened=True), "INVALID_VALUE", "table"),
        (lambda: Position(opened="yes"), "INVALID_VALUE", "opened"),
        (lambda: Position(rack=b"R7", opened=True), "INVALID_VALUE", "rack"),
        (lambda: Position(endless(), opened=True), "LIMIT_EXCEEDED", "table"),
        (lambda: Rules(copies=2**40), "OUT_OF_RANGE", "copies"),
        (lambda: Rules(joker_reuse="never"), "INVALID_VALUE", "jokerReuse"),
        (lambda: Deal(2, seed="\ud800"), "INVALID_VALUE", "seed"),
        (lambda: RUN.replace(opend=True), "UNKNOWN_FIELD", "opend"),
        (lambda: Move.from_json('{"ply": {}}'), "UNKNOWN_FIELD", "ply"),
        (lambda: Game.from_json('{"pool": [], "pool": []}'), "DUPLICATE_FIELD", "pool"),
        (lambda: Game.from_json('{"pool": ["R14"]}'), "UNKNOWN_TILE", "pool[0]"),
        (lambda: Game.from_json("[]"), "MALFORMED_REQUEST", None),
        (lambda: Game.from_json('{"pool'), "MALFORMED_REQUEST", None),
        (lambda: Game.from_json(None), "INVALID_VALUE", None),
        (lambda: Game.from_bytes(b"\xff"), "MALFORMED_REQUEST", None),
        (lambda: Game.from_bytes("text"), "MALFORMED_REQUEST", None),
    ],
)
def test_bad_values_are_refused_by_name(make, code, field):
    with pytest.raises(InvalidRequestError) as caught:
        make()
    assert (caught.value.code, caught.value.field) == (code, field)
    assert isinstance(caught.value, ValueError)
    assert vars(pickle.loads(pickle.dumps(caught.value))) == vars(caught.value)


KEYS = ["table", "tiles", "kind", "rules", "game", "players", "rack", "result", "new", "@protobuf"]
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["R7", "NEW", ""]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=8,
)


@given(ANYTHING)
def test_any_value_is_refused_or_survives_storage(value):
    with contextlib.suppress(InvalidRequestError):
        game = Game.from_dict(value)
        assert Game.from_bytes(game.to_bytes()).to_json() == game.to_json()


@given(st.binary(max_size=24))
def test_any_bytes_are_refused_or_print(payload):
    with contextlib.suppress(InvalidRequestError):
        verdict = Verdict.from_bytes(payload)
        assert repr(verdict).startswith("Verdict(")
        assert verdict.to_dict()["legal"] == verdict.legal


def test_only_a_legal_answer_is_true():
    client, position = rummikub.Client(), rummikub.Position([], "K1 K2 K3", opened=True)
    dealt = client.deal_game(2)
    for table, move, legal in ((["K1 K2 K3"], rummikub.Draw(), True), (["K1"], ["K1"], False)):
        answers = [
            client.validate_meld(table[0]),
            client.validate_move(position, table),
            *client.validate_batch([rummikub.MoveRequest(position, table)]),
            *client.compare_move(position, table).results,
            client.apply_move(dealt.game, move),
            client.replay_game(dealt.deal, [move]),
        ]
        assert {bool(answer) for answer in answers} == {legal}
        assert not any("None" in str(answer) for answer in answers[:4])


def test_what_is_not_a_move_is_refused_with_advice():
    client, position = rummikub.Client(), rummikub.Position([], "K1 K2 K3", opened=True)
    for wrong, advice in ((client.suggest_move(position), "pass its `move`"), ("draw", "Draw")):
        with pytest.raises(rummikub.InvalidRequestError, match=advice) as raised:
            client.validate_move(position, wrong)
        assert raised.value.field == "move"


@pytest.mark.parametrize("base", [enum.Enum, enum.IntEnum])
def test_a_joker_may_be_marked_by_a_numbered_enum(base):
    kinds = base("TileType", "NUMBER JOKER")
    tiles = [{"color": "red", "number": 1, "type": kind} for kind in kinds]
    assert list(map(Tile, tiles)) == list(Tiles(tiles)) == ["R1", "J"]
    assert Position([], tiles, opened=True).rack == ("R1", "J")
