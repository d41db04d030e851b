"""`alternatives`, `keep` and `use` as a caller sees them."""

import asyncio
import itertools

import pytest

from rummikub import (
    AsyncClient,
    Client,
    Declare,
    Draw,
    InvalidRequestError,
    Level,
    Pass,
    Play,
    Position,
    Rules,
    Suggestion,
    Take,
    lay_out,
)
from rummikub.engine.bots import choices
from rummikub.engine.contract.enums import MoveReason
from rummikub.engine.hints import alternatives, suggestions
from rummikub.engine.rules.values import moves

client = Client()
RUN = Position(table=["R4 R5 R6"], rack="R3 R7 R8 K1", opened=True)
DEEP = Position(table=["R4 R5 R6", "K9 B9 O9"], rack="R2 R3 R7 R8 R9 K7 B7 K8 J J", opened=True)
CLOSED_HAND = "K1 K2 K3 K4 K5 K6 K7 B1 B2 B3 B4 B5 B6 B7 O13"


def hint(position, rules=None, **asked):
    suggestion = client.suggest_move(position, rules=rules, **asked)
    for each in (suggestion, *suggestion.alternatives):
        verdict = client.validate_move(position, each.move, rules=rules)
        assert (verdict.legal, verdict.played) == (True, each.played)
    return suggestion


def listed(suggestion):
    return [str(each.played) for each in (suggestion, *suggestion.alternatives)]


def test_a_short_list_has_every_play():
    found = hint(RUN, alternatives=50, goal="most_points")
    assert listed(found) == ["R3 R7 R8", "R7 R8", "R3 R7", "R7", "R3"]
    assert found.optimal and found.alternatives_proved
    assert lay_out(found.alternatives[-1], [["R4", "R5", "R6"]], RUN.rack).played == ["R3"]
    assert Suggestion.from_json(found.to_json()) == found


def test_none_are_listed_unless_asked_for():
    assert hint(RUN) == hint(RUN, alternatives=0, keep=[], use="")
    assert (hint(RUN).alternatives, hint(RUN).alternatives_proved) == ((), None)


@pytest.mark.parametrize("preset", ["standard", "sabra-1978"])
def test_a_longer_list_starts_with_the_shorter(preset):
    few, many = (hint(DEEP, preset, alternatives=count) for count in (7, 50))
    assert (few.move, few.alternatives) == (hint(DEEP, preset).move, many.alternatives[:7])
    assert len(set(listed(many))) == 51


def test_a_list_that_is_cut_short_says_so(monkeypatch):
    position = Position(rack="K9 K10 K11 K12 B12 O12 R12 B11 O11 J", opened=False)
    whole = hint(position, alternatives=50)
    monkeypatch.setattr(alternatives, "seconds_left", itertools.count(10, -1).__next__)
    found = hint(position, alternatives=50)
    assert (found.optimal, found.alternatives_proved) == (False, False)
    sizes = [len(each.played) for each in found.alternatives]
    assert sizes == sorted(sizes, reverse=True)
    proved = tuple(each for each in found.alternatives if each.optimal)
    assert 0 < len(proved) < len(sizes) < len(whole.alternatives)
    assert proved == whole.alternatives[: len(proved)]


def test_beside_a_weaker_hint_the_best_play_is_an_alternative():
    position = Position(table=["R4 R5 R6 R7"], rack="K7 B7 R3", opened=True)
    found = hint(position, level="easy", alternatives=5)
    assert listed(found) == ["R3", "K7 B7 R3", "K7 B7"]
    assert (found.optimal, found.alternatives_proved) == (False, True)


def test_a_tile_named_once_is_one_copy():
    position = Position(table=["R4 R5 R6", "K7 B7 O7"], rack="R7 R7", opened=True)
    assert listed(hint(position, keep="R7", alternatives=5)) == ["R7"]
    assert listed(hint(position, use="R7", alternatives=5)) == ["R7 R7", "R7"]
    assert listed(hint(position, use="R7 R7", alternatives=5)) == ["R7 R7"]
    assert listed(hint(position, keep="R7", use="R7", alternatives=5)) == ["R7"]


@pytest.mark.parametrize("level", Level)
def test_with_no_such_play_it_draws_or_passes(level):
    assert hint(RUN, use="K1", level=level).move == Draw()
    assert hint(RUN, keep="R7", use="R8", level=level).move == Draw()
    assert hint(RUN.replace(pool_size=0), keep=RUN.rack, level=level).move == Pass()


def test_a_joker_that_may_not_open_cannot_be_used():
    position, rules = Position(rack="K11 K12 K13 J", opened=False), Rules(opening_jokers="FORBID")
    found = hint(position, rules, use="J", alternatives=5)
    assert (found.move, found.alternatives, found.optimal) == (Draw(), (), True)


