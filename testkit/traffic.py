"""Requests of every kind, each with the answer that a server must give.

The answers come from the engine in this process, which is asked one thing at a time. Where a
request is made to be legal, illegal or unreadable, its answer is checked against that too.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import orjson

from rummikub.engine.service.servicer import handle
from rummikub.wire import codec, exchanges
from rummikub.wire.errors import CallError, answer_or_raise
from rummikub.wire.routes import ROUTES, Route
from testkit.positions import sixty_tile_requests

Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Case:
    """`body` and `answer` are JSON. `payload` and `reply` are protobuf, and None for an error."""

    route: Route
    body: bytes
    status: int
    answer: bytes
    payload: bytes | None = None
    reply: bytes | None = None


def ask(method: str, request: Json) -> Json:
    """The JSON answer to a JSON request, as a gateway would give it. Raises CallError."""
    exchange = exchanges.Exchange(ROUTES[method], request)
    return orjson.loads(exchange.answer(answer_or_raise(handle(method, exchange.payload))))


def case(method: str, request: Json, **expected: object) -> Case:
    """A request with its right answer, which must have the `expected` fields."""
    route, body = ROUTES[method], orjson.dumps(request)
    try:
        payload = codec.encode(route.request, request)
        reply = answer_or_raise(handle(method, payload))
        answer = codec.decode(route.response, reply)
        known = Case(route, body, 200, orjson.dumps(answer), payload, reply)
    except CallError as error:
        answer = error.to_json()
        known = Case(route, body, error.status, orjson.dumps(answer))
    if any(answer.get(name) != value for name, value in expected.items()):
        raise AssertionError(f"{method} of {body!r} gave {answer}, not {expected}")
    return known


def legal_moves(count: int, seed: int = 0) -> list[Case]:
    return [case("ValidateMove", each, legal=True) for each in sixty_tile_requests(count, seed)]


def novel_case(number: int) -> Case:
    """No two are alike, so that a cache without a bound would show."""
    if number % 4 == 0:
        return case("DealGame", {"playerCount": 2 + number % 3, "seed": f"novel {number}"})
    if number % 4 == 1:
        return case("ValidateMeld", {"meld": ["R1", f"tile{number}"]}, code="UNKNOWN_TILE")
    (request,) = sixty_tile_requests(1, number)
    if number % 4 == 2:
        return case("ValidateMove", request, legal=True)
    request["move"]["play"]["table"].append(request["position"]["rack"][:1])
    return case("ValidateMove", request, legal=False)


def games(moves: int) -> list[Case]:
    """Every RPC, on the first `moves` moves of a game between bots under each preset."""
    presets = [preset["name"] for preset in ask("ListPresets", {})["presets"]]
    played = (each for name in presets for each in _game(name, moves))
    return [case("ListPresets", {}), *played, *matches(moves // 10)]


def matches(rounds: int) -> Iterator[Case]:
    """A match of each of the three games, whose first game the person leaves after some rounds."""
    for preset in ("classic", "american", "international"):
        seats = [{}, {"bot": "BEST"}]
        known = case("StartMatch", {"rules": {"preset": preset}, "seats": seats, "seed": preset})
        steps: list[Json] = [{"timeout": {"standIn": "BEST"}}] * rounds
        steps += {"timeout": {}}, {"play": {"seat": 0, "move": {"resign": {}}}}, {"nextGame": {}}
        for step in steps:
            outcome = orjson.loads(known.answer)
            now = {"match": outcome["match"], "turn": outcome["updates"][0]["turn"]}
            if "record" in outcome["updates"][0] and "nextGame" not in step:
                continue
            yield known
            yield case("ViewMatch", {"match": now["match"], "seat": 0})
            known = case("AdvanceMatch", now | step, legal=True)
        yield known
        late = now | {"match": orjson.loads(known.answer)["match"], "timeout": {}}
        yield case("AdvanceMatch", late, legal=False)


def _game(preset: str, length: int) -> Iterator[Case]:
    dice, rules = random.Random(preset), {"preset": preset}
    deal = {"rules": rules, "playerCount": dice.randint(2, 4), "seed": preset}
    yield case("DealGame", deal)
    game, moves, turns = ask("DealGame", deal)["game"], [], []
    while "result" not in game and len(moves) < length:
        seen = {"game": game, "seat": game["currentSeat"]}
        position = ask("ViewGame", seen)["position"]
        asked = {"rules": game["rules"] if len(moves) % 4 == 0 else rules, "position": position}
        move = ask("SuggestMove", asked)["move"]
        turn, applied = asked | {"move": move}, seen | {"move": move}
        yield case("ViewGame", seen)
        yield case("ValidateMove", turn, legal=True)
        yield case("ApplyMove", applied | {"moveNumber": len(moves)}, legal=True)
        yield case("ScoreHand", {"rules": rules, "rack": position["rack"]})
        yield from _searches("SuggestMove", asked)
        if move.get("play", {}).get("table"):
            yield from _variations(dice, turn)
        game = ask("ApplyMove", applied)["game"]
        moves.append(move)
        turns.append(turn)
        if len(moves) % 10 == 0:
            yield case("ValidateBatch", {"requests": turns[-10:]})
            yield case("ReplayGame", {"deal": deal, "moves": moves}, game=game)
            yield from _scores(rules, game)
    yield case("ViewGame", {"game": game})


def _variations(dice: random.Random, turn: Json) -> Iterator[Case]:
    rules, position, play = turn["rules"], turn["position"], turn["move"]["play"]
    yield case("ValidateMeld", {"rules": rules, "meld": dice.choice(play["table"])}, valid=True)
    yield case("CompareMove", {"position": position, "move": turn["move"]})
    stub = {"tiles": dice.sample(position["rack"], 1)}
    spoilt = turn | {"move": {"play": play | {"table": [*play["table"], stub]}}}
    yield case("ValidateMove", spoilt, legal=False)
    yield from _searches("RepairMove", spoilt)
    yield from _searches("ArrangeMelds", {"rules": rules, "tiles": position["rack"]})


def _scores(rules: Json, game: Json) -> Iterator[Case]:
    racks = [{"rack": player["rack"], "opened": player["opened"]} for player in game["players"]]
    ended = {"rules": rules, "players": [{"rack": []}, *(r for r in racks[1:] if r["rack"])]}
    if game["rules"]["game"] == "INTERNATIONAL":
        ended |= {"winType": "OPEN", "finalDiscard": game["pool"][0]}
    scored = case("ScoreGame", ended, winners=[0])
    yield scored
    yield case("ScoreMatch", {"rules": rules, "games": [orjson.loads(scored.answer)] * 3})


def _searches(method: str, request: Json) -> Iterator[Case]:
    """Only a search that ends long before its limit has one right answer."""
    if ask(method, request | {"timeLimitMs": 50})["optimal"]:
        yield case(method, request | {"timeLimitMs": 10_000}, optimal=True)
