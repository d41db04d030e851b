"""Games against bots: each move is seen, and the end is shown whole."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.boards import (
    PHONE,
    RECORD_STARTS,
    area,
    drag,
    names,
    news,
    open_tab,
    point,
    press,
    rack,
    settled,
    table,
    tile,
    verdict,
)
from tests.web.sittings import deal, follow_hint, holding, turns

SHORT = "options=rackSize:5,openingPoints:0"


@pytest.mark.parametrize(
    ("rules", "levels", "seed", "screen"),
    [
        (SHORT, ["EASY", "EXPERT", "BEST"], "90", {}),
        ("options=copies:1,rackSize:24,emptyPool:STOP,playAfterDraw:true", ["MEDIUM"], "2", {}),
        (f"{SHORT}&edition=american", ["EXPERT", "MEDIUM"], "25", PHONE),
    ],
)
def test_a_whole_game(visit, http, rules, levels, seed, screen):
    page = deal(visit(f"/#{rules}", **screen), levels, seed)
    expect(page.locator("#end-turn")).to_be_disabled()
    with page.expect_request("**/v1/games/review", timeout=120_000) as asked:
        while page.locator("#hint").is_visible():
            follow_hint(page)
    game = http.post("/v1/games/replay", json=asked.value.post_data_json).json()["game"]

    rows = page.locator("#result li")
    scores = game["result"]["scores"]
    ranking = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    for row, seat in zip(rows.all(), ranking, strict=True):
        points = [
            int(text.replace("\N{MINUS SIGN}", "-"))
            for text in row.locator(".item b, .score").all_text_contents()
        ]
        items = game["result"]["breakdown"][seat]["items"]
        assert points == [*(item["points"] for item in items), scores[seat]]
        assert sorted(names(row.locator(".tile")).split()) == sorted(game["players"][seat]["rack"])
        expect(row.locator(".review")).to_contain_text("laid")
    expect(rows.first).to_be_in_viewport(ratio=1)
    expect(page.locator("#verdict")).to_contain_text(re.compile(r"wins?You score"))

    press(page, "Show the table")
    expect(page.locator("#result")).to_be_hidden()
    assert table(page) == [" ".join(meld["tiles"]) for meld in game["table"]]


def test_the_review_names_a_missed_win(visit):
    page = deal(visit("/#options=rackSize:3,openingPoints:0"), ["BEST"], "1062")
    press(page, "Draw")
    expect(page.locator("#result .missed")).to_have_text("Missed a win in turn 1.")
    expect(page.locator("#turns li").last).to_contain_text("Missed a win: ")


def test_a_bots_play_comes_from_its_seat_and_stays_marked(visit):
    rig = holding("K1 B3", "K7 B7 O12 O1", table=["R4 R5 R6 R7"])
    page = deal(visit(reduced_motion="no-preference"), ["BEST"], rig=rig)
    old = tile(page, 0, "R7").bounding_box()
    page.evaluate(RECORD_STARTS)
    drawn = rack(press(page, "Draw")).split()[-1]

    starts = page.evaluate("starts")
    seat = page.locator("#seats li").nth(1).bounding_box()
    for name, box in (("K7", seat), ("B7", seat), ("R7", old)):
        assert abs(starts[name]["x"] - box["x"]) + abs(starts[name]["y"] - box["y"]) < 2, name
    assert names(page.locator("#felt [data-mark=laid]")) == "K7 B7"
    assert names(page.locator("#felt [data-mark=shifted]")) == "R7"
    assert names(page.locator("#rack [data-mark=drawn]")) == drawn
    assert turns(page) == [f"You drew {drawn}", "The bot played K7B7, moved R7"]
    assert news(page) == f"You drew {drawn}.The bot played K7B7, moved R7."


def test_an_expert_says_why_it_draws(visit):
    rig = holding("K1 B3 O5 R9 K11 B13 O7 R1 K3 B9", "K7 B7 O7 O12 O1 R2", table=["R4 R5 R6"])
    page = press(visit(), "Play a game")
    page.locator("#dealer [name=level]").first.select_option("EXPERT")
    expect(page.locator("#dealer")).to_contain_text("hold its tiles for many turns and then go out")
    press(deal(press(page, "Cancel"), ["EXPERT"], rig=rig), "Draw")
    expect(page.locator("#news .reason")).to_contain_text("keeps them from the other players")


def test_a_double_click_draws_once(visit):
    page = deal(visit())
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    page.locator("#draw").click()
    expect(page.locator("#turns li")).to_have_count(1)
    page.clock.run_for(300)
    page.locator("#draw").click(force=True)
    page.clock.resume()
    assert len(turns(page)) == 2


def test_a_draw_asks_before_it_takes_a_legal_play_back(visit):
    page = deal(visit(), rig=holding("R7 K1 B3", "K7 B9 O12", table=["R4 R5 R6"]))
    drag(page, tile(page, "rack", "R7"), tile(page, 0, "R6"), across=0.8)
    assert (table(press(page, "Draw")), turns(page)) == (["R4 R5 R6 R7"], [])
    assert table(press(page, "Take it back and draw")) == ["R4 R5 R6"]
    assert news(page).startswith("You took back the tiles laid, drew")


def test_a_draw_keeps_what_was_laid_and_cannot_be_made_again(visit):
    rig = holding("R7 K1 B3", "K7 B7 O12", table=["R4 R5 R6"])
    page = deal(visit("/#edition=american"), rig=rig)
    guide = press(page, "How to play and score").locator("#how-to-play")
    expect(guide).to_be_visible()
    expect(guide).to_contain_text(re.compile("discarding your last tile.*together: 21.*costs: 30"))
    open_tab(page, "Turns")
    drag(page, tile(page, "rack", "R7"), tile(page, 0, "R6"), across=0.8)
    drag(page, tile(page, "rack", "K1"), area(page, "discard"))
    assert table(press(page, "Draw")) == ["R4 R5 R6 R7"]
    expect(page.locator("#draw")).to_be_disabled()
    assert turns(press(page, "End turn"))[0].endswith(", played R7, discarded K1")


def test_with_an_empty_pool_there_is_a_pass_and_no_draw(visit):
    def rig(game):
        holding("K1", "K5")(game)
        game["players"][0]["rack"] += game["pool"]
        game["pool"] = []

    page = deal(visit(), rig=rig)
    expect(page.locator("#draw")).to_be_disabled()
    expect(page.locator("#verdict")).to_contain_text("The pool is empty. Play, or press Pass.")
    expect(press(page, "Pass").locator("#result")).to_contain_text("the lowest penalty won")


def test_a_win_promises_the_score_that_it_gets(visit):
    pairs = "K2 K2 K9 K9 B4 B4 B12 B12 O7 O7 R1 R1 R10 R10"
    other = "K1 K3 K5 K7 B1 B3 B5 B7 O1 O3 O5 R3 R5 R7"

    def rig(game):
        game["pool"].append(game["trump"])
        holding(f"{pairs} J", other, opened=False)(game)
        game["trump"] = game["pool"].pop()

    page = deal(visit("/#edition=international"), rig=rig)
    expect(page.locator("#how-to-play")).to_contain_text("“hand minor” 600: any runs and groups")
    page.check("#declare")
    drag(page, tile(page, "rack", "J"), area(page, "discard"))
    assert verdict(page) == ("legal",)
    promise = re.search(r"You would score (\S+): (.*)", page.text_content("#verdict"))
    assert "joker discard" in promise[2]
    at = point(page.locator("#end-turn"))
    page.mouse.click(*at)
    expect(page.locator("#result .winner .score")).to_have_text(promise[1])

    # The second half of a double click, on the button that is now in that place.
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).id", at) == "show-table"
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(page.locator("#result")).to_be_visible()


def test_a_bot_that_fails_can_be_asked_again(visit):
    page = deal(visit())
    page.route("**/v1/moves/suggest", lambda call: call.fulfill(status=400), times=1)
    page.locator("#draw").click()
    page.get_by_role("button", name="Try again").click()
    assert len(turns(settled(page))) == 2
