"""Every wording, in every language, on every route that can give it."""

import re
from collections import Counter
from gettext import NullTranslations

import pytest

from rummikub.engine.contract.enums import ViolationCode
from rummikub.engine.rules.wording.languages import ENGLISH
from tests.games.calls import DRAW, PASS, RESIGN, after, box, call, play, refused, stacked, tiles_of
from tests.languages.cases import CASES, MELDS, SABRA
from tests.languages.catalogues import TAGS, english, forms
from tests.matches.calls import PERSON, advance, start

FACTS = ("options", "cause", "opening")
TILE = re.compile(r"\b(?:[KBOR]\d+|J)\b")
DEAL = {"playerCount": 3, "seed": "languages", "firstSeat": 0}
GAME = call("DealGame", **DEAL)["game"]
PASSING = {"position": {"rack": "K9", "opened": True}, "move": PASS}
UNTIMELY = {
    "it is the turn of seat 0, not of seat 1": {"game": GAME, "move": DRAW, "seat": 1},
    "seat 0 has resigned": {"game": after(GAME, RESIGN), "move": DRAW, "seat": 0},
    "the move was chosen at move 5, and the game is at 0": {
        "game": GAME,
        "move": DRAW,
        "moveNumber": 5,
    },
}
MATCH, OTHER_MATCH = start(PERSON, PERSON), start(PERSON, PERSON, seed="other")
RESIGNED = advance(MATCH, play={"seat": 0, "move": RESIGN})
TIMER = {"turn": MATCH["updates"][0]["turn"], "timeout": {}}
STALE = {
    "the move was chosen in another match": TIMER | {"match": OTHER_MATCH["match"]},
    "the move was chosen in game 1, and this is game 2": TIMER
    | {"match": advance(RESIGNED, nextGame={})["match"]},
}
A_REQUEST = {
    "AdvanceMatch": TIMER | {"match": MATCH["match"]},
    "ValidateMeld": {"meld": "R1 R2 R3"},
    "ValidateMove": PASSING | {"move": DRAW},
    "ValidateBatch": {"requests": []},
    "CompareMove": PASSING | {"move": DRAW},
    "RepairMove": PASSING | {"move": play("K9")},
    "ApplyMove": {"game": GAME, "move": DRAW},
    "ReplayGame": {"deal": DEAL},
    "ReviewGame": {"deal": DEAL},
}
each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case.english[:50])


def game_at(request):
    """A game with seat 0 in a request's position, if a game can be in it."""
    position, rules = request["position"], request["rules"]
    discards = rules.get("preset") in ("american", "international")
    no_trump = request["move"].get("play", {}).get("take") == "TRUMP" and "trump" not in position
    if no_trump or (discards and "poolSize" in position):
        return None
    game = stacked(rules, position["rack"], "O13", trump=position.get("trump"))
    melds = [meld if isinstance(meld, dict) else {"tiles": meld} for meld in position["table"]]
    game["table"] = [meld | {"tiles": meld["tiles"].split()} for meld in melds]
    game["players"][0]["opened"], game["drawn"] = position["opened"], position.get("drawn", False)
    if "topDiscard" in position:
        game["players"][1]["discards"], game["discardSeat"] = [position["topDiscard"]], 1
    game["pool"] = []
    rest = (box(game["rules"]) - tiles_of(game)).elements()
    (game["players"][1]["rack"] if "poolSize" in position else game["pool"]).extend(rest)
    return game


def routes_of(case):
    request, move = case.request, case.request["move"]
    yield "ValidateMove", request
    yield "ValidateBatch", {"requests": [request]}
    yield "CompareMove", request
    if case in MELDS:
        yield "ValidateMeld", {"rules": request["rules"], "meld": move["play"]["table"][0]}
        for method in ("ReplayGame", "ReviewGame"):
            yield method, {"deal": DEAL | {"rules": request["rules"]}, "moves": [move]}
    if "play" in move and case in MELDS + SABRA:
        yield "RepairMove", request
    if game := game_at(request):
        yield "ApplyMove", {"game": game, "move": move}


def take_messages(answer):
    """Takes every `message` out of an answer."""
    if isinstance(answer, dict):
        own = [answer.pop("message")] if "message" in answer else []
        return own + take_messages(list(answer.values()))
    inner = answer if isinstance(answer, list) else []
    return [message for item in inner for message in take_messages(item)]


def check_every_language(method, request, expected):
    answer = call(method, **request)
    originals = take_messages(answer)
    assert expected in originals, method
    for tag in TAGS:
        translated = call(method, **request, language=tag)
        messages = take_messages(translated)
        assert translated == answer, (method, tag)
        for original, message in zip(originals, messages, strict=True):
            assert message != original, (method, tag)
            assert Counter(TILE.findall(message)) == Counter(TILE.findall(original)), message


