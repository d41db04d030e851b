"""Tiles move by mouse, touch and keyboard, and the verdict follows."""

from playwright.sync_api import expect

from tests.web.boards import (
    FULL_TABLE,
    PHONE,
    area,
    drag,
    names,
    point,
    press,
    rack,
    screen,
    settled,
    table,
    tile,
    touches,
    verdict,
)

START = "/#table=R4+R5+R6+R7+R8,K7+B7+O7&rack=R3+R6+B9+J&opened=1"


def test_mouse(follow):
    page = follow(START)
    assert verdict(page) == ("turn", "NOTHING_PLAYED")

    drag(page, tile(page, "rack", "R3"), tile(page, 0, "R4"), across=0.2)
    assert (table(page)[0], verdict(page)) == ("R3 R4 R5 R6 R7 R8", ("legal",))

    drag(page, tile(page, "rack", "B9"), tile(page, 1, "O7"), across=0.8)
    assert verdict(page) == ("illegal", "MELD_MIXED")
    assert names(page.locator(".meld.bad .tile.bad")) == "B9"

    drag(page, tile(page, 1, "B9"), page.locator("h1"))
    assert table(page)[1] == "K7 B7 O7 B9", "a tile dropped off the board stays where it was"

    drag(page, tile(page, 1, "B9"), tile(page, "rack", "J"), across=0.8)
    assert (rack(page), verdict(page)) == ("R6 J B9", ("legal",))

    assert table(press(page, "Undo"))[1] == "K7 B7 O7 B9"
    assert table(press(page, "Take back")) == ["R4 R5 R6 R7 R8", "K7 B7 O7"]
    assert sorted(rack(page).split()) == ["B9", "J", "R3", "R6"]
    assert rack(press(page, "Sort by colour")) == "B9 R3 R6 J"
    assert rack(press(page, "Sort by number")) == "R3 R6 B9 J"


def test_shift_splits_a_meld(follow):
    page = follow(START)
    page.keyboard.down("Shift")
    drag(page, tile(page, 0, "R6"), area(page, "new"))
    page.keyboard.up("Shift")
    drag(page, tile(page, "rack", "R6"), tile(page, 0, "R5"), across=0.8)
    assert (table(page), verdict(page)) == (["R4 R5 R6", "K7 B7 O7", "R6 R7 R8"], ("legal",))


def test_touch(visit):
    page = settled(visit(START, **PHONE))
    touch = touches(page)
    touch("Start", point(tile(page, "rack", "J")))
    touch("Move", (100, 400))
    touch("Move", point(tile(page, 1, "O7"), 0.8))
    touch("End")
    expect(tile(page, 1, "J")).to_have_accessible_name("joker for red 7")

    tile(page, "rack", "R3").tap()
    page.touchscreen.tap(*point(tile(page, 0, "R4"), 0.2))
    assert (table(page), verdict(page)) == (["R3 R4 R5 R6 R7 R8", "K7 B7 O7 J"], ("legal",))


def test_a_second_tap_takes_the_rest_of_a_meld_and_a_third_lets_go(visit):
    page = settled(visit(START, **PHONE))
    for held in ("R6", "R6 R7 R8", "", "R6", "R6 R7 R8"):
        tile(page, 0, "R6").tap()
        assert names(page.locator(".held")) == held
    area(page, "new").tap()
    assert table(page) == ["R4 R5", "K7 B7 O7", "R6 R7 R8"]


def test_on_a_full_table_a_swipe_scrolls_and_a_hold_drags_to_the_edge(visit):
    page = settled(visit(f"/#table={FULL_TABLE}&rack=J&opened=1", **PHONE))
    felt, touch, before = page.locator("#felt"), touches(page), table(page)
    x, y = point(tile(page, 9, "B5"))
    touch("Start", (x, y))
    for step in range(1, 5):
        touch("Move", (x, y - 20 * step))
    touch("End")
    page.wait_for_function("() => document.getElementById('felt').scrollTop > 0")
    assert (table(page), page.locator(".held").count()) == (before, 0)

    page.reload()
    touch("Start", point(tile(settled(page), 0, "K1")))
    expect(page.locator(".ghost")).to_be_visible()
    box = felt.bounding_box()
    touch("Move", (x, box["y"] + box["height"] / 2))
    touch("Move", (x, box["y"] + box["height"] - 5))
    expect(area(page, "new")).to_be_in_viewport(ratio=1)
    touch("Move", point(area(page, "new")))
    touch("End")
    assert (table(page)[0], table(page)[-1]) == ("K2 K3", "K1")


