"""`checkMeld` and `rackPenalty` answer as the service does, and weigh little."""

import gzip
import json
import random
import shutil
from dataclasses import replace
from itertools import product

import pytest

from rummikub.engine.contract.enums import GameType, MeldKind
from rummikub.engine.rules.values.editions import CLASSIC, OPTIONS, PRESETS
from rummikub.engine.rules.values.melds import read_meld
from rummikub.engine.rules.values.tiles import NAMES, holds
from rummikub.engine.service.messages.reading import read_rules
from rummikub.v1.rules_pb2 import Rules
from rummikub.wire import codec
from rummikub.wire.errors import CallError
from tests.games.calls import call
from tests.typescript import melds, package

pytestmark = pytest.mark.ci

KINDS = [None, *MeldKind]
NUMBER_OF_NAME = {name: tile for tile, name in enumerate(NAMES)}
# What only the service refuses, as the manual says.
UNCHECKED = [
    {"bothColors": True},
    {"preset": "international", "closedHands": [{}]},
    {"preset": "international", "rackSize": 13},
    {"preset": "american", "openingTurn": "NEW_MELDS_AND_TABLE"},
]


@pytest.fixture
def ask(node, tmp_path):
    def through_a_file(scenario, value):
        (path := tmp_path / "asked.json").write_text(json.dumps(value))
        return node(f"melds.{scenario}", str(path))

    return through_a_file


def values_of(option):
    if option.enum:
        return [value.name for value in option.enum]
    if isinstance(option.default, bool):
        return [False, True]
    if not isinstance(option.default, int):
        return []
    values = range(option.min, option.max + 1)
    return list(values) if len(values) < 6 else [option.min, option.min + 7, option.max]


def meld_editions():
    """Every combination of the options that the engine reads a meld by, with the largest box."""
    chosen = {
        name: values
        for name, option in OPTIONS.items()
        if (values := values_of(option))
        and len({replace(CLASSIC, **{name: value}).for_melds for value in values}) > 1
    }
    assert len(chosen) >= 4
    return [
        {"preset": "xp", **dict(zip(chosen, values, strict=True))}
        for values in product(*chosen.values())
    ]


def resolved(edition):
    return read_rules(Rules.FromString(codec.encode(Rules.DESCRIPTOR, edition)))


def word(rules, tiles, kind):
    meld = read_meld(rules, [NUMBER_OF_NAME[name] for name in tiles], kind)
    if not holds(rules.box, meld.bag):
        return "TOO_MANY_COPIES"
    return f"{meld.readings[0].kind.name}{meld.readings[0].value}" if meld.readings else ""


def served(request):
    try:
        if "rack" in request:
            return call("ScoreHand", **request)["penalty"]
        answer = call("ValidateMeld", **request)
    except CallError as error:
        return {"code": error.code, "field": error.field}
    kind = {"kind": answer["meld"]["kind"]} if "meld" in answer else {}
    return {"valid": answer["valid"], **kind, "value": answer["value"]}


def assert_as_served(ask, requests):
    for request, answer in zip(requests, ask("answers", requests), strict=True):
        assert answer == served(request), request


def test_a_meld_is_judged_as_the_engine_judges_it(ask, this_round):
    rng = random.Random(this_round.seed)
    tried = melds.edges() + [melds.near_miss(rng) for _ in range(this_round.size(150, 30_000))]
    if this_round.is_long:
        tried += melds.every_meld(rng)
    else:
        tried += [melds.some_meld(rng) for _ in range(250)]
    editions = meld_editions() + [{"preset": name} for name in PRESETS]
    at_once = this_round.size(len(editions), 1)
    for start in range(0, len(editions), at_once):
        some = editions[start : start + at_once]
        answers = ask("verdicts", {"editions": some, "melds": tried, "kinds": KINDS})
        for edition, words in zip(some, answers, strict=True):
            rules = resolved(edition)
            for (tiles, kind), said in zip(product(tried, KINDS), words, strict=True):
                assert said == word(rules, tiles, kind), (edition, tiles, kind)


def test_no_option_changes_an_answer_unknown_to_the_tables(ask, this_round):
    """If a new option fails here, run `make protos`. If it still does, the tables must grow."""
    rng = random.Random(this_round.seed)
    tried = [melds.some_meld(rng) for _ in range(this_round.size(25, 1000))]
    tried += ["R12 R13 R1", "R5 R4 R3", "R4 R6 R5", "J J R8", "K7 B7 O7 R7", "R7 R7 R7", "R4 R5"]
    racks = ["K1 B2 O3 R4 K5 B6 O7 R8 K9 B10 O11 R12 K13", "R1 J", "J J R13", "R4 R5 R6 R6", ""]
    requests = []
    for game, option in product(GameType, OPTIONS.values()):
        for value in values_of(option):
            rules = {"game": game.name, option.json_name: value}
            if option.name == "both_colors" and game in option.games:
                rules["jokerMelds"] = "ADD_ONLY"
            if is_unchecked(rules):
                continue
            requests.append({"rules": rules, "meld": "R4 R5 R6"})
            if game in option.games:
                requests += [{"rules": rules, "meld": meld} for meld in tried]
                requests += [{"rules": rules, "rack": rack} for rack in racks]
    assert_as_served(ask, requests)


