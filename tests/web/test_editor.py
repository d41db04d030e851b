"""A position is typed as people write it, and a mistake is shown where it is."""

import json

from playwright.sync_api import expect

from tests.web.boards import (
    area,
    choose_case,
    drag,
    press,
    rack,
    settled,
    table,
    tile,
    type_position,
    verdict,
)
from tests.web.references import LANGUAGES, snippet

TABLES = [
    "R4 R5 R6\n\nO9 K9 J\n",
    "red 4, 5r, R6\ny9 k9 joker",
    "R4 R5 R6, O9 K9 J,",
    "R4, R5, R6 | O9, K9, J",
    "R4 R5 R6; O9 K9 J:group",
    '["R4 R5 R6", ["O9", "K9", {"joker": true}]]',
    '[{"tiles": ["R4", "R5", "R6"], "kind": "RUN"}, "O9 K9 J"]',
    '{"position": {"table": ["R4 R5 R6", "O9 K9 J"]}}',
]


def test_a_table_is_typed_in_any_notation(visit):
    page = settled(visit())
    for text in TABLES:
        type_position(page, table=text, rack="blue-9")
        assert (table(page), rack(page)) == (["R4 R5 R6", "O9 K9 J"], "B9"), text
        press(page, "Undo")

    type_position(page, table='{"rack": "R1 R2", "opened": true, "poolSize": 0}')
    assert (table(page), rack(page)) == ([], "R1 R2")
    expect(page.locator("#opened")).to_be_checked()
    expect(page.locator("#verdict")).to_contain_text("The pool is empty.")
    expect(press(page, "Pool: 0").locator("#editor [name=poolSize]")).to_have_value("0")
    page.keyboard.press("Escape")
    expect(type_position(page, poolSize="").locator("#pool")).to_be_hidden()
    type_position(press(page, "Undo"), table='{"rack": "R1 R9", "opened": true}')
    expect(press(page, "Hint").locator("#verdict h2")).to_have_text("Legal to draw")


def test_a_mistake_is_named_and_marked(visit):
    page = settled(visit())
    for text, said, selected in [
        ("R4 R5 R6\n\nK1 K2 K14", 'Line 3: "K14" is not a tile', "K1 K2 K14"),
        ("R4 R5 R6, B1 B2 B3\nK1 K2\nO1 O2 O3", "Line 2: the table before a move", "K1 K2"),
        ('{"position": {"rack": "R1", "opened": true}, "move": {}}', "one of play, draw", ""),
        ('{"rules": {"closedHands": [{}]}, "position": {}}', "no switch for closedHands", ""),
        ('{"requests": []}', "this is a batch", ""),
        ('["R4 R5 R6",]', "Table: this starts as JSON", ""),
    ]:
        type_position(page, table=text, rack="B9")
        expect(page.locator("#editor-error")).to_contain_text(said)
        field = page.locator("#editor [aria-invalid]")
        expect(field).to_have_attribute("name", "table")
        assert field.evaluate("f => f.value.slice(f.selectionStart, f.selectionEnd)") == selected
        page.keyboard.press("Escape")
    expect(press(page, "Edit position").locator("#editor textarea")).to_have_value(text)


def test_a_whole_request_is_pasted_as_the_call_shows_it(visit, http):
    page = visit(
        "/#edition=american&options=oneHigh:false&table=J+J+B8:GROUP&rack=R1+R2+K5&opened=1&pool=9"
        "&top=R3&after=J+J+B8:GROUP,R1+R2+R3&take=DISCARD&discard=K5&language=de"
    )
    link = settled(page).url
    snippets = [snippet(page.locator("#call"), language) for language in LANGUAGES]
    for text in snippets:
        assert type_position(choose_case(page, "Hidden win"), table=text).url == link, text

    game = http.post("/v1/games/deal", json={"rules": {"preset": "xp"}, "playerCount": 2}).json()
    seat = game["game"]["currentSeat"]
    type_position(page, table=json.dumps({"game": game["game"], "move": {"draw": {}}}))
    assert rack(page).split() == game["game"]["players"][seat]["rack"]
    assert page.url.partition("#")[2].startswith("edition=xp&rack=")
    expect(page.locator("#verdict h2")).to_have_text("Legal to draw")

    started = http.post("/v1/matches/start", json={"seats": [{}, {}]}).json()
    views = [update["view"] for update in started["updates"]]
    on_turn = views[0]["currentSeat"]
    for named, seat in [({}, on_turn), ({"seat": 1 - on_turn}, 1 - on_turn)]:
        type_position(page, table=json.dumps({"match": started["match"]} | named))
        assert rack(page).split() == views[seat]["position"]["rack"]


def test_a_typed_meld_keeps_every_meaning_that_it_has(follow):
    page = follow("/#edition=sabra-1978&opened=1&rack=R1")
    for kind, judged in (("", "legal"), (":GROUP", "illegal")):
        type_position(page, table=f"J J B8{kind}", rack="B6 B7 K3 K4 O10 O11")
        assert table(page) == ["J J B8"]
        page.goto(f"{page.url}&after=B6+B7+B8,K3+K4+J,O10+O11+J")
        expect(area(page, 2)).to_contain_text("run")
        assert verdict(page)[0] == judged


def test_setting_up_the_same_position_keeps_the_move_and_undo(follow):
    page = follow("/#rack=R1+R2")
    drag(page, tile(page, "rack", "R1"), area(page, "new"))
    assert table(type_position(page)) == ["R1"]
    page.check("#opened")
    assert table(press(page, "Undo")) == ["R1"]
    expect(page.locator("#opened")).not_to_be_checked()
    assert table(press(page, "Undo")) == []


def test_a_top_discard_is_typed_and_taken(follow):
    page = follow("/#table=R4+R5+R6&rack=B1+B2&opened=1")
    page.select_option("#edition", "american")
    type_position(page, topDiscard="r7")
    drag(page, tile(page, "topDiscard", "R7"), tile(page, 0, "R6"), across=0.8)
    drag(page, tile(page, "rack", "B1"), area(page, "discard"))
    assert verdict(page) == ("legal",)


def test_a_field_of_another_game_can_be_cleared(follow):
    page = follow("/#rack=R1&top=R7&drawn=1")
    assert verdict(page) == ("error", "WRONG_GAME")
    page.locator("#drawn").click()
    assert verdict(type_position(page, topDiscard=""))[0] == "turn"
