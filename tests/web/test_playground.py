"""The ready-made positions, and the rules that they are judged by."""

from pathlib import Path

from playwright.sync_api import expect

from rummikub.engine.rules import wording
from tests.web.boards import (
    area,
    choose_case,
    drag,
    names,
    news,
    open_tab,
    press,
    rack,
    settled,
    table,
    tile,
    verdict,
)
from tests.web.references import hold


def allowed_in(page):
    return settled(page).locator("#editions [data-legal=true] button").all_inner_texts()


def test_the_first_screen_shows_an_opening_that_a_jokers_place_spoils(visit):
    page = visit()
    assert verdict(page) == ("illegal", "OPENING_TOO_LOW")
    expect(tile(page, 3, "J")).to_have_accessible_name("joker for blue 13 or orange 13")
    expect(tile(page, 4, "J")).to_have_accessible_name("joker for blue 8")
    expect(page.locator(".opening")).to_contain_text("27 of 30")
    shapes = page.locator("#rack .shape")
    outlines = shapes.evaluate_all("all => all.map(shape => getComputedStyle(shape).clipPath)")
    assert len(set(outlines) - {"none"}) == 4, "each colour has its own shape"

    drag(page, tile(page, 4, "J"), tile(page, 4, "B10"), across=0.9)
    assert verdict(page) == ("legal",)
    expect(tile(page, 4, "J")).to_have_text("11")
    expect(page.locator(".opening")).to_contain_text("30 of 30")


def test_the_other_cases_do_what_their_notes_say(visit):
    page = choose_case(visit(), "Three faults at once")
    assert verdict(page) == ("illegal", "RUN_PAST_END", "MELD_TOO_SHORT", "GROUP_REPEATS_COLOR")
    assert verdict(press(page, "Repair")) == ("legal",)
    expect(page.locator("#news")).to_contain_text("The rack takes back")

    assert verdict(choose_case(page, "Pocketed joker")) == ("illegal", "TABLE_TILE_REMOVED")
    assert names(page.locator("#rack .bad")) == "J"
    assert "The table gets back J" in news(press(page, "Repair"))
    press(page, "Undo")
    drag(page, tile(page, "rack", "J"), area(page, "new"))
    for name in ("K9", "O9"):
        drag(page, tile(page, "rack", name), tile(page, 3, "J"), across=0.1)
    assert verdict(page) == ("legal",)

    assert allowed_in(choose_case(page, "Editions disagree")) == ["standard", "xp"]
    expect(page.locator("#editions li").nth(0)).to_contain_text("joker")
    assert verdict(press(page, "tournament")) == ("illegal", "JOKER_MISUSED")
    expect(page.get_by_role("button", name="tournament")).to_be_focused()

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

    expect(choose_case(page, "Closed hand").locator("#verdict")).to_contain_text(
        "The player holds a closed hand. It is “seven pairs” (seven pairs of identical tiles)"
    )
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
    page = open_tab(visit("/#rack=K11+B11+O11+R11"), "Editions")
    assert allowed_in(page) == []
    press(page, "Hint")
    assert "standard" in allowed_in(page)
    assert "pressman" not in allowed_in(page)


def test_a_house_rule_is_a_switch(visit):
    page = open_tab(visit("/#rack=R12+R13+R1+K2&opened=1&after=R12+R13+R1"), "House rules")
    assert verdict(page) == ("illegal", "RUN_PAST_END")
    page.get_by_role("switch", name="oneHigh").check()
    assert verdict(page) == ("legal",)
    expect(page.get_by_role("switch", name="oneHigh")).to_be_focused()

    page.get_by_label("jokers", exact=True).fill("9")
    page.keyboard.press("Enter")
    assert verdict(page) == ("error", "OUT_OF_RANGE")
    assert verdict(press(page, "Undo")) == ("legal",)
    expect(page.get_by_label("jokers", exact=True)).to_have_value("2")

    page.get_by_role("switch", name="orderedRuns").click()
    link = settled(page).url
    page.select_option("#edition", "xp")
    assert "house rules for standard are set aside" in news(page)
    assert "options=" not in page.url
    page.select_option("#edition", "standard")
    assert (news(page), page.url) == ("Your house rules for standard are back.", link)
    assert verdict(press(page, "Undo all house rules")) == ("illegal", "RUN_PAST_END")


