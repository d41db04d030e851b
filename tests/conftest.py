import pytest
from hypothesis import HealthCheck, settings

from testkit import servers

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server():
    """One `rummikub serve`, shared by the tests that leave it as they found it."""
    with servers.serve() as running:
        yield running


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"server", "browser"}.intersection(item.fixturenames):
            item.add_marker(pytest.mark.server)


def pytest_runtest_setup(item):
    """A test that starts a server unmarked would slip into `make test-fast`."""
    servers.allowed = item.get_closest_marker("server") is not None
