"""`compare` finds the switch that makes a move legal."""

import random

import pytest

from rummikub.engine.hints.rule_changes import changes_that_allow
from rummikub.engine.rules.errors import RequestError
from rummikub.engine.rules.values.editions import OPTIONS, resolve
from rummikub.engine.rules.values.melds import read_meld
from rummikub.engine.rules.values.moves import Play
from rummikub.engine.rules.variants import judge
from rummikub.engine.rules.variants.positions import check_position
from tests.games.calls import DRAW, PASS, call, play, refused
from tests.rules.house_rules import OF_PLAYS, as_options, mixed
from tests.rules.notation import edition
from tests.rules.random_plays import random_play


def at(table, rack, opened=True, **more):
    return {"table": table.split(" | ") if table else [], "rack": rack, "opened": opened, **more}


@pytest.mark.parametrize(
    ("rules", "position", "move", "changes"),
    [
        ({}, at("", "K9 B9 O9", False), play("K9 B9 O9"), ["openingPoints=27"]),
        (
            None,
            at("R4 R5 R6", "R7 K10 B10 O10", False),
            play("R4 R5 R6 R7", "K10 B10 O10"),
            ["openingTurn=THEN_TABLE", "openingTurn=NEW_MELDS_AND_TABLE"],
        ),
        (
            {"singleMeldOpening": True},
            at("", "K9 B9 O9 R1 R2 R3", False),
            play("K9 B9 O9", "R1 R2 R3"),
            ["openingPoints=27", "singleMeldOpening=false"],
        ),
        (
            {"preset": "xp", "maxJokersPerMeld": 1},
            at("", "K5 J J"),
            play("K5 J J"),
            ["maxJokersPerMeld=2"],
        ),
        ({}, at("", "K12 K13 K1"), play("K12 K13 K1"), ["oneHigh=true"]),
        (
            {"jokerMelds": "KEEP_MEANING", "bothColors": True},
            at("K2 R2 J", "B2 R8 R9"),
            play("K2 R2 B2", "R8 R9 J"),
            ["bothColors=false"],
        ),
        (
            {"preset": "american"},
            at("B3 B4 B5", "K10 B10 O10 B6 R1 R2", False, topDiscard="R9"),
            play("B3 B4 B5", take="DISCARD", discard="R1"),
            [],
        ),
        # The rules cannot hold these positions at all.
        ({}, at("K5 J J", "J"), DRAW, ["jokers=3"]),
        ({}, at("", "K1", drawn=True), PASS, ["playAfterDraw=true"]),
        ({"ascendingRuns": True}, at("K3 K2 K1", "K4"), DRAW, ["ascendingRuns=false"]),
        # No switch helps, and none is needed.
        ({}, at("", "K1 K2"), play("K1 K2"), []),
        ({}, at("", "K1 K2 K3"), play("K1 K2 K3"), []),
    ],
)
def test_the_changes_that_would_allow_a_move(rules, position, move, changes):
    answer = call("CompareMove", rules=rules, position=position, move=move)
    assert [f"{change['option']}={change['value']}" for change in answer["wouldAllow"]] == changes
    for change in answer["wouldAllow"]:
        assert call("ValidateMove", rules=change["rules"], position=position, move=move)["legal"]
    [own] = call("ValidateBatch", requests=[{"rules": rules, "position": position, "move": move}])[
        "results"
    ]
    assert own.items() <= answer.items()


def test_what_no_rules_can_judge_is_an_error():
    with refused("IMPOSSIBLE_POSITION", "position.table[0]"):
        call("CompareMove", rules={}, position=at("K1 K2", "K3"), move=DRAW)
    with refused("WRONG_GAME", "position.drawn", "playAfterDraw"):
        call("CompareMove", position=at("", "K3", drawn=True), move=PASS)
    with refused("UNKNOWN_PRESET", "rules.preset"):
        call("CompareMove", rules={"preset": "ours"}, position=at("", "K3"), move=DRAW)


def as_read(rules, melds):
    return tuple(read_meld(rules, meld.tiles, meld.kind) for meld in melds)


def is_legal(given, position, after):
    try:
        rules = resolve(given)
        table, after = as_read(rules, position.table), as_read(rules, after)
        check_position(rules, position._replace(table=table))
        return judge(rules, position._replace(table=table), Play(after)).legal
    except RequestError:
        return False


def by_trying_every_value(given, position, after):
    rules = resolve(given)
    for name, option in OPTIONS.items():
        now = getattr(rules, name)
        if isinstance(now, int):
            is_number = type(now) is int
            numbers = range(option.min, min(option.max, 60) + 1) if is_number else (False, True)
            good = [
                v for v in option.enum or numbers if is_legal(given | {name: v}, position, after)
            ]
            nearest = sorted(good, key=lambda value: abs(value - now))[:1]
            yield from ((option, value) for value in (nearest if is_number else good))


@pytest.mark.ci
def test_it_finds_what_trying_every_value_does(this_round):
    dice, options = random.Random(this_round.seed), set()
    for _ in range(this_round.size(150, 450)):
        given = as_options(mixed(dice, OF_PLAYS)) | {"opening_points": dice.choice((30, 50))}
        position, after = random_play(dice, edition(jokers=3))
        if not is_legal(given, position, after):
            rules = resolve(given)
            as_sent = position._replace(table=as_read(rules, position.table))
            found = list(changes_that_allow(given, as_sent, Play(as_read(rules, after))))
            assert found == list(by_trying_every_value(given, position, after))
            options |= {option.json_name for option, _ in found}
    assert options >= {"jokers", "openingPoints", "jokerMelds", "maxJokersPerMeld", "ascendingRuns"}
