"""Positions that a plainer search takes minutes over. The work is counted, and never timed."""

from collections import Counter

import pytest

from rummikub.engine import kernel
from rummikub.engine.contract.enums import Goal, JokerMelds, JokerReuse, OpeningTurn
from rummikub.engine.hints.suggestions import suggest
from rummikub.engine.kernel.packing import GROUP, RUN
from rummikub.engine.rules.jokers import freeing
from rummikub.engine.rules.plays.solving import ONE_EACH
from rummikub.engine.rules.values.tiles import bag_of, notation
from rummikub.engine.rules.variants import judge
from tests.rules.notation import edition, play, position, tile, tiles


@pytest.fixture
def calls(monkeypatch):
    counted = Counter()

    def count(module, name, as_what):
        real = getattr(module, name)

        def counting(*args, **kwargs):
            counted[as_what] += 1
            return real(*args, **kwargs)

        monkeypatch.setattr(module, name, counting)

    count(kernel, "solve", "kernel")
    count(kernel, "confine_jokers", "kernel")
    count(freeing, "allowed_readings", "joker rules")
    return counted


@pytest.mark.parametrize(
    ("preset", "goal", "table", "rack", "left", "most_calls"),
    [
        pytest.param(
            "pressman",
            Goal.MOST_POINTS,
            "O9 O10 O11 O12, B6 O6 R6, B9 B10 J B12 B13, O7 O8 O9, B7 B8 B9, R8 J R10, B11 J B13,"
            "B2 O2 R2, B3 R3 J, K3 O3 R3, K4 O4 R4, K13 O13 R13",
            "K3 K8 K13 B1 B3 B4 B11 B12 O1 O2 O5 O7 O9 R2 R3 R4 R5 R7 R9 R9",
            "K13",
            2000,
            id="three freed jokers, two of which could lie almost anywhere",
        ),
        pytest.param(
            "tournament",
            Goal.MOST_POINTS,
            "K5 B5 O5, R8 R9 R10, B4 B5 B6 J B8, B8 B9 B10 B11 B12, R1 R2 R3, K1 O1 R1, B6 O6 R6,"
            "K1 K2 K3, O10 R10 J, K8 K9 K10 K11 K12, O3 O4 O5, R4 R5 R6, K2 B2 J, K11 B11 O11,"
            "K13 B13 O13",
            "K5 K7 K7 K8 K9 K13 B1 B3 B4 B12 B12 O1 O3 O10 O11 O12 O13 R10",
            "B4 B12 B12",
            700,
            id="jokers freed from groups, as either colour",
        ),
        pytest.param(
            "pressman",
            Goal.MOST_TILES,
            "K1 O1 J, K7 B7 O7, K12 B12 O12 J, B10 B11 B12 B13, K3 B3 O3 R3, B5 O5 R5, K7 K8 K9,"
            "B1 B2 B3, R1 R2 R3 R4, K10 B10 O10, K8 B8 O8 J, O1 O2 O3 O4 O5, B1 O1 R1, K6 O6 R6,"
            "K11 B11 R11",
            "K3 K13 B1 B4 B4 B8 O2 O4 O7 O9 O10 O11 R5 R7 R8 R9 R12 R13",
            "",
            1000,
            id="a win for which many melds must be broken",
        ),
        pytest.param(
            "pressman",
            Goal.MOST_POINTS,
            "K1 K2 K3, O10 O11 O12 O13, K10 K11 K12, K2 B2 R2, K10 J K12, R6 R7 R8, K5 K6 K7,"
            "R8 R9 R10 R11 R12, B1 B2 B3 J, O4 O5 O6, K13 B13 O13, B7 J B9, K5 O5 J",
            "K1 K8 K8 K10 K11 B2 B4 B4 B5 B5 B8 B10 B13 O2 O2 O3 O3 O4 O5 O6 O7 O8 O9 O9 O10 O12 "
            "R1 R4 R5 R7 R9 R10",
            "B13",
            1000,
            id="a tile that needs more jokers in its run than the rack can serve",
        ),
        pytest.param(
            "pressman",
            Goal.MOST_POINTS,
            "K1 K2 K3, O10 O11 O12, K10 K11 K12, K2 B2 R2, K10 J K12, R6 R7 R8, K5 K6 K7,"
            "R8 R9 R10 R11, B1 B2 B3 J, O4 O5 O6, K13 B13 O13, B7 J B9, K5 O5 J",
            "K1 K8 K10 K11 B4 B5 B5 B8 B10 B13 O2 O2 O5 O6 O7 O9 O9 O12 R1 R4 R5 R7 R9 R10",
            "B13",
            1000,
            id="a best play among the last ways to free the jokers",
        ),
    ],
)
def test_a_hint_takes_few_questions(calls, preset, goal, table, rack, left, most_calls):
    rules = edition(preset, copies=3, jokers=4)
    asked = position(rules, table, rack)
    hint = suggest(rules, asked, goal)
    assert hint.optimal and calls["kernel"] <= most_calls
    assert notation(judge(rules, asked, hint.move).position.rack) == left


@pytest.mark.parametrize("freeing_by", [JokerMelds.FREE, JokerMelds.KEEP_MEANING])
@pytest.mark.parametrize("reuse", [JokerReuse.TWO_RACK_TILES, JokerReuse.RACK_TILES_FIRST])
def test_an_opening_of_low_tiles_takes_few_questions(calls, freeing_by, reuse):
    """The tiles come to 48 as they lie. To open, jokers must have been a 12 and a 13."""
    options = {"joker_melds": freeing_by, "joker_reuse": reuse, "opening_points": 60}
    rules = edition(jokers=4, one_high=True, opening_turn=OpeningTurn.THEN_TABLE, **options)
    after = "R1 J R3, J O2 O3, O1 J O3, B1 J B3, K1 K2 K3, K1 B1 R1, K2 B2 R2, K3 B3 R3"
    verdict = play(rules, "", after.replace(",", ""), after, opened=False)
    assert verdict.opening_value >= rules.opening_points
    assert verdict.legal == (freeing_by == JokerMelds.FREE)
    assert calls["joker rules"] <= 300


@pytest.mark.parametrize(
    ("roles", "score", "taken"),
    [
        ([(RUN, tile("R6")), (GROUP, 9)], 2, [(RUN, tile("R6"))]),
        ([(RUN, tile("R3"))], 2, [(RUN, tile("R3"))]),
        ([(GROUP, 6), (RUN, tile("R9"))], -1, []),
    ],
)
def test_a_confined_joker_takes_only_its_roles(roles, score, taken):
    found = kernel.confine_jokers(
        bag_of(tiles("J")),
        bag_of(tiles("R4 R5 K9")),
        jokers=1,
        roles=roles,
        weights=ONE_EACH,
        one_high=False,
        deadline=float("inf"),
    )
    assert found == (score, True, taken)
