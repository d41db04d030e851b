"""The two tarballs of `make npm-packages`, installed as the manual says, in Node and Chromium."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from testkit.static_hosts import static_host
from tests.docs import markdown
from tests.typescript import package
from tests.typescript.conftest import CALL, RUN
from tests.web.tools import chromium, lacking

expect.set_options(timeout=20_000)

MANUAL = package.ROOT / "docs/no-server.md"


@pytest.fixture(scope="session")
def tarballs():
    folder = package.ROOT / "dist"
    is_built = any(folder.glob("rummikub-engine-*.tgz"))
    return folder if is_built else lacking("this test needs `make npm-packages` to have been run")


@pytest.fixture(scope="session")
def app(tarballs, tmp_path_factory):
    home = tmp_path_factory.mktemp("a user's home")
    shutil.copytree(tarballs, home / "rummikub/dist", ignore=shutil.ignore_patterns("site"))
    folder = home / "app"
    shutil.copytree(Path(__file__).with_name("scenarios"), folder / "scenarios")
    (folder / "package.json").write_text('{"type": "module"}')
    commands = markdown.commands_for("tests/wasm/conftest.py", MANUAL)
    package.output("bash", "-ec", commands, folder=folder)
    shutil.rmtree(home / "rummikub")
    blocks = markdown.blocks(MANUAL.read_text())
    (import_map,) = (block.code for block in blocks if block.language == "html")
    (folder / "index.html").write_text(f'<link rel="icon" href="data:,">{import_map}')
    return folder


@pytest.fixture
def node(app):
    """Calls a function of scenarios/, as `node("calls.misuse")`, and gives its result."""

    def call(scenario, *values):
        arguments = json.dumps([*scenario.split("."), *values])
        done = package.run("node", "--input-type=module", "--eval", RUN, arguments, folder=app)
        assert (done.returncode, done.stderr) == (0, "")
        return json.loads(done.stdout)

    return call


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def host(app):
    with static_host(app) as serving:
        yield serving


@pytest.fixture
def tab(browser):
    """A page that fails the test if it throws."""
    with browser.new_context() as context:
        page, thrown = context.new_page(), []
        page.on("pageerror", lambda error: thrown.append(error))
        yield page
        assert thrown == []


@pytest.fixture
def in_chromium(tab, host):
    """As `node`, in a plain module script under a sub-path."""
    tab.goto(host.url)
    return lambda scenario, *values: tab.evaluate(CALL, [*scenario.split("."), *values])


@pytest.fixture(params=["node", "in_chromium"])
def run(request):
    return request.getfixturevalue(request.param)
