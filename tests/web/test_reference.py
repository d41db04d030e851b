"""The API reference, and how the pages are served."""

import pytest
from playwright.sync_api import expect

from tests.web.boards import settled
from tests.web.documents import SCHEMAS
from tests.web.references import run

BROKEN_WORDS = r"""() => {
  const broken = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = new Range();
  for (let text; (text = texts.nextNode()); ) {
    for (const { 0: word, index } of text.data.matchAll(/\w+/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) broken.push(word);
    }
  }
  return broken;
}"""


def test_every_code_is_explained_and_every_link_leads_somewhere(visit):
    page = visit("/docs/")
    page.wait_for_selector("#types")
    texts = dict(page.locator("[id]").evaluate_all("all => all.map(e => [e.id, e.textContent])"))
    assert len(texts) == page.locator("[id]").count()
    for codes in (SCHEMAS["ViolationCode"], SCHEMAS["ProblemCode"]):
        for code, meaning in zip(codes["enum"], codes["x-enum-descriptions"], strict=True):
            assert texts[code] == code + meaning.replace("`", "")
    targets = page.locator("a[href^='#']").evaluate_all("all => all.map(a => a.hash.slice(1))")
    assert set(targets) <= set(texts)
    expect(page.locator("#scoreMatch tr", has_text="A match with more")).to_contain_text(
        "At most 256 items."
    )


def test_no_word_is_broken_on_the_narrowest_phone(visit):
    page = visit("/docs", viewport={"width": 320, "height": 640})
    route = page.locator("#validateBatch")
    assert "MELD_TOO_SHORT" in run(route)
    assert page.evaluate(BROKEN_WORDS) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_violation_in_the_playground_links_to_its_explanation(visit):
    page = settled(visit())
    page.get_by_role("link", name="OPENING_TOO_LOW").click()
    expect(page.locator("#OPENING_TOO_LOW:target")).to_be_in_viewport()


@pytest.mark.parametrize(
    "path", ["/", "/docs", "/static/play/main.js", "/static/play/styles/joker.svg"]
)
def test_a_page_has_a_strict_policy_and_is_revalidated(http, path):
    response = http.get(path)
    policy = response.headers["content-security-policy"]
    assert policy.startswith("default-src 'none';")
    assert not any(loose in policy for loose in ("unsafe", "*", "http", "data:"))
    assert http.get(path, headers={"if-none-match": response.headers["etag"]}).status_code == 304


@pytest.mark.parametrize("name", ["nothing.js", "play", "%2e%2e/index.html", "..%2f..%2fpages.py"])
def test_only_the_assets_are_served(http, name):
    assert http.get(f"/static/{name}").json()["code"] == "NOT_FOUND"
