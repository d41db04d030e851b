"""Seeded random games under every preset, with every invariant checked after every step."""

import copy
import json
import random
from collections import Counter

import pytest

from rummikub.engine.rules.values.editions import PRESETS
from tests.games.calls import DRAW, RESIGN, box, call, codes, tiles_of
from tests.games.player import choose
from tests.rules.house_rules import HOUSE_RULES, mixed

EDITIONS = {name: {"preset": name} for name in PRESETS} | {
    "clearing": {"preset": "tournament", "timeoutClearsTable": True},
    "small-box": {"copies": 1, "jokers": 0, "rackSize": 7, "blockedScoring": "FULL_RACK"},
    "ascending": {"preset": "international", "ascendingRuns": True},
    "twin": {"preset": "international", "trumpTwinBonus": 50, "openingPoints": 21},
}


def play_game(rules, seed, seen, quitting=0.002):
    """Returns the deal's answer, the legal moves and the finished game."""
    rng = random.Random(seed)
    seats = rng.randint(2, PRESETS[rules.get("preset", "standard")].max_players)
    first = rng.choice([None, rng.randrange(seats)])
    dealt = call("DealGame", rules=rules, playerCount=seats, seed=seed, firstSeat=first)
    game, log = dealt["game"], []
    for _ in range(3000):
        if "result" in game:
            return dealt, log, game
        seat, number, luck = game["currentSeat"], game["moveNumber"], rng.random()
        view = call("ViewGame", game=game, seat=seat)
        if luck < quitting:
            answer = call("ApplyMove", game=game, move=RESIGN, seat=rng.randrange(seats))
        elif luck < quitting + 0.02:
            late = rng.choice([{"seat": (seat + 1) % seats}, {"moveNumber": number + 1}])
            answer = call("ApplyMove", game=game, move=DRAW, **late)
            assert codes(answer) == ["NOT_YOUR_TURN" if "seat" in late else "STALE_MOVE"]
        else:
            move = choose(rng, view)
            answer = call("ApplyMove", game=game, move=move, seat=seat, moveNumber=number)
            check_against_validation(view, move, answer)
        if answer["legal"]:
            game = answer["game"]
            assert game["moveNumber"] == number + 1
            log.append(game["lastMove"]["move"])
            seen.update(log[-1].keys())
            check_game(rng, game)
        else:
            assert answer["game"] == game
            seen["illegal"] += 1
    pytest.fail("the game did not end")


def check_against_validation(view, move, answer):
    verdict = call("ValidateMove", rules=view["rules"], position=view["position"], move=move)
    assert (answer["legal"], answer["violations"]) == (verdict["legal"], verdict["violations"])
    if verdict["legal"]:
        assert answer["played"] == verdict["played"]
        assert len(answer["drawnTiles"]) == verdict["drawCount"]
        assert answer["game"]["table"] == verdict["position"]["table"]
        assert answer["game"]["drawn"] == verdict["position"]["drawn"]


def check_game(rng, game):
    assert tiles_of(game) == box(game["rules"])
    for meld in game["table"] if game["lastMove"]["played"] else ():
        assert call("ValidateMeld", rules=game["rules"], meld=meld)["meld"] == meld
    seat = rng.choice([None, *range(len(game["players"]))])
    view = call("ViewGame", game=game, seat=seat)
    assert view == call("ViewGame", game=with_secrets_changed(rng, game, seat), seat=seat)
    assert view["position"]["rack"] == ([] if seat is None else game["players"][seat]["rack"])


def with_secrets_changed(rng, game, seat):
    other = game | {"players": copy.deepcopy(game["players"]), "pool": list(game["pool"])}
    other["shuffleKey"] = rng.randbytes(32).hex()
    rivals = [player for index, player in enumerate(other["players"]) if index != seat]
    places = [other["pool"], *(player["rack"] for player in rivals)]
    hidden = [tile for place in places for tile in place]
    rng.shuffle(hidden)
    for place in places:
        place[:] = [hidden.pop() for _ in place]
    for player in rivals:
        player["heldTrumpTwin"] = False
    return other


def check_record(dealt, log, game):
    result = game["result"]
    if game["rules"].get("gameScoring") == "PENALTIES":
        assert max(result["scores"]) <= 0
    elif game["rules"]["game"] != "INTERNATIONAL":
        assert sum(result["scores"]) == 0
    assert not any(game["players"][seat]["resigned"] for seat in result["winners"])
    assert result == scored_apart(game)
    replayed = call("ReplayGame", deal=dealt["deal"], moves=json.loads(json.dumps(log)))
    assert (replayed["legal"], replayed["game"]) == (True, game)
    assert replayed["commitment"] == dealt["commitment"]
    match = call("ScoreMatch", rules=game["rules"], games=[result])
    assert match["totals"] == result["scores"]


def scored_apart(game):
    """What a score keeper at the same table would be told."""
    keys = ("rack", "opened", "resigned", "heldTrumpTwin")
    players = [{key: player[key] for key in keys} for player in game["players"]]
    win = {}
    if win_type := game["result"].get("winType"):
        players[game["currentSeat"]].update(rack=[], opened=win_type == "OPEN")
        win = {"winType": win_type, "finalDiscard": game["lastMove"]["discarded"]}
        if win_type == "HAND":
            declared = game["players"][game["currentSeat"]]["rack"]
            win["closedHandTiles"] = declared or game["lastMove"]["played"]
    return call("ScoreGame", rules=game["rules"], players=players, **win)


@pytest.mark.parametrize("edition", EDITIONS)
def test_random_games(edition, this_round):
    seen = Counter()
    for seed in this_round.seeds(4, 30):
        quitting = 0.002 if seed % 4 else 0.1
        check_record(*play_game(EDITIONS[edition], f"{edition} {seed}", seen, quitting))
    assert {"play", "draw", "timeout", "resign", "illegal"} <= set(seen)


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_random_games_under_one_house_rule(name, this_round):
    for seed in this_round.seeds(1, 5):
        check_record(*play_game(HOUSE_RULES[name], f"{name} {seed}", Counter()))


def test_random_games_under_mixed_house_rules(this_round):
    seen, seeds = Counter(), this_round.seeds(16, 120)
    for seed in seeds:
        dice = random.Random(f"{len(seeds)} {seed}")
        rules = mixed(dice) | {"copies": dice.choice((1, 2))}
        if rules.keys().isdisjoint({"emptyPool", "timeoutTiles", "playAfterDraw"}):
            rules["timeoutClearsTable"] = dice.random() < 0.5
        rules["rackSize"] = 7 * rules["copies"]
        check_record(*play_game(rules, f"mixed {seed}", seen, 0.002 if seed % 4 else 0.03))
    assert {"play", "draw", "pass", "timeout", "resign", "illegal"} <= set(seen)
