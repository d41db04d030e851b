"""The ready-made positions, the solver's buttons, editions, and games against a bot."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.boards import (
    PHONE,
    area,
    choose_case,
    drag,
    names,
    press,
    rack,
    settled,
    table,
    tile,
    verdict,
)


def allowed_in(page):
    return settled(page).locator("#editions [data-legal=true] button").all_inner_texts()


def test_the_first_screen_shows_an_opening_that_a_jokers_place_spoils(visit):
    page = visit()
    assert verdict(page) == ("illegal", "OPENING_TOO_LOW")
    expect(tile(page, 3, "J")).to_have_accessible_name("joker for blue 13 or orange 13")
    expect(tile(page, 4, "J")).to_have_accessible_name("joker for blue 8")
    expect(page.locator(".opening")).to_contain_text("27 of 30")

    drag(page, tile(page, 4, "J"), tile(page, 4, "B10"), across=0.9)
    assert verdict(page) == ("legal",)
    expect(tile(page, 4, "J")).to_have_text("11")
    expect(page.locator(".opening")).to_contain_text("30 of 30")


def test_the_other_cases_do_what_their_notes_say(visit):
    page = choose_case(visit(), "Three faults at once")
    assert verdict(page) == ("illegal", "RUN_PAST_END", "MELD_TOO_SHORT", "GROUP_REPEATS_COLOR")
    assert verdict(press(page, "Repair")) == ("legal",)
    expect(page.locator("#note")).to_contain_text("the rack takes back")

    assert verdict(choose_case(page, "Pocketed joker")) == ("illegal", "TABLE_TILE_REMOVED")
    assert names(page.locator(".rack .bad")) == "J"
    drag(page, tile(page, "rack", "J"), tile(page, 1, "B9"), across=0.9)
    assert verdict(page) == ("legal",)

    assert allowed_in(choose_case(page, "Editions disagree")) == ["standard", "xp"]
    assert verdict(press(page, "tournament")) == ("illegal", "JOKER_MISUSED")

    assert verdict(choose_case(page, "Open and lay off")) == (
        "illegal",
        "TABLE_USED_BEFORE_OPENING",
    )
    expect(page.locator(".opening")).to_contain_text("33 of 30")
    page.select_option("#edition", "sabra-1978")
    assert verdict(page) == ("legal",)

    press(choose_case(page, "Hidden win"), "Hint")
    expect(page.locator("#verdict h2")).to_have_text("Legal, and it wins")
    assert rack(page) == ""
    expect(page.locator("#call .request")).to_contain_text("/v1/moves/suggest")

    assert verdict(choose_case(page, "No last discard")) == ("illegal", "DISCARD_REQUIRED")
    drag(page, tile(page, 0, "R8"), area(page, "discard"))
    expect(page.locator("#verdict h2")).to_have_text("Legal, and it wins")

    expect(choose_case(page, "Closed hand").locator("#verdict")).to_contain_text("seven-pairs")
    page.uncheck("#declare")
    assert verdict(page) == ("illegal", "TRUMP_NOT_AVAILABLE")
    expect(page.locator("#cases a")).to_have_count(8)


def test_every_edition_judges_the_position_that_another_left(visit, http):
    page = choose_case(visit(), "No last discard")
    drag(page, tile(page, 2, "B1"), area(page, "discard"))
    for preset in reversed(http.get("/v1/presets").json()["presets"]):
        page.select_option("#edition", preset["name"])
        assert verdict(page)[:2] == ("illegal", "MELD_TOO_SHORT"), preset["name"]
        expect(page.locator("#about-edition")).to_contain_text(preset["description"])


def test_compare_opens_on_request_and_follows_the_tiles(visit):
    page = settled(visit("/#rack=K11+B11+O11+R11"))
    page.get_by_text("Which editions allow this move?").click()
    assert allowed_in(page) == []
    press(page, "Hint")
    assert "standard" in allowed_in(page)
    assert "pressman" not in allowed_in(page)


def test_a_hint_with_nothing_to_play_is_the_draw(visit):
    page = press(settled(visit("/#rack=R1+B5&opened=1")), "Hint")
    expect(page.locator("#verdict h2")).to_have_text("Legal to draw")


def test_a_position_is_typed_in_any_notation(visit):
    page = press(settled(visit()), "Edit position")
    page.get_by_label("Table, one meld").fill("red 4, 5r, R6\n\ny9 k9 joker")
    page.get_by_role("textbox", name="Rack").fill("blue-9 R14")
    press(page, "Set up")
    expect(page.locator("#editor-error")).to_contain_text("R14")

    page.get_by_role("textbox", name="Rack").fill("blue-9")
    press(page, "Set up")
    expect(page.locator("#editor")).to_be_hidden()
    assert [sorted(meld.split()) for meld in table(page)] == [["R4", "R5", "R6"], ["J", "K9", "O9"]]
    assert rack(page) == "B9"


@pytest.mark.parametrize(
    ("edition", "level"),
    [("standard", "MEDIUM"), ("american", "EXPERT"), ("international", "MEDIUM")],
)
def test_a_whole_game_against_a_bot(visit, edition, level):
    page = settled(visit(f"/#edition={edition}"))
    page.select_option("#level", level)

    def seeded(route):
        route.continue_(post_data=route.request.post_data_json | {"seed": "playground"})

    page.route("**/v1/games/deal", seeded)
    press(page, "Deal a game")
    expect(page.locator("#game-status")).to_contain_text("Pool:")
    expect(page.locator("#end-turn")).to_be_disabled()
    if edition != "international":
        held = rack(press(page, "Sort by number"))
        assert rack(press(page, "Draw")).rpartition(" ")[0] == held

    while page.locator("#hint").is_enabled():
        for button in ("#hint", "#end-turn"):
            page.dispatch_event(button, "click")
            settled(page)
    expect(page.locator("#verdict")).to_contain_text(re.compile(r"You score -?\d+, and the bot"))

    press(page, "Leave")
    expect(page.locator("#game-status")).to_be_hidden()


def test_each_colour_has_its_own_shape(visit):
    shapes = settled(visit("/#rack=K1+B1+O1+R1")).locator(".rack .shape")
    outlines = shapes.evaluate_all("all => all.map(shape => getComputedStyle(shape).clipPath)")
    assert len(set(outlines) - {"none"}) == 4


@pytest.mark.parametrize(
    "address", ["/docs", "/#compare=1&table=" + "+".join(f"R{n}" for n in range(1, 14))]
)
def test_a_phone_needs_no_sideways_scrolling(visit, address):
    page = visit(address, **PHONE)
    page.wait_for_selector("pre .key")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_a_server_that_stops_answering_is_reported(visit):
    page = settled(visit())
    page.context.set_offline(True)
    assert verdict(press(page, "Take back all")) == ("error",)
    expect(page.locator("#verdict")).to_contain_text("The server did not answer")
    page.context.set_offline(False)
    assert verdict(press(page, "Undo")) == ("illegal", "OPENING_TOO_LOW")
