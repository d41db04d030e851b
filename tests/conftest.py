import os

import pytest
from hypothesis import HealthCheck, settings

from testkit import servers
from tests.rounds import Round

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
# For the Flask apps made in this process, whose request lines would land between the tests.
os.environ["RUMMIKUB_LOG_LEVEL"] = "error"


@pytest.fixture(scope="session")
def server():
    """One `rummikub serve`, shared by the tests that leave it as they found it."""
    with servers.serve() as running:
        yield running


@pytest.fixture(params=["quick", pytest.param("long", marks=pytest.mark.long)])
def this_round(request):
    is_long = request.param == "long"
    return Round(is_long, request.config.getoption("seed") if is_long else 0)


def pytest_addoption(parser):
    parser.addoption("--seed", type=int, default=1, help="the seed of the long rounds")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.ci)
