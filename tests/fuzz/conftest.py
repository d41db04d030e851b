import pytest

from testkit import servers


@pytest.fixture
def seed(this_round):
    return this_round.seed


@pytest.fixture
def scale(this_round):
    return this_round.size(1, 10)


@pytest.fixture(scope="module")
def target():
    """A server that must log no fault and lose no process."""
    with servers.serve("--workers", 1, "--search-workers", 1, "--log-level", "error") as running:
        yield running
        assert [line for line in running.logs() if line["level"] == "error"] == []