def test_a_weak_level_stays_weak_unless_only_a_better_play_has_the_tiles():
    position = Position(table=["R4 R5 R6 R7"], rack="K7 B7 R3 R2", opened=True)
    assert listed(hint(position, level="easy", keep="R2")) == ["R3"]
    assert listed(hint(position, level="easy", keep="R2", use="K7")) == ["K7 B7 R3"]


def test_an_experts_move_stands_if_it_meets_the_demands(monkeypatch):
    holding = suggestions.Suggestion(moves.Draw(), (), False, [], False, MoveReason.HOLDS_BACK)
    monkeypatch.setattr(choices, "choose_move", lambda *_: holding)
    kept = hint(RUN, level="expert", keep="R8", alternatives=1)
    assert (listed(kept), kept.reason) == (["", "R3 R7"], "HOLDS_BACK")
    used = hint(RUN, level="expert", use="R3")
    assert (listed(used), used.reason, used.optimal) == (["R3 R7 R8"], None, True)


@pytest.mark.parametrize("preset", ["american", "international"])
def test_a_kept_tile_is_not_discarded_and_a_discard_is_not_used(preset):
    position = Position(table=["R4 R5 R6"], rack="R3 R7 K13", opened=True, drawn=True)
    assert hint(position, preset).goes_out
    kept = hint(position, preset, keep="K13")
    assert (len(kept.played), kept.move.discard in ("R3", "R7"), kept.goes_out) == (1, True, False)
    assert hint(position, preset, keep="K13", use="R3").move.discard == "R7"
    unusable = hint(position, preset, use="K13")
    assert (unusable.played, unusable.goes_out) == ((), False)


def test_the_discard_is_taken_so_that_a_tile_can_be_used():
    position = Position(table=["R4 R5 R6"], rack="R7 K1 B5", opened=True, top_discard="O12")
    assert hint(position, "american").move == hint(position, "american", use="K1").move == Draw()
    used = hint(position, "american", use="R7")
    assert (used.played, used.move.take) == (("R7",), Take.DISCARD)


def test_a_declared_hand_is_kept_and_not_used():
    position = Position(rack=CLOSED_HAND, opened=False, drawn=True)
    assert hint(position, "international", keep="K1").move == Declare(discard="O13")
    assert not hint(position, "international", keep="O13").goes_out
    laid = hint(position, "international", use="K1")
    assert (type(laid.move), len(laid.played), laid.goes_out) == (Play, 14, True)


@pytest.mark.parametrize(
    ("asked", "code", "field", "said"),
    [
        ({"keep": "R3 B9"}, "INVALID_VALUE", "keep[1]", "B9, which is not on the rack"),
        ({"use": "R4"}, "INVALID_VALUE", "use[0]", "R4, which is not on the rack"),
        ({"use": "R3 R3"}, "INVALID_VALUE", "use[1]", "use names it 2 times, and the rack has 1"),
        ({"keep": "R3", "use": "R3"}, "INVALID_VALUE", "use[0]", "keep and use name it 2 times"),
        ({"keep": "G3"}, "UNKNOWN_TILE", "keep[0]", "G3"),
        ({"use": ["R3"] * 257}, "LIMIT_EXCEEDED", "use", "256"),
        ({"alternatives": 51}, "OUT_OF_RANGE", "alternatives", "from 0 to 50"),
        ({"alternatives": -1}, "OUT_OF_RANGE", "alternatives", "from 0 to 50"),
        ({"alternatives": 1, "rules": "american"}, "WRONG_GAME", "alternatives", "Sabra"),
    ],
)
def test_errors(asked, code, field, said):
    with pytest.raises(InvalidRequestError, match=said) as caught:
        client.suggest_move(RUN, **asked)
    assert (caught.value.code, caught.value.field) == (code, field)


def test_one_who_has_drawn_cannot_keep_every_tile():
    assert hint(RUN, "american", keep=RUN.rack, alternatives=0).move == Draw()
    with pytest.raises(InvalidRequestError, match="must be discarded") as caught:
        hint(RUN.replace(drawn=True), "american", keep=RUN.rack)
    assert caught.value.field == "keep"


def test_a_view_takes_them_too():
    game = client.deal_game(2, seed="a", rules=Rules(opening_points=3, rack_size=30)).game
    view = client.view_game(game, seat=game.current_seat)
    asked = {"alternatives": 3, "keep": view.position.rack[:2]}
    assert client.suggest_move(view, **asked) == hint(view.position, view.rules, **asked)
    with pytest.raises(InvalidRequestError) as caught:
        client.suggest_move(view, use="J J J")
    assert caught.value.field.startswith("use[")


@pytest.mark.parametrize("transport", ["url", "grpc_url"])
def test_a_server_gives_the_same(server, transport):
    asked = {"alternatives": 50, "keep": "J", "use": "R7"}

    async def ask():
        async with AsyncClient(getattr(server, transport)) as remote:
            return await remote.suggest_move(DEEP, **asked)

    assert asyncio.run(ask()) == hint(DEEP, **asked)
