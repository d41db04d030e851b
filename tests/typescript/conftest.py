import json
import shutil
from pathlib import Path

import pytest

from tests.typescript import package

RUN = """
const [module, name, ...values] = JSON.parse(process.argv[1]);
const scenarios = await import(`./scenarios/${module}.js`);
console.log(JSON.stringify((await scenarios[name](...values)) ?? null));
"""
# The same in a page.
CALL = """async ([module, name, ...values]) =>
    (await import(`./scenarios/${module}.js`))[name](...values)"""


@pytest.fixture(scope="session")
def app():
    folder = package.app()
    shutil.copytree(Path(__file__).with_name("scenarios"), folder / "scenarios")
    return folder


@pytest.fixture
def node(app):
    """Calls a function of scenarios/, as `node("games.play", url)`, and gives its result."""

    def call(scenario, *values):
        arguments = json.dumps([*scenario.split("."), *values])
        command = ["node", "--input-type=module", "--eval", RUN, arguments]
        return json.loads(package.output(*command, folder=app))

    return call
