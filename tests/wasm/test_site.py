"""The folder that `make site` writes: the playground under a sub-path, then with its host gone."""

import os
import shutil
import time

import pytest
from playwright.sync_api import expect

from testkit.static_hosts import static_host
from tests.web.boards import press, verdict
from tests.web.references import run
from tests.web.sittings import follow_hint, turns
from tests.web.tools import lacking

pytestmark = pytest.mark.ci

STARTING = {"timeout": 60_000}
IS_STORED = "async () => Boolean((await navigator.serviceWorker.ready).active)"
UPDATE = """async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") await new Promise((r) => (worker.onstatechange = r));
    return worker.state;
}"""


@pytest.fixture
def site(tarballs, tmp_path):
    if not (tarballs / "site").exists():
        lacking("this test needs `make site` to have been run")
    return shutil.copytree(tarballs / "site", tmp_path / "site")


def test_it_plays_offline_after_the_first_visit(site, tab):
    asked, printed = [], []
    tab.context.on("request", lambda request: asked.append(request.url))
    tab.on("console", lambda line: printed.append(line.text))
    with static_host(site) as host:
        tab.goto(f"{host.url}#rack=J+B9+B10+K2&after=J+B9+B10")
        expect(tab.locator("#verdict .code")).to_have_text("OPENING_TOO_LOW", **STARTING)
        expect(tab.locator("#key-toggle")).to_be_hidden()
        assert tab.evaluate(IS_STORED)
    # The larger file is too large for the cache of a profile that lives in memory, as this does.
    assert host.log.count(("static/engine/library.data", 200)) == 1
    assert {status for _, status in host.log} == {200, 304}
    tab.context.set_offline(True)
    tab.context.new_cdp_session(tab).send("Network.clearBrowserCache")

    tab.get_by_role("link", name="Reference").first.click()
    tab.wait_for_selector("#types")
    expect(tab.locator("#service")).to_be_empty(**STARTING)
    assert "penalty" in run(tab.locator("#scoreHand"))

    tab.get_by_role("link", name="Playground").first.click()
    expect(tab.locator("#verdict[aria-busy=false]")).to_be_visible(**STARTING)
    assert verdict(press(tab, "Hint")) == ("legal",)
    tab.locator("#new-game").click()
    press(tab, "Deal")
    expect(tab.locator("#seats li")).to_have_count(3)
    follow_hint(tab)
    assert len(turns(tab)) >= 2
    assert printed == [] and [url for url in asked if not url.startswith(host.url)] == []
    with pytest.raises(Exception, match="TrustedHTML"):
        tab.evaluate("document.body.innerHTML = '<b>markup</b>'")


def test_a_new_release_replaces_the_stored_one_once_its_tab_is_closed(site, tab):
    # The service worker alone, so that no engine need start.
    (site / "index.html").write_text("<title>old</title>")
    with static_host(site) as host:
        tab.goto(host.url)
        tab.evaluate("void navigator.serviceWorker.register('offline.js')")
        assert tab.evaluate(IS_STORED)
        for name, old, new in [("index.html", "old", "new"), ("offline.js", 'N = "', 'N = "new')]:
            changed = site.with_name(name)
            changed.write_text((site / name).read_text().replace(old, new))
            os.utime(changed, (time.time() + 60,) * 2)  # This host counts whole seconds.
            host.overrides[name] = changed
        host.overrides[""] = host.overrides["index.html"]
        assert tab.evaluate(UPDATE) == "installed"
        tab.reload()
        assert tab.title() == "old"

        def title_on_return():
            tab.goto("about:blank")
            tab.goto(host.url)
            return tab.title()

        assert any(title_on_return() == "new" for _ in range(100))
        assert len(tab.evaluate("caches.keys()")) == 1
