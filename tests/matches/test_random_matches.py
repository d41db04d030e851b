"""Seeded random matches under random rules, with wrong, stale and repeated calls among the good.

Once a game has ended, every update that was sent of it is held against the single calls.
"""

import random
from collections import Counter

import pytest

from rummikub.engine.contract.enums import Level
from rummikub.engine.rules.values.editions import PRESETS
from rummikub.wire.errors import CallError
from tests.games.calls import DRAW, RESIGN, TIMEOUT, call, codes, refused
from tests.games.player import choose
from tests.matches.calls import PERSON, advance, on_turn, opened, sealed, start
from tests.rules.house_rules import mixed

LEVELS = [level.name for level in Level]
KEYS = {"turn", "view", "events", "drawnTiles", "commitment", "score", "over"}
KEYS |= {"gameNumber", "gameCount"}


def random_rules(dice):
    if dice.random() < 0.5:
        return {"preset": dice.choice(list(PRESETS))}
    rules = mixed(dice) | {"matchScoring": dice.choice(["POINTS", "WINS_THEN_POINTS"])}
    if rules.keys().isdisjoint({"emptyPool", "timeoutTiles", "playAfterDraw"}):
        rules["timeoutClearsTable"] = dice.random() < 0.5
    return rules | dice.choice([{}, {"copies": 1, "rackSize": 7}])


