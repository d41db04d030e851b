import pytest

from tests.cli.running import rummikub


@pytest.fixture
def score(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(content, *flags, name="club.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return rummikub("score", name, *flags)

    return run