def test_a_sideways_drag_at_the_tables_edge_does_not_scroll_it(visit):
    laid = f"table={FULL_TABLE}&rack=J+K13+J&opened=1&after={FULL_TABLE},J+K13"
    page = settled(visit(f"/#{laid}", **screen(375, 553)))
    expect(area(page, 33)).to_be_in_viewport(ratio=0.99)
    area(page, 9).evaluate("meld => meld.scrollIntoView({ block: 'end' })")
    page.locator("#felt").evaluate("felt => { felt.scrollTop -= 20; }")
    touch = touches(page)
    touch("Start", point(tile(page, 9, "B4")))
    touch("Move", point(tile(page, 9, "B6"), 0.9))
    for _ in range(10):
        page.evaluate("new Promise(requestAnimationFrame)")
    touch("End")
    assert table(page)[9] == "B5 B6 B4"


def test_keyboard(follow):
    page = follow(START)

    def keys(*pressed):
        for key in pressed:
            page.keyboard.press(key)
        return table(page)

    page.locator("#share").focus()
    assert keys("Tab", "Enter", "ArrowUp", "ArrowUp", "ArrowUp", "Home", "Enter")[0][:5] == "R3 R4"
    expect(tile(page, 0, "R3")).to_be_focused()
    expect(page.locator("#announcer")).to_have_text("red 3 put in meld 1")

    assert keys("ArrowDown", "ArrowDown", "End", " ", "ArrowUp", "ArrowUp", " ")[1] == "K7 B7 O7 J"
    assert verdict(page) == ("legal",)

    before = table(page)
    assert keys("Enter", "ArrowUp", "Escape") == before
    expect(tile(page, 1, "J")).to_be_focused()
    assert keys("ArrowLeft", "Shift+Enter", "ArrowDown", "Enter")[1:] == ["K7 B7", "O7 J"]

    page.keyboard.press("Tab")
    expect(page.locator("#hint")).to_be_focused()


def test_a_screen_reader_clicks_with_no_pointer(follow):
    page = follow(START)
    for target in (tile(page, "rack", "J"), page.get_by_label("Put at the end of meld 2")):
        target.evaluate("button => button.click()")
    assert table(page)[1] == "K7 B7 O7 J"


def test_a_cleared_table_is_not_taken_for_an_unchanged_one(visit):
    page = settled(
        visit("/#edition=american&table=R4+R5+R6&rack=B1+B2&opened=1&drawn=1&discard=B1")
    )
    assert verdict(page) == ("legal",)
    page.keyboard.down("Shift")
    drag(page, tile(page, 0, "R4"), area(page, "rack"))
    assert "TABLE_TILE_REMOVED" in verdict(page)
    page.reload()
    assert (table(page), names(page.locator(".tile.bad"))) == ([], "R4 R5 R6")


def test_taking_and_discarding(follow):
    page = follow("/#edition=american&table=R4+R5+R6&rack=B1+B2&opened=1&top=R7&trump=K9")
    assert verdict(page) == ("turn", "DRAW_REQUIRED", "DISCARD_REQUIRED")

    drag(page, tile(page, "trump", "K9"), area(page, "rack"))
    drag(page, tile(page, "rack", "B1"), area(page, "discard"))
    assert verdict(page) == ("illegal", "TRUMP_NOT_AVAILABLE")
    assert names(page.locator(".tile.bad")) == "K9"

    drag(page, tile(page, "topDiscard", "R7"), tile(page, 0, "R6"), across=0.8)
    assert verdict(page) == ("legal",)
    expect(tile(page, "trump", "K9")).to_be_visible()

    drag(page, tile(page, "rack", "B2"), area(page, "discard"))
    assert rack(page) == "B1"
