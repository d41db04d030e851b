"""A link restores the position, and never turns text into code."""

import re
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.web.boards import (
    area,
    choose_case,
    drag,
    follow_link,
    press,
    settled,
    table,
    tile,
    verdict,
)

AWKWARD = (
    "<img src=x onerror=alert(1)></pre>'; touch made; ' $(touch made) `touch made` ${1} "
    '"""\\ \\u0041 !! \n\r\x1b[2J\u2028\u202e é 😀'
)


def shown_call(page):
    return [settled(page).text_content(f"#call .{part}") for part in ("request", "answer")]


def test_a_copied_link_makes_the_same_call(visit, server):
    page = choose_case(visit(permissions=["clipboard-read", "clipboard-write"]), "No last discard")
    drag(page, tile(page, 0, "R8"), area(page, "discard"))
    drag(page, tile(page, "topDiscard", "O2"), area(page, "new"))
    press(page, "Copy link")
    expect(page.locator("#share")).to_have_text("Copied")
    link = page.evaluate("navigator.clipboard.readText()")

    restored = visit(link.removeprefix(server.url))

    assert link == page.url
    assert (table(restored), shown_call(restored)) == (table(page), shown_call(page))


def test_a_link_keeps_a_melds_kind_and_an_empty_pool(visit):
    page = settled(visit("/#table=R9+J+J:GROUP&rack=K1&opened=1&pool=0&move=pass"))
    page.reload()
    assert verdict(page) == ("legal",)
    assert '"kind": "GROUP"' in shown_call(page)[0]


def test_a_link_keeps_house_rules_and_the_language(visit):
    page = visit("/#options=openingPoints:7,oneHigh:true&rack=R1+R2+R3&after=R1+R2+R3&language=de")
    expect(settled(page).locator(".opening")).to_contain_text("6 of 7")
    request = shown_call(page)[0]
    assert '"oneHigh": true' in request
    assert '"language": "de"' in request
    assert "options=openingPoints:7,oneHigh:true" in page.url


def test_the_page_opens_with_classic_and_a_link_with_no_edition_is_standard(visit):
    page = settled(visit())
    expect(page.locator("#edition")).to_have_value("classic")
    assert "#edition=classic&" in page.url
    page = visit("/#table=R4+R5+J,B7+B8+B9&rack=R6+K2&opened=1&after=R4+R5+R6,B7+B8+B9+J")
    assert verdict(page) == ("legal",) and "#edition=standard&" in page.url


def test_a_link_with_two_options_that_no_longer_go_together_still_opens(visit):
    options = "options=playAfterDraw:true,timeoutClearsTable:true"
    page = visit(f"/#edition=standard&{options}&table=R4+R5+R6&rack=R7+K2&opened=1")
    assert verdict(press(page, "Hint")) == ("legal",) and options in page.url


def test_an_edition_is_known_in_any_case(visit):
    page = settled(visit("/#edition=American&rack=R1"))
    expect(area(page, "discard")).to_be_visible()
    expect(page.locator("#edition")).to_have_value("american")


def test_the_documented_link(visit):
    manual = (Path(__file__).parents[2] / "docs/playground.md").read_text()
    page = visit(re.search(r"^/#\S+", manual, re.MULTILINE)[0])
    assert (verdict(page), table(page)[-1]) == (("legal",), "B5 J B7")


def test_text_from_a_link_is_refused_and_stays_text(visit):
    page = settled(visit())

    def follow(field):
        link = urlencode({"edition": "american", "rack": "R1", field: AWKWARD})
        expect(follow_link(page, link).locator("main img")).to_have_count(0)

    for field in (
        "edition",
        "options",
        "table",
        "rack",
        "after",
        "pool",
        "top",
        "trump",
        "discard",
    ):
        follow(field)
        assert verdict(page)[0] == "error"
        assert "<img" in shown_call(page)[0]
    for field in ("take", "move", "opened", "__proto__", "<img src=x>"):
        follow(field)
        expect(page.locator("#news")).to_contain_text(f"not understood: {field}.")
