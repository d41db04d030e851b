"""A game outlasts a reload, a stray click and a restart of the server."""

import pytest
from playwright.sync_api import expect

from testkit import servers
from tests.web.boards import (
    area,
    choose_case,
    drag,
    news,
    press,
    rack,
    settled,
    table,
    tile,
    verdict,
)
from tests.web.references import hold
from tests.web.sittings import ADVANCE, deal, holding, next_turn, shown, stop_the_clock, turns

RIG = holding("R7 K1 B3", "K7 B9 O12", table=["R4 R5 R6"])


def in_mid_turn(page):
    """A game with a turn each behind it, and a legal play laid out."""
    press(deal(page, rig=RIG), "Draw")
    drag(page, tile(page, "rack", "R7"), tile(page, 0, "R6"), across=0.8)
    assert verdict(page) == ("legal",)
    return page


def standing(page):
    expect(page.locator("#seats")).to_be_visible()
    return table(page), rack(page), turns(page), verdict(page)


def test_a_game_outlasts_every_way_out_of_it(visit, server):
    page = in_mid_turn(visit())
    before = standing(page)

    page.reload()
    assert standing(page) == before
    assert table(press(page, "Undo")) == ["R4 R5 R6"]
    page.locator("#verdict .code").click()
    page.wait_for_url("**/docs#NOTHING_PLAYED")
    page.go_back()
    assert standing(press(page, "Redo")) == before

    expect(choose_case(page, "Hidden win").locator("#seats")).to_be_hidden()
    page.go_back()
    assert standing(page) == before

    choose_case(choose_case(page, "Hidden win"), "Closed hand").reload()
    assert standing(press(page, "Back to your game")) == before
    assert standing(press(press(page, "Leave"), "Undo")) == before
    assert standing(press(deal(page, ["EASY", "EASY"], "second"), "Undo")) == before

    other_tab = page.context.new_page()
    page.close()
    other_tab.goto(server.url)
    assert standing(other_tab) == before

    third_tab = page.context.new_page()
    third_tab.goto(f"{server.url}/#rack=R1")
    assert standing(press(deal(third_tab, ["EASY", "EASY"], "third"), "Undo")) == before


def test_turns_are_undone_and_redone_whole(visit):
    page = in_mid_turn(visit())
    before = standing(page)
    after = standing(press(page, "End turn"))
    assert len(after[2]) == 4
    page.keyboard.press("Control+z")
    assert standing(page) == before
    page.keyboard.press("Control+Shift+z")
    assert standing(page) == after


def test_turns_outlast_undoing_too_far_and_a_tab_that_was_left_behind(visit, server):
    page = deal(visit(), rig=RIG)
    behind = page.context.new_page()
    behind.goto(server.url)
    assert turns(behind) == []
    latest = standing(press(page, "Draw"))

    assert standing(press(press(press(page, "Undo"), "Undo"), "Back to your game")) == latest
    drag(press(page, "Undo"), tile(page, "rack", "K1"), area(page, "new"))
    assert turns(page) == []
    assert standing(press(page, "Latest turn")) == latest

    page.close()
    behind.reload()
    drag(settled(behind), tile(behind, "rack", "K1"), area(behind, "new"))
    assert standing(press(behind, "Latest turn")) == latest


def test_the_focus_outlasts_a_button_that_goes(visit):
    page = deal(visit())
    for button in ("Leave", "Back to your game"):
        expect(press(page, button).locator("#verdict")).to_be_focused()


def test_a_turn_that_a_reload_cuts_off_goes_on(visit):
    page = in_mid_turn(visit())
    held = hold(page, ADVANCE)
    page.locator("#end-turn").click()
    held()
    page.reload()
    assert [turn[:10] for turn in turns(page)[2:]] == ["You played", "The bot dr"]


def test_the_bots_turns_outlast_whatever_comes_between_them(visit, server):
    page = stop_the_clock(deal(visit(), ["EASY", "EASY", "EASY"]))
    before = shown(page)
    page.locator("#draw").click()
    expect(page.locator("#turns li")).to_have_count(1)
    between = shown(next_turn(page))
    # The bots have moved already, so none of this asks for their moves again.
    page.context.route("**/v1/matches/*", lambda call: call.abort())

    page.reload()
    expect(page.locator("#verdict h2")).to_have_text("Bot 2 is on turn")
    assert shown(page) == between
    assert shown(press(page, "Undo")) == before
    page.locator("#redo").click()
    assert shown(page) == between

    other_tab = page.context.new_page()
    other_tab.goto(server.url)
    expect(other_tab.locator("#verdict h2")).to_have_text("Bot 2 is on turn")
    assert shown(other_tab) == between

    page.context.set_offline(True)
    after = shown(next_turn(next_turn(page)))
    assert len(after["turns"]) == 4
    expect(other_tab.locator("#turns li")).to_have_count(4)
    assert shown(other_tab) == after
    page.context.set_offline(False)
    page.clock.resume()
    assert verdict(page)[0] == "turn"
    expect(page.locator("#resume")).to_be_hidden()


def test_the_server_stops_in_mid_turn_and_comes_back(visit):
    with servers.serve("--workers", 1) as first:
        page = in_mid_turn(visit(url=first.url))
    page.locator("#end-turn").click()
    expect(page.locator("#waiting")).to_contain_text("cannot be reached. Trying again")
    expect(tile(page, 0, "R7")).to_be_visible()

    with servers.serve("--workers", 1, "--port", first.port):
        assert turns(page)[2] == "You played R7"
        assert (len(turns(page)), verdict(page)[0]) == (4, "turn")
        expect(page.locator("#waiting")).to_be_empty()


def test_tiles_move_while_the_server_is_away_and_are_judged_when_it_is_back(visit):
    page = settled(visit("/#table=R4+R5+R6&rack=R7+K1&opened=1"))
    page.context.set_offline(True)
    tile(page, "rack", "R7").click()
    area(page, "new").click()
    expect(page.locator("#verdict h2")).to_have_text("Waiting for an answer")
    page.context.set_offline(False)
    assert verdict(page) == ("illegal", "MELD_TOO_SHORT")
    expect(page.locator("#waiting")).to_be_empty()


@pytest.mark.parametrize("route", ["validate", "validateBatch"])
def test_a_fault_of_the_servers_does_not_block_the_turn(visit, route):
    page = deal(visit(), rig=RIG)
    page.route(f"**/v1/moves/{route}", lambda call: call.fulfill(status=500), times=1)
    assert verdict(press(page, "Draw"))[0] == "turn"
    expect(page.locator("#draw")).to_be_enabled()


def test_the_page_waits_for_a_key(visit):
    key = "open-sesame-0123456789"
    with servers.serve("--workers", 1, env={"RUMMIKUB_API_KEYS": key}) as guarded:
        page = visit("/#edition=pressman&rack=R1+R2+R3&after=R1+R2+R3", url=guarded.url)
        expect(page.locator("#verdict h2")).to_have_text("Waiting for an API key")
        page.locator("#key").fill(key)
        press(page, "Use key")
        expect(page.locator(".opening")).to_contain_text("6 of 50")
        expect(page.locator("#call .request")).to_contain_text("$RUMMIKUB_API_KEY")
        assert key not in page.content() + page.url + page.evaluate("JSON.stringify(localStorage)")


def test_a_browser_that_stores_nothing_is_warned(visit):
    page = settled(visit())
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    assert "a reload would end the game" in news(deal(page))
