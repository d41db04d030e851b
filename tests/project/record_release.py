"""Records what a release answers, for test_released_answers.py to hold every later one to.

    python -m tests.project.record_release URL FILE [ROUNDS]

URL is a server of that release. The requests are whole games under every preset, each bound of
each field, and random damage to good requests.
"""

import json
import lzma
import random
import sys
from collections import defaultdict

import httpx

from tests.fuzz.mutations import changed_value
from tests.web.bounds import FIELDS, REQUESTS, bounds, changed, sample_places
from tests.web.documents import SCHEMAS

OWN_RULES = [
    {"jokers": 4, "copies": 3, "jokerMelds": "ADD_ONLY", "jokerReuse": "RACK_TILES_FIRST"},
    {"timeoutClearsTable": True, "orderedRuns": True, "blockedScoring": "FULL_RACK", "copies": 1},
    {"preset": "international", "trumpTwinBonus": 50, "jokers": 4},
    {},
    {"openingTurn": "NEW_MELDS_AND_TABLE", "jokerMelds": "ANY_REPLACEMENT", "bothColors": True},
    {"playAfterDraw": True, "emptyPool": "LAST_ROUND", "gameScoring": "PENALTIES", "copies": 1},
    {"maxJokersPerMeld": 1, "openingJokers": "IGNORE", "singleMeldOpening": True, "drawTiles": 2},
]
# An answer that took longer than this may depend on the machine's speed.
SLOW_SECONDS = 0.05


class Recorder:
    def __init__(self, http):
        self.http, self.exchanges = http, {}

    def ask(self, path, request):
        body = json.dumps(request, separators=(",", ":"))
        first, second = (self.http.post(path, content=body) for _ in range(2))
        # A deal without a seed has no one right answer.
        if first.content == second.content and second.elapsed.total_seconds() < SLOW_SECONDS:
            self.exchanges[path, body] = first.status_code, first.text
        return first.json()

    def play(self, dice, rules):
        """A game between bots of every level, who sometimes blunder or run out of time."""
        deal = {"rules": rules, "playerCount": dice.randint(2, 3), "seed": str(dice.random())}
        dealt = self.ask("/v1/games/deal", deal)
        game, moves = dealt["game"], []
        while "result" not in game:
            seen = {"game": game, "seat": game["currentSeat"]}
            view = self.ask("/v1/games/view", seen)
            asked = {"rules": rules, "position": view["position"]}
            how = {
                "level": dice.choice(["BEST", "BEST", "MEDIUM", "EASY", "EXPERT"]),
                "goal": dice.choice(["MOST_TILES", "MOST_POINTS"]),
            }
            if game["rules"]["game"] == "SABRA":
                how["alternatives"] = dice.choice([0, 0, 2])
            move = self.ask("/v1/moves/suggest", dice.choice([asked, {"view": view}]) | how)["move"]
            self.ask("/v1/moves/validate", {"view": view, "move": move})
            if move.get("play", {}).get("table"):
                move = self.blunder(dice, asked, move["play"])
            move = {"timeout": {}} if dice.random() < 0.03 else move
            game = self.ask("/v1/games/apply", seen | {"move": move})["game"]
            moves.append(move)
        self.ask("/v1/games/replay", {"deal": dealt["deal"], "moves": moves})
        self.ask("/v1/games/review", {"deal": dealt["deal"], "moves": moves[:12], "events": True})
        self.ask("/v1/games/view", {"game": game})
        self.ask("/v1/games/score", {"rules": rules, "players": list(map(left, game["players"]))})
        self.ask("/v1/matches/score", {"rules": rules, "games": [game["result"]] * 2})
        self.ask("/v1/matches/score", {"games": [game["result"]] * 2})

    def blunder(self, dice, asked, play):
        """Asks about a play and about the same with one tile astray. Gives a legal move."""
        rules, position = asked["rules"], asked["position"]
        table = [list(meld["tiles"]) for meld in play["table"]]
        source = dice.choice(table)
        dice.choice(table).append(source.pop(dice.randrange(len(source))))
        good, bad = (asked | {"move": {"play": p}} for p in (play, play | {"table": table}))
        self.ask("/v1/moves/validate", good)
        self.ask("/v1/moves/validateBatch", {"requests": [bad, asked]})
        self.ask("/v1/moves/compare", {"position": position, "move": good["move"]})
        self.ask("/v1/moves/repair", bad)
        self.ask("/v1/melds/validate", {"rules": rules, "meld": source})
        self.ask("/v1/melds/arrange", {"rules": rules, "tiles": position["rack"]})
        self.ask("/v1/hands/score", {"rules": rules} | left(position))
        cleared = {"timeout": {"table": table}}
        clears = self.ask("/v1/moves/validate", asked | {"move": cleared}).get("legal")
        return cleared if clears and dice.random() < 0.3 else good["move"]

    def push_bounds(self):
        places = sample_places(self.http)
        for name, field in FIELDS:
            schema = REQUESTS[name]["properties"][field]
            changes = [change for _, *pair in bounds(schema) for change in pair]
            changes += [lambda _, value=value: value for value in (None, *some_values(schema))]
            for route, body, path in places[name][:8]:
                for change in changes:
                    self.ask(route, changed(body, path, field, change))

    def damage(self, dice, count):
        by_path = defaultdict(list)
        for (path, body), (status, _) in self.exchanges.items():
            if status == 200 and body and len(body) < 5000:
                by_path[path].append(body)
        for _ in range(count):
            path, other = dice.choices(list(by_path), k=2)
            request, donor = (json.loads(dice.choice(by_path[each])) for each in (path, other))
            self.ask(path, changed_value(dice, request, donor))


def left(player):
    return {"rack": player["rack"], "opened": player["opened"]}


def some_values(schema):
    """Values of a field's type, which show whether the game at hand has that field."""
    name = schema.get("$ref", "").rpartition("/")[2]
    tiles = {"TileInput": ["K1"], "TilesInput": ["K1", ["K1"] * 256, ["K1"] * 257]}
    if name in tiles:
        return tiles[name]
    return SCHEMAS[name].get("enum", [{}]) if name else [True] * (schema["type"] == "boolean")


def record(url, file, rounds=1):
    dice = random.Random(0)
    with httpx.Client(base_url=url, timeout=60) as http:
        recorder = Recorder(http)
        for path in ("/v1/presets", "/openapi.json"):
            recorder.exchanges[path, None] = 200, http.get(path).text
        presets = [{"preset": each["name"]} for each in http.get("/v1/presets").json()["presets"]]
        for rules in (presets + OWN_RULES) * int(rounds):
            recorder.play(dice, rules)
        recorder.damage(dice, 2000 * int(rounds))
        recorder.push_bounds()
    with lzma.open(file, "wt") as lines:
        for asked, answered in recorder.exchanges.items():
            print(json.dumps([*asked, *answered]), file=lines)


if __name__ == "__main__":
    record(*sys.argv[1:])
