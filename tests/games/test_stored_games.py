"""Stored games: what every release must open, and what none may accept.

The files in recorded/ are never rewritten. A new format adds new ones.
"""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from rummikub import Client
from rummikub.engine.rules.values import editions
from rummikub.engine.service.messages import reading
from rummikub.v1.games_pb2 import Game, ReplayGameRequest
from rummikub.wire import codec
from tests.games.calls import DRAW, PASS, RESIGN, TIMEOUT, after, call, play, refused, stacked

RECORDED = Path(__file__).with_name("recorded")
SDK_NAMES = {"playerCount": "player_count", "firstSeat": "first_seat"}
NAMES = ("standard", "clearing", "sabra-1978", "american", "twin", "last-round", "house")
NAMES += ("classic", "shedding")  # "shedding" has two options that no new deal may have together


def load(name, form):
    record = json.loads((RECORDED / f"{name}.json").read_text(encoding="utf-8"))
    if form == "protobuf":

        def part(suffix, kind):
            return codec.decode(kind.DESCRIPTOR, (RECORDED / f"{name}.{suffix}.binpb").read_bytes())

        replay = part("replay", ReplayGameRequest)
        record |= {"deal": replay["deal"], "moves": replay["moves"], "midway": part("game", Game)}
    # A result has gained this since the first of these games were stored.
    if (scoring := record["deal"]["rules"]["matchScoring"]) != "POINTS":
        record["finished"]["result"]["matchScoring"] = scoring
    return record


@pytest.mark.parametrize("form", ["json", "protobuf"])
@pytest.mark.parametrize("name", NAMES)
def test_recorded_games_play_out_as_they_did(name, form):
    record = load(name, form)
    replayed = call("ReplayGame", deal=record["deal"], moves=record["moves"])
    assert (replayed["legal"], replayed["commitment"]) == (True, record["commitment"])
    assert replayed["game"] == record["finished"]
    resumed = after(record["midway"], *record["moves"][record["midway"]["moveNumber"] :])
    assert resumed == record["finished"]
    assert call("ViewGame", game=record["finished"])["result"] == resumed["result"]


@pytest.mark.parametrize("transport", [None, "url", "grpc_url"])
@pytest.mark.parametrize("name", NAMES)
def test_recorded_games_through_every_transport(server, name, transport):
    record = load(name, "json")
    with Client(getattr(server, transport)) if transport else Client() as client:
        game = client.replay_game(record["deal"], []).game
        if name != "shedding":
            asked = {SDK_NAMES.get(key, key): value for key, value in record["deal"].items()}
            assert client.deal_game(**asked).game == game
        for move in record["moves"]:
            game = client.apply_move(game, move).game
        assert game.to_dict() == record["finished"]
        assert client.replay_game(record["deal"], record["moves"]).game == game
        result = client.view_game(game, 0).result
        assert client.score_match([result], rules=game.rules).totals == game.result.scores
        assert client.score_match([result]) == client.score_match([result], rules=game.rules)


def test_a_changed_preset_does_not_reach_a_game_or_its_record(monkeypatch):
    dealt = call("DealGame", rules={"preset": "standard"}, playerCount=2, seed="s")
    before = after(dealt["game"], TIMEOUT, RESIGN)
    changed = replace(editions.STANDARD, timeout_tiles=1, joker_penalty=1, copies=3)
    monkeypatch.setitem(editions.PRESETS, "standard", changed)
    monkeypatch.setattr(reading, "_cached_rules", reading._cached_rules.__wrapped__)
    assert (
        call("DealGame", rules={"preset": "standard"}, playerCount=2)["deal"]["rules"]["copies"]
        == 3
    )
    assert after(dealt["game"], TIMEOUT, RESIGN) == before
    assert call("ReplayGame", deal=dealt["deal"], moves=[TIMEOUT, RESIGN])["game"] == before


def edited(game, path, value):
    *parents, last = (int(step) if step.isdigit() else step for step in path.split("."))
    place = game
    for step in parents:
        place = place[step]
    place[last] = value(place[last]) if callable(value) else value
    return game


def sabra():
    return after(stacked({"preset": "standard"}, "R10 R11 R12 K1", "K2", "K3"), play("R10 R11 R12"))


def american():
    return after(stacked({"preset": "american"}, "K1", "K2", "K3"), TIMEOUT)


def last_round():
    rules = {"emptyPool": "LAST_ROUND", "playAfterDraw": True}
    return after(stacked(rules, "K1", "K2", pool_size=1), DRAW, PASS)


def has_drawn():
    return after(stacked({"playAfterDraw": True, "timeoutTiles": 0}, "K1", "K2", "K3"), DRAW)


def finished():
    return after(sabra(), RESIGN, RESIGN)


IMPOSSIBLE = "IMPOSSIBLE_GAME"