class Backend:
    """Plays one match, and keeps all that it sent to the players."""

    def __init__(self, seed, seen):
        self.dice, self.seen, self.rules = (dice := random.Random(seed)), seen, random_rules(dice)
        most = PRESETS[self.rules.get("preset", "classic")].max_players
        self.seats = [dice.choice([PERSON, dice.choice(LEVELS)]) for _ in range(most)]
        self.seats = self.seats[: dice.randint(2, most)]
        self.people = [seat for seat, who in enumerate(self.seats) if who == PERSON]
        games = dice.choice([None, 1, 2])
        self.games, self.results, self.starters = games or len(self.seats), [], []
        self.now = start(*self.seats, rules=self.rules, games=games, seed=str(seed))
        self.sent, self.taken = [self.now["updates"]], []
        self.elsewhere = start(PERSON, PERSON, seed=f"other {seed}")["updates"][0]["turn"]

    def play(self):
        while True:
            update = self.now["updates"][0]
            if "record" in update:
                self.audit(update["record"])
            if self.dice.random() < 0.3 or "record" in update:
                self.check_views()
                self.try_what_is_wrong()
            if update["over"]:
                return
            self.take({"nextGame": {}} if "record" in update else self.a_step())

    def a_step(self):
        dice, seat = self.dice, on_turn(self.now)
        assert seat in self.people
        if (luck := dice.random()) < 0.01:
            return {"play": {"seat": dice.choice(self.people), "move": RESIGN}}
        if luck < 0.1:
            return {"timeout": {"standIn": dice.choice(LEVELS)}}
        made = choose(dice, self.now["updates"][seat]["view"])
        return made if "timeout" in made else {"play": {"seat": seat, "move": made}}

    def take(self, step):
        outcome = advance(self.now, **step)
        self.seen.update([*step] if outcome["legal"] else ["illegal"])
        if not outcome["legal"]:
            assert outcome["violations"] and outcome.keys() == {"legal", "violations", "updates"}
            assert outcome["updates"] == []
            return
        if self.dice.random() < 0.1:
            assert advance(self.now, **step) == outcome
        self.taken.append({"turn": self.now["updates"][0]["turn"], **step})
        self.now = outcome
        self.sent.append(outcome["updates"])

    def try_what_is_wrong(self):
        dice, update, now = self.dice, self.now["updates"][0], self.now
        stale = [*self.taken[-1:], *dice.sample(self.taken, min(1, len(self.taken)))]
        for step in (*stale, {"turn": self.elsewhere, "timeout": {}}):
            answer = advance(now, **step)
            assert (codes(answer), answer["updates"]) == (["STALE_MOVE"], [])
            assert "match" not in answer
            self.seen[answer["violations"][0].get("cause", "stale")] += 1
        seat = dice.randrange(len(self.seats))
        if "record" in update:
            with refused("GAME_OVER", "match"):
                advance(now, **dice.choice([{"timeout": {}}, {"play": {"seat": 0, "move": DRAW}}]))
            return
        wrong = [
            {"nextGame": {}},
            {"play": {"seat": seat, "move": TIMEOUT}},
            {"play": {"seat": seat, "move": {"resign": {"seat": (seat + 1) % len(self.seats)}}}},
            {"play": {"move": DRAW}},
        ]
        if seat not in self.people:
            wrong.append({"play": {"seat": seat, "move": dice.choice([DRAW, RESIGN])}})
        elif seat != on_turn(now):
            assert codes(advance(now, play={"seat": seat, "move": DRAW})) == ["NOT_YOUR_TURN"]
        with pytest.raises(CallError) as caught:
            advance(now, **dice.choice(wrong))
        assert caught.value.status == 400

    def check_views(self):
        seat, match = self.dice.choice([None, *range(len(self.seats))]), self.now["match"]
        update = call("ViewMatch", match=match, seat=seat)
        sent = self.now["updates"][seat or 0] | {"events": [], "drawnTiles": []}
        if seat is None:
            assert update["view"]["position"]["rack"] == [] and "seat" not in update["view"]
            sent["view"] = update["view"]
        assert update == sent
        if "record" not in update:
            other = call("ViewMatch", match=reshuffled(self.dice, match, seat), seat=seat)
            assert other["commitment"] != update["commitment"]
            assert other | {"commitment": update["commitment"]} == update
            self.seen["reshuffled"] += 1

    def audit(self, record):
        """Each update must be exactly what the single calls would have told its seat."""
        dealt, moves = call("DealGame", **record["deal"]), iter(record["moves"])
        game, number = dealt["game"], len(self.results) + 1
        self.starters.append(game["currentSeat"])
        for updates in self.sent:
            events, drawn = [], [[] for _ in self.seats]
            while game["moveNumber"] < updates[0]["view"]["moveNumber"]:
                applied = call("ApplyMove", game=game, move=next(moves))
                game = applied["game"]
                events.append(applied["event"])
                drawn[applied["event"]["seat"]] += applied["drawnTiles"]
            self.results += [game["result"]] if "result" in game else []
            assert len(updates) == len(self.seats)
            for seat, update in enumerate(updates):
                assert update.keys() == KEYS | ({"record"} if "result" in game else set())
                assert update["view"] == call("ViewGame", game=game, seat=seat)
                assert (update["events"], update["drawnTiles"]) == (events, drawn[seat])
                assert update["commitment"] == dealt["commitment"]
                assert (update["gameNumber"], update["gameCount"]) == (number, self.games)
                assert update["over"] == (len(self.results) == self.games)
                assert update["score"] == updates[0]["score"]
            if self.results:
                score = call("ScoreMatch", rules=self.rules, games=self.results)
                assert updates[0]["score"] == score
        replayed = call("ReplayGame", **record)
        assert (replayed["legal"], replayed["game"]) == (True, game)
        assert replayed["game"]["result"] == self.now["updates"][0]["view"]["result"]
        assert self.starters[-1] == (self.starters[0] + number - 1) % len(self.seats)
        self.sent = []


def reshuffled(dice, match, seat):
    """The same match, with every secret that is not this seat's drawn anew."""
    stored = opened(match)
    rivals = [player for index, player in enumerate(stored.game.players) if index != seat]
    places = [stored.game.pool, *(player.rack for player in rivals)]
    hidden = [tile for place in places for tile in place]
    dice.shuffle(hidden)
    for place in places:
        place[:] = [hidden.pop() for _ in place]
    stored.seed, stored.deal.seed = dice.randbytes(16).hex(), dice.randbytes(16).hex()
    stored.game.shuffle_key = dice.randbytes(32).hex()
    return sealed(stored)


def test_random_matches(this_round):
    seen = Counter()
    for seed in this_round.seeds(14, 400):
        backend = Backend(seed, seen)
        backend.play()
        assert len(backend.results) == backend.games
    steps = {"play", "timeout", "nextGame", "illegal", "reshuffled"}
    assert seen.keys() == steps | {"stale", "OTHER_GAME", "OTHER_MATCH"}
