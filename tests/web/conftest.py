from contextlib import contextmanager

import httpx
import pytest
from playwright.sync_api import expect

from tests.web.boards import follow_link, settled
from tests.web.tools import chromium

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def http(server):
    with httpx.Client(base_url=server.url, timeout=30) as client:
        yield client


# Not for the session: while Playwright runs it holds the thread's event loop.
@pytest.fixture(scope="package")
def browser():
    with chromium() as launched:
        yield launched


@contextmanager
def visiting(browser, server):
    """Gives a function that opens a page, and the list of what has gone wrong on any."""
    contexts, mishaps = [], []

    def open_page(address="/", url=server.url, **options):
        # Tiles that are still, so that a test can aim at them.
        usual = {"viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce"}
        context = browser.new_context(**usual | options)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: mishaps.append(error.stack))
        page.on("dialog", lambda dialog: mishaps.append(dialog.message))
        page.on("request", lambda call: call.url.startswith(url) or mishaps.append(call.url))
        # A refused request is logged as an error too, and some tests ask for those.
        expected = "Failed to load resource"
        page.on("console", lambda line: line.text.startswith(expected) or mishaps.append(line.text))
        page.goto(url + address)
        return page

    yield open_page, mishaps
    for context in contexts:
        context.close()


@pytest.fixture
def visit(browser, server):
    """Opens a page, and fails the test if it throws, breaks its policy or calls another host."""
    with visiting(browser, server) as (open_page, mishaps):
        yield open_page
    assert mishaps == []


@pytest.fixture(scope="module")
def open_playground(browser, server):
    with visiting(browser, server) as (open_page, mishaps):
        yield settled(open_page()), mishaps


@pytest.fixture
def follow(open_playground):
    """As `visit`, but far cheaper: it follows a link in a playground that the module shares.

    It is for a test that needs only the link's position, and leaves no game, route or dialog.
    """
    page, mishaps = open_playground
    mishaps.clear()
    yield lambda address: follow_link(page, address.removeprefix("/#"))
    assert mishaps == []