@pytest.mark.parametrize(
    ("start", "path", "value", "code", "field", "saying"),
    [
        (sabra, "formatVersion", 99, "UNSUPPORTED_FORMAT_VERSION", ".formatVersion", "newer"),
        (sabra, "formatVersion", None, "MISSING_FIELD", ".formatVersion", ""),
        (sabra, "formatVersion", 0, "OUT_OF_RANGE", ".formatVersion", ""),
        (sabra, "rules.jokerReuse", None, "MISSING_FIELD", ".rules.jokerReuse", "every option"),
        (sabra, "rules", None, "MISSING_FIELD", ".rules.game", ""),
        (sabra, "players.1.rack", ["J"], IMPOSSIBLE, "", "missing: K2; too many: J"),
        (sabra, "pool", [], IMPOSSIBLE, "", "and 88 more"),
        (sabra, "players", lambda seats: seats[:1], "OUT_OF_RANGE", ".players", ""),
        (sabra, "table.0.kind", "GROUP", IMPOSSIBLE, ".table[0]", ""),
        (sabra, "currentSeat", 3, "OUT_OF_RANGE", ".currentSeat", ""),
        (sabra, "currentSeat", None, "MISSING_FIELD", ".currentSeat", ""),
        (sabra, "moveNumber", -1, "OUT_OF_RANGE", ".moveNumber", ""),
        (sabra, "players.1.resigned", True, IMPOSSIBLE, ".currentSeat", "resigned"),
        (sabra, "idleTurns", 1, IMPOSSIBLE, ".idleTurns", "pool"),
        (sabra, "drawn", True, "WRONG_GAME", ".drawn", "Sabra"),
        (sabra, "players.0.discards", ["J"], "WRONG_GAME", ".players[0].discards", ""),
        (sabra, "players.0.heldTrumpTwin", True, IMPOSSIBLE, ".players[0].heldTrumpTwin", ""),
        (sabra, "shuffleKey", "abc", IMPOSSIBLE, ".shuffleKey", ""),
        (sabra, "lastMove.seat", 9, "OUT_OF_RANGE", ".lastMove.seat", ""),
        (sabra, "result", {}, "MISSING_FIELD", ".result.scores", ""),
        (sabra, "rules.drawTiles", 2, IMPOSSIBLE, ".formatVersion", "need 2"),
        (sabra, "rules.timeoutTiles", 0, IMPOSSIBLE, ".formatVersion", "need 2"),
        (sabra, "rules.preset", "classic", IMPOSSIBLE, ".formatVersion", "need 3"),
        (sabra, "finalSeat", 0, IMPOSSIBLE, ".finalSeat", "LAST_ROUND"),
        (last_round, "finalSeat", None, IMPOSSIBLE, ".finalSeat", "absent"),
        (last_round, "finalSeat", 2, "OUT_OF_RANGE", ".finalSeat", ""),
        (last_round, "rules.emptyPool", "STOP", IMPOSSIBLE, ".finalSeat", "LAST_ROUND"),
        (has_drawn, "idleTurns", 1, IMPOSSIBLE, ".idleTurns", "a draw"),
        (american, "discardSeat", 2, IMPOSSIBLE, ".discardSeat", "no discards"),
        (american, "discardSeat", -1, "OUT_OF_RANGE", ".discardSeat", ""),
        (american, "idleTurns", 20, IMPOSSIBLE, ".idleTurns", "blocked"),
        (finished, "result", None, IMPOSSIBLE, ".players", "fewer than two"),
        (finished, "result.scores.0", 999, "INVALID_VALUE", ".result.breakdown", ""),
        (finished, "result.winners", [3], "OUT_OF_RANGE", ".result.winners[0]", ""),
    ],
)
def test_impossible_games(start, path, value, code, field, saying):
    game = edited(start(), path, value)
    with refused(code, f"game{field}", saying):
        call("ViewGame", game=game)
    with refused(code, f"game{field}", saying):
        call("ApplyMove", game=game, move=DRAW)


def test_tiles_in_impossible_places():
    with refused(IMPOSSIBLE, "game.players[1].rack", "empty"):
        after(stacked({}, "K1", ""), DRAW)
    with refused(IMPOSSIBLE, "game.players[0].rack", "may have 2"):
        after(stacked({"preset": "american", "rackSize": 2}, "K1 K2 K3", "K4"), DRAW)
    with refused(IMPOSSIBLE, "game.pool", "blocked"):
        after(stacked({"preset": "american"}, "K1", "K4", pool_size=0), DRAW)
    with refused(IMPOSSIBLE, "game.pool", "ends the game"):
        after(stacked({"emptyPool": "STOP"}, "K1", "K4", pool_size=0), PASS)
    game = american()
    game["pool"].append(game.pop("trump"))
    with refused(IMPOSSIBLE, "game.trump"):
        after(game, DRAW)


def test_no_game_is_returned_that_could_not_be_opened():
    game = after(edited(sabra(), "moveNumber", 999_999), DRAW)
    assert call("ViewGame", game=game)["moveNumber"] == 1_000_000
    with refused("LIMIT_EXCEEDED", "game.moveNumber"):
        after(game, DRAW)


def test_what_apply_and_view_require():
    with refused("MISSING_FIELD", "game"):
        call("ViewGame")
    with refused("MISSING_FIELD", "move"):
        call("ApplyMove", game=sabra())
    with refused("OUT_OF_RANGE", "seat"):
        call("ViewGame", game=sabra(), seat=-1)
    with refused("OUT_OF_RANGE", "seat"):
        call("ApplyMove", game=sabra(), move=DRAW, seat=3)
