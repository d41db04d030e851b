"""Every hint, repair and event of random games is rebuilt from its origins."""

import random
from collections import Counter

import pytest

from rummikub.engine.service.servicer import handle
from rummikub.v1.games_pb2 import ReplayGameResponse
from testkit.records import record
from tests.games.calls import DRAW, RESIGN, after, call, play, stacked
from tests.games.player import choose
from tests.rules.house_rules import mixed

EDITIONS = {
    "standard": {},
    "pressman": {"preset": "pressman"},
    "four-jokers": {"preset": "xp", "jokers": 4, "oneHigh": True},
    "clearing": {"preset": "tournament", "timeoutClearsTable": True},
    "american": {"preset": "american"},
    "international": {"preset": "international"},
}


def rebuilt(position, move, table, changes, seen):
    """Follows the origins, each once. Gives the tiles that came from the rack with no index."""
    old = [meld["tiles"] for meld in position["table"]]
    take = next(iter(move.values())).get("take")
    sources = {(("rackIndex", i),): tile for i, tile in enumerate(position["rack"])}
    for m, tiles in enumerate(old):
        sources |= {(("oldMeldIndex", m), ("index", i)): tile for i, tile in enumerate(tiles)}
    if take:
        sources[("taken", True),] = position["topDiscard" if take == "DISCARD" else "trump"]
    secret = []
    for meld, change in zip(table, changes, strict=True):
        for tile, origin in zip(meld["tiles"], change["origins"], strict=True):
            if origin:
                assert sources.pop(tuple(origin.items())) == tile
            else:
                secret.append(tile)
            seen.update(origin.keys())
        if (was := change.get("oldMeldIndex")) is not None:
            stayed = sum(origin.get("oldMeldIndex") == was for origin in change["origins"])
            assert stayed == (Counter(old[was]) & Counter(meld["tiles"])).total()
    if "timeout" not in move:
        assert not [source for source in sources if source[0][0] == "oldMeldIndex"]
    return secret


def check_hint(position, answer, seen):
    move = answer["move"]
    if table := next(iter(move.values())).get("table"):
        assert rebuilt(position, move, table, answer["changes"], seen) == []
    else:
        assert answer["changes"] == []


def check_event(position, outcome, seen):
    event, game = outcome["event"], outcome["game"]
    extras = {"moveNumber": game["moveNumber"], "table": game["table"], "changes": event["changes"]}
    assert event == game["lastMove"] | extras
    origins = [origin for change in event["changes"] for origin in change["origins"]]
    assert not any("rackIndex" in origin for origin in origins)
    from_rack = rebuilt(position, event["move"], event["table"], event["changes"], seen)
    from_hand = Counter(from_rack + [event.get("taken")] * origins.count({"taken": True}))
    played = Counter(event["played"])
    assert from_hand <= played if "timeout" in event["move"] else from_hand == played


def jumbled(rng, rules, table):
    """The same melds as a careless app holds them: in any order, and some back to front."""
    melds = rng.sample(table, len(table))
    step = 1 if rules.get("ascendingRuns") else rng.choice([1, -1])
    return [meld | {"tiles": meld["tiles"][::step]} for meld in melds]


def follow_a_game(rules, seed, seen):
    rng = random.Random(seed)
    dealt = call("DealGame", rules=rules, playerCount=2, seed=seed)
    game, events = dealt["game"], []
    while "result" not in game:
        view = call("ViewGame", game=game, seat=game["currentSeat"])
        rules, position = view["rules"], view["position"]
        move = choose(rng, view)
        own = position | {"table": jumbled(rng, rules, position["table"])}
        check_hint(own, call("SuggestMove", rules=rules, position=own), seen)
        check_hint(own, call("RepairMove", rules=rules, position=own, move=move), seen)
        if table := move.get("play", {}).get("table"):
            stray = play(*table, [rng.choice(position["rack"])], take=move["play"].get("take"))
            check_hint(own, call("RepairMove", rules=rules, position=own, move=stray), seen)
            if rules.get("timeoutClearsTable") and rng.random() < 0.2:
                move = {"timeout": {"table": stray["play"]["table"]}}
        if table and isinstance(table[-1], dict) and "play" in move:
            move["play"]["table"] = jumbled(rng, rules, table)
        outcome = call("ApplyMove", game=game, move=move)
        assert ("event" in outcome) == outcome["legal"]
        if outcome["legal"]:
            check_event(position, outcome, seen)
            game = outcome["game"]
            events.append(outcome["event"])
    record = {"deal": dealt["deal"], "moves": [event["move"] for event in events]}
    assert call("ReplayGame", **record, events=True)["events"] == events
    assert call("ReplayGame", **record)["events"] == []


@pytest.mark.parametrize("name", EDITIONS)
def test_random_games(name, this_round):
    seen = Counter()
    for number in this_round.seeds(8, 24):
        follow_a_game(EDITIONS[name], f"{name} {number}", seen)
    assert seen["oldMeldIndex"] > 1000 and seen["rackIndex"] > 100
    assert bool(seen["taken"]) == (name in ("american", "international"))


def test_random_games_under_house_rules():
    rng = random.Random(12)
    for number in range(10):
        follow_a_game(mixed(rng), f"house {number}", Counter())


