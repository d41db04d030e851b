"""The pages work where the app is mounted under a prefix."""

import pytest
from playwright.sync_api import expect

from tests import servers


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "mounted.py").write_text(
        "from flask import Flask\n"
        "from werkzeug.middleware.dispatcher import DispatcherMiddleware\n"
        "from rummikub.gateway import create_app\n"
        "app = DispatcherMiddleware(Flask(__name__), {'/games/rules': create_app()})\n"
    )
    with servers.gunicorn(f"--threads 8 --pythonpath '{folder}' mounted:app") as address:
        yield f"{address}/games/rules"


def test_the_playground_gets_a_verdict_and_leads_to_the_reference(visit, url):
    page = visit("", url)
    expect(page.locator("#verdict")).to_have_attribute("data-state", "illegal")
    page.locator("a[href=docs]").first.click()
    expect(page.get_by_text("/v1/moves/validateBatch").first).to_be_visible()
    assert page.url == f"{url}/docs"