def test_every_option_has_a_switch_at_its_editions_value(visit, http):
    page = open_tab(visit("/#rack=R1"), "House rules")
    read = """inputs => inputs.map(({name, type, value, checked}) =>
        [name, {checkbox: checked, number: Number(value)}[type] ?? value])"""
    for preset in http.get("/v1/presets").json()["presets"]:
        page.select_option("#edition", preset["name"])
        expect(page.locator("#options [name=copies]")).to_be_attached()
        shown = dict(page.locator("#options [name]").evaluate_all(read))
        assert shown == {name: preset["rules"][name] for name in shown}
        assert preset["rules"].keys() - shown.keys() == {"preset", "game", "closedHands"}


def test_an_option_that_would_allow_the_move_is_offered(visit):
    page = settled(visit())
    page.get_by_role("button", name="must be worth together: 27. openingPoints: 27").click()
    assert verdict(page) == ("legal",)
    expect(page.locator(".opening")).to_contain_text("27 of 27")
    expect(page.locator(".would-allow, #verdict .reason")).to_have_count(0)

    # The button goes while the next verdict is still awaited.
    offer = press(page, "Undo").get_by_role("button", name="play may follow the opening")
    held = hold(page, "**/v1/moves/validate")
    offer.press("Enter")
    expect(offer).to_have_count(0)
    assert page.evaluate("document.activeElement.id") == "verdict"
    held().continue_()
    expect(page.locator(".opening")).to_contain_text("30 of 30")
    expect(page.locator("#verdict .reason")).to_contain_text(
        "your new melds are worth 27. Your tiles could first be laid as 30"
    )


def test_a_move_that_no_single_option_allows_leads_to_the_house_rules(follow):
    page = follow("/#table=R4+R5+R6&rack=K3+K4+K5+K6+K7+R7+B1&after=R4+R5+R6+R7,K3+K4+K5+K6+K7")
    assert len(verdict(page)) == 3
    page.locator("#verdict").get_by_role("button", name="House rules").click()
    expect(page.locator("#options")).to_be_visible()


def test_a_hand_that_was_laid_outlasts_a_tick_of_declare(follow):
    melds = ["K1 K2 K3 K4", "B1 B2 B3 B4", "O1 O2 O3", "R1 R2 R3"]
    hand = f"rack={' '.join(melds)} O9&drawn=1&discard=O9"
    page = follow(f"/#edition=international&{hand}&after={','.join(melds)}")
    link = page.url
    page.check("#declare")
    assert (table(page), verdict(page)) == ([], ("legal",))
    page.uncheck("#declare")
    assert (table(page), page.url) == (melds, link)
    expect(page.locator("#verdict h2")).to_have_text("Legal, and it wins")

    page.goto(link.replace("&after=", "&x="))
    expect(page.locator("#verdict")).to_have_text("LegalIt lays no tile.")


def test_violations_come_in_every_language_that_has_a_catalogue(visit, http):
    page = settled(visit("/#rack=R7+B7+R7&opened=1&after=R7+B7+R7"))
    tags = sorted(path.stem for path in Path(wording.__file__).parent.glob("catalogues/*.po"))
    offered = page.locator("#language option").evaluate_all("all => all.map(each => each.value)")
    assert offered == ["", *tags]
    for tag in tags:
        page.select_option("#language", tag)
        answer = http.post("/v1/melds/validate", json={"meld": "R7 B7 R7", "language": tag}).json()
        expect(page.locator(f"#verdict [lang={tag}]")).to_have_text(
            answer["violations"][0]["message"]
        )


def test_what_an_edition_has_no_place_for_comes_back_with_one_that_has(follow):
    page = follow(
        "/#edition=american&table=R4+R5+R6&rack=B1+B2+K5&opened=1&top=R7&trump=K9"
        "&after=R4+R5+R6+R7&take=DISCARD&discard=B1"
    )
    link = settled(page).url
    page.select_option("#edition", "standard")
    assert (verdict(page), table(page)) == (("legal",), ["R4 R5 R6 R7"])
    expect(page.locator("#piles")).to_be_hidden()
    page.select_option("#edition", "xp")
    page.select_option("#edition", "american")
    assert (verdict(page), page.url) == (("legal",), link)

    link = choose_case(page, "Closed hand").url
    for edition in ("american", "pressman", "international"):
        page.select_option("#edition", edition)
        assert verdict(page)[0] != "error"
    assert page.url == link


def test_an_ending_that_was_taken_back_under_another_edition_stays_so(follow):
    page = follow(
        "/#edition=american&table=R4+R5+R6&rack=B1+B2+K5&opened=1&top=R7&trump=K9"
        "&after=R4+R5+R6+R7&take=DISCARD&discard=B1"
    )
    settled(page).select_option("#edition", "standard")
    held = rack(press(page, "Take back"))
    page.select_option("#edition", "american")
    assert (rack(page), table(page)) == (held, ["R4 R5 R6"])
    assert "discard=" not in page.url