def origins(table, rack, move, rules=None, **more):
    """Of a legal play, a meld to a line: 1.2 is the table's, r2 the rack's, t the tile taken."""
    position = {"table": table, "rack": rack, "opened": True, **more}
    repair = call("RepairMove", rules=rules, position=position, move=move)
    assert repair["violations"] == []
    return [" ".join(map(short, change["origins"])) for change in repair["changes"]]


def short(origin):
    if "index" in origin:
        return f"{origin['oldMeldIndex']}.{origin['index']}"
    return f"r{origin['rackIndex']}" if "rackIndex" in origin else "t"


@pytest.mark.parametrize(
    ("table", "rack", "laid", "expected"),
    [
        # The twin from the rack joins the new meld, however the melds are ordered.
        (["R4 R5 R6"], "K4 B4 R4", ["K4 B4 R4", "R4 R5 R6"], ["r0 r1 r2", "0.0 0.1 0.2"]),
        # The half of a run that splits off stays together.
        (
            ["R1 R2 R3 R4 R5 R6 R7"],
            "K5 B5 R5",
            ["K5 B5 R5", "R1 R2 R3 R4", "R5 R6 R7"],
            ["r0 r1 r2", "0.0 0.1 0.2 0.3", "0.4 0.5 0.6"],
        ),
        # A joker keeps its place in its run.
        (["R5 R6 J"], "J", ["J R5 R6 J"], ["r0 0.0 0.1 0.2"]),
        (
            ["J R5 R6 J"],
            "R4 K1 K2",
            ["R4 R5 R6 J", "K1 K2 J"],
            ["r0 0.1 0.2 0.3", "r1 r2 0.0"],
        ),
        # A freed joker goes to the new meld, and the rack's to the old one.
        (
            ["R4 R5 J", "B1 B2 B3"],
            "R6 J K1 K2",
            ["R4 R5 R6", "B1 B2 B3 J", "K1 K2 J"],
            ["0.0 0.1 r0", "1.0 1.1 1.2 r1", "r2 r3 0.2"],
        ),
        # Indexes are into the melds as they were sent.
        (["R6 R4 R5"], "K1 R7", ["R7 R6 R5 R4"], ["r1 0.0 0.2 0.1"]),
        (
            ["R4 R5 R6", "R4 R5 R6"],
            "R7",
            ["R4 R5 R6", "R4 R5 R6 R7"],
            ["0.0 0.1 0.2", "1.0 1.1 1.2 r0"],
        ),
    ],
)
def test_the_tile_that_need_not_move_stays(table, rack, laid, expected):
    assert origins(table, rack, play(*laid)) == expected


def test_the_ones_at_both_ends_of_a_run_are_told_apart():
    run = [f"R{number}" for number in (*range(1, 14), 1)]
    found = origins([run], "K1 K2 K3", play(run[:3], run[3:], "K1 K2 K3"), {"oneHigh": True})
    assert (found[0], found[1][-9:]) == ("0.0 0.1 0.2", "0.12 0.13")


def test_the_tile_taken_is_laid_before_its_twin_in_the_rack():
    move = play("R4 R5 R6 R7", take="DISCARD", discard="K1")
    found = origins(["R4 R5 R6"], "R7 K1 K9", move, {"preset": "american"}, topDiscard="R7")
    assert found == ["0.0 0.1 0.2 t"]


def test_an_event_is_the_same_wherever_the_tiles_lay_in_the_rack():
    racks = "R10 R11 R12 K1 R10", "K5 R12 R11 B2 R10"
    games = [stacked({}, rack, "B1 B3 B5 B7 B9") for rack in racks]
    one, other = (call("ApplyMove", game=game, move=play("R12 R10 R11")) for game in games)
    assert one["event"] == other["event"]
    assert one["event"]["table"] == [{"tiles": ["R10", "R11", "R12"], "kind": "RUN"}]
    assert one["event"]["changes"] == [{"status": "NEW", "origins": [{}, {}, {}]}]


def test_a_tile_cleared_by_a_timeout_does_not_pass_for_its_twin():
    game = stacked({"timeoutClearsTable": True}, "R10 R11 R12 K1", "K10 B10 R10 K2")
    game = after(game, play("R10 R11 R12"))
    move = {"timeout": {"table": ["K10 B10 R10", "R10 R11", "R12"]}}
    event = call("ApplyMove", game=game, move=move)["event"]
    assert event["changes"] == [{"status": "NEW", "origins": [{}, {}, {}]}]


def test_a_replay_gives_the_events_before_its_first_illegal_move():
    deal = call("DealGame", playerCount=3, seed="s", firstSeat=1)["deal"]
    replay = call("ReplayGame", deal=deal, moves=[DRAW, RESIGN, play(), DRAW], events=True)
    assert [(event["moveNumber"], event["seat"]) for event in replay["events"]] == [(1, 1), (2, 2)]
    assert (replay["legal"], replay["moveIndex"]) == (False, 2)


def test_a_long_replay_gives_its_events():
    request = record(300)
    request.events = True
    replay = ReplayGameResponse.FromString(handle("ReplayGame", request.SerializeToString()))
    assert [event.move_number for event in replay.events] == list(range(1, 301))
    assert replay.events[-1].table == replay.game.table
