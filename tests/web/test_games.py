"""Games against bots: each move is seen, and the end is shown whole."""

import json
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
    type_position,
    verdict,
)
from tests.web.documents import SCHEMAS
from tests.web.references import answer_to, snippet
from tests.web.sittings import (
    ADVANCE,
    deal,
    holding,
    next_turn,
    play_to_the_end,
    shown,
    stop_the_clock,
    turns,
)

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
        play_to_the_end(page)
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


def test_the_racks_are_shown_though_the_review_fails(visit):
    page = deal(visit("/#options=rackSize:3,openingPoints:0"), ["BEST"], "1062")
    page.route("**/v1/games/review", lambda call: call.fulfill(status=400))
    held = rack(press(page, "Draw"))
    expect(page.locator("#result")).to_contain_text("could not be reviewed")
    assert sorted(names(page.locator("#result .tile")).split()) == sorted(held.split())


@pytest.mark.parametrize(
    ("edition", "seed", "first_seat"),
    # The last bot takes the trump and goes out. The bots start, and the second takes a discard.
    [("american&options=rackSize:4,openingPoints:0", "90", 0), ("international", "0", 1)],
    ids=["american", "international"],
)
def test_each_bots_turn_is_shown_as_the_game_then_stood(visit, http, edition, seed, first_seat):
    page = stop_the_clock(settled(visit(f"/#edition={edition}")))
    with page.expect_response("**/v1/matches/*") as started:
        deal(page, ["BEST"] * 3, seed, first_seat)
    outcome, moves = started.value.json(), []
    if first_seat == 0:
        moves.append({"draw": {}})
        press(press(page, "Draw"), "Hint")
        with page.expect_response(ADVANCE) as advanced:
            page.locator("#end-turn").click()
        expect(page.locator("#verdict h2")).to_have_text("Bot 1 is on turn")
        outcome = advanced.value.json()
    rules = outcome["updates"][0]["view"]["rules"]
    dealt = {"rules": rules, "playerCount": 4, "seed": seed, "firstSeat": first_seat}
    events = outcome["updates"][0]["events"]

    for seat in (1, 2, 3, None):
        made = [event["move"] for event in events if seat is None or event["seat"] < seat]
        game = http.post("/v1/games/replay", json={"deal": dealt, "moves": moves + made}).json()
        view = http.post("/v1/games/view", json={"game": game["game"], "seat": 0}).json()
        position = view["position"]
        if seat:
            expect(page.locator("#verdict h2")).to_have_text(f"Bot {seat} is on turn")
        else:
            settled(page)
        now = shown(page)
        assert now["table"] == [" ".join(meld["tiles"]) for meld in position["table"]]
        assert [
            re.search(r"(\d+) tiles?( not opened)?$", text).groups() for text in now["seats"]
        ] == [
            *(
                (str(p["rackSize"]), None if p["opened"] else " not opened")
                for p in view["players"]
            ),
            (str(position["poolSize"]), None),
        ]
        for pile in ("topDiscard", "trump"):
            assert names(area(page, pile).locator(".tile")) == position.get(pile, "")
        assert ("result" in now) == ("result" in view)
        if seat:
            next_turn(page)


def test_the_dealer_says_how_each_level_plays_and_the_calls_can_be_run(visit, tmp_path):
    page = press(visit(), "Play a game")
    levels = ["easy", "medium", "best", "hard", "expert"]
    expect(page.locator("#dealer [name=level]").first.locator("option")).to_have_text(levels)
    expect(page.locator("#dealer dt")).to_have_text(levels)
    meanings = [text.partition(". ")[0] for text in SCHEMAS["Level"]["x-enum-descriptions"]]
    expect(page.locator("#dealer dd")).to_contain_text(meanings)
    expect(page.locator("#dealer dd").last).to_contain_text("draw for many turns and then go out")

    call = open_tab(deal(press(page, "Cancel"), ["EASY"]), "The call").locator("#call")
    expect(page.locator("#calls option").first).to_have_text("POST /v1/matches/start")
    started = answer_to(snippet(call, "curl"), "curl", tmp_path)
    assert [update["gameCount"] for update in started["updates"]] == [1, 1]

    asked = []
    page.on("request", lambda request: asked.append(request.url.partition("/v1/")[2]))
    before = rack(page).split()
    press(page, "Draw")
    assert [path for path in asked if "moves/validate" not in path] == ["matches/advance"]
    answer = json.loads(call.locator(".answer").text_content())
    code = snippet(call, "curl")
    assert answer_to(code, "curl", tmp_path) == answer

    type_position(press(page, "Leave"), table=code)
    assert (sorted(rack(page).split()), news(page)) == (sorted(before), "")
    expect(page.locator("#verdict h2")).to_have_text("Legal to draw")


def test_a_double_click_draws_once(visit):
    page = stop_the_clock(deal(visit()))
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


def test_a_move_that_fails_can_be_made_again(visit):
    page = deal(visit())
    page.route(ADVANCE, lambda call: call.fulfill(status=400), times=1)
    assert "could not be done" in news(press(page, "Draw"))
    assert len(turns(press(page, "Draw"))) == 2
