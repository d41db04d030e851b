"""Tables as apps send them: with empty rows, and with melds in any order and without a kind."""

import random

import pytest

from tests.games import player
from tests.games.calls import TIMEOUT, call, codes, play

EDITIONS = [
    {},
    {"preset": "sabra-1978"},
    {"openingTurn": "NEW_MELDS_AND_TABLE", "timeoutClearsTable": True},
    {"singleMeldOpening": True, "openingPoints": 20},
    {"preset": "american"},
    {"preset": "international", "openingPoints": 20},
]
LEVELS = ["BEST", "MEDIUM", "EASY", "HARD", "EXPERT"]


def turns(rules, dice):
    """Games in progress, each with the view of the seat on turn and a move, legal or not."""
    game = call("DealGame", rules=rules, playerCount=4, seed=str(dice.random()))["game"]
    while "result" not in game and game["moveNumber"] < 80:
        view = call("ViewGame", game=game, seat=game["currentSeat"])
        move = player.choose(dice, view)
        if "draw" not in move or dice.random() < 0.2:
            yield game, view, move
        game = call("ApplyMove", game=game, move=move)["game"]


def with_empty_rows(dice, holder):
    """The holder of a table with rows added, and the index that each of its melds then has."""
    table = list(holder.get("table", ()))
    if "table" not in holder:
        return holder, []
    for _ in range(dice.randint(1, 3)):
        table.insert(dice.randint(0, len(table)), [])
    return holder | {"table": table}, [index for index, row in enumerate(table) if row]


def without_them(answer, old, new, key=""):
    """An answer with its indexes and readings as if no empty row had been sent."""
    if isinstance(answer, dict):
        if key == "opening":  # its index is into its own melds
            return answer
        return {name: without_them(value, old, new, name) for name, value in answer.items()}
    if key == "readings":
        assert all("kind" not in each for at, each in enumerate(answer) if at not in new)
        return [each for at, each in enumerate(answer) if at in new]
    if isinstance(answer, list):
        return [without_them(each, old, new) for each in answer]
    return (
        {"oldMeldIndex": old, "meldIndex": new}[key].index(answer) if "eldIndex" in key else answer
    )


@pytest.mark.parametrize("rules", EDITIONS, ids=str)
def test_empty_rows_change_nothing_but_the_indexes(rules, this_round):
    for seed in this_round.seeds(1, 10):
        dice = random.Random(seed)
        for game, view, move in turns(rules, dice):
            position, old = with_empty_rows(dice, view["position"])
            [(action, body)] = move.items()
            body, new = with_empty_rows(dice, body) if body.get("table") else (body, [])
            tidy = {"view": view, "move": move}
            untidy = {"view": view | {"position": position}, "move": {action: body}}
            for method in ("ValidateMove", "RepairMove"):
                assert without_them(call(method, **untidy), old, new) == call(method, **tidy)

            how = {"level": dice.choice(LEVELS), "timeLimitMs": 10_000}
            hint = call("SuggestMove", view=untidy["view"], **how)
            assert without_them(hint, old, new) == call("SuggestMove", view=view, **how)

            applied = call(
                "ApplyMove", game=game | {"table": position["table"]}, move=untidy["move"]
            )
            expected = call("ApplyMove", game=game, move=move)
            if not expected["legal"]:  # the game then comes back as it was sent
                del applied["game"], expected["game"]
            assert without_them(applied, old, new) == expected


def test_a_table_of_empty_rows_alone_has_lost_its_tiles():
    position = {"table": [[], "K4 K5 K6"], "rack": "K7", "opened": True}
    verdict = call("ValidateMove", position=position, move=play([], []))
    assert codes(verdict) == ["TABLE_TILE_REMOVED", "NOTHING_PLAYED"]
    assert verdict["violations"][0]["oldMeldIndex"] == 1


def test_a_timeout_with_empty_rows_alone_is_a_plain_one():
    position = {"table": [[]], "rack": "K7", "opened": False}
    verdict = call("ValidateMove", position=position, move={"timeout": {"table": [[]]}})
    assert verdict == call("ValidateMove", position=position, move=TIMEOUT)
    assert (verdict["drawCount"], verdict["position"]["table"]) == (3, [])


@pytest.mark.parametrize("rules", EDITIONS, ids=str)
def test_every_meld_of_a_hint_is_in_order_and_has_its_kind(rules, this_round):
    seen = 0
    for seed in this_round.seeds(2, 10):
        dice = random.Random(seed)
        for _, view, _ in turns(rules, dice):
            table = [meld["tiles"] for meld in view["position"]["table"]]
            table = [tiles if "J" in tiles else tiles[1:] + tiles[:1] for tiles in table]
            view = view | {"position": view["position"] | {"table": table}}
            more = {"alternatives": 2} if view["rules"]["game"] == "SABRA" else {}
            hint = call("SuggestMove", view=view, level=dice.choice(LEVELS), **more)
            hopeless = play(*table, view["position"]["rack"])
            for each in (hint, *hint["alternatives"], call("RepairMove", view=view, move=hopeless)):
                if melds := each["move"].get("play", {}).get("table"):
                    laid = call("ValidateMove", view=view, move=each["move"])["position"]["table"]
                    assert melds == laid
                    seen += bool(table) and not view["position"]["opened"]
    assert seen
