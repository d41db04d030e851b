"""A stored game that was damaged is refused by name, or plays on as a sound one."""

import random

import pytest

from rummikub.engine.service.servicer import handle
from rummikub.v1 import games_pb2
from rummikub.v1.errors_pb2 import Error
from rummikub.wire import codec
from tests.games.calls import DRAW, PASS, RESIGN, TIMEOUT, call, play
from tests.games.player import choose


def numbers_in(message):
    """Each (message, field) that holds a number or a flag, set or not."""
    for field in message.DESCRIPTOR.fields:
        value = getattr(message, field.name)
        if field.message_type is None and field.type != field.TYPE_STRING:
            yield message, field
        elif field.message_type and (field.is_repeated or message.HasField(field.name)):
            for child in value if field.is_repeated else [value]:
                yield from numbers_in(child)


def damage(rng, game):
    message, field = rng.choice(list(numbers_in(game)))
    value = rng.choice([-1, 0, 0, 1, 1, 1, 2, 3, 19, 53, 54, 2**31 - 1])
    if rng.random() < 0.2:
        message.ClearField(field.name)
    elif field.is_repeated:
        getattr(message, field.name).append(value)
    else:
        setattr(message, field.name, value > 0 if field.type == field.TYPE_BOOL else value)


@pytest.mark.parametrize("preset", ["tournament", "american", "international"])
def test_damaged_games(preset):
    rng = random.Random(preset)
    game = call("DealGame", rules={"preset": preset}, playerCount=3, seed=preset)["game"]
    errors = moves_made = 0
    while "result" not in game:
        chosen = choose(rng, call("ViewGame", game=game, seat=game["currentSeat"]))
        for move in [chosen, DRAW, PASS, TIMEOUT, RESIGN, play(take="DISCARD", discard="K1")] * 2:
            request = games_pb2.ApplyMoveRequest.FromString(
                codec.encode(games_pb2.ApplyMoveRequest.DESCRIPTOR, {"game": game, "move": move})
            )
            damage(rng, request.game)
            answer = handle("ApplyMove", request.SerializeToString())
            if isinstance(answer, Error):
                assert (answer.status, bool(answer.field)) == (400, True), answer
                errors += 1
                continue
            outcome = games_pb2.ApplyMoveResponse.FromString(answer)
            moves_made += outcome.legal
            viewed = games_pb2.ViewGameRequest(game=outcome.game, seat=0)
            assert isinstance(handle("ViewGame", viewed.SerializeToString()), bytes)
        game = call("ApplyMove", game=game, move=chosen)["game"]
    assert errors and moves_made