def is_unchecked(rules):
    if rules["game"] == "INTERNATIONAL" and "rackSize" in rules:
        return True
    return rules["game"] != "SABRA" and rules.get("openingTurn") == "NEW_MELDS_AND_TABLE"


def test_each_tile_costs_what_the_service_says_under_each_preset(ask):
    listed = [preset["rules"] for preset in call("ListPresets")["presets"]]
    requests = [{"rules": {"preset": p}, "rack": [tile]} for p in PRESETS for tile in melds.TILES]
    assert_as_served(ask, requests + [{"rules": rules, "rack": "R1 K12 J"} for rules in listed])


def test_one_string_is_split_as_the_service_splits_it(ask, this_round):
    rng = random.Random(this_round.seed)
    words = ["R4", "r5", "6R", "red", "Blau", "K", "7", "07", "2", "J", "j2", "joker", "JOKER", "*"]
    words += ["red 7", "13 black", "joker 2", "red_8", "grün", "G7", "é", "\N{KELVIN SIGN}7"]
    gaps = [" ", " ", " ", ",", ", ", " ,", "\n", "\t ", "\N{NO-BREAK SPACE}", ""]
    texts = [
        "".join(rng.choice(words) + rng.choice(gaps) for _ in range(rng.randrange(5)))
        for _ in range(this_round.size(1500, 100_000))
    ]
    assert_as_served(ask, [{"rules": {"preset": "xp"}, "rack": text} for text in texts])


def test_any_form_is_read_and_bad_input_refused_as_by_the_service(ask):
    objects = [{"color": "red", "number": 4, "id": 1}, {"Colour": "ROT", "value": "5"}, {"wild": 1}]
    rows = [objects, "red 4, 5 red, *", [], "", " ", ["R4 R5 R6"], ["R4", None], ["R4", 5]]
    rows += [
        [["R4"]],
        [{"color": "green", "number": 4}],
        "R4 G5",
        "R4 R4 R4",
        "J J J R4",
        "J " * 257,
    ]
    kinds = [
        "RUN",
        "group",
        "Run",
        1,
        2,
        0,
        3,
        "1",
        "",
        "SET",
        None,
        True,
        [],
        "MELD_KIND_UNSPECIFIED",
    ]
    forms = [*rows, *({"tiles": row, "id": "a"} for row in rows), None, {}, {"tiles": None}]
    forms += [{"kind": "RUN", "id": 1}, {"tile": "R4 R5 R6"}, objects[0]]
    forms += [{"tiles": "J J B8", "kind": kind} for kind in kinds]

    editions = [None, {}, 7, [], True, {"onehigh": True}, {"typo": None}, {"constructor": 1}]
    editions += [{"oneHigh": True, "one_high": True}, {"oneHigh": None, "one_high": True}]
    editions += [{"preset": name} for name in ("AMERICAN", "", "chess", "constructor", 1, None)]
    editions += [{"preset": "american", "game": game} for game in ("american", "SABRA", 2, 1)]
    editions += [{"game": "\N{LATIN SMALL LETTER LONG S}abra"}]
    odd = [None, "true", "2", "-1", "2.0", " 2", 2.5, -1, 1001, 2**40, "free", "", [], {}]
    for option in OPTIONS.values():
        if option.name != "preset":
            game = option.games[0].name
            editions += [{"game": game, option.name: value} for value in odd]

    requests = [{"meld": meld} for meld in forms] + [{"rack": row} for row in [*rows, None, {}]]
    requests += [{"rules": rules, "meld": "R12 J R1"} for rules in editions]
    requests += [{"rules": rules, "rack": "R1 J"} for rules in editions]
    assert_as_served(ask, requests)


def test_what_only_the_service_refuses_changes_no_answer(ask):
    requests = [{"rules": rules, "rack": "R7 J"} for rules in UNCHECKED]
    assert all("code" in served(request) for request in requests)
    assert ask("answers", requests) == [37] * len(UNCHECKED)


def test_a_client_checks_as_it_calls(node, server):
    node("melds.agreeWithTheCalls", server.url)


def test_the_functions_take_a_name(node):
    node("melds.takeAName")


def bundle(folder, names):
    esbuild = package.tool("esbuild", "sdk/typescript")
    (folder / "entry.js").write_text(f'export {{ {names} }} from "rummikub-client";')
    return package.output(
        esbuild, "--bundle", "--minify", "--format=esm", "entry.js", folder=folder
    )


def weight(code):
    return len(gzip.compress(code.encode()))


def test_they_add_under_5_kb_to_a_bundle(app, tmp_path):
    shutil.copytree(app / "node_modules", tmp_path / "node_modules")
    alone = bundle(tmp_path, "checkMeld, rackPenalty")
    assert weight(alone) < 6000 and "fetch" not in alone
    assert "K1 K2 K3" in alone and "K1 K2 K3" not in bundle(tmp_path, "layOut, rackPenalty")

    with_them = bundle(tmp_path, "Client, checkMeld, rackPenalty")
    checks = tmp_path / "node_modules/rummikub-client/dist/checks/checks.js"
    checks.write_text("export function checkMeld() {}\nexport function rackPenalty() {}")
    assert 1000 < weight(with_them) - weight(bundle(tmp_path, "Client")) < 5000
