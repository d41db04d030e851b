"""The engine as a backend sees it: JSON in, JSON out."""

from collections import Counter
from contextlib import contextmanager

import pytest

from rummikub.engine.service.servicer import handle
from rummikub.wire import codec
from rummikub.wire.errors import CallError, answer_or_raise
from rummikub.wire.routes import ROUTES

DRAW, PASS, TIMEOUT, RESIGN = ({name: {}} for name in ("draw", "pass", "timeout", "resign"))


def call(method, /, **request):
    route = ROUTES[method]
    answer = answer_or_raise(handle(method, codec.encode(route.request, request)))
    return codec.decode(route.response, answer)


@contextmanager
def refused(code, field, saying=""):
    with pytest.raises(CallError) as caught:
        yield
    assert (caught.value.code, caught.value.field) == (code, field), caught.value.detail
    assert saying in caught.value.detail


def codes(answer):
    return [violation["code"] for violation in answer["violations"]]


def box(rules):
    tiles = {f"{color}{number}": rules["copies"] for color in "KBOR" for number in range(1, 14)}
    return +Counter(tiles | {"J": rules["jokers"]})


def tiles_of(game):
    tiles = Counter(game["pool"] + ([game["trump"]] if "trump" in game else []))
    for player in game["players"]:
        tiles.update(player["rack"] + player["discards"])
    for meld in game["table"]:
        tiles.update(meld["tiles"])
    return tiles


def stacked(rules, *racks, next_draws="", trump=None, pool_size=None):
    """A new game with chosen tiles, seat 0 to start. A short pool's rest goes to the last seat."""
    game = call("DealGame", rules=rules, playerCount=len(racks), seed="s", firstSeat=0)["game"]
    for player, rack in zip(game["players"], racks, strict=True):
        player.update(rack=rack.split(), heldTrumpTwin=False)
    game["pool"] = next_draws.split()
    if "trump" in game:
        game["trump"] = trump or "O7"
    game["pool"] += (box(game["rules"]) - tiles_of(game)).elements()
    if pool_size is not None:
        game["players"][-1]["discards" if "trump" in game else "rack"] += game["pool"][pool_size:]
        del game["pool"][pool_size:]
    return game


def play(*table, **more):
    return {"play": {"table": list(table), **more}}


def after(game, *moves):
    for move in moves:
        answer = call("ApplyMove", game=game, move=move)
        assert answer["legal"], answer["violations"]
        game = answer["game"]
        assert tiles_of(game) == box(game["rules"])
    return game
