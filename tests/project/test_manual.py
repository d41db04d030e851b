"""The manual's tables leave nothing out."""

import re
from pathlib import Path

import pytest

from rummikub.cli._serving import gateway, serve
from rummikub.engine.rules.values.editions import PRESETS
from rummikub.v1 import errors_pb2, turns_pb2
from rummikub.wire.routes import ROUTES

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("api.md", [*ROUTES, *(route.path for route in ROUTES.values())]),
        ("api.md", turns_pb2.Violation.Code.keys()[1:]),
        ("api.md", errors_pb2.Error.Code.keys()[1:]),
        ("rules.md", list(PRESETS)),
    ],
)
def test_every_name_is_documented(page, names):
    text = (ROOT / "docs" / page).read_text()
    assert [name for name in names if f"`{name}`" not in text] == []


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in ROOT.glob("docs/*.md") if f"docs/{page.name}" not in readme] == []


def test_every_server_flag_is_documented():
    text = (ROOT / "docs/operations.md").read_text()
    flags = {flag.opts[0] for command in (serve, gateway) for flag in command.params}
    assert [flag for flag in flags if f"`{flag}`" not in text] == []


def test_every_file_that_the_architecture_names_exists():
    named = set(
        re.findall(r"`([\w/]+\.(?:py|proto))`", (ROOT / "docs/architecture.md").read_text())
    )
    folders = ["engine_service", "gateway", "protos", "runtime", "sdk", "testkit", "tests", "tools"]
    files = [path.as_posix() for folder in folders for path in (ROOT / folder).rglob("*.p*")]
    assert len(named) > 10
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []
