"""All that a player needs is on one screen. On a phone only the table scrolls."""

import pytest
from playwright.sync_api import expect

from tests.web.boards import FULL_TABLE, PHONE, press, settled
from tests.web.sittings import deal, holding

NARROW = PHONE | {"viewport": {"width": 320, "height": 640}}
SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 390}}
ALWAYS_SEEN = "#rack .tile, .actions button:visible, #verdict, #news p, #seats li, #piles .tiles"

SCROLLING = """() => [...document.querySelectorAll("html, body, main *")]
  .filter((node) => node.tagName === "HTML" || /auto|scroll/.test(getComputedStyle(node).overflow))
  .filter((node) => node.scrollHeight > node.clientHeight || node.scrollWidth > node.clientWidth)
  .filter((node) => !node.closest("#panel"))
  .map((node) => node.id || node.className || node.tagName)"""

MELDS = FULL_TABLE.replace("+", " ").split(",")


def expect_in_view(page, selector):
    assert page.locator(selector).count() > 0
    for node in page.locator(selector).all():
        expect(node).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(
    ("screen", "scrolling"),
    [({}, []), (PHONE, ["felt"]), (NARROW, ["felt"]), (SIDEWAYS, ["felt"])],
    ids=["desk", "phone", "narrow", "sideways"],
)
def test_a_bots_play_is_seen_on_a_full_table(visit, screen, scrolling):
    # The first bot lays a run at the table's far end, and the second lays nothing.
    melds = [*MELDS[1:-2], MELDS[-1], "K13 J J"]
    rig = holding("K3 O13", "R10 R11 R12 K2", "K1", table=melds)
    page = press(deal(visit(**screen), ["EASY", "EASY"], rig=rig), "Draw")
    assert page.evaluate(SCROLLING) == scrolling
    expect_in_view(page, ALWAYS_SEEN)
    expect(page.locator("#felt [data-mark=laid]").first).to_be_in_viewport(ratio=0.99)


def test_a_winning_play_is_seen_on_a_phone(visit):
    rig = holding("K1 O13", "R10 R11 R12", table=[*MELDS[1:-2], MELDS[-1]])
    page = press(deal(visit(**PHONE), ["EASY"], rig=rig), "Draw")
    expect_in_view(press(page, "Show the table"), "#felt [data-mark=laid]")


def test_every_example_leaves_a_narrow_phone_room_for_the_table(visit):
    page = settled(visit(**NARROW))
    for link in page.locator("#cases a").evaluate_all("all => all.map((link) => link.href)"):
        page.goto(link.removesuffix("&compare=1"))
        expect(page.locator("#case-choice")).to_have_value(link.partition("#")[2])
        assert settled(page).evaluate(SCROLLING) in ([], ["felt"]), link


def test_100_tiles_and_the_piles_fit_a_desk(visit):
    page = settled(visit(f"/#edition=american&table={FULL_TABLE}&rack=K13+J&top=B13&trump=J"))
    assert page.locator("#felt .tile").count() == 100
    assert page.evaluate(SCROLLING) == []
    expect_in_view(page, f"{ALWAYS_SEEN}, .meld")


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desk", "phone"])
def test_a_rack_of_40_tiles_needs_no_scrolling(visit, screen):
    rack = "+".join(f"{color}{number}" for color in "KBOR" for number in range(1, 11))
    page = settled(visit(f"/#rack={rack}", **screen))
    assert page.evaluate(SCROLLING) == []


def test_a_narrow_phone_breaks_no_code_and_hides_no_number(visit):
    long_run = "+".join(f"R{number}" for number in range(1, 14))
    page = settled(
        visit(f"/#table={long_run}&rack=K11+B11+K11&after={long_run},K11+B11+K11", **NARROW)
    )
    assert page.evaluate(SCROLLING) in ([], ["felt"])
    code = page.locator("#verdict .code")
    assert code.bounding_box()["height"] < 20

    clear = """tile => {
      const [badge, number] = [getComputedStyle(tile, "::after"), tile.firstChild];
      return parseFloat(badge.top) >= number.offsetTop + number.offsetHeight;
    }"""
    assert page.locator(".tile.bad").first.evaluate(clear)
