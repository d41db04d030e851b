"""What a release stored in the browser opens whole in every later one, and plays on.

The recordings in a folder also have what the page then showed.
"""

import json
from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.web.boards import press, rack, settled, table, verdict
from tests.web.sittings import START, play_to_the_end, shown, stop_the_clock, turns, with_game

RECORDED = Path(__file__).with_name("recorded")
AREAS = ["localStorage", "sessionStorage"]
FORMATS = ["single-calls", "matches"]


def recording(name):
    return json.loads((RECORDED / f"{name}.json").read_text())


def with_storage(page, stored, *areas):
    page.evaluate(
        """(stored) => Object.entries(stored).forEach(([area, items]) =>
             Object.entries(items).forEach((item) => window[area].setItem(...item)))""",
        {area: stored[area] for area in areas or AREAS},
    )
    page.goto(urljoin(page.url, "/"))
    return page


def expect_a_whole_game(page, earlier_turns):
    """The server replays every move from the deal, so none was lost or made twice."""
    with page.expect_response("**/v1/games/replay") as replayed:
        play_to_the_end(page)
    assert replayed.value.json()["legal"] and "result" in replayed.value.json()["game"]
    expect(page.locator("#result .review").first).to_be_visible()
    for turn, earlier in zip(turns(page), earlier_turns, strict=False):
        assert turn.startswith(earlier)


@pytest.mark.parametrize(
    ("name", "area"),
    [
        ("single-calls/own-turn", "localStorage"),
        ("single-calls/bots-turn", "sessionStorage"),
        ("single-calls/mid-turn", "localStorage"),
        ("matches/bots-turn", "localStorage"),
        ("matches/mid-turn", "sessionStorage"),
    ],
)
def test_an_unfinished_game_opens_and_is_played_to_its_end(visit, name, area):
    stored = recording(name)
    page = with_storage(stop_the_clock(visit("/healthz")), stored, area)
    expect(page.locator("#seats")).to_be_visible()
    assert shown(page) == stored["shown"]
    page.clock.resume()
    if "mid-turn" in name:
        expect(page.locator("#verdict")).to_contain_text("You would score +")
    expect_a_whole_game(page, stored["shown"]["turns"])
    assert page.evaluate("Object.keys({...localStorage, ...sessionStorage}).sort()") == [
        "rummikub-game-2:/",
        "rummikub-timeline-2:/",
    ]


@pytest.mark.parametrize("folder", FORMATS)
def test_a_finished_game_opens_and_is_undone_and_played_again(visit, folder):
    stored = recording(f"{folder}/finished")
    page = settled(with_storage(visit("/healthz"), stored))
    expect(page.locator("#result .review").first).to_be_visible()
    expect(page.locator("#turns li")).to_have_text(stored["shown"]["turns"][::-1])
    assert shown(page) == stored["shown"]

    press(press(page, "Undo"), "Undo").reload()
    assert turns(page) == stored["shown"]["turns"][:3]
    expect_a_whole_game(page, stored["shown"]["turns"][:3])


def test_an_old_game_whose_bots_cannot_be_reached_is_kept(visit):
    page = visit("/healthz")
    page.route(START, lambda call: call.fulfill(status=400), times=1)
    again = with_storage(page, recording("single-calls/bots-turn")).get_by_text("Try again")
    again.click()
    assert len(turns(page)) == 3


def test_a_tab_that_is_still_on_the_earlier_release_may_store_the_latest_game(visit):
    old, new = recording("single-calls/own-turn"), recording("matches/mid-turn")
    both = {"localStorage": old["localStorage"] | new["localStorage"]}
    assert rack(with_storage(visit("/healthz"), both, "localStorage")) == old["shown"]["rack"]


@pytest.mark.parametrize("path", sorted(RECORDED.glob("*.json")), ids=lambda path: path.stem)
@pytest.mark.parametrize("area", AREAS)
def test_a_game_that_a_test_laid_out_still_opens(visit, path, area):
    stored = recording(path.stem)
    game = json.loads(stored["localStorage"]["rummikub-game-1:/"])["sitting"]["game"]

    # Its tiles were changed after the deal, so the match that its record gives is changed alike.
    def rigged(route):
        outcome = route.fetch().json()
        assert outcome["updates"][0]["view"]["moveNumber"] == game["moveNumber"]
        route.fulfill(json=with_game(route, outcome, game))

    page = visit("/healthz")
    page.route(START, rigged)
    expect(with_storage(page, stored, area).locator("#seats")).to_be_visible()
    assert table(page) == ["R4 R5 R6 R7"]
    assert len(turns(press(page, "End turn"))) == 4


def test_storage_that_cannot_be_read_is_passed_over(visit):
    page = visit("/healthz")
    for text in ["{", "7", "[]", '[{"index": 0}]', '{"sitting": {}}']:
        stored = {
            "localStorage": {f"rummikub-game-{version}:/": text for version in (1, 2)},
            "sessionStorage": {f"rummikub-timeline-{version}:/": text for version in (1, 2)},
        }
        assert verdict(with_storage(page, stored)) == ("illegal", "OPENING_TOO_LOW"), text
