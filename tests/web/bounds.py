"""Sample requests that hold every message, and changes that push a field to its bounds."""

import copy
from collections import defaultdict

from tests.web.documents import OPERATIONS, SCHEMAS, request_of

# As many valid melds as a table may list would be too many tiles.
SHORT_MELD = {"table": ["R1"]}
REQUESTS = {name: s for name, s in SCHEMAS.items() if s.get("additionalProperties") is False}
FIELDS = [(name, field) for name, schema in REQUESTS.items() for field in schema["properties"]]


def sample_places(http):
    """For each schema: the route, the body and the path of every sample that holds one."""

    def post(path, **body):
        return http.post(path, json=body).raise_for_status().json()

    def move(**action):
        return "/v1/moves/validate", {"position": position, "move": action}

    eight = {"maxPlayers": 8, "copies": 4}
    deal = {"rules": eight | {"preset": "international"}, "playerCount": 8, "seed": "limits"}
    game = post("/v1/games/deal", **deal)["game"]
    first = game["players"][game["currentSeat"]]["rack"][0]
    game = post("/v1/games/apply", game=game, move={"play": {"discard": first}})["game"]
    view = post("/v1/games/view", game=game, seat=game["currentSeat"])
    hand = {"name": "any", "shape": "MELDS", "numbers": [1], "points": [100]}
    won = post(
        "/v1/games/score",
        rules={"preset": "international"},
        players=[{"opened": False}, {"rack": "R1"}],
        winType="HAND",
        closedHandTiles="K1 K2 K3 K4 K5 K6 K7 B1 B2 B3 B4 B5 B6 B7",
    )
    position = {"table": [{"tiles": "R1 R2 R3"}], "rack": "R4", "opened": True}
    scores = {"scores": [0] * 8, "winners": [0], "playerIds": list("abcdefgh")}
    seats = {"rules": eight, "seats": [{}] * 8}
    started = post("/v1/matches/start", **seats)
    match = {"match": started["match"]}
    step = match | {"turn": started["updates"][0]["turn"]}
    samples = [(path, request_of(path)["example"]) for path in OPERATIONS if request_of(path)]
    samples += [
        move(timeout={"table": ["R1 R2"]}),
        move(resign={}),
        ("/v1/moves/compare", {"position": position | SHORT_MELD, "move": {"draw": {}}}),
        ("/v1/games/deal", deal),
        ("/v1/games/view", {"game": game}),
        ("/v1/moves/suggest", {"view": view}),
        *(
            (f"/v1/moves/{call}", {"view": view, "move": {"draw": {}}})
            for call in ("validate", "compare", "repair")
        ),
        ("/v1/games/apply", {"game": game, "move": {"draw": {}}}),
        ("/v1/games/score", {"rules": eight, "players": [{"penalty": 5}, {"penalty": 6}]}),
        ("/v1/hands/score", {"rules": {"preset": "international", "closedHands": [hand]}}),
        ("/v1/hands/score", {"rules": {"copies": 4}}),
        ("/v1/matches/start", seats),
        ("/v1/matches/start", {"seats": [{}] * 8, "record": {"deal": deal}}),
        ("/v1/matches/advance", step | {"play": {"seat": 0, "move": {"draw": {}}}}),
        ("/v1/matches/advance", step | {"timeout": {"table": ["R1 R2"]}}),
        ("/v1/matches/view", match),
        ("/v1/matches/score", {"rules": eight, "games": [scores]}),
        ("/v1/matches/score", {"games": [{"scores": [1, -1]}]}),
        ("/v1/matches/score", {"rules": {"preset": "international"}, "games": [won]}),
    ]
    over = post("/v1/games/deal", rules=deal["rules"], playerCount=2)["game"]
    over = post("/v1/games/apply", game=over, move={"resign": {}})["game"]
    over["result"] |= {"winType": "HAND", "closedHand": won["closedHand"]}
    over["result"] |= {"scores": [0, 0], "breakdown": [{"items": [{"reason": "RACK"}]}, {}]}
    samples.append(("/v1/games/view", {"game": over}))

    found = defaultdict(list)
    for route, body in samples:
        for name, path in objects(request_of(route)["schema"], body, ()):
            found[name].append((route, body, path))
    return found


def objects(schema, value, path):
    if isinstance(value, list) and value and "items" in schema:
        yield from objects(schema["items"], value[0], (*path, 0))
    elif isinstance(value, dict):
        name = schema["$ref"].rpartition("/")[2].replace("MeldInput", "MeldObject")
        yield name, path
        for field, inner in value.items():
            yield from objects(SCHEMAS[name]["properties"][field], inner, (*path, field))


def changed(body, path, field, change):
    """A copy of a request, with `change` applied to one field of the object at `path`."""
    holder = body = copy.deepcopy(body)
    for step in path:
        holder = holder[step]
    holder[field] = change(holder.get(field))
    return body


def bounds(schema):
    """For each bound: its name, and changes that put a value at it and just past it."""
    makers = {
        "imum": lambda size: lambda _: size,
        "Length": lambda size: lambda _: "x" * size,
        "Items": lambda size: lambda old: (old or [{}])[:1] * size,
    }
    for suffix, make in makers.items():
        for keyword, step in (("min" + suffix, -1), ("max" + suffix, 1)):
            if keyword in schema:
                yield keyword, make(schema[keyword]), make(schema[keyword] + step)
    for keyword, *changes in bounds(schema["items"]) if "items" in schema else ():
        firsts = [lambda old, c=c: [c(None), *(old or [])[1:]] for c in changes]
        yield f"items.{keyword}", *firsts
