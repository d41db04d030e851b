import os

import pytest

from testkit import servers


@pytest.fixture(scope="session")
def seed():
    return int(os.environ.get("FUZZ_SEED", "0"))


@pytest.fixture(scope="session")
def scale():
    """How many times longer than in CI to run."""
    return int(os.environ.get("FUZZ_SCALE", "1"))


@pytest.fixture(scope="module")
def target():
    """A server that must log no fault and lose no process."""
    with servers.serve("--workers", 1, "--search-workers", 1, "--log-level", "error") as running:
        yield running
        assert [line for line in running.logs() if line["level"] == "error"] == []
