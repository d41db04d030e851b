"""The pages and the documents work under a prefix, whether or not the app is told of it."""

from urllib.parse import urljoin

import httpx
import pytest
from playwright.sync_api import expect

from testkit import servers
from tests.web import proxies

pytestmark = pytest.mark.ci


@pytest.fixture(scope="module")
def mounted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "mounted.py").write_text(
        "from flask import Flask\n"
        "from werkzeug.middleware.dispatcher import DispatcherMiddleware\n"
        "from rummikub.gateway import create_app\n"
        "app = DispatcherMiddleware(Flask(__name__), {'/games/rules': create_app()})\n"
    )
    with servers.gunicorn(f"--threads 8 --pythonpath '{folder}' mounted:app") as address:
        yield f"{address}/games/rules"


@pytest.fixture(scope="module")
def stripped(server):
    with proxies.serving(proxies.stripping(server.url)) as address:
        yield address


@pytest.fixture(params=["mounted", "stripped"])
def url(request):
    return request.getfixturevalue(request.param)


def get(url):
    return httpx.get(url, timeout=30).raise_for_status().json()


def test_the_playground_gets_a_verdict_and_leads_to_the_reference(visit, url):
    page = visit("/", url)
    expect(page.locator("#verdict")).to_have_attribute("data-state", "illegal")
    page.locator("a[href=docs]").first.click()
    expect(page.get_by_text("/v1/moves/validateBatch").first).to_be_visible()
    assert page.url == f"{url}/docs"
    strict = page.get_by_role("link", name="openapi.strict.json")
    assert strict.evaluate("link => link.href") == f"{url}/openapi.strict.json"


@pytest.mark.parametrize("name", ["openapi.json", "openapi.strict.json"])
def test_a_document_leads_to_its_routes(url, name):
    (server,) = get(f"{url}/{name}")["servers"]
    root = urljoin(f"{url}/{name}", server["url"]).rstrip("/")
    assert root == url
    assert get(f"{root}/v1/presets")["presets"]


def test_the_reference_is_found_with_a_slash_too(url):
    found = httpx.get(f"{url}/docs/", follow_redirects=True, timeout=30)
    assert (found.status_code, found.url) == (200, f"{url}/docs")


def test_the_lenient_document_points_to_the_strict_one(url):
    lenient = f"{url}/openapi.json"
    assert urljoin(lenient, get(lenient)["x-strict-document"]) == f"{url}/openapi.strict.json"
