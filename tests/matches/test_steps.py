"""What each step of a match does, and what it refuses."""

import json

import pytest

from rummikub.engine.rules.values.editions import PRESETS
from tests.games.calls import DRAW, RESIGN, TIMEOUT, call, codes, play, refused
from tests.matches.calls import PERSON, advance, move, on_turn, opened, start, to_the_end


def made(outcome):
    return [(event["seat"], *event["move"]) for event in outcome["updates"][0]["events"]]


def test_an_illegal_move_is_answered_with_nothing_but_its_violations():
    answer = move(start(PERSON, PERSON), {"pass": {}}, language="de")
    assert answer == {"legal": False, "violations": answer["violations"], "updates": []}
    assert codes(answer) == ["PASS_NOT_ALLOWED"] and "darf" in answer["violations"][0]["message"]


def test_what_is_not_a_players_to_do():
    begun = start(PERSON, PERSON, "EASY")
    seat = on_turn(begun)
    with refused("INVALID_VALUE", "play.move.timeout", "timer"):
        move(begun, TIMEOUT)
    with refused("INVALID_VALUE", "play.seat", "bot"):
        advance(begun, play={"seat": 2, "move": RESIGN})
    with refused("INVALID_VALUE", "play.move.resign.seat", "cannot resign for another"):
        move(begun, {"resign": {"seat": 1 - seat}})
    with refused("MISSING_FIELD", "play.seat"):
        advance(begun, play={"move": DRAW})


def test_a_move_of_one_game_is_stale_in_the_next_and_in_another_match():
    begun = start(PERSON, PERSON)
    second = advance(move(begun, RESIGN), nextGame={})
    assert second["updates"][0]["view"]["moveNumber"] == 0
    [fault] = move(second, DRAW, turn=begun["updates"][0]["turn"])["violations"]
    assert (fault["cause"], fault["actual"], fault["required"]) == ("OTHER_GAME", 1, 2)
    assert fault["message"] == "the move was chosen in game 1, and this is game 2"
    for other in (start(PERSON, PERSON, seed=None), start(PERSON, PERSON, games=3)):
        [fault] = move(other, DRAW, turn=begun["updates"][0]["turn"])["violations"]
        assert (fault["code"], fault["cause"]) == ("STALE_MOVE", "OTHER_MATCH")


def test_a_resignation_out_of_turn_replays_to_the_same_winner():
    begun = start(PERSON, PERSON)
    seat = on_turn(begun)
    [update, _] = advance(begun, play={"seat": 1 - seat, "move": RESIGN})["updates"]
    assert update["view"]["result"]["winners"] == update["score"]["winners"] == [seat]
    assert call("ReplayGame", **update["record"])["game"]["result"]["winners"] == [seat]
    assert call("ReviewGame", **update["record"])["legal"]


def test_the_bots_end_a_game_that_the_person_has_left_and_the_person_plays_the_next():
    ended = move(start(PERSON, "BEST", "EASY"), RESIGN)
    assert "record" in ended["updates"][0] and {seat for seat, _ in made(ended)[1:]} == {1, 2}
    assert on_turn(advance(ended, nextGame={})) == 0


def test_a_timeout_gives_the_penalty_of_the_rules():
    begun = start(PERSON, PERSON, rules={"timeoutTiles": 2})
    seat, after = on_turn(begun), advance(begun, timeout={})
    assert made(after) == [(seat, "timeout")]
    assert [len(after["updates"][each]["drawnTiles"]) for each in (seat, 1 - seat)] == [2, 0]


def test_a_timeout_may_clear_the_table_as_it_was_left():
    begun = start(PERSON, PERSON, rules={"timeoutClearsTable": True})
    seat = on_turn(begun)
    table = [begun["updates"][seat]["view"]["position"]["rack"][:2]]
    view = advance(begun, timeout={"table": table})["updates"][seat]["view"]
    assert len(view["position"]["rack"]) == 14 - 2 + 6
    with refused("INVALID_VALUE", "timeout.table", "standIn"):
        advance(begun, timeout={"table": table, "standIn": "EASY"})
    with refused("WRONG_GAME", "timeout.table"):
        advance(start(PERSON, PERSON, rules={"preset": "american"}), timeout={"table": table})


