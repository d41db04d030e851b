"""Hints and repairs are laid out and put into words, and no words outlast their board."""

from playwright.sync_api import expect

from tests.web.boards import (
    RECORD_STARTS,
    area,
    choose_case,
    drag,
    names,
    news,
    press,
    rack,
    settled,
    table,
    tile,
    verdict,
)
from tests.web.references import hold

CHOICE = "/#table=R4+R5+R6&rack=R3+R7+K1&opened=1"
AMERICAN = "/#edition=american&table=R4+R5+R6&opened=1"


def test_the_next_hint_is_the_next_best_play_until_there_is_none(follow):
    page = press(follow(CHOICE), "Hint")
    assert news(page) == "Hint: play R3R7. No move plays more."
    assert {rack(press(page, "Next hint")) for _ in range(2)} == {"R3 K1", "R7 K1"}
    assert news(page).startswith("Hint 3: play R")
    assert news(press(page, "Next hint")) == "There is no other play."
    expect(page.locator("#call .request")).to_contain_text('"alternatives": 3')
    expect(press(page, "Undo").locator("#call .request")).to_contain_text("/v1/moves/validate")
    assert rack(press(press(page, "Take back"), "Hint")) == "K1"


def test_the_next_hint_stays_within_the_limit_of_alternatives(visit):
    def lowered(route):
        api = route.fetch().json()
        request = api["components"]["schemas"]["SuggestMoveRequest"]
        request["properties"]["alternatives"]["maximum"] = 1
        route.fulfill(json=api)

    page = settled(visit(CHOICE))
    page.route("**/openapi.json", lowered)
    page.reload()
    page.wait_for_selector("#options li", state="attached")
    expect(press(press(page, "Hint"), "Next hint").locator("#hint")).to_have_text("Hint")


def test_the_expert_gives_its_reason(follow):
    page = press(follow("/#table=R4+R5+R6&rack=R7+K9+B9+O9+K1+B3&opened=1&pool=70"), "Expert")
    expect(page.locator("#news")).to_have_text(
        "The expert would draw. It could lay tiles, and keeps them from the other players."
    )


def test_a_hint_to_draw_leaves_the_table_read(follow):
    page = press(follow("/#table=R4+R5+J&rack=K1+B5&opened=1"), "Hint")
    expect(page.locator("#verdict h2")).to_have_text("Legal to draw")
    expect(area(page, 0)).to_contain_text("run · 15")
    expect(tile(page, 0, "J")).to_have_accessible_name("joker for red 6")


def test_the_take_and_the_discard_are_told(follow):
    page = press(follow(f"{AMERICAN}&rack=B1+B2+K9&top=R7"), "Hint")
    assert news(page).startswith("Hint: take R7, play R7, discard K9.")

    page = press(follow(f"{AMERICAN}&rack=B1+B2+K9&drawn=1"), "Hint")
    assert news(page).strip() == "Hint: discard K9."

    page = press(choose_case(page, "No last discard"), "Repair")
    assert news(page).strip() == "Repair: play B1B12B13, discard R8."


def test_words_go_with_the_board_that_they_are_about(visit):
    page = choose_case(visit(), "Hidden win")
    note = news(page)
    hint = news(press(page, "Hint"))
    assert (note[:9], hint[:5]) == ("This rack", "Hint:")
    assert news(press(page, "Undo")) == note
    assert news(press(page, "Redo")) == hint
    page.select_option("#edition", "xp")
    assert news(page) == ""
    expect(page.locator("#cases [aria-current=true]")).to_have_count(0)


def test_an_answer_that_comes_late_is_dropped(visit):
    page = settled(visit(CHOICE))
    held = hold(page, "**/v1/moves/suggest")
    page.locator("#hint").click()
    held()
    with page.expect_event("requestfailed"):
        drag(page, tile(page, "rack", "R3"), tile(page, 0, "R4"), across=0.2)
    assert (table(page), news(page), verdict(page)) == (["R3 R4 R5 R6"], "", ("legal",))

    held = hold(page, "**/v1/moves/validate")
    page.locator("#undo").click()
    held()
    expect(page.locator("#verdict h2")).to_have_text("Waiting for an answer")
    expect(page.locator("#waiting")).to_be_visible()
    expect(page.locator("#undo")).to_be_disabled()


def test_a_hints_tiles_travel_from_their_origins_and_are_marked(visit):
    page = visit("/#table=R4+R5+R6+R7&rack=K7+B7+O2&opened=1", reduced_motion="no-preference")
    moved = [(0, "R7"), ("rack", "K7"), ("rack", "B7")]
    before = {name: tile(settled(page), place, name).bounding_box() for place, name in moved}
    page.evaluate(RECORD_STARTS)
    press(page, "Hint")
    starts = page.evaluate("starts")
    for name, box in before.items():
        assert abs(starts[name]["x"] - box["x"]) + abs(starts[name]["y"] - box["y"]) < 2, name
    assert names(page.locator("#felt [data-mark=own]")) == "K7 B7"
    assert names(page.locator("#felt [data-mark=hinted]")) == "R7"
    assert news(page).startswith("Hint: play K7B7, move R7.")
    expect(page.locator("#key-to-marks li")).to_have_text(["laid by you", "from another meld"])
    expect(page.locator("#air > *")).to_have_count(0)
