"""Reading and using the playground as a person would."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

# 100 tiles, in melds as short as can be, which take the most room.
FULL_TABLE = ",".join(
    [f"{c}{n}+{c}{n + 1}+{c}{n + 2}" for c in "KKBBOORR" for n in (1, 4, 7, 10)]
    + ["K13+B13+O13+R13"]
)

# Afterwards `starts` has the point at which each tile's latest journey began.
RECORD_STARTS = """() => {
  window.starts = {};
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, timing) {
    const animation = animate.call(this, frames, timing);
    const { x, y } = this.getBoundingClientRect();
    if (frames.translate) starts[this.dataset.name] = { x, y };
    return animation;
  };
}"""

# The event is sent by hand, since the page may already be at that link.
FOLLOW = """(link) => {
  history.pushState(null, "", `#${link}`);
  dispatchEvent(new HashChangeEvent("hashchange", { newURL: location.href }));
}"""


def screen(width, height):
    return PHONE | {"viewport": {"width": width, "height": height}}


def settled(page):
    page.wait_for_selector("#verdict[aria-busy=false]")
    return page


def verdict(page):
    """Its state, and the codes that it shows."""
    card = settled(page).locator("#verdict")
    return card.get_attribute("data-state"), *card.locator(".code").all_text_contents()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    return settled(page)


def choose_case(page, title):
    link = settled(page).get_by_role("link", name=title)
    link.click()
    expect(link).to_have_attribute("aria-current", "true")
    return settled(page)


def follow_link(page, link):
    page.evaluate(FOLLOW, link)
    return settled(page)


def area(page, place):
    return page.locator(f'[data-place="{place}"]')


def tile(page, place, name):
    return area(page, place).locator(f'[data-name="{name}"]').first


def names(locator):
    return " ".join(locator.evaluate_all("tiles => tiles.map(tile => tile.dataset.name)"))


def table(page):
    return [
        names(meld.locator(".tile")) for meld in settled(page).locator(".meld:not(.empty)").all()
    ]


def rack(page):
    return names(area(settled(page), "rack").locator(".tile"))


def point(locator, across=0.5):
    box = locator.bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] / 3


def drag(page, source, target, across=0.5):
    page.mouse.move(*point(source))
    page.mouse.down()
    page.mouse.move(*point(target, across), steps=3)
    page.mouse.up()
    settled(page)


def touches(page):
    """Gives a function that sends one event of a finger's."""
    session = page.context.new_cdp_session(page)

    def touch(kind, at=None):
        points = [{"x": at[0], "y": at[1]}] if at else []
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    return touch


def news(page):
    return settled(page).locator("#news").text_content()


def open_tab(page, name):
    settled(page).locator("#tabs").get_by_role("button", name=name).click()
    return settled(page)


def type_position(page, **fields):
    press(page, "Edit position")
    for name, text in fields.items():
        page.locator(f"#editor [name={name}]").fill(text)
    page.get_by_role("button", name="Set up").click()
    expect(page.locator("#editor-status")).to_be_empty()
    return settled(page)