@pytest.mark.parametrize("rules", [{"preset": "american"}, {"playAfterDraw": True}])
def test_a_stand_in_plays_one_whole_turn(rules):
    begun = start(PERSON, PERSON, rules=rules | {"openingPoints": 60})
    seat, after = on_turn(begun), advance(begun, timeout={"standIn": "MEDIUM"})
    assert [each for each, _ in made(after)] == [seat, seat] and on_turn(after) == 1 - seat
    assert len(after["updates"][seat]["drawnTiles"]) == 1
    rest = advance(move(begun, DRAW), timeout={"standIn": "MEDIUM"})
    assert rest["match"] == after["match"]


def test_each_step_has_its_moment():
    begun = start(PERSON, PERSON)
    with refused("INVALID_VALUE", "nextGame", "end of game 1"):
        advance(begun, nextGame={})
    between = move(begun, RESIGN)
    assert not between["updates"][0]["over"]
    with refused("GAME_OVER", "match", "send nextGame"):
        move(between, DRAW)
    over = move(advance(between, nextGame={}), RESIGN)
    assert over["updates"][0]["over"]
    with refused("GAME_OVER", "match", "last game"):
        advance(over, nextGame={})


def test_before_a_game_has_ended_all_are_level():
    score = start(PERSON, PERSON)["updates"][0]["score"]
    assert (score["totals"], score["gamesWon"], score["settlement"]) == ([0, 0], [0, 0], [])
    assert [standing["rank"] for standing in score["standings"]] == [1, 1]


def test_a_match_is_won_under_its_own_rules():
    def winners(scoring, seed):
        outcome = start("BEST", "BEST", rules={"matchScoring": scoring}, games=3, seed=seed)
        score = advance(advance(outcome, nextGame={}), nextGame={})["updates"][0]["score"]
        return score["winners"], score["gamesWon"], score["totals"]

    for seed in map(str, range(40)):
        by_wins, won, totals = winners("WINS_THEN_POINTS", seed)
        assert won[by_wins[0]] == max(won)
        if totals[by_wins[0]] < 0:
            assert winners("POINTS", seed)[0] == [1 - by_wins[0]]
            return
    pytest.fail("no match was won on games and lost on points")


def test_with_no_seed_no_two_matches_are_alike():
    one, other = (start(PERSON, PERSON, seed=None)["updates"][0] for _ in range(2))
    assert one["commitment"] != other["commitment"] and one["turn"] != other["turn"]


def test_a_record_gives_no_later_game_away():
    ended = move(start(PERSON, PERSON, seed="a secret"), RESIGN)
    assert "a secret" not in json.dumps(ended["updates"])
    shown = ended["updates"][0]["record"]["deal"]["seed"]
    guessed = move(start(PERSON, PERSON, seed=shown), RESIGN)
    racks = [
        json.dumps(outcome["updates"][0]["view"]["position"]["rack"])
        for first in (ended, guessed)
        for outcome in (first, advance(first, nextGame={}))
    ]
    assert len(set(racks)) == 4


def test_a_match_holds_nothing_of_the_moves_of_finished_games():
    outcome, sizes = start(PERSON, PERSON, games=6), []
    for _ in range(5):
        outcome = advance(to_the_end(outcome), nextGame={})
        sizes.append(opened(outcome["match"]).ByteSize())
    assert max(sizes) - min(sizes) <= 20 and max(sizes) < 500  # a total below 0 takes 10 bytes


