"""The text of a match: what any release wrote opens, and what is damaged says so."""

import json
import random
import zlib
from pathlib import Path

import pytest

from rummikub.engine.service.messages.stored_matches import VERSION
from rummikub.wire.errors import CallError
from tests.docs.pages import is_subset
from tests.games.calls import DRAW, RESIGN, call, refused
from tests.matches.calls import PERSON, advance, move, opened, sealed, start, to_the_end

# Each line has a match, seat 0's update of it, and the deal of its next game. None is rewritten.
RECORDED = Path(__file__).parent / "recorded"
STORED = [json.loads(x) for f in RECORDED.glob("*.jsonl") for x in f.read_text().splitlines()]


@pytest.fixture(scope="module")
def match():
    return move(start(PERSON, "BEST"), DRAW)["match"]


def test_every_version_has_a_recording():
    versions = {each["match"].partition(".")[0] for each in STORED}
    assert versions == {f"match{number}" for number in range(1, VERSION + 1)}


@pytest.mark.parametrize("stored", STORED, ids=lambda stored: stored["name"])
def test_a_stored_match_opens_and_goes_on(stored):
    update = call("ViewMatch", match=stored["match"], seat=0)
    assert is_subset(stored["update"], update)  # A later release may add fields.
    this_game = to_the_end({"match": stored["match"], "updates": [update]})
    next_game = to_the_end(advance(this_game, nextGame={}))
    for update in (this_game["updates"][0], next_game["updates"][0]):
        replayed = call("ReplayGame", **update["record"])
        assert replayed["game"]["result"] == update["view"]["result"]
        assert replayed["commitment"] == update["commitment"]
    assert next_game["updates"][0]["record"]["deal"] == stored["nextDeal"]


def test_any_change_to_the_text_is_refused_and_none_of_it_is_repeated(match):
    changed = [match[:at] + "AB"[match[at] == "A"] + match[at + 1 :] for at in range(len(match))]
    cut = [match[:at] for at in range(1, len(match))]
    for text in (*changed, *cut, match * 2, match.lower(), f"{match}é", json.dumps(match)):
        with pytest.raises(CallError) as caught:
            call("ViewMatch", match=text)
        assert (caught.value.code, caught.value.field) == ("INVALID_VALUE", "match")
        assert match[7:20] not in caught.value.detail


def test_a_match_that_was_saved_as_a_line_opens(match):
    assert call("ViewMatch", match=f"{match}\r\n") == call("ViewMatch", match=match)


def test_a_match_of_a_newer_release_says_so(match):
    with refused("UNSUPPORTED_FORMAT_VERSION", "match", "newer release"):
        call("ViewMatch", match=sealed(opened(match), VERSION + 1))
    stored = opened(match)
    stored.game.format_version = 99
    with refused("UNSUPPORTED_FORMAT_VERSION", "match", "newer release"):
        call("ViewMatch", match=sealed(stored))


def test_a_text_that_unpacks_without_end_is_refused():
    with refused("INVALID_VALUE", "match", "damaged"):
        call("ViewMatch", match=sealed(zlib.compress(bytes(20 << 20), 1)))


def test_no_content_with_a_right_checksum_gets_more_than_an_error(this_round):
    ended = move(move(start(PERSON, "BEST"), DRAW), RESIGN)
    under_way = move(advance(ended, nextGame={}), DRAW)
    errors = set()
    for seed in this_round.seeds(600, 30_000):
        dice = random.Random(seed)
        outcome, step = dice.choice([(ended, {"nextGame": {}}), (under_way, {"timeout": {}})])
        data = bytearray(opened(outcome["match"]).SerializeToString())
        data[dice.randrange(len(data))] = dice.randrange(256)
        text = sealed(zlib.compress(data))
        try:
            turn = call("ViewMatch", match=text, seat=0)["turn"]
            call("AdvanceMatch", match=text, turn=turn, **step)
        except CallError as error:
            errors.add(error.status)
    assert errors == {400}
