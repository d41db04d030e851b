"""All that a player needs is on one screen. On a phone only the table scrolls."""

import pytest
from playwright.sync_api import expect

from tests.web.boards import FULL_TABLE, PHONE, area, open_tab, press, screen, settled
from tests.web.sittings import deal, holding

NARROW = screen(320, 640)
SIDEWAYS = screen(844, 390)
ALWAYS_SEEN = "#rack .tile, .actions button:visible, #verdict, #news p, #seats li, #piles .tiles"

SCROLLING = """() => [...document.querySelectorAll("html, body, main *")]
  .filter((node) => node.tagName === "HTML" || /auto|scroll/.test(getComputedStyle(node).overflow))
  .filter((node) => node.scrollHeight > node.clientHeight || node.scrollWidth > node.clientWidth)
  .filter((node) => !node.closest("#panel"))
  .map((node) => node.id || node.className || node.tagName)"""

# How many tiles each row of the rack has, and how near any comes to its top or bottom.
RACK_ROWS = """() => {
  const edge = document.getElementById("rack").getBoundingClientRect();
  const boxes = [...document.querySelectorAll("#rack .tile")].map((t) => t.getBoundingClientRect());
  return [
    Object.values(Object.groupBy(boxes, ({ top }) => top)).map((row) => row.length),
    Math.min(...boxes.flatMap(({ top, bottom }) => [top - edge.top, edge.bottom - bottom])),
  ];
}"""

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


def test_new_tiles_that_are_out_of_view_are_pointed_to(visit):
    # One bot adds to the table's first meld, and the other lays a run at its far end.
    rig = holding("K3 O13", "K13 K1", "R10 R11 R12 K2", table=MELDS[3:-2])
    page = press(deal(visit(**screen(390, 664)), ["EASY", "EASY"], rig=rig), "Draw")
    expect(page.locator(".more:visible")).to_have_text(["1 new tile above"])
    area(page, 0).scroll_into_view_if_needed()
    expect(page.locator(".more:visible")).to_have_text(["3 new tiles below"])


def test_the_first_example_and_the_panels_fit_the_smallest_screens(visit):
    page = settled(visit(**screen(375, 553)))
    expect_in_view(page, ".meld:not(.empty), #verdict, #news p")
    page.set_viewport_size({"width": 320, "height": 568})
    expect_in_view(page, ".meld:not(.empty), #verdict, #news p")

    expect_in_view(press(page, "Play a game"), "#dealer select, #dealer button")
    press(page, "Cancel")

    page.set_viewport_size({"width": 844, "height": 340})
    assert open_tab(page, "House rules").locator("#rules").bounding_box()["height"] > 200
    expect_in_view(page, "#panel, #verdict h2, #rack")
    code = open_tab(page, "The call").locator("#call .request")
    assert code.bounding_box()["y"] < 340 - 120
    expect(open_tab(page, "The call").locator("#verdict .opening")).to_be_visible()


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
def test_a_rack_has_even_rows_and_needs_no_scrolling(visit, screen):
    tiles = [f"{color}{number}" for color in "KBOR" for number in range(1, 11)]
    page = visit("/healthz", **screen)
    root = page.url.removesuffix("healthz")
    for edition, size in [("american", 14), ("american", 17), ("classic", 40)]:
        page.goto(f"{root}#edition={edition}&rack={'+'.join(tiles[:size])}")
        expect(page.locator("#rack .tile")).to_have_count(size)
        rows, margin = settled(page).evaluate(RACK_ROWS)
        assert max(rows) - min(rows) < len(rows) and margin >= 6, (size, rows, margin)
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
