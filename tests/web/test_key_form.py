"""A key is asked for, checked before it is used, and never written out."""

import pytest
from playwright.sync_api import expect

from testkit import servers
from tests.web.references import LANGUAGES, answer_to, hold, run, snippet, type_body

KEY = "open-sesame-0123456789"


@pytest.fixture(scope="module")
def guarded():
    with servers.serve("--workers", 1, env={"RUMMIKUB_API_KEYS": KEY}) as running:
        yield running


@pytest.fixture
def page(visit, guarded):
    """The reference, just after a call was refused for want of a key."""
    page = visit("/docs", guarded.url)
    assert "UNAUTHENTICATED" in run(page.locator("#scoreHand"), 401)
    expect(page.locator("#key-reason")).to_have_text("This server wants a key.")
    return page


def offer(page, key):
    page.locator("#key").fill(key)
    page.locator("#key").press("Enter")
    return page.locator("#key-reason")


def test_a_right_key_is_used_at_once_and_never_written_out(page, tmp_path):
    route = page.locator("#scoreHand")
    offer(page, f" {KEY} ")
    expect(page.locator("#key-form")).to_be_hidden()
    expect(route.locator(".status")).to_have_text("200")
    expect(page.locator("#dealGame .request")).to_contain_text("$RUMMIKUB_API_KEY")

    page.reload()
    type_body(route, '{"rack": "J R5"}')
    assert '"penalty": 35' in run(route)
    for language in LANGUAGES:
        code = snippet(route, language)
        assert answer_to(code, language, tmp_path, RUMMIKUB_API_KEY=KEY)["penalty"] == 35
        assert KEY not in page.content() + page.url
    type_body(route, "{,}")
    by_fetch = answer_to(snippet(route, "JavaScript"), "JavaScript", tmp_path, RUMMIKUB_API_KEY=KEY)
    assert by_fetch["code"] == "MALFORMED_REQUEST"


def test_a_key_that_cannot_be_used_keeps_the_form_open_and_says_why(page):
    for key, reason in [
        ("wrong", "The server refused this key."),
        (f"\u201c{KEY}\u201d", "a curly quote (U+201C)"),
        (KEY.replace("-", "\u2013"), "a long dash (U+2013)"),
        (f"Bearer {KEY}", "a space (U+0020)"),
        (f"{KEY}\u200b", "an invisible character (U+200B)"),
        ("clé", "the character é (U+00E9)"),
        ("😀", "the character 😀 (U+1F600)"),
    ]:
        expect(offer(page, key)).to_contain_text(reason)
        expect(page.locator("#key-form")).to_be_visible()
    expect(page.locator("#scoreHand .request")).not_to_contain_text("RUMMIKUB_API_KEY")

    page.locator("#key").fill("another")
    expect(page.locator("#key-reason")).to_have_text("This server wants a key.")


def test_a_key_is_not_blamed_when_the_server_is_away(page):
    held = hold(page, "**/v1/presets")
    reason = offer(page, KEY)
    expect(reason).to_have_text("Checking the key…")
    held().abort()
    expect(reason).to_contain_text("could not be checked")

    page.get_by_role("button", name="Use key").click()
    expect(page.locator("#key-form")).to_be_hidden()


def test_a_wrong_key_leaves_the_one_in_use_and_an_empty_one_forgets_it(page):
    route = page.locator("#dealGame")
    offer(page, KEY)
    expect(page.locator("#key-form")).to_be_hidden()
    page.locator("#key-toggle").click()
    expect(offer(page, "wrong")).to_have_text("The server refused this key.")
    assert "seed" in run(route)

    offer(page, "")
    expect(route.locator(".request")).not_to_contain_text("RUMMIKUB_API_KEY")
    assert "UNAUTHENTICATED" in run(route, 401)


def test_a_late_refusal_of_no_key_does_not_bring_the_form_back(page):
    route, held = page.locator("#dealGame"), hold(page, "**/v1/games/deal")
    route.get_by_role("button", name="Run").click()
    call = held()
    offer(page, KEY)
    expect(page.locator("#key-form")).to_be_hidden()
    call.continue_()
    expect(route.locator(".status")).to_have_text("200")
    expect(page.locator("#key-form")).to_be_hidden()
