"""What tests and benchmarks share is in testkit, so that neither imports the other."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("folder", "others"),
    [("tests", "benchmarks"), ("benchmarks", "tests"), ("testkit", "benchmarks|tests")],
)
def test_a_folder_imports_none_of_the_others(folder, others):
    files = list((ROOT / folder).rglob("*.py"))
    an_import = re.compile(rf"\b(from|import) ({others})\b")
    assert files and [file.name for file in files if an_import.search(file.read_text())] == []
