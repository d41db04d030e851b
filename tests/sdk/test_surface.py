"""What is public stays for ever, and all of the contract is public."""

import dataclasses
import inspect
import re
import subprocess
import sys
import typing

import pytest
from google.protobuf.descriptor import FieldDescriptor

import rummikub
from rummikub import AsyncClient, Client, Move, Tile, Tiles
from rummikub._models.base import MODELS
from rummikub._models.enums import ENUMS
from rummikub.v1 import tiles_pb2
from rummikub.wire.routes import ROUTES, messages_within

PUBLIC = """
Arrangement AsyncClient AuthenticationError BatchResult BlockedScoring Client ClosedHand
ClosedHandType Color Comparison DeadlineExceededError Deal DealtGame Declare Draw EmptyPool Ending
ErrorCode ErrorDetail FinalRack Game GameEvent GameRecord GameScoring GameType Goal HandScore
HandShape IllegalMoveError InvalidRequestError JokerMelds JokerReading JokerReuse LastMove Layout
Level MatchOutcome MatchPlay MatchScore MatchScoring MatchTimeout MatchUpdate MatchWarning
MatchWarningCode Meld MeldChange MeldKind MeldStatus MeldVerdict Move MoveOutcome MoveReason
MoveRequest NextGame OpeningJokers OpeningTurn Origin Pass Payment Play PlayedGame Player PlayerView
Position Preset PresetVerdict PublicMeldChange Reading Repair Replay Resign Result Review
ReviewedTurn RuleChange Rules RummikubError ScoreBreakdown ScoreItem ScoreReason Seat ServerError
Standing Suggestion Take Tile Tiles Timeout TriedOpening UnavailableError Verdict View Violation
ViolationCause ViolationCode WinType lay_out play_game
"""
METHODS = {re.sub(r"\B(?=[A-Z])", "_", name).lower(): route for name, route in ROUTES.items()}
SCALARS = {
    FieldDescriptor.TYPE_INT32: int,
    FieldDescriptor.TYPE_BOOL: bool,
    FieldDescriptor.TYPE_STRING: str,
}
BODIES = {
    model._body_kind.DESCRIPTOR.full_name: model
    for model in (*MODELS.values(), *Move.__subclasses__())
}


ENDS = [end for route in ROUTES.values() for end in (route.request, route.response)]
MESSAGES = {message.full_name: message for message in messages_within(ENDS)}


def test_the_public_names():
    assert sorted(rummikub.__all__) == PUBLIC.split()
    assert set(rummikub.__all__) <= set(dir(rummikub))
    assert {getattr(rummikub, name).__module__ for name in rummikub.__all__} == {"rummikub"}


@pytest.mark.parametrize("kind", [Client, AsyncClient])
def test_a_method_for_each_rpc_and_an_argument_for_each_field(kind):
    assert {name for name in dir(kind) if not name.startswith("_")} == {*METHODS, "close"}
    for name, route in METHODS.items():
        method = getattr(kind, name)
        signature = inspect.signature(method)
        # A view is passed where the position would be, and a match's three steps as one.
        fields = set(route.request.fields_by_name) - {"view"}
        if route.name == "AdvanceMatch":
            fields = fields - {"play", "timeout", "next_game"} | {"step"}
        assert set(signature.parameters) == {"self", "timeout", *fields}
        assert not re.search("pb2|protobuf", str(signature))
        assert inspect.iscoroutinefunction(method) == (kind is AsyncClient)
        assert method.__doc__


def test_only_requests_and_plain_lists_have_no_model():
    requests = {route.request.full_name for route in ROUTES.values()}
    lists = {"rummikub.v1.ValidateBatchResponse", "rummikub.v1.ListPresetsResponse"}
    assert MESSAGES.keys() - BODIES.keys() - requests == lists
    assert all(len(MESSAGES[name].fields) == 1 for name in lists)
    assert {model.__name__ for model in BODIES.values()} <= set(rummikub.__all__)


def type_of(field):
    if field.message_type:
        one = MODELS[field.message_type.full_name]
    else:
        one = ENUMS.get(field.enum_type.full_name, Tile) if field.enum_type else SCALARS[field.type]
    if field.is_repeated:
        return Tiles if one is Tile else tuple[one, ...]
    return one


@pytest.mark.parametrize("name", sorted(BODIES.keys() - {"rummikub.v1.Move"}))
def test_a_model_has_each_field_with_its_type(name):
    model, fields = BODIES[name], MESSAGES[name].fields
    hints = typing.get_type_hints(model)
    assert {field.name for field in dataclasses.fields(model)} == {field.name for field in fields}
    for field in fields:
        kind = type_of(field)
        assert hints[field.name] in ((kind, kind | None) if field.has_presence else (kind,))
    if "__init__" in vars(model):
        assert set(inspect.signature(model).parameters) == {field.name for field in fields}


def test_every_enum_value_has_a_member():
    enums = {f.enum_type for message in MESSAGES.values() for f in message.fields if f.enum_type}
    for enum in enums:
        kind = Tile if enum is tiles_pb2.Tile.DESCRIPTOR else ENUMS[enum.full_name]
        assert [*kind] == [value.name for value in enum.values if value.number]
        assert kind.__name__ in rummikub.__all__


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("from rummikub import *", "flask rummikub.engine grpc httpx"),
        ("import rummikub; rummikub.Client().score_hand('J')", "flask grpc httpx"),
        ("import rummikub; rummikub.Client('http://localhost').close()", "flask rummikub.engine"),
    ],
)
def test_only_what_is_used_is_loaded(code, unwanted):
    listing = f"{code}; import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", listing], text=True).split()
    assert "rummikub._client" in loaded
    assert not set(unwanted.split()) & set(loaded)