@pytest.mark.parametrize("preset", ["classic", "american", "international"])
def test_bots_with_no_time_to_think_still_finish_a_game(preset):
    seats = ("EXPERT", "HARD", "BEST", "MEDIUM")[: PRESETS[preset].max_players]
    [update, *_] = start(*seats, rules={"preset": preset}, timeLimitMs=1)["updates"]
    assert call("ReplayGame", **update["record"])["game"]["result"] == update["view"]["result"]


def test_a_game_of_the_single_calls_goes_on_as_a_match():
    dealt = call("DealGame", playerCount=2, seed="old", firstSeat=0, rules={"preset": "xp"})
    record = {"deal": dealt["deal"], "moves": [DRAW, DRAW, TIMEOUT]}
    resumed = start(PERSON, "BEST", record=record)
    assert [event["moveNumber"] for event in resumed["updates"][0]["events"]] == [4]
    assert resumed["updates"][0]["commitment"] == dealt["commitment"]
    ended = to_the_end(resumed)
    whole = ended["updates"][0]["record"]
    assert whole["deal"] == dealt["deal"] and call("ReplayGame", **whole)["legal"]
    assert [next(iter(each)) for each in whole["moves"][:3]] == ["draw", "draw", "timeout"]
    assert made(advance(ended, nextGame={}))[0][0] == 1
    assert start(PERSON, "BEST", record=whole)["updates"][0]["record"] == whole


DEAL = {"playerCount": 2, "seed": "a"}


@pytest.mark.parametrize(
    ("code", "field", "fields"),
    [
        ("MISSING_FIELD", "seats", {"seats": []}),
        ("OUT_OF_RANGE", "seats", {"seats": [{}]}),
        ("OUT_OF_RANGE", "seats", {"seats": [{}] * 5}),
        ("INVALID_VALUE", "seats[1].bot", {"seats": [{}, {"bot": "HARDER"}]}),
        ("IMPOSSIBLE_GAME", "seats", {"seats": [{}] * 4, "rules": {"copies": 1}}),
        ("OUT_OF_RANGE", "games", {"games": 0}),
        ("OUT_OF_RANGE", "games", {"games": 1001}),
        ("INVALID_VALUE", "seed", {"seed": ""}),
        ("OUT_OF_RANGE", "timeLimitMs", {"timeLimitMs": 0}),
        ("MISSING_FIELD", "record.deal", {"record": {}}),
        ("MISSING_FIELD", "record.deal.seed", {"record": {"deal": {"playerCount": 2}}}),
        ("INVALID_VALUE", "rules", {"record": {"deal": DEAL}, "rules": {"preset": "xp"}}),
        ("INVALID_VALUE", "seats", {"record": {"deal": DEAL}, "seats": [{}] * 3}),
        ("IMPOSSIBLE_GAME", "record.moves[1]", {"record": {"deal": DEAL, "moves": [DRAW, play()]}}),
    ],
)
def test_a_start_that_cannot_be(code, field, fields):
    with refused(code, field):
        call("StartMatch", **{"seats": [{}, {}]} | fields)


@pytest.mark.parametrize(
    ("code", "field", "fields"),
    [
        ("MISSING_FIELD", "play", {}),
        ("MISSING_FIELD", "turn", {"turn": None, "timeout": {}}),
        ("INVALID_VALUE", "turn", {"turn": "3", "timeout": {}}),
        ("MISSING_FIELD", "match", {"match": None, "timeout": {}}),
        ("MISSING_FIELD", "play.move", {"play": {"seat": 0}}),
        ("OUT_OF_RANGE", "play.seat", {"play": {"seat": 2, "move": DRAW}}),
        ("OUT_OF_RANGE", "play.seat", {"play": {"seat": -1, "move": DRAW}}),
        ("DUPLICATE_FIELD", None, {"timeout": {}, "nextGame": {}}),
    ],
)
def test_a_step_that_cannot_be_read(code, field, fields):
    with refused(code, field):
        advance(start(PERSON, PERSON), **fields)
