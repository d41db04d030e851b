"""The installed package in Chromium, with no bundler, on a page of another origin."""

import socket

import pytest

from testkit import servers
from testkit.static_hosts import PREFIX, static_host
from tests.sdk.fakes import holding_server
from tests.typescript.conftest import CALL
from tests.web.tools import chromium

pytestmark = pytest.mark.ci

PAGE = """<script type="importmap">
{"imports": {"rummikub-client": "./node_modules/rummikub-client/dist/index.js"}}
</script>"""
ALL = """async (url) => {
    const cases = Object.values(await import("./scenarios/tiles.js"));
    for (const each of cases) await each(url);
    return cases.length;
}"""


@pytest.fixture(scope="module")
def host(app):
    (app / "index.html").write_text(PAGE)
    with static_host(app) as serving:
        yield serving


@pytest.fixture(scope="module")
def origin(host):
    return host.url.removesuffix(PREFIX)


@pytest.fixture(scope="module")
def url(origin):
    with servers.serve("--cors-origins", origin) as allowing:
        yield allowing.url


@pytest.fixture(scope="module")
def page(host):
    with chromium() as browser:
        tab = browser.new_page()
        tab.goto(host.url)
        yield tab


def call(page, scenario, *values):
    return page.evaluate(CALL, [*scenario.split("."), *values])


def test_the_apps_tiles(page, url):
    assert page.evaluate(ALL, url) > 15


def test_a_whole_game_keeps_every_object(page, url):
    assert call(page, "games.play", url, {"preset": "standard"}, 1, False)["twins"]


def test_a_server_that_does_not_allow_the_page_is_explained(page, server):
    error = call(page, "calls.refusal", server.url, {"retries": 0})
    assert error["code"] == "UNAVAILABLE" and "--cors-origins" in error["detail"]


def test_a_path_alone_is_on_the_pages_own_server(page):
    assert call(page, "calls.refusal", "/rules", {})["status"] == 501  # a file server's, to a POST


def test_a_deadline_and_an_abort_end_a_call(page):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        assert call(page, "calls.refusal", url, {"timeoutMs": 200})["code"] == "DEADLINE_EXCEEDED"
        assert call(page, "calls.aborted", url, 50)["code"] == "ABORTED"


def test_searches_leave_a_connection_for_a_verdict(page):
    with holding_server("http") as server:
        call(page, "bursts.startSearches", server.url, 12)
        servers.eventually(lambda: len(server.held) >= 4)
        found = call(page, "bursts.penaltyBesideSearches")
        assert (found, len(server.held)) == ({"penalty": 30, "codes": ["ABORTED"] * 12}, 4)