def said(request=PASSING, **language):
    return take_messages(call("ValidateMove", **request, **language))


@each_case
def test_only_the_messages_differ_between_languages(case):
    for method, request in routes_of(case):
        check_every_language(method, request, case.english)


@pytest.mark.parametrize("expected", UNTIMELY)
def test_the_referee_speaks_every_language(expected):
    check_every_language("ApplyMove", UNTIMELY[expected], expected)


@pytest.mark.parametrize("expected", STALE)
def test_so_does_a_match(expected):
    check_every_language("AdvanceMatch", STALE[expected], expected)


def test_so_does_the_verdict_on_an_empty_meld():
    check_every_language(
        "ValidateMeld", {"meld": []}, "an empty meld has 0 tiles; a meld needs at least 3"
    )


def test_the_cases_have_every_code_and_every_text(monkeypatch):
    used = set()

    def noting(name):
        def look_up(text, *plural):
            used.add(text)
            return getattr(NullTranslations(), name)(text, *plural)

        return look_up

    for name in ("gettext", "ngettext"):
        monkeypatch.setattr(ENGLISH, name, noting(name))
    answers = [call("ValidateMove", **case.request) for case in CASES]
    answers += [call("ApplyMove", **request) for request in UNTIMELY.values()]
    answers += [call("AdvanceMatch", **request) for request in STALE.values()]
    answers.append(call("ValidateMeld", meld=[]))
    codes = {violation["code"] for answer in answers for violation in answer["violations"]}
    assert codes == {code.name for code in ViolationCode}
    assert used == {forms(text)[0] for text in english()}


@each_case
def test_the_fields_say_which_wording_it_is(case):
    violations = call("ValidateMove", **case.request)["violations"]
    [violation] = [each for each in violations if each["message"] == case.english]
    violation.get("options", {}).pop("closedHands", None)
    assert {name: violation[name] for name in FACTS if name in violation} == case.facts


def test_only_a_resigned_seat_has_a_cause():
    violations = [call("ApplyMove", **request)["violations"] for request in UNTIMELY.values()]
    assert [only.get("cause") for [only] in violations] == [None, "SEAT_RESIGNED", None]


@pytest.mark.parametrize(
    ("language", "meld", "expected"),
    [
        ("de", "R3 R4 R6", "in R3 R4 R6 fehlt R5"),
        ("de", "R3 R4 R8", "in R3 R4 R8 fehlen R5, R6 und R7"),
        ("de", "K7 K7 R7 R7", "K7 K7 R7 R7 enthält zweimal Schwarz und zweimal Rot"),
        ("nl", "R1", "R1 heeft maar 1 steen; een combinatie heeft er minstens 3 nodig"),
        ("nl", "R1 R2", "R1 R2 heeft maar 2 stenen; een combinatie heeft er minstens 3 nodig"),
        ("fr", "O7 O7 O7", "O7 O7 O7 contient 3 fois l'orange"),
        ("fr", "R3 J R6", "il manque R4 et R5 dans R3 J R6, avec seulement 1 joker pour les"),
    ],
)
def test_counts_lists_and_colours_are_translated(language, meld, expected):
    [message] = take_messages(
        call("ValidateMeld", rules={"copies": 3}, meld=meld, language=language)
    )
    assert message.startswith(expected)


@pytest.mark.parametrize("tag", ["DE", "de-CH", "de_DE", "De-at", "de-Latn-CH-1996", "de_DE.UTF-8"])
def test_a_tag_gets_its_language(tag):
    assert said(language=tag) == said(language="de") != said()


@pytest.mark.parametrize(
    "tag", ["", "en", "en-DE", "xx", "den", "-de", "../catalogues/de", "/de", "de\0", "é" * 256]
)
def test_any_other_text_gets_english(tag):
    assert said(language=tag) == said()


@pytest.mark.parametrize("method", A_REQUEST)
def test_a_language_that_is_too_long_is_refused_even_if_unused(method):
    with refused("LIMIT_EXCEEDED", "language", "has 257 characters; the limit is 256"):
        call(method, **A_REQUEST[method], language="x" * 257)


def test_a_batch_lends_its_language_to_each_request_without_one():
    own = [None, "", "fr", "en", "xx"]
    requests = [PASSING | {"language": tag} for tag in [*own, "x" * 257]]
    answer = call("ValidateBatch", requests=requests, language="de")
    assert take_messages(answer) == [said(language=tag or "de")[0] for tag in own]
    assert answer["results"][-1]["error"]["field"] == "language"


def test_an_error_stays_english():
    position = PASSING["position"] | {"table": ["R7 B7 R7"]}
    with refused("IMPOSSIBLE_POSITION", "position.table[0]", "R7 B7 R7 has red twice"):
        call("ValidateMove", position=position, move=DRAW, language="de")
